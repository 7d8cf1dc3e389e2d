"""Requests take turns, but none waits for a slow or failed one."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from sunset.web.line import Line

FOR_EVER = 120


def two_requests(head_start, patience):
    """Whether the second began while the first, which gives it `patience`, was under way."""
    first, second = threading.Event(), threading.Event()

    def application(begun, _start_response):
        begun.set()
        return second.wait(patience)

    line = Line(application, head_start)
    with ThreadPoolExecutor(1) as pool:
        overlapped = pool.submit(line, first, None)
        assert first.wait(FOR_EVER)
        assert line(second, None)
        return overlapped.result()


def test_a_request_waits_for_a_quick_one_before_it():
    assert not two_requests(head_start=FOR_EVER, patience=0.1)


def test_but_not_for_a_slow_one():
    assert two_requests(head_start=0.01, patience=FOR_EVER)


def test_one_that_fails_gives_up_its_place():
    line = Line(lambda number, _start_response: 1 / number, head_start=FOR_EVER)
    with pytest.raises(ZeroDivisionError):
        line(0, None)
    assert line._last.ended.is_set()
    assert line(2, None) == 0.5

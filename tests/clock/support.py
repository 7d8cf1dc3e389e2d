"""Moments, messages and races, for the clock's tests."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from django.db import connections

from sunset.notify.models import Message
from sunset.turns import clock

PATIENCE = 60


def utc(when):
    """A moment of 2027, from `MM-DD HH:MM`."""
    return datetime.fromisoformat(f"2027-{when}Z")


def coming(campaign):
    """The coming turn, and its deadline."""
    campaign.refresh_from_db()
    return campaign.turn, f"{campaign.deadline:%m-%d %H:%M}"


def sweep():
    """How many turns a sweep plays. None may fail."""
    played, failed = clock.sweep()
    assert not failed
    return len(played)


def told(campaign, code):
    """Who has a message of this kind, once for each."""
    sent = Message.objects.filter(campaign=campaign, code=code)
    return sorted(name or "GM" for name in sent.values_list("domain__name", flat=True))


def in_thread(pool, call):
    """Start `call` on a database connection of its own."""

    def run():
        try:
            return call()
        finally:
            connections.close_all()

    return pool.submit(run)


def race(*calls):
    """Start them all at one instant, and give their results."""
    line = threading.Barrier(len(calls), timeout=PATIENCE)

    def run(call):
        connections["default"].ensure_connection()
        line.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        running = [in_thread(pool, lambda call=call: run(call)) for call in calls]
        return [each.result(PATIENCE) for each in running]


class Gate:
    """Holds whoever calls `owner.name`, with whatever lock he has, until the block is left."""

    def __init__(self, monkeypatch, owner, name):
        self.reached, self.opened = threading.Event(), threading.Event()
        original = getattr(owner, name)

        def held(*args, **kwargs):
            self.reached.set()
            assert self.opened.wait(PATIENCE)
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, held)

    def __enter__(self):
        assert self.reached.wait(PATIENCE)

    def __exit__(self, *_):
        self.opened.set()

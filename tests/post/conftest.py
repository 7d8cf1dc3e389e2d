from datetime import UTC, datetime

import pytest
import time_machine
from django.test import override_settings

from sunset.post import delivery
from tests.post.services import running

NOW = datetime(2030, 1, 7, 12, tzinfo=UTC)


@pytest.fixture(scope="package")
def servers():
    with running() as services:
        yield services


@pytest.fixture
def services(servers, monkeypatch):
    """A test that breaks one of a service's limits fails."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for service in servers:
        service.reset()
    with override_settings(**servers.settings):
        yield servers
    assert [service.breaches for service in servers] == [[], [], []]


@pytest.fixture
def clock(db):
    with time_machine.travel(NOW, tick=False) as traveller:
        yield traveller


@pytest.fixture
def deliver(services, clock, monkeypatch):
    """One run, in which a short rest moves the clock and takes no time."""
    monkeypatch.setattr(delivery, "GAP_SECONDS", 0)
    return lambda: delivery.deliver(pause=clock.shift)

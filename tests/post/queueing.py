"""Rows that carry their own words, so that delivery is tested apart from what is said."""

from itertools import count

import pytest

from accounts.people import account_named
from sunset.knowledge.dispatches import Dispatch
from sunset.post import delivery
from sunset.post.models import Channel, Outgoing
from tests.post.services import webhook

ADDRESSES = {"telegram": "101", "discord": webhook(), "email": "olga@example.org"}
_keys = count()


@pytest.fixture(autouse=True)
def own_words(monkeypatch):
    def words(row):
        return Dispatch(**row.particulars) if row.particulars else None

    monkeypatch.setattr(delivery, "dispatch_of", words)


def channel(kind, address=None):
    user = account_named("olga")
    return Channel.objects.create(user=user, kind=kind, address=address or ADDRESSES[kind])


def queue(to, subject="Turn 1", *lines, url=""):
    said = {"subject": subject, "lines": lines, "url": url}
    return Outgoing.objects.create(channel=to, key=f"test:{next(_keys)}", particulars=said)


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def service_of(services, kind):
    return services.mail if kind == "email" else getattr(services, kind)

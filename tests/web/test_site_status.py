"""The host's status page, and the notice that leads to it."""

import shutil
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from battles.models import Battle
from campaign.models import Campaign
from sunset.post.models import Channel, Outgoing
from sunset.upkeep import marks
from sunset.upkeep.models import Mark
from tests.support import Visitor, undone
from tests.web.reading import Page, text
from tests.web.worlds import world

STATUS = "/status/"


@pytest.fixture(autouse=True)
def disk(monkeypatch, clock):
    marks.note(marks.SWEEP)
    usage = SimpleNamespace(free=3 * 2**30)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: usage)
    return usage


def as_host(visitor):
    User.objects.filter(pk=visitor.user.pk).update(is_host=True)
    return visitor.client


def ago(**span):
    return timezone.now() - timedelta(**span)


def queue(visitor, key, **fields):
    channel, _ = Channel.objects.get_or_create(user=visitor.user, kind="email", address="a@b.test")
    seat = visitor.user.seat_set.get()
    Outgoing.objects.create(channel=channel, seat=seat, key=key, **fields)


def mark(name, **fields):
    Mark.objects.update_or_create(name=name, defaults=fields)


def test_a_sound_site_says_so_and_shows_no_notice(gm):
    host = as_host(gm)
    mark("backup", done_at=ago(hours=9))
    mark("expiry", fault="OSError: long ago", busy_until=ago(days=1))
    page = text(host.get(STATUS))
    for words in (
        "All is well",
        "sweep for due turns: Mon, 7 Jan, 12:00",
        "7 Jan, 03:00",
        "3.0 GB",
    ):
        assert words in page
    assert "Needs you" not in page
    assert STATUS not in Page(gm.get("desk")).links
    assert STATUS in Page(host.get(reverse("campaigns"))).links


def test_each_trouble_is_named_with_its_remedy_and_raises_the_notice(gm, west, disk, settings):
    host, campaigns = as_host(gm), Campaign.objects.all()
    troubles = {
        "restart the site. To play what is due": lambda: mark("sweep", done_at=ago(minutes=6)),
        "Test test Turn 1 was due": lambda: campaigns.update(deadline=ago(minutes=6)),
        "Failed tries: 2": lambda: campaigns.update(deadline=ago(), failures=2, retry_at=ago()),
        "nothing is sending them": lambda: queue(west, "old", due_at=ago(hours=1)),
        "the site: SUNSET_TELEGRAM_TOKEN": lambda: Channel.objects.create(
            user=west.user, kind="telegram", fault="setup", failures=1
        ),
        "failed: OSError It will": lambda: mark("expiry", fault="OSError: 0404", busy_until=ago()),
        "no pg_dump Make one now": lambda: mark("backup", done_at=ago(), fault="no pg_dump"),
        "missed. Make one now": lambda: mark("backup", done_at=ago(days=2)),
        "Last backup: never The nightly": lambda: campaigns.update(created_at=ago(days=2)),
        "enlarge the disk": lambda: setattr(disk, "free", 2**20),
    }
    for words, cause in troubles.items():
        with undone():
            cause()
            page = text(host.get(STATUS))
            assert words in page
            assert page.count("Needs you") == 1, words
            assert STATUS in Page(host.get(reverse("new-campaign"))).links
    assert STATUS not in Page(west.get("armies")).links


def test_the_notice_comes_by_itself_and_the_advice_fits_celery(gm, clock, settings):
    host, settings.REDIS_URL = as_host(gm), "redis://localhost/0"
    assert "needs its host" not in text(gm.get("desk"))
    clock.shift(timedelta(minutes=6))
    assert "needs its host" in text(gm.get("desk"))
    assert "Celery's worker and its beat" in text(host.get(STATUS))


def test_the_outbox_is_counted(gm, west, east):
    queue(west, "waiting", queued_at=ago(hours=2), due_at=ago(hours=-1))
    for days in (1, 2, 8):
        queue(west, f"sent {days}", queued_at=ago(days=days), due_at=None, sent_at=ago(days=days))
    queue(east, "lost", due_at=None)
    Channel.objects.filter(user=west.user).update(failures=2, fault="unreachable")
    Channel.objects.filter(user=east.user).update(active=False, halt="dead")
    for halt in ("paused", "paused", "removed"):
        Channel.objects.create(user=gm.user, kind="email", active=False, halt=halt)
    assert (
        "Waiting to be sent 1 The oldest of them Mon, 7 Jan, 10:00 Sent in the last week 2 "
        "Given up or outdated in the last week 1 Channels that are failing 1 "
        "Channels that have died 1 Channels paused by their owners 2"
    ) in text(as_host(gm).get(STATUS))


def test_a_host_who_plays_learns_nothing_of_battles_or_messages():
    war = next(war for stage, war in world(other=True) if stage == "with battles open")
    player, gm = as_host(Visitor(war, "west", "West")), as_host(Visitor(war, "gm"))
    marks.note(marks.SWEEP)
    before = text(player.get(STATUS))
    Battle.objects.filter(campaign=war).update(due_at=ago(hours=1))
    queue(Visitor(war, "east"), "battle")
    mark("post", done_at=ago())
    assert text(player.get(STATUS)) == before
    assert "Battles past their time limit" in text(gm.get(STATUS))


def test_it_is_the_hosts_alone(gm, west, client):
    assert client.get(STATUS).url.startswith(reverse("sign-in"))
    assert [visitor.client.get(STATUS).status_code for visitor in (gm, west)] == [404, 404]


def test_a_message_behind_a_channel_that_is_backing_off_is_not_stuck(gm):
    host = as_host(gm)
    queue(gm, "old", due_at=ago(minutes=50))
    assert host.get(STATUS).context["status"].outbox.stuck
    Channel.objects.update(retry_at=ago(minutes=-10))
    assert not host.get(STATUS).context["status"].outbox.stuck

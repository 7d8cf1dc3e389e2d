"""The outbox is sent in order, retried, and given up only when it must be."""

import logging
import threading
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from sunset.post import delivery, pruning, standing, wire
from sunset.post.models import Channel, Outgoing
from sunset.upkeep import chores
from tests.post.queueing import ADDRESSES, channel, fresh, own_words, queue, service_of  # noqa: F401
from tests.post.services import TOKEN, Telegram, webhook

DOWN = (502, "Bad Gateway")
LONG = [f"Line {number}: " + "ж" * 1500 for number in range(3)]


@pytest.mark.parametrize("kind", ADDRESSES)
def test_messages_go_once_and_in_order(services, deliver, kind):
    to = channel(kind)
    rows = [queue(to, f"Turn {number}") for number in range(7)]
    deliver()
    deliver()
    heard = service_of(services, kind).texts(to.address)
    assert [text.splitlines()[0] for text in heard] == [f"Turn {number}" for number in range(7)]
    assert all(row.sent_at and not row.due_at for row in map(fresh, rows))
    assert not delivery.wanted()


def test_the_chore_looks_without_writing_and_sends_what_is_due(services, clock):
    [chore] = [chore for chore in chores.CHORES if chore.name == "post"]
    assert 1.5 * delivery.END_SECONDS <= chore.lease.total_seconds() < 270
    row = queue(channel("discord"))
    Outgoing.objects.update(due_at=timezone.now() + timedelta(hours=1))
    with CaptureQueriesContext(connection) as queries:
        assert chores.do(chore)
    assert [query["sql"].split()[0] for query in queries] == ["SELECT"]
    clock.shift(3600)
    assert chores.do(chore)
    assert fresh(row).sent_at


def test_a_group_shared_by_two_channels_gets_twenty_a_minute(services, deliver):
    for to in (channel("telegram", "-5"), channel("telegram", "-5")):
        for _ in range(11):
            queue(to)
    deliver()
    assert len(services.telegram.texts("-5")) == 22


def test_many_chats_get_no_more_than_thirty_a_second(services, clock):
    for chat in range(1, 34):
        queue(channel("telegram", str(chat)))
    delivery.deliver()
    assert len(services.telegram.received) == 33


def test_an_outage_is_retried_ever_more_slowly_and_order_is_kept(services, deliver, clock):
    to, waits = channel("telegram"), []
    first = queue(to, "First")
    services.telegram.script = [DOWN] * 9
    for _ in range(9):
        deliver()
        waits.append((fresh(first).due_at - timezone.now()).total_seconds())
        if len(waits) == 9:
            queue(to, "Second")
        clock.shift(waits[-1] - 1)
        assert not delivery.wanted()
        clock.shift(1)
    assert waits == [30, 60, 120, 240, 480, 960, 1920, 3600, 3600]
    deliver()
    assert services.telegram.texts() == ["First", "Second"]
    assert (fresh(to).fault, fresh(to).failures) == ("", 0)


@pytest.mark.parametrize(
    ("kind", "answer"),
    [
        ("telegram", Telegram.error(429, "Too Many Requests", retry_after=500)),
        ("discord", (429, {"retry_after": 499.5, "global": False})),
        ("discord", (429, "<html>", {"Retry-After": 500})),
    ],
)
def test_a_service_that_asks_for_a_wait_gets_it(services, deliver, clock, kind, answer):
    service, row = service_of(services, kind), queue(channel(kind))
    service.script = [answer]
    deliver()
    clock.shift(490)
    deliver()
    assert len(service.calls) == 1
    clock.shift(10)
    deliver()
    assert fresh(row).sent_at


def test_discords_global_limit_stops_every_webhook(services, deliver, clock):
    queue(channel("discord"))
    other = channel("discord", webhook(2))
    services.discord.script = [(429, {"retry_after": 60, "global": True})]
    deliver()
    queue(other)
    assert not delivery.wanted()
    clock.shift(60)
    deliver()
    assert len(services.discord.received) == 2


@pytest.mark.parametrize("kind", ADDRESSES)
def test_a_permanent_refusal_kills_that_channel_alone(services, deliver, kind):
    services.telegram.blocked = services.discord.deleted = {ADDRESSES[kind]}
    services.mail.replies = {ADDRESSES[kind]: "550 5.1.1 No such user"}
    dead, sound = channel(kind), channel("discord", webhook(2))
    rows = [queue(dead), queue(dead), queue(sound)]
    deliver()
    assert (fresh(dead).active, fresh(dead).halt, fresh(dead).fault) == (False, "dead", "gone")
    assert [(row.due_at, bool(row.sent_at)) for row in map(fresh, rows)] == [
        (None, False),
        (None, False),
        (None, True),
    ]
    assert sum(len(service.calls) for service in services) == 2


@pytest.mark.parametrize(
    ("kind", "answer", "fault"),
    [
        ("telegram", Telegram.error(401, "Unauthorized"), "setup"),
        ("telegram", (403, "<h1>Blocked by your provider</h1>"), "unreachable"),
        ("telegram", (200, "<h1>Sign in to the network</h1>"), "unreachable"),
        ("discord", (404, "<h1>Not found</h1>"), "unreachable"),
        ("discord", (200, "<h1>Sign in to the network</h1>"), "unreachable"),
        ("discord", (307, "", {"Location": "/elsewhere"}), "unreachable"),
        ("telegram", (307, "", {"Location": "/else/where"}), "unreachable"),
        ("email", "451 4.7.1 Try later", "unreachable"),
        ("email", "552 5.2.2 Mailbox full", "unreachable"),
        ("email", "554 5.7.1 Relay access denied", "setup"),
    ],
)
def test_what_is_not_the_owners_doing_is_retried(services, deliver, kind, answer, fault):
    service, to = service_of(services, kind), channel(kind)
    service.script, service.replies = [answer], {to.address: answer}
    row = queue(to)
    deliver()
    assert (fresh(to).active, fresh(to).fault, len(service.calls)) == (True, fault, 1)
    assert fresh(row).due_at > timezone.now()


def test_a_service_that_the_host_has_turned_off_is_not_called(services, deliver, settings):
    settings.TELEGRAM_TOKEN = ""
    to = channel("telegram")
    queue(to)
    deliver()
    assert (fresh(to).fault, services.telegram.calls) == ("setup", [])


def test_mail_meant_to_be_encrypted_is_not_sent_without(services, deliver, settings):
    settings.MAIL_SERVER = {**settings.MAIL_SERVER, "use_tls": True}
    to = channel("email")
    queue(to)
    deliver()
    assert (fresh(to).fault, services.mail.calls) == ("setup", [])


def test_three_days_of_failure_kill_a_channel(services, deliver, clock):
    to = channel("discord")
    row = queue(to)
    services.discord.script = [DOWN] * 3
    deliver()
    Channel.objects.update(failures=70)
    for hours, halt in ((71, ""), (1, "dead")):
        clock.shift(timedelta(hours=hours))
        deliver()
        assert fresh(to).halt == halt
    assert fresh(row).due_at is None


def test_a_bad_token_of_the_hosts_kills_none_and_only_fresh_news_waits(services, deliver, clock):
    to = channel("telegram")
    queue(to, "Old")
    services.telegram.script = [Telegram.error(401, "Unauthorized")] * 2
    deliver()
    Channel.objects.update(failures=70)
    clock.shift(timedelta(days=4))
    queue(to, "New")
    for _ in range(2):
        deliver()
        clock.shift(timedelta(hours=1))
    assert services.telegram.texts() == ["New"]


def test_the_sites_own_outage_kills_none(services, deliver, clock):
    to = channel("discord")
    queue(to)
    services.discord.script = [DOWN] * 2
    deliver()
    clock.shift(timedelta(days=10))
    deliver()
    assert (fresh(to).active, fresh(to).failures) == (True, 2)


def test_a_refused_message_is_given_up_and_five_in_a_row_kill(services, deliver):
    to = channel("email")
    services.mail.script = ["554 Looks like spam"]
    refused, taken = queue(to), queue(to)
    deliver()
    assert (fresh(refused).due_at, fresh(refused).sent_at) == (None, None)
    assert fresh(taken).sent_at
    services.mail.script = ["554 Looks like spam"] * 5
    for _ in range(5):
        assert fresh(to).active
        queue(to)
        deliver()
    assert fresh(to).halt == "dead"


def test_a_group_that_becomes_a_supergroup_is_followed(services, deliver):
    queue(channel("telegram", "-5"))
    services.telegram.script = [Telegram.error(400, "upgraded", migrate_to_chat_id=-1005)]
    deliver()
    assert services.telegram.texts("-1005") == ["Turn 1"]


def test_parts_already_sent_are_not_sent_again(services, deliver, clock):
    row = queue(channel("discord"), "Turn 1", *LONG)
    services.discord.script = [None, DOWN]
    deliver()
    assert (len(services.discord.received), fresh(row).sent_at) == (1, None)
    clock.shift(30)
    deliver()
    assert "\n".join(services.discord.texts()).splitlines() == ["Turn 1", *LONG]


def test_the_rest_of_a_message_is_dropped_once_it_may_not_be_known(services, deliver, clock):
    row = queue(channel("discord"), "Turn 1", *LONG)
    services.discord.script = [None, DOWN]
    deliver()
    Outgoing.objects.update(particulars={})
    clock.shift(30)
    deliver()
    assert (len(services.discord.received), fresh(row).due_at) == (1, None)


def test_a_channel_that_hangs_holds_up_no_other(services, deliver, monkeypatch):
    """The slow one is answered only once all of the other's messages have arrived."""
    slow, quick = channel("discord"), channel("discord", webhook(2))
    released = services.discord.held[slow.address] = threading.Event()
    for to in (slow, quick, quick, quick):
        queue(to)
    record = standing.record

    def recording(*args):
        record(*args)
        if len(services.discord.received) == 3:
            released.set()

    monkeypatch.setattr(standing, "record", recording)
    deliver()
    assert [each.to for each in services.discord.received] == [quick.address] * 3 + [slow.address]


@pytest.mark.parametrize(("module", "limit"), [(wire, "READ_SECONDS"), (delivery, "END_SECONDS")])
def test_a_call_with_no_answer_is_retried(services, deliver, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0.2)
    to = channel("telegram")
    services.telegram.held[to.address] = threading.Event()
    row = queue(to)
    deliver()
    assert (fresh(to).fault, fresh(row).sent_at) == ("unreachable", None)
    assert fresh(row).due_at > timezone.now()


@pytest.mark.parametrize("model", [Outgoing, Channel])
def test_a_row_that_vanishes_during_its_call_stays_gone(services, deliver, monkeypatch, model):
    queue(channel("discord"), "Turn 1", *LONG)
    words = delivery.dispatch_of
    monkeypatch.setattr(
        delivery, "dispatch_of", lambda row: model.objects.all().delete() and words(row)
    )
    deliver()
    assert (len(services.discord.received), Outgoing.objects.count()) == (1, 0)


def test_a_row_that_cannot_be_worded_blocks_nothing_and_is_given_up(services, deliver, clock):
    to = channel("discord")
    broken = Outgoing.objects.create(channel=to, key="broken", particulars={"unknown": 1})
    queue(to)
    deliver()
    assert services.discord.texts() == ["Turn 1"]
    while due_at := fresh(broken).due_at:
        clock.move_to(due_at)
        deliver()
    assert (fresh(broken).mishaps, fresh(to).active) == (delivery.MOST_MISHAPS, True)


def test_a_row_queued_as_its_channel_was_paused_is_dropped(services, deliver):
    to = channel("discord")
    standing.halt(to, Channel.Halt.PAUSED)
    row = queue(to)
    deliver()
    assert (fresh(row).due_at, services.discord.calls) == (None, [])


def test_no_token_reaches_the_log(services, deliver, caplog):
    caplog.set_level(logging.DEBUG)
    for kind in ("telegram", "discord"):
        queue(channel(kind))
        service_of(services, kind).script = [DOWN]
    deliver()
    assert caplog.text.count("is failing: unreachable") == 2
    assert "secret" in TOKEN and "secret" in webhook() and "secret" not in caplog.text


def test_only_old_finished_rows_and_removed_channels_are_pruned(services, deliver, clock):
    to, removed = channel("discord"), channel("email")
    queue(to)
    deliver()
    waiting = queue(to)
    standing.halt(removed, Channel.Halt.REMOVED)
    assert not pruning.wanted()
    clock.shift(timedelta(days=59))
    pruning.prune()
    assert (Outgoing.objects.count(), list(Channel.objects.all())) == (2, [to])
    clock.shift(timedelta(days=2))
    assert pruning.wanted()
    pruning.prune()
    assert list(Outgoing.objects.all()) == [waiting]

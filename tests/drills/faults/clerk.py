"""What a drill does in the site's own database. These run in a process with the site's settings."""

import json
import re
from collections import Counter
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone

from armies.store import load_armies
from battles.fight import UNDER_WAY
from battles.models import Battle
from campaign.locking import locked
from campaign.models import Campaign, Snapshot
from sunset.exchange.archive import archive_text
from sunset.management.base import ready_database
from sunset.notify.models import Message
from sunset.post.models import Channel, Outgoing
from sunset.upkeep import marks
from tests import support

CSRF_TOKEN = "t" * 32
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)")


def migrate():
    ready_database()


def reconnect():
    connection.close()


def found(document):
    """Copies differ only in their slug. Everybody, and the group, has an email channel."""
    campaign = support.found(document)
    # Too far off for any reminder, after each turn as well.
    far = timezone.now() + timedelta(days=4)
    own = Campaign.objects.filter(pk=campaign.pk)
    own.update(key_salt="drill", deadline_weekday=far.weekday(), deadline=far, slot=far)
    for owner in [{"campaign": campaign}, *({"user": seat.user} for seat in campaign.seats.all())]:
        Channel.objects.get_or_create(kind="email", address="nobody@sunset.invalid", **owner)


def fall_due(slug, *steps):
    """The `turn`, the first `battle` under way, or all the `battles`."""
    with locked(_campaign(slug).pk) as campaign:
        now = timezone.now()
        fights = Battle.objects.filter(campaign=campaign, stage__in=UNDER_WAY).order_by("pk")
        if "turn" in steps:
            Campaign.objects.filter(pk=campaign.pk).update(deadline=now, slot=now)
        if "battle" in steps:
            assert fights.filter(pk=fights[0].pk).update(due_at=now)
        if "battles" in steps:
            assert fights.update(due_at=now) > 1


def play(slug):
    support.play(_campaign(slug))


def settled(slug):
    now, campaign = timezone.now(), _campaign(slug)
    return campaign.deadline > now and not campaign.battle_set.filter(due_at__lte=now).exists()


def coming_turn(slug):
    return _campaign(slug).turn


def last_sweep():
    return marks.last(marks.SWEEP)


def alarms(slug):
    """Each message of a failure: its code, its domain, and whom it is queued for."""
    sent = Message.objects.filter(campaign__slug=slug, code__endswith="-failed")
    return list(sent.values_list("code", "domain", "outgoing__channel__user__username"))


def backing_off(slug):
    campaign = _campaign(slug)
    return any(row.retry_at for row in (campaign, *campaign.battle_set.all()))


def count_deaths(slug, deaths):
    Campaign.objects.filter(slug=slug).update(tries=deaths)


def end_back_off(slug):
    for rows in (Campaign.objects.filter(slug=slug), Battle.objects.filter(campaign__slug=slug)):
        rows.exclude(retry_at=None).update(retry_at=timezone.now())


def outcome(slug):
    """The archive, inbox included, without its slug and times; and all that was queued to send."""
    archive = json.loads(_MOMENT.sub("a moment", archive_text(_campaign(slug).pk)))
    del archive["slug"]
    rows = Outgoing.objects.filter(seat__campaign__slug=slug)
    rows |= Outgoing.objects.filter(channel__campaign__slug=slug)
    queued = Counter(rows.values_list("channel__user__username", "code", "message__code"))
    return {**archive, "queued": queued}


def players(slug):
    """By the name of each domain's one army: its order page, and its player's cookies."""
    campaign, found = _campaign(slug), {}
    seats = {seat.domain.serial: seat for seat in campaign.seats.exclude(domain=None)}
    for army in load_armies(campaign):
        seat = seats[army.domain]
        player = support.Visitor(campaign, seat.user.username, seat.domain.name)
        session = player.client.cookies[settings.SESSION_COOKIE_NAME]
        page = player.url("order", campaign.key("army", army.serial))
        found[army.name] = page, f"{session.key}={session.value}; csrftoken={CSRF_TOKEN}"
    return found


def orders_played(slug, turn):
    """The notes logged for the turn just played; and by army, the note played and where it led."""
    campaign = _campaign(slug)
    logged = campaign.edit_set.filter(turn=turn, code="order-note")
    before = Snapshot.objects.get(turn__campaign=campaign, turn__number=turn).state
    notes = {army.name: army.order.note for army in support.armies_in(before)}
    led = {army.name: (notes[army.name], tuple(army.hex)) for army in load_armies(campaign)}
    return sorted(edit.particulars["note"] for edit in logged), led


def _campaign(slug):
    return Campaign.objects.get(slug=slug)

"""What one person is sent, of the messages to his seat."""

from datetime import datetime

from django.db.models import Exists, OuterRef
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from battles.fight import UNDER_WAY
from battles.models import Battle
from sunset.address import site_address
from sunset.knowledge import inbox
from sunset.knowledge.battles import calls_on
from sunset.knowledge.dispatches import digests
from sunset.knowledge.dispatches.dispatch import Dispatch, listed
from sunset.knowledge.viewer import Viewer
from sunset.notify.models import Message
from sunset.post import outbox
from sunset.post.models import Outgoing
from sunset.words import happenings, terms

MOST_IN_A_BUNDLE = 8


def news(viewer: Viewer, outgoing: Outgoing) -> Dispatch | None:
    if outgoing.code == outbox.BUNDLE:
        return _bundle(viewer, outgoing)
    row = inbox.addressed(viewer).filter(outgoing=outgoing).first()
    return _single(viewer, row) if row and _still_true(viewer, row) else None


def _single(viewer: Viewer, row: Message) -> Dispatch:
    headline, detail = happenings.message(row.code, row.particulars, viewer.setting)
    lines = detail.splitlines()
    if row.code == outbox.DIGEST:
        lines += digests.digest(viewer, row)
    elif row.code == outbox.REMINDER:
        lines = [*digests.wanting(viewer), *lines]
    elif row.code == outbox.CALL:
        lines += _time_limit(viewer, row.particulars["battle"])
    elif row.code == "battle-closed":
        lines += digests.outcome(viewer, row.particulars["battle"])
    return Dispatch(_subject(viewer, headline), tuple(lines), _url(viewer, row))


def _time_limit(viewer: Viewer, key: str) -> list[str]:
    due = viewer.battles.values_list("due_at", flat=True).get(key=key)
    if due is None or viewer.campaign.paused:
        return []
    own = _("Choose by %(when)s, or your plan will. The next turn may finish the battle sooner.")
    text = own if viewer.domain else _("The plans will choose at %(when)s.")
    return [text % {"when": terms.moment(due)}]


def _bundle(viewer: Viewer, outgoing: Outgoing) -> Dispatch | None:
    """What he has read on the site meanwhile is left out, as is what a digest has told."""
    start, end = outbox.span_of(outgoing)
    mine = inbox.addressed(viewer)
    digested = mine.filter(code=outbox.DIGEST, era=OuterRef("era"), pk__gt=OuterRef("pk"))
    rows = mine.filter(~Exists(digested), sent_at__gte=start, sent_at__lt=end)
    unread = rows.exclude(code__in=outbox.ALONE).exclude(read_by=viewer.user).order_by("pk")
    said = {digests.sentence(viewer, row): row for row in unread}
    if len(said) < 2:
        return _single(viewer, *said.values()) if said else None
    lines = tuple(listed(list(said), MOST_IN_A_BUNDLE))
    return Dispatch(_subject(viewer, _("There is news.")), lines, _page(viewer, "inbox"))


def _still_true(viewer: Viewer, row: Message) -> bool:
    campaign, told = viewer.campaign, row.particulars
    battles = [battle for battle in viewer.open_battles if battle.key == told.get("battle")]
    coming = told.get("turn") == campaign.turn
    stopped = campaign.paused or campaign.ended or campaign.awaiting_since
    if row.code == outbox.CALL:
        return any(calls_on(viewer, battle) for battle in battles)
    if row.code == "battle-review":
        return any(battle.stage == Battle.Stage.REVIEW for battle in battles)
    if row.code in ("battle-tabled", "battle-played"):
        return any(battle.table and battle.stage in UNDER_WAY for battle in battles)
    if row.code == outbox.REMINDER:
        ready = viewer.domain is None or viewer.domain.ready_turn == campaign.turn
        ahead = timezone.now() < datetime.fromisoformat(told["deadline"]) == campaign.deadline
        return coming and ahead and not ready and not stopped
    if row.code == outbox.AWAITS:
        return coming and campaign.awaiting_since is not None
    if row.code == outbox.OVERDUE:
        return coming and campaign.deadline <= timezone.now() and not stopped
    return coming or row.code != "turn-failed"


def _subject(viewer: Viewer, headline: str) -> str:
    seat = viewer.domain.name if viewer.domain else _("Game master")
    return f"{viewer.campaign.name} · {seat}: {headline}"


def _url(viewer: Viewer, row: Message) -> str:
    if row.code == outbox.DIGEST:
        return _page(viewer, "turn", row.particulars["turn"])
    if "battle" in row.particulars:
        return _page(viewer, "battle", row.particulars["battle"])
    link = inbox.link_for(viewer, row.code, row.particulars)
    return site_address() + link.url if link else _page(viewer, "inbox")


def _page(viewer: Viewer, route: str, *args: object) -> str:
    return site_address() + reverse(route, args=[viewer.slug, viewer.side, *args])

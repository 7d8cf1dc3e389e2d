"""The messages to the viewer's seat."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.urls import reverse

from rulebook.hexes import Hex
from sunset.knowledge.viewer import GM_SIDE, Viewer
from sunset.notify.inbox import mark_read
from sunset.notify.letters import NOTICES
from sunset.notify.models import Message
from sunset.words import happenings

PAGE = 50


@dataclass(frozen=True)
class Link:
    route: str
    args: tuple[object, ...]
    label: str
    anchor: str = ""

    @property
    def url(self) -> str:
        return reverse(self.route, args=self.args) + (f"#{self.anchor}" if self.anchor else "")


@dataclass(frozen=True)
class MessageView:
    headline: str
    detail: str
    sent_at: datetime
    unread: bool
    turn: int | None
    """The turn whose report it announces."""
    battle: str | None
    link: Link | None


def unread_count(viewer: Viewer) -> int:
    return addressed(viewer).exclude(read_by=viewer.user).count()


def open_inbox(viewer: Viewer, page: int) -> tuple[list[MessageView], bool]:
    """One page, newest first, and whether there are older ones. It counts as read afterwards."""
    marks = Message.read_by.through.objects.filter(message=OuterRef("pk"), user=viewer.user)
    ranked = addressed(viewer).annotate(read=Exists(marks)).order_by("-pk")
    rows = list(ranked[(page - 1) * PAGE : page * PAGE + 1])
    shown = [
        MessageView(
            *happenings.message(row.code, row.particulars, viewer.setting),
            sent_at=row.sent_at,
            unread=not row.read,
            turn=row.particulars["turn"] if row.code == "turn-played" else None,
            battle=row.particulars.get("battle"),
            link=link_for(viewer, row.code, row.particulars),
        )
        for row in rows[:PAGE]
    ]
    mark_read(addressed(viewer).filter(pk__in=[row.pk for row in rows[:PAGE]]), viewer.user.pk)
    return shown, len(rows) > PAGE


def read_digest(viewer: Viewer, turn: int) -> None:
    digest = addressed(viewer).filter(code="turn-played", particulars__turn=turn)
    mark_read(digest, viewer.user.pk)


def link_for(viewer: Viewer, code: str, particulars: Mapping[str, Any]) -> Link | None:
    """After its route and label, an entry of `LINKS` may list the parts of the address: `gm`,
    `hex`, `fight`, `battle`, or another particular, which holds a domain's serial."""
    if code not in happenings.LINKS:
        return None
    route, label, *names = happenings.LINKS[code]
    if route == "treasuries" and not viewer.campaign.switches.treasury:
        return None

    def part(name: str) -> str:
        if name == "hex":
            return viewer.land.name(Hex(*particulars[name]))
        if name in ("fight", "battle"):
            return str(particulars[name])
        return name if name == GM_SIDE else viewer.key("domain", particulars[name])

    anchor = "new" if code in NOTICES else ""
    return Link(route, (viewer.slug, viewer.side, *map(part, names)), str(label), anchor)


def addressed(viewer: Viewer) -> QuerySet[Message]:
    return Message.objects.filter(campaign=viewer.campaign, domain=viewer.domain)

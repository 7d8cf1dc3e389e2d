"""The messages to the viewer's seat."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Exists, OuterRef, QuerySet
from django.urls import reverse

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
            link=link_of(viewer, row),
        )
        for row in rows[:PAGE]
    ]
    mark_read(addressed(viewer).filter(pk__in=[row.pk for row in rows[:PAGE]]), viewer.user.pk)
    return shown, len(rows) > PAGE


def read_digest(viewer: Viewer, turn: int) -> None:
    digest = addressed(viewer).filter(code="turn-played", particulars__turn=turn)
    mark_read(digest, viewer.user.pk)


def link_of(viewer: Viewer, row: Message) -> Link | None:
    """After its route and label, an entry of `LINKS` may list the sides that the address names:
    `gm`, or a particular that holds a domain's serial."""
    if row.code not in happenings.LINKS:
        return None
    route, label, *names = happenings.LINKS[row.code]
    sides = (
        name if name == GM_SIDE else viewer.key("domain", row.particulars[name]) for name in names
    )
    anchor = "new" if row.code in NOTICES else ""
    return Link(route, (viewer.slug, viewer.side, *sides), str(label), anchor)


def addressed(viewer: Viewer) -> QuerySet[Message]:
    return Message.objects.filter(campaign=viewer.campaign, domain=viewer.domain)

"""The letters of the viewer's seat, and the announcements. The GM reads everybody's."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet
from django.http import Http404
from django.utils.text import Truncator

from campaign.models import Letter
from sunset.knowledge.viewer import GM_SIDE, Banner, Viewer
from sunset.notify import inbox
from sunset.notify.letters import mark_read, notices

PAGE = 30
EXCERPT = 120


class Pair(NamedTuple):
    """Two seats, by serial or None for the GM. The viewer reads from the side of `own`."""

    own: int | None
    other: int | None


_ANNOUNCEMENTS = Pair(None, None)


@dataclass(frozen=True)
class LetterView:
    sender: Banner | None
    author: str
    """Empty unless it was written on the viewer's side, or he is the GM."""
    text: str
    sent_at: datetime
    outgoing: bool
    unread: bool


@dataclass(frozen=True)
class Heading:
    """A conversation in the list."""

    own: Banner | None
    other: Banner | None
    last: LetterView | None
    unread: int


@dataclass(frozen=True)
class Postbag:
    announcements: Heading
    own: tuple[Heading, ...]
    unwritten: tuple[Banner | None, ...]
    """Those with whom he has no letters yet."""
    npcs: tuple[Banner, ...]
    """For the GM, like the rest: the domains that have no player."""
    of_npcs: tuple[Heading, ...]
    overheard: tuple[Heading, ...]


@dataclass(frozen=True)
class Thread:
    own: Banner | None
    other: Banner | None
    letters: tuple[LetterView, ...]
    """One page, oldest first."""
    older: bool
    can_write: bool
    own_is_played: bool
    stamp: str

    @property
    def opens_at(self) -> int:
        """The place of the first unread letter, or else of the last."""
        unread = (place for place, letter in enumerate(self.letters) if letter.unread)
        return next(unread, len(self.letters) - 1)


def readable(viewer: Viewer) -> QuerySet[Letter]:
    rows = Letter.objects.filter(campaign=viewer.campaign)
    if viewer.domain is None:
        return rows
    return rows.filter(Q(announcement=True) | Q(sender=viewer.domain) | Q(recipient=viewer.domain))


def pair_with(viewer: Viewer, other: str, own: str | None = None) -> Pair:
    """The conversation that these sides name. Only the GM may name an `own` that is not his."""
    if viewer.watching or (own and viewer.domain):
        raise Http404
    pair = Pair(_seat(viewer, own or viewer.side), _seat(viewer, other))
    if pair.own == pair.other:
        raise Http404
    return pair


def postbag(viewer: Viewer) -> Postbag:
    me = viewer.domain.serial if viewer.domain else None
    latest: dict[Pair, int] = {}
    unread: dict[Pair, int] = {}
    ends = ("sender__serial", "recipient__serial")
    tallies = _marked(viewer, readable(viewer)).order_by().values_list(*ends)
    for sender, to, last, new in tallies.annotate(
        Max("number"), n=Count("pk", filter=Q(read=False))
    ):
        pair = facing(viewer, sender, to)
        latest[pair] = max(last, latest.get(pair, 0))
        unread[pair] = unread.get(pair, 0) + new * _is_for(viewer, pair, sender)
    rows = readable(viewer).filter(number__in=latest.values()).select_related("sender")
    excerpts = {row.number: row for row in rows}

    def heading(pair: Pair) -> Heading:
        row = excerpts.get(latest.get(pair, 0))
        last = _view(viewer, pair, row, Truncator(row.text).chars(EXCERPT)) if row else None
        own, other = (banner_of(viewer, seat) for seat in pair)
        return Heading(own, other, last, unread.get(pair, 0))

    pairs = sorted(latest.keys() - {_ANNOUNCEMENTS}, key=lambda pair: -latest[pair])
    others = [pair for pair in pairs if pair.own != me]
    seats = [] if viewer.watching else [None, *viewer.domains]
    return Postbag(
        announcements=heading(_ANNOUNCEMENTS),
        own=tuple(heading(pair) for pair in pairs if pair.own == me),
        unwritten=tuple(
            banner_of(viewer, seat) for seat in seats if seat != me and (me, seat) not in latest
        ),
        npcs=tuple(
            viewer.banners[seat]
            for seat in viewer.domains
            if seat != me and speaks_for(viewer, seat)
        ),
        of_npcs=tuple(heading(pair) for pair in others if speaks_for(viewer, pair.own)),
        overheard=tuple(heading(pair) for pair in others if not speaks_for(viewer, pair.own)),
    )


def open_thread(viewer: Viewer, pair: Pair, page: int) -> Thread:
    """One page of a conversation, which counts as read afterwards."""
    rows = readable(viewer).filter(
        Q(sender__serial=pair.own, recipient__serial=pair.other)
        | Q(sender__serial=pair.other, recipient__serial=pair.own)
    )
    standing = all(seat is None or seat in viewer.standing for seat in pair)
    thread = _thread(viewer, pair, rows, page, standing and speaks_for(viewer, pair.own))
    _read_notices(viewer, pair)
    return thread


def open_announcements(viewer: Viewer, page: int) -> Thread:
    rows = readable(viewer).filter(announcement=True)
    thread = _thread(viewer, _ANNOUNCEMENTS, rows, page, viewer.domain is None)
    inbox.mark_read(notices(viewer.campaign, viewer.domain, "announcement"), viewer.user.pk)
    return thread


def banner_of(viewer: Viewer, seat: int | None) -> Banner | None:
    return None if seat is None else viewer.banners[seat]


def _seat(viewer: Viewer, side: str) -> int | None:
    seats = {GM_SIDE: None, **{banner.key: serial for serial, banner in viewer.banners.items()}}
    if side not in seats:
        raise Http404
    return seats[side]


def speaks_for(viewer: Viewer, seat: int | None) -> bool:
    """The GM speaks for himself, and for the domains that have no player."""
    if viewer.domain:
        return seat == viewer.domain.serial
    return seat is None or seat not in viewer.played


def facing(viewer: Viewer, sender: int | None, recipient: int | None) -> Pair:
    """The two ends of a letter, with the one that the viewer speaks for first."""
    ends = sorted((sender, recipient), key=lambda seat: (not speaks_for(viewer, seat), seat or 0))
    return Pair(*ends)


def _is_for(viewer: Viewer, pair: Pair, sender: int | None) -> bool:
    """Whether this sender's letters in the conversation can be unread for the viewer."""
    if pair == _ANNOUNCEMENTS:
        return viewer.domain is not None
    return sender != pair.own and speaks_for(viewer, pair.own)


def _marked(viewer: Viewer, rows: QuerySet[Letter]) -> QuerySet[Letter]:
    marks = Letter.read_by.through.objects.filter(letter=OuterRef("pk"), user=viewer.user)
    return rows.annotate(read=Exists(marks))


def _thread(
    viewer: Viewer, pair: Pair, rows: QuerySet[Letter], page: int, can_write: bool
) -> Thread:
    newest = rows.select_related("sender").order_by("-number")
    found = list(newest[(page - 1) * PAGE : page * PAGE + 1])
    shown = rows.filter(pk__in=[row.pk for row in found[:PAGE]])
    unread = set(shown.exclude(read_by=viewer.user).values_list("pk", flat=True))
    mark_read(shown, viewer.user.pk)
    return Thread(
        own=banner_of(viewer, pair.own),
        other=banner_of(viewer, pair.other),
        letters=tuple(
            _view(viewer, pair, row, row.text, row.pk in unread) for row in reversed(found[:PAGE])
        ),
        older=len(found) > PAGE,
        can_write=can_write,
        own_is_played=pair.own is not None and pair.own in viewer.played,
        stamp=viewer.key("letter", rows.count()),
    )


def _view(viewer: Viewer, pair: Pair, row: Letter, text: str, unread: bool = False) -> LetterView:
    sender = row.sender.serial if row.sender else None
    return LetterView(
        sender=banner_of(viewer, sender),
        # Who wrote for another domain would tell whether the GM plays it.
        author=row.author if viewer.domain in (None, row.sender) else "",
        text=text,
        sent_at=row.sent_at,
        outgoing=sender == pair.own and not row.announcement,
        unread=unread and _is_for(viewer, pair, sender),
    )


def _read_notices(viewer: Viewer, pair: Pair) -> None:
    campaign, seat = viewer.campaign, viewer.domains.get(pair.own or 0)
    if pair.own is not None and seat is None:
        return
    if pair.other is None:
        told = notices(campaign, seat, "letter-from-gm")
    else:
        told = notices(campaign, seat, "letter", domain=pair.other)
    if viewer.is_gm and seat and pair.other:
        told |= notices(campaign, None, "letter-for-npc", domain=pair.other, to=pair.own)
    inbox.mark_read(told, viewer.user.pk)

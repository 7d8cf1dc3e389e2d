"""The campaign battle that a table is for, as somebody at the table may know it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.http import Http404
from django.urls import reverse

from accounts.models import User
from rulebook.tabletop.ages.state import Battle as Game
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.knowledge.viewer import GM_SIDE
from tabletop.attendance import actor_of, names_of, sides_of
from tabletop.models import Table
from tabletop.posting import Posting
from tabletop.seating import Place


@dataclass(frozen=True)
class Origin:
    address: str
    """Of the battle's page. Blank for a guest, and once the battle has been rewound away."""
    returns_to: str
    """For a GM: where the result is sent."""
    turn: int
    over: bool
    fresh: bool
    """The game's first turn has not begun."""


def origin(sitter: Sitter) -> Origin | None:
    if (posting := sitter.posting) is None:
        return None
    campaign, address, returns_to = posting.campaign, "", ""
    if posting.battle and (side := campaign_side(sitter)):
        parts = [campaign.slug, side, posting.battle.key]
        address = reverse("battle", args=parts)
        returns_to = reverse("battle-miniatures", args=parts) if side == GM_SIDE else ""
    state = sitter.seen(Game)
    return Origin(address, returns_to, campaign.turn, state.over, state.turn == 0)


def campaign_side(sitter: Sitter) -> str:
    """The part of a campaign's addresses through which he sees the battle. Blank for a guest."""
    posting, side = sitter.posting, sitter.actor.side
    if sitter.actor.referee:
        return GM_SIDE
    if posting is None or side is None:
        return ""
    seats = sitter.user.seat_set.filter(campaign_id=posting.campaign_id)
    held = set(seats.values_list("domain__serial", flat=True))
    own = next((serial for serial in sides_of(posting)[side].domains if serial in held), None)
    return posting.campaign.key("domain", own) if own else ""


def sits_at(user: User, key: str) -> bool:
    try:
        Sitter(user, key)
    except Http404:
        return False
    return True


def posted_seats(
    table: Table, posting: Posting, user: User | None
) -> Iterator[tuple[str, Place, bool, bool]]:
    """As `SeatView`s. A side goes by its domain's name, so that no ally is given away."""
    actor = actor_of(user, table, posting) if user else None
    for side, name in enumerate(names_of(posting)):
        yield name, Place(str(side)), False, actor is not None and actor.side == side
    sideless = actor is not None and actor.side is None
    yield table.owner.username, Place.NEUTRAL, True, sideless and not (actor and actor.watching)
    if actor and actor.watching:
        yield actor.name, Place.WATCHING, False, True

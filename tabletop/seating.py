"""Who sits where. Every change is told in the log.

Until the first action there are no secrets, and anybody picks any side. After it, a person may by
himself take only a side that nobody has played, and only if he has seen no side's secrets.
"""

from datetime import timedelta
from enum import StrEnum

from django.utils import timezone

from accounts.models import User
from rulebook.refusal import Refusal
from rulebook.tabletop.hand import SIDES
from rulebook.tabletop.log import Line, side_name
from tabletop.attendance import guests_sides, posting_at
from tabletop.models import Seat, Table, new_secret
from tabletop.tables import changing, managing, post_notice

MAX_SEATS = 20
LINK_LASTS = timedelta(days=30)


class Place(StrEnum):
    RED = "0"
    BLUE = "1"
    WATCHING = "watching"
    NEUTRAL = "neutral"
    """A referee who plays no side."""

    @property
    def side(self) -> int | None:
        return int(self) if self.isdigit() else None


def place_of(seat: Seat) -> Place:
    if seat.side is not None:
        return Place(str(seat.side))
    return Place.NEUTRAL if seat.referee else Place.WATCHING


def has_begun(table: Table) -> bool:
    """An undone action counts, since its secrets stay in the log."""
    return table.steps.filter(action__isnull=False).exists()


def link_works(table: Table) -> bool:
    """It makes accounts, so that of a forgotten table must not work for ever."""
    return not table.closed and timezone.now() - table.changed_at < LINK_LASTS


def free_places(table: Table, user_id: int | None) -> list[Place]:
    """Those that somebody other than the owner may take by himself."""
    sides = list(SIDES)
    if posting := posting_at(table):
        sides = guests_sides(posting)
    elif has_begun(table):
        seated = [seat for seat in table.seats.all() if place_of(seat) is not Place.WATCHING]
        knowing = [*table.insiders, *((seat.user_id, seat.side) for seat in seated)]
        if any(who == user_id for who, _side in knowing):
            return [Place.WATCHING]
        sides = [side for side in SIDES if all(side != played for _who, played in knowing)]
    return [*(Place(str(side)) for side in sides), Place.WATCHING]


def join(table_id: int, token: str, user: User, place: Place) -> None:
    """Somebody who has a seat already keeps it."""
    with changing(table_id) as table:
        if table.token != token or not link_works(table):
            raise Refusal("table-link-stopped")
        if table.seats.filter(user=user).exists():
            return
        if table.seats.count() >= MAX_SEATS:
            raise Refusal("table-full", most=MAX_SEATS)
        _require_free(table, user, place)
        table.seats.create(user=user, side=place.side)
        post_notice(table, user.username, _seated(user, place))


def move(table_id: int, by: User, name: str, place: Place) -> None:
    """The owner moves anybody. Anybody else moves only himself, and only to a free place."""
    with changing(table_id) as table:
        seat = _seat(table, name)
        if by.pk not in (table.owner_id, seat.user_id):
            raise Refusal("table-owner-only")
        if place is place_of(seat):
            return
        if by.pk != table.owner_id:
            _require_free(table, by, place)
        elif seat.user_id == by.pk:
            _require_open_to_owner(table, seat, place)
        lines = [_seated(seat.user, place)]
        if _give_up(table, seat) and place is not Place.WATCHING:
            lines.append(Line("table-has-seen", {"name": name}))
        seat.side = place.side
        seat.referee = place is Place.NEUTRAL or seat.user_id == table.owner_id
        seat.save()
        post_notice(table, by.username, *lines)


def unseat(table_id: int, by: User, name: str) -> None:
    """The link is renewed, or he could walk back in."""
    with managing(table_id, by) as table:
        _remove(table, _seat(table, name))
        table.token = new_secret()
        post_notice(table, by.username, Line("table-unseated", {"name": name}))


def leave(table_id: int, user: User) -> None:
    with changing(table_id) as table:
        _remove(table, _seat(table, user.username))
        post_notice(table, user.username, Line("table-left", {"name": user.username}))


def _seat(table: Table, name: str) -> Seat:
    for seat in table.seats.select_related("user"):
        if seat.user.username == name:
            return seat
    raise Refusal("table-not-seated")


def _require_free(table: Table, user: User, place: Place) -> None:
    if place is Place.NEUTRAL:
        raise Refusal("table-owner-only")
    if place not in free_places(table, user.pk):
        raise Refusal("table-side-not-free")


def _require_open_to_owner(table: Table, seat: Seat, place: Place) -> None:
    """An owner who plays is a player too, and may not look into his enemy's hand."""
    if place is Place.WATCHING:
        raise Refusal("table-owner-stays")
    opposed = seat.side is not None and table.seats.filter(side=1 - seat.side).exists()
    if opposed and has_begun(table):
        raise Refusal("table-enemy-seated")


def _remove(table: Table, seat: Seat) -> None:
    if seat.user_id == table.owner_id:
        raise Refusal("table-owner-stays")
    _give_up(table, seat)
    seat.delete()


def _give_up(table: Table, seat: Seat) -> bool:
    """Remember what this seat has shown him. Returns whether he has seen any side's secrets."""
    known = [seat.user_id, seat.side]
    if place_of(seat) is not Place.WATCHING and has_begun(table) and known not in table.insiders:
        table.insiders.append(known)
    return any(who == seat.user_id for who, _side in table.insiders)


def _seated(user: User, place: Place) -> Line:
    about = {"name": user.username}
    if place is Place.NEUTRAL:
        return Line("table-referees", {**about})
    if place.side is None:
        return Line("table-watches", {**about})
    return Line("table-plays", {**about, "side": side_name(place.side)})

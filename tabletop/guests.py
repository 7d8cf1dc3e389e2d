"""What a campaign's GM may change at its table. The other seats are the campaign's."""

from accounts.models import User
from rulebook.refusal import Refusal
from rulebook.tabletop.log import Line, side_name
from tabletop.attendance import guests_sides
from tabletop.models import Table, new_secret
from tabletop.posting import Posting
from tabletop.tables import changing, post_notice


def take_side(table_id: int, posting: Posting, gm: User, side: int | None) -> None:
    """He plays a side that has no player, and is shown no more of the other's secrets."""
    with changing(table_id) as table:
        if side is not None and side not in guests_sides(posting):
            raise Refusal("bridge-side-played")
        seat, _new = table.seats.get_or_create(user=gm)
        moved = seat.side != side
        seat.side, seat.referee = side, True
        seat.save()
        if not moved:
            return
        if side is None:
            post_notice(table, gm.username, Line("table-referees", {"name": gm.username}))
        else:
            line = Line("table-plays", {"name": gm.username, "side": side_name(side)})
            post_notice(table, gm.username, line)


def dismiss(table_id: int, gm: User, name: str) -> None:
    """The link is renewed, or he could walk back in."""
    with changing(table_id) as table:
        guests = table.seats.filter(referee=False).select_related("user")
        seat = next((seat for seat in guests if seat.user.username == name), None)
        if seat is None:
            raise Refusal("table-not-seated")
        seat.delete()
        table.token = new_secret()
        post_notice(table, gm.username, Line("table-unseated", {"name": name}))


def renew_link(table_id: int, shown: str) -> None:
    with changing(table_id) as table:
        if table.token == shown:
            table.token = new_secret()


def delete_table(table_id: int) -> None:
    """Only once its battle has left it."""
    deleted, _kinds = Table.objects.filter(pk=table_id, closed=True).delete()
    if not deleted:
        raise Refusal("bridge-at-table")

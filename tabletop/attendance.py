"""Who sits at a campaign battle's table. It follows the campaign's seats, and is never stored."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from accounts.models import User
from campaign.models import Domain
from campaign.models import Seat as CampaignSeat
from rulebook import codec
from rulebook.meetings import Meeting, Side
from tabletop.models import Seat, Table
from tabletop.playing import Actor
from tabletop.posting import Posting


def postings_at(tables: Iterable[Table]) -> dict[int | None, Posting]:
    """By the table's id. Of a battle, only the meeting is loaded."""
    heavy = ("setup", "progress", "log", "aftermath", "result", "notices")
    rows = Posting.objects.filter(table__in=list(tables)).select_related("battle")
    light = rows.defer("muster", *(f"battle__{name}" for name in heavy))
    return {posting.table_id: posting for posting in light}


def posting_at(table: Table) -> Posting | None:
    return postings_at([table]).get(table.pk) if table.game == "ages" else None


def sides_of(posting: Posting) -> list[Side]:
    """The meeting's, as the table numbers them. None are left once the battle is rewound away."""
    sides = codec.load(Meeting, posting.battle.meeting).sides if posting.battle else ()
    return sorted(sides, key=lambda side: side.domain)


def guests_sides(posting: Posting) -> list[int]:
    """Those whose commanding domain has no player."""
    seats = CampaignSeat.objects.filter(campaign_id=posting.campaign_id)
    played = set(seats.values_list("domain__serial", flat=True))
    return [number for number, side in enumerate(sides_of(posting)) if side.domain not in played]


def names_of(posting: Posting) -> list[str]:
    """Of the sides' commanding domains."""
    domains = Domain.objects.filter(campaign_id=posting.campaign_id)
    names = dict(domains.values_list("serial", "name"))
    return [names[side.domain] for side in sides_of(posting)]


def actor_at(posting: Posting, user: User, seat: Seat | None) -> Actor | None:
    """`seat` is his row at the table itself. It gives a guest his place, and a GM his side.

    A side's players act under its commanding domain's name, since an ally may be a secret.
    """
    if user.confined_to not in (None, posting.campaign_id):
        return None
    held = user.seat_set.filter(campaign_id=posting.campaign_id)
    places = dict(held.values_list("domain__serial", "is_gm"))
    if any(places.values()):
        return Actor(user.username, seat.side if seat else None, True)
    for number, side in enumerate(sides_of(posting)):
        if places.keys() & set(side.domains):
            return Actor(names_of(posting)[number], number, False)
    # A referee's row outlives his seat in the campaign.
    if seat is None or seat.referee or posting.battle is None:
        return None
    return Actor(user.username, seat.side if seat.side in guests_sides(posting) else None, False)


def actor_of(user: User, table: Table, posting: Posting | None) -> Actor | None:
    """At any table. None if he has no place at it."""
    seat = table.seats.filter(user=user).first()
    if posting:
        return actor_at(posting, user, seat)
    if seat is None or user.confined_to is not None:
        return None
    return Actor(user.username, seat.side, seat.referee)


def attended(user: User) -> QuerySet[Table]:
    """Every table at which `actor_of` gives him a place."""
    seats, posted = user.seat_set.all(), Posting.objects.exclude(table=None)
    as_gm = Q(campaign__in=seats.filter(is_gm=True).values("campaign"))
    as_player = Q(battle__domains__in=seats.exclude(domain=None).values("domain"))
    rows = Seat.objects.filter(user=user)
    as_guest = Q(table__in=rows.filter(referee=False).values("table"), battle__isnull=False)
    by_row = Q(pk__in=rows.values("table")) & ~Q(pk__in=posted.values("table"))
    by_campaign = Q(pk__in=posted.filter(as_gm | as_player | as_guest).values("table"))
    return Table.objects.filter(by_row | by_campaign)

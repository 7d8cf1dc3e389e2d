"""Between the stored rows and the rulebook's battles."""

from collections.abc import Sequence

from battles.models import Battle
from campaign.models import Campaign, Turn
from rulebook import codec
from rulebook.hexes import Hex
from rulebook.meetings import Meeting


def open_battles(campaign: Campaign) -> list[Meeting]:
    rows = Battle.objects.filter(campaign=campaign, closed_turn=None).order_by("pk")
    return codec.load(list[Meeting], list(rows.values_list("meeting", flat=True)))


def battle_key(campaign: Campaign, day: int, place: Hex, *domains: int) -> str:
    return campaign.key("battle", day, *place, *sorted(domains))


def key_of(campaign: Campaign, meeting: Meeting) -> str:
    return battle_key(campaign, meeting.day, meeting.hex, *(side.domain for side in meeting.sides))


def begin_battles(turn: Turn, meetings: Sequence[Meeting]) -> None:
    campaign, link = turn.campaign, Battle.domains.through
    domain_ids = dict(campaign.domains.values_list("serial", "pk"))
    rows = Battle.objects.bulk_create(
        Battle(campaign=campaign, key=key_of(campaign, met), turn=turn, meeting=codec.dump(met))
        for met in meetings
    )
    link.objects.bulk_create(
        link(battle_id=row.pk, domain_id=domain_ids[side.domain])
        for row, met in zip(rows, meetings, strict=True)
        for side in met.sides
    )

"""Finding a campaign's battles, and beginning new ones."""

from collections.abc import Sequence

from django.db.models import QuerySet

from battles.fight import Fight, Progress
from battles.models import Battle
from campaign.models import Campaign, Turn
from rulebook import codec
from rulebook.battle.setup import Edge, Setup, set_up
from rulebook.hexes import Hex
from rulebook.meetings import Meeting
from rulebook.refusal import Refusal
from rulebook.state import State
from rulebook.tables import Rules
from rulebook.verdicts import has_sallied, line_of_retreat


def unpublished(campaign: Campaign) -> QuerySet[Battle]:
    return Battle.objects.filter(campaign=campaign, closed_turn=None).order_by("pk")


def open_battles(campaign: Campaign) -> list[Meeting]:
    return codec.load(list[Meeting], list(unpublished(campaign).values_list("meeting", flat=True)))


def open_fight(campaign: Campaign, key: str) -> Fight:
    row = unpublished(campaign).filter(key=key).select_related("turn").first()
    if row is None:
        raise Refusal("battle-closed")
    return Fight(campaign, row)


def battle_key(campaign: Campaign, day: int, place: Hex, *domains: int) -> str:
    return campaign.key("battle", day, *place, *sorted(domains))


def key_of(campaign: Campaign, meeting: Meeting) -> str:
    return battle_key(campaign, meeting.day, meeting.hex, *(side.domain for side in meeting.sides))


def setup_for(
    meeting: Meeting, state: State, rules: Rules, edges: Sequence[Edge] = (Edge(), Edge())
) -> Setup:
    armies = {army.serial: army for army in state.armies}
    cornered = [
        line_of_retreat(meeting, side, state) is None and not has_sallied(meeting, side, state)
        for side in meeting.sides
    ]
    return set_up(meeting, armies, state.land.terrain_at(meeting.hex), rules, cornered, edges)


def begin_battles(turn: Turn, meetings: Sequence[Meeting], state: State) -> None:
    campaign, link = turn.campaign, Battle.domains.through
    rows = []
    for meeting in meetings:
        row = Battle(
            campaign=campaign,
            key=key_of(campaign, meeting),
            turn=turn,
            meeting=codec.dump(meeting),
            setup=codec.dump(setup_for(meeting, state, campaign.rules)),
            progress=codec.dump(Progress()),
        )
        fight = Fight(campaign, row)
        fight.advance()
        rows.append(fight.packed())
    domain_ids = dict(campaign.domains.values_list("serial", "pk"))
    link.objects.bulk_create(
        link(battle_id=row.pk, domain_id=domain_ids[domain])
        for row, meeting in zip(Battle.objects.bulk_create(rows), meetings, strict=True)
        for domain in meeting.domains
    )

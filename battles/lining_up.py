"""A change to a hero's sheet or venture reaches a battle until his side has deployed."""

from dataclasses import replace

from battles.fight import Fight
from battles.models import Battle
from battles.store import unpublished
from campaign.models import Campaign
from rulebook.battle.setup import with_heroes


def line_up_heroes(campaign: Campaign, army: int) -> None:
    """After this army has been saved. The caller holds the campaign's lock."""
    for row in unpublished(campaign).filter(stage=Battle.Stage.DEPLOYING).select_related("turn"):
        fight = Fight(campaign, row)
        for side, party in enumerate(fight.meeting.sides):
            if army in party.owners and not has_deployed(fight, side):
                hosts = list(fight.setup.hosts)
                hosts[side] = with_heroes(hosts[side], fight.armies, fight.rules)
                fight.setup = replace(fight.setup, hosts=(hosts[0], hosts[1]))
                fight.save()


def has_deployed(fight: Fight, side: int) -> bool:
    if fight.row.stage != Battle.Stage.DEPLOYING or fight.progress.pending[side] is not None:
        return True
    return fight.machine.field.wings[side].started > 0

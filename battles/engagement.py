"""Which armies are held by a battle."""

from battles.store import open_battles
from campaign.models import Campaign


def engaged_armies(campaign: Campaign) -> set[int]:
    return {serial for battle in open_battles(campaign) for serial in battle.armies}

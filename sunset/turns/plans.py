"""Saving a battle plan, which may put a hero into the line of a battle that is about to begin."""

from armies.refit import set_plan
from battles.lining_up import line_up_heroes
from campaign.locking import Act, acting
from rulebook.plans import Plan


def change_plan(act: Act, army: int, plan: Plan) -> None:
    with acting(act) as campaign:
        set_plan(act, army, plan)
        line_up_heroes(campaign, army)

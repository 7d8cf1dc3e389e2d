"""Nobody learns of another domain's heroes. West has one of his own in both worlds."""

from dataclasses import replace

from battles.models import Captive
from rulebook.plans import Venture
from sunset.turns.plans import change_plan
from tests.heroes.support import HERO, make_hero
from tests.support import act, stored_army

GM_ONLY = {"gm:edit-hero", "gm:edit-captive-hero"}


def parts(route, campaign):
    if route.name == "edit-hero":
        return {"part": campaign.key("officer", stored_army(campaign, "Host").leader.serial)}
    if route.name == "edit-captive-hero":
        captive = Captive.objects.filter(owner__campaign=campaign).first()
        return captive and {"key": campaign.key("captive", captive.serial)}
    return None


def furnish(campaign, other):
    """The raiders fight West, and his scouts see the Veterans."""
    make_hero(campaign, stored_army(campaign, "Host").leader)
    if other:
        for name in ("Волки", "Вороны", "Veterans"):
            make_hero(campaign, stored_army(campaign, name).leader, replace(HERO, level=9))
        army = stored_army(campaign, "Veterans")
        plan = replace(army.plan, ventures=(Venture(army.leader.serial, in_line=True),))
        change_plan(act(campaign, army.domain), army.serial, plan)

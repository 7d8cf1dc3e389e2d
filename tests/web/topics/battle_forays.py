"""An enemy hero forays at the outpost. More worlds are in `tests/battles/test_foray_secrecy.py`."""

from dataclasses import replace

from armies.store import save_armies
from battles.store import battle_key
from rulebook.editing import with_officer
from rulebook.forays.sheets import Amount, Hero, Reach, Sheet, Weapon
from rulebook.plans import Plan, Venture
from rulebook.tables import rules_for
from tests.support import stored_army
from tests.web import worlds
from tests.web.visiting import get


def _outpost(campaign):
    return battle_key(campaign, 1, worlds.OUTPOST, worlds.WEST, worlds.WILDS)


def parts(route, campaign):
    return {"key": _outpost(campaign)} if route.name == "foray" else None


def furnish(campaign, other):
    """He does too little harm to change the battle. His hp and his level are his secrets."""
    twig = Weapon("Twig", Reach.MELEE, Amount(1, 2, -1))
    hero = Hero(9 if other else 2, Sheet(900 if other else 800, 20, 20, 10, (twig,)))
    ogres = stored_army(campaign, "Ogres")
    ogres = with_officer(ogres, replace(ogres.leader, hero=hero), rules_for())
    save_armies(campaign, [replace(ogres, plan=Plan(ventures=(Venture(ogres.leader.serial, 1),)))])


def visits(west):
    far = battle_key(west.campaign, 1, worlds.FAR_FIELD, worlds.EAST, worlds.WILDS)
    for key in (_outpost(west.campaign), far):
        yield get(west, "foray", key, 1)

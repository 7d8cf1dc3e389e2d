"""West's Host, under the hero Aldric, against East's Foe. Each is one division of foot."""

from armies.refit import set_plan
from rulebook.battle.log import Forayed
from rulebook.plans import Plan, Venture
from tests.battles.support import FOOT, confirm, foe, host, the_fight, war
from tests.support import Visitor, act, division, stored_army
from tests.web.reading import Page

SWORD = {"name": "Dawn", "damage": "2d8+6"}
HERO = {"level": 9, "hp": 200, "ac": 12, "attack": 1, "save": 9, "cleaves": 5, "weapons": [SWORD]}


def band(name, hero=None, count=4):
    """A lone division stands in the centre."""
    commander = {"name": name, "leadership": 4} | ({"hero": hero} if hero else {})
    return division("Foot", FOOT, count, commander=commander)


def heroic_war(ours=HERO, theirs=None, name="Xan"):
    return war(ours=[host(band("Aldric", ours))], theirs=[foe(band(name, theirs))])


def plan_stake(campaign, army, halves):
    found = stored_army(campaign, army)
    plan = Plan(ventures=(Venture(found.leader.serial, halves),))
    set_plan(act(campaign, found.domain), found.serial, plan)


def visitor(campaign, name):
    return Visitor(campaign, "gm") if name == "GM" else Visitor(campaign, name.lower(), name)


def page(campaign, name, route="battle", *args):
    return visitor(campaign, name).get(route, the_fight(campaign).row.key, *args)


def stakes(shown, halves, by_hand=True):
    """The fields by which the page's one hero stakes so much."""
    [hero] = shown.context["view"].staking.heroes
    return {f"stake-{hero.key}": halves, f"hand-{hero.key}": "on" if by_hand else []}


def deploy(campaign, name, halves=None, by_hand=True):
    shown = page(campaign, name)
    return confirm(shown, **{} if halves is None else stakes(shown, halves, by_hand))


def in_foray(campaign, halves=4):
    """Both deploy, and the battle waits for Aldric. It gives West's page."""
    deploy(campaign, "East")
    return deploy(campaign, "West", halves)


def do(shown, what, **more):
    """Press a button of a foray's page."""
    form = next(form for form in Page(shown).forms if "moment" in form.names)
    return shown.client.post(
        shown.request["PATH_INFO"], form.values | {"do": what} | more, follow=True
    )


def forays(campaign):
    return [entry for entry in the_fight(campaign).machine.field.log if isinstance(entry, Forayed)]

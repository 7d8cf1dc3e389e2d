"""A hero, as a scenario writes him and as the rulebook holds him."""

from dataclasses import replace

from rulebook import editing
from rulebook.forays.sheets import Amount, Charge, Hero, Reach, Sheet, Weapon
from rulebook.tables import rules_for
from sunset.desk.bench import Seen, edition_of
from sunset.desk.heroes import set_hero
from tests.support import act, stored_army

WRITTEN = {
    "level": 6,
    "hp": 41,
    "ac": 9,
    "attack": 5,
    "save": 11,
    "cleaves": 3,
    "weapons": [
        {"name": "Widowmaker", "damage": "1d8+2"},
        {"name": "Arbalest", "class": "ordinary", "damage": "1к10", "shots": 1},
    ],
    "splashes": [{"name": "Naphtha", "damage": "2d6", "uses": 2}],
    "healing": [{"name": "Balm", "heals": "d4-1"}],
}
HERO = Hero(
    6,
    Sheet(
        *(41, 9, 5, 11),
        weapons=(
            Weapon("Widowmaker", Reach.MELEE, Amount(1, 8, 2)),
            Weapon("Arbalest", Reach.ORDINARY, Amount(1, 10), shots=1),
        ),
        cleaves=3,
        splashes=(Charge("Naphtha", Amount(2, 6), 2),),
        cures=(Charge("Balm", Amount(1, 4, -1), 1),),
    ),
)


def heroic(army, *ventures, hero=HERO):
    """The army with a hero for each venture."""
    for venture in ventures:
        officer = replace(editing.officer_of(army, venture.officer), hero=hero)
        army = editing.with_officer(army, officer, rules_for())
    return replace(army, plan=replace(army.plan, ventures=ventures))


def officer_named(campaign, army, name):
    [officer] = [each for each in stored_army(campaign, army).officers if each.name == name]
    return officer


def make_hero(campaign, officer, hero=HERO):
    set_hero(act(campaign), Seen(officer.serial, edition_of(officer.hero)), hero)


def venture_fields(campaign, officer, way, halves=None):
    key = campaign.key("officer", officer.serial)
    return {f"venture-{key}": way} | ({f"stake-{key}": str(halves)} if halves else {})

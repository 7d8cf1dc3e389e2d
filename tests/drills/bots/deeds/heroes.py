"""The GM makes heroes, and their players say what they do."""

from sunset.desk.bench import edition_of
from tests.drills.bots.deeds import deed

_PLAN = {
    "weight": "even",
    "held_back": "none",
    "commit": "at-once",
    "sacrifice": "least-br",
    "mark": "weaker-flank",
    "withdraw_at": "1/2",
    "pursue": "on",
}


@deed(0.1)
def make_a_hero(war):
    if army := war.pick(war.free_armies()):
        officer = war.pick(army.officers)
        key = war.key("officer", officer.serial)
        sheet = {"level": war.luck.randint(3, 6), "abilities": 1, "hp": 30, "ac": 6, "attack": 6}
        sheet |= {"save": 12, "cleaves": 2, "weapons0_dice": "1к8+2"}
        address = war.key("army", army.serial), key
        war.send(war.gm, "edit-hero", *address, edition=edition_of(officer.hero), **sheet)
        way = war.pick(["line", "line", "shooting", "melee", "commands"])
        return war.order(army, "plan", **_PLAN, **{f"venture-{key}": way, f"stake-{key}": 1})

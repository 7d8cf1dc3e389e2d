"""The GM digs and stocks dungeons, and armies clear them."""

from armies.store import load_armies
from battles.realm import DUNGEONS
from rulebook.terms import Quarters
from tests.drills.bots.deeds import deed
from tests.web.reading import Page

MOST_DUNGEONS = 3
DENIZENS = "Denizens"


def _form(war, dungeon, button, **changes):
    key = war.key("dungeon", dungeon.serial)
    form = Page(war.gm.get("dungeon", key)).form_with(button)
    return war.send(war.gm, "dungeon", key, **form.values | changes | {button: ""})


@deed(0)
def stock_a_dungeon(war):
    """A new one while there are few, or else one that has been cleared. Nobody knows its well."""
    campaign = war.campaign
    dungeons = DUNGEONS.load(campaign)
    if len(dungeons) < MOST_DUNGEONS:
        taken = {"{:02}{:02}".format(*each.hex) for each in dungeons}
        place = war.pick(each for each in war.places if each not in taken)
        site = {"name": war.name("Pit"), "hex": place, "entrances": "Gate\nWell"}
        war.send(war.gm, "dungeons", create="", **site)
        gates = {f"{player.side}-1": "on" for player in war.players.values()}
        _form(war, DUNGEONS.load(campaign)[-1], "reveal", **gates)
    held = {army.hex for army in load_armies(campaign) if army.quarters is Quarters.LAIR}
    if not (dungeon := war.pick(each for each in DUNGEONS.load(campaign) if each.hex not in held)):
        return False
    _form(war, dungeon, "save", gold=war.luck.randint(0, 900))
    owner = campaign.domains.filter(name=DENIZENS).first()
    whose = war.key("domain", owner.serial) if owner else "new"
    troops = {"type0": "kobold-light-infantry", "units0": 2}
    _form(war, dungeon, "stock", domain=whose, founded="" if owner else DENIZENS, **troops)
    [army] = dungeon.defenders(load_armies(campaign))
    war.ledger.note("raised", army.domain, troops["type0"], army.men)
    return True


@deed(0.1)
def clear_a_dungeon(war):
    dungeon, army = war.pick(DUNGEONS.load(war.campaign)), war.pick(war.free_armies())
    if dungeon and army and army.quarters is Quarters.FIELD:
        key, sent = war.key("dungeon", dungeon.serial), war.key("army", army.serial)
        return war.send(war.players[army.domain], "dungeon", key, army=sent)

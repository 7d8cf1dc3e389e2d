"""The GM bringing back units that have left."""

from armies.store import LEAVERS, load_armies
from tests.drills.bots.deeds import deed


@deed(0.1)
def undo_departure(war):
    leavers = LEAVERS.load(war.campaign)
    free = {army.serial for army in war.free_armies()}
    engaged = [army for army in load_armies(war.campaign) if army.serial not in free]
    held = {part.serial for army in engaged for part in (army, *army.divisions)}
    able = (e for e in leavers if not held & {e.army.serial, e.army.divisions[0].serial})
    if leaver := war.pick(able):
        war.ledger.note("left", leaver.domain, leaver.unit.type, -leaver.men)
        key = war.key("leaver", leaver.unit.serial, leaver.day)
        return war.send(war.gm, "leavers", undo="", units=key)

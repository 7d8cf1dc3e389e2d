"""Splits, merges and refits, and the GM's new troops."""

from collections import Counter
from itertools import combinations

from armies.models import Army, Wounded
from tests.drills.bots.deeds import deed
from tests.drills.bots.war import ARMIES_EACH, TROOPS


def ticked(war, units):
    return {war.key("unit", unit.serial): "on" for unit in units}


def detachment(war, army):
    """The fields that part a division from an army whose leader can spare it."""
    going = war.pick(army.divisions)
    leader = war.key("officer", going.commander.serial)
    return {"name": war.name("Army"), "leader": leader, **ticked(war, going.units)}


def _armies_by_domain(war):
    rows = Army.objects.filter(campaign=war.campaign)
    return Counter(rows.values_list("domain__serial", flat=True))


@deed(0.15)
def split(war):
    armies = _armies_by_domain(war)
    few = (each for each in war.free_armies() if armies[each.domain] <= ARMIES_EACH)
    if army := war.pick(each for each in few if len(each.divisions) > 1):
        return war.order(army, "split", **detachment(war, army))


@deed(0.2)
def merge(war):
    pairs = (
        (one, other)
        for one, other in combinations(war.free_armies(), 2)
        if (one.domain, one.hex, one.quarters) == (other.domain, other.hex, other.quarters)
        and len(one.divisions) + len(other.divisions) <= one.leader.leadership
    )
    if pair := war.pick(pairs):
        army, other = pair
        leader = war.key("officer", army.leader.serial)
        return war.order(army, "merge", other=war.key("army", other.serial), leader=leader)


@deed(0.15)
def refit(war):
    weak = (
        (army, [unit for unit in army.units if unit.type == troop and unit.men < full])
        for army in war.free_armies()
        for troop, full in TROOPS.items()
    )
    if chosen := war.pick((army, units) for army, units in weak if len(units) > 1):
        army, units = chosen
        return war.order(army, "refit", **ticked(war, units))


@deed(0.1)
def disband(war):
    """A unit's wounded are discharged with it."""
    if army := war.pick(each for each in war.free_armies() if len(each.units) > 1):
        unit = war.pick(army.units)
        abed = Wounded.objects.filter(domain__campaign=war.campaign, unit=unit.serial)
        men = unit.men + sum(row.record["unit"]["men"] for row in abed)
        war.ledger.note("disbanded", army.domain, unit.type, men)
        return war.order(army, "refit", disband="", **ticked(war, [unit]))


@deed(0.5)
def raise_army(war):
    """For the domain that has fewest, until each has as many as it began with."""
    armies = _armies_by_domain(war)
    weakest = min(war.players, key=armies.__getitem__)
    if armies[weakest] < ARMIES_EACH:
        troop, count, men = war.levy()
        war.ledger.note("raised", weakest, troop, count * men)
        where = {"domain": war.key("domain", weakest), "hex": war.pick(war.places)}
        names = {"name": war.name("Army"), "division": war.name("Wing")}
        levy = {"type": troop, "count": count, "men": men, "raise": ""}
        return war.send(war.gm, "raise-army", stance="offensive", **where, **names, **levy)


@deed(0.1)
def reinforce(war):
    """With a division, if its leader may have another."""
    armies = (each for each in war.free_armies() if len(each.divisions) < each.leader.leadership)
    if army := war.pick(armies):
        troop, count, men = war.levy()
        war.ledger.note("raised", army.domain, troop, count * men)
        page = war.gm.get("add-division", war.key("army", army.serial))
        [(button, form)] = page.context["forms"].items()
        fields = {"type": troop, "count": count, "men": men, "edition": form.edition, button: ""}
        fields |= {"name": war.name("Wing"), "commander": "new"}
        return war.send(war.gm, "add-division", war.key("army", army.serial), **fields)

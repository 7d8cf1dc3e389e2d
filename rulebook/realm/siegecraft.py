"""The sums of a siege: the blockade, stores, engines and repairs."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rulebook.armies import Army
from rulebook.days import WEEK
from rulebook.realm.costs import weekly_supplies
from rulebook.realm.sieges import Siege
from rulebook.realm.strongholds import Keep, Material
from rulebook.realm.walls import as_units, capacity, lost_shp, shp
from rulebook.tables import Rules
from rulebook.terms import Task


class Volley(NamedTuple):
    """One day's bombardment."""

    shp: int
    gp: int


def stretches(siege: Siege, rules: Rules) -> int:
    """Of siege lines, that are finished."""
    return siege.line_work // rules.siege.blockade.stretch_gp


def line_feet(siege: Siege, rules: Rules) -> int:
    return stretches(siege, rules) * rules.siege.blockade.stretch_feet


def blockade_needs(keep: Keep, dug: int, rules: Rules) -> int:
    """In units of the campaign's scale, behind `dug` stretches. Lines never stand unmanned."""
    return max(1, _bare_blockade(keep, rules) - math.floor(dug * _spared(rules)))


def whole_circuit(keep: Keep, rules: Rules) -> int:
    """The stretches beyond which more would spare nobody."""
    return math.ceil((_bare_blockade(keep, rules) - 1) / _spared(rules))


def _bare_blockade(keep: Keep, rules: Rules) -> int:
    table = rules.siege.blockade
    return max(as_units(table.companies * capacity(keep, rules), rules), table.least_units)


def _spared(rules: Rules) -> Fraction:
    companies = rules.siege.blockade.stretch_spares
    return Fraction(companies * rules.scales["company"], rules.scales[rules.scale])


def blockading(armies: Iterable[Army]) -> int:
    return sum(len(army.units) for army in armies if Task.BLOCKADE in army.tasks)


def labour(armies: Iterable[Army], rules: Rules) -> Fraction:
    """A day's, in gp."""
    return sum(army.men for army in armies) * rules.siege.daily_work


def weeks_of_warning(keep: Keep, day: int) -> int:
    return (day - keep.works.warned_on) // WEEK if keep.works.warned_on else 0


def stores_for(keep: Keep, warning: int, rules: Rules) -> int:
    table = rules.siege.stores
    return capacity(keep, rules) * min(table.most, table.usual + table.weekly * warning)


def most_stores(keep: Keep, rules: Rules) -> int:
    return capacity(keep, rules) * rules.siege.stores.most


def appetite(garrison: Iterable[Army], rules: Rules) -> int:
    """What it takes from the stores each Saturday."""
    return weekly_supplies((unit for army in garrison for unit in army.units), rules)


def volley(army: Army, material: Material, rules: Rules) -> Volley:
    """Engines that cannot harm these walls spend nothing on them."""
    damage = cost = 0
    for kind, count in army.engines:
        engine = rules.siege.engines[kind]
        if each := engine.wood if material is Material.WOOD else engine.stone:
            damage, cost = damage + each * count, cost + engine.ammunition_gp * count
    return Volley(damage, cost)


def can_be_mined(keep: Keep) -> bool:
    return not (keep.works.on_rock or keep.works.moat)


def mendable(keep: Keep, siege: Siege | None, rules: Rules) -> int:
    """The shp that can still be made good. With no siege, all of them."""
    damage = lost_shp(keep, rules)
    if siege is None:
        return damage
    allowed = math.floor((damage + siege.mended) * rules.siege.repair.share) - siege.mended
    return max(0, allowed) if shp(keep, rules) else 0


def mending(armies: Iterable[Army], material: Material, rules: Rules) -> Fraction:
    """The shp that they repair in a day."""
    table = rules.siege.repair
    return labour(armies, rules) * (table.wood if material is Material.WOOD else table.stone)

"""Living off the land: requisition, and then loot."""

from dataclasses import replace
from typing import NamedTuple

from rulebook.realm.estates import Estate
from rulebook.realm.supply_table import SupplyRules
from rulebook.terms import Foraging
from rulebook.treaties import Pact, Treaties


class Haul(NamedTuple):
    requisition_gp: int
    loot_gp: int
    families: int
    """Ruined by the looting."""
    left: Estate


def allowed(chosen: Foraging, domain: int, lord: int | None, treaties: Treaties) -> Foraging:
    """How much of its choice an army may act on in this lord's land. It breaks no treaty."""
    if lord is None or (pact := treaties.between(domain, lord)) is Pact.PEACE:
        return Foraging.NONE
    return Foraging.REQUISITION if pact and chosen is Foraging.LOOT else chosen


def forage(estate: Estate, need: int, way: Foraging, day: int, table: SupplyRules) -> Haul | None:
    """A week's supplies, or None and nothing taken if the land cannot give them all."""
    if way is Foraging.NONE:
        return None
    if not estate.requisitioned or day - estate.requisitioned_on >= table.requisition_days:
        estate = replace(estate, requisitioned=0, requisitioned_on=day)
    taken = min(need, max(0, estate.families * table.requisition_gp - estate.requisitioned))
    ruined = -((taken - need) // table.loot_gp)
    if ruined > (estate.families if way is Foraging.LOOT else 0):
        return None
    left = replace(
        estate, requisitioned=estate.requisitioned + taken, families=estate.families - ruined
    )
    return Haul(taken, need - taken, ruined, left)

"""What must hold between values of the rules table, each of which is within its own limits."""

import math
from fractions import Fraction
from functools import reduce
from itertools import pairwise
from typing import Any

from rulebook.dials import Path
from rulebook.limits import MIRRORS, SLOWEST_HEX_DAYS
from rulebook.names import fold
from rulebook.refusal import Refusal
from rulebook.tables import Rules

_FRONT_ZONES = 3

_RISING = (
    [f"scales.{scale}" for scale in ("platoon", "company", "battalion", "brigade")],
    *(
        [f"officers.{rating}.{bound}" for bound in ("least", "default", "most")]
        for rating in ("leadership", "strategy", "morale")
    ),
    ["armies.guard_least", "armies.guard_most"],
    [f"reports.tells.{what}" for what in ("divisions", "units", "types", "men")],
    ["loyalty.leaves", "loyalty.grumbles", "loyalty.stays"],
    ["battle.shooting", "battle.die"],
    ["battle.melee", "battle.die"],
)
"""In each list, no value may be above the next."""


def check_coherence(rules: Rules) -> None:
    for low, high in (pair for paths in _RISING for pair in pairwise(paths)):
        if _at(rules, low) > _at(rules, high):
            raise Refusal("rule-above-another", rule=Path(low), other=Path(high))
    for mirror, path in MIRRORS.items():
        if _at(rules, mirror) != _at(rules, path):
            raise Refusal("rule-lopsided", rule=Path(path))
    if len(rules.reports.vagueness) >= rules.reports.tells.hex:
        raise Refusal("rule-vague-and-exact", rule=Path("reports.tells.hex"))
    after = rules.battle.aftermath
    if after.routed_dead + after.routed_wounded > 1:
        raise Refusal("rule-more-than-all", rule=Path("battle.aftermath.routed_wounded"))
    _check_openings(rules)
    _check_marching(rules)
    _check_troops(rules)


def _at(rules: Rules, path: str) -> Any:
    def step(table: Any, name: str) -> Any:
        return table[name] if isinstance(table, dict) else getattr(table, name)

    return reduce(step, path.split("."), rules)


def _check_openings(rules: Rules) -> None:
    for kind, opening in rules.battle_types.items():
        rule = Path(f"battle_types.{kind}.denied")
        if len(set(opening.denied)) >= _FRONT_ZONES:
            raise Refusal("rule-no-zone-left", rule=rule)
        if opening.denied and not opening.surprise:
            raise Refusal("rule-needs-surprise", rule=rule)


def _check_marching(rules: Rules) -> None:
    table = rules.marching
    for smaller, larger in pairwise(table.large_armies):
        if larger.speed > smaller.speed:
            raise Refusal("rule-larger-is-faster", rule=Path("marching.large_armies"))
    miles = (
        min(rules.siege.engine_miles, *(troop.miles_per_day for troop in rules.troops.values()))
        * min((large.speed for large in table.large_armies), default=Fraction(1))
        * min(Fraction(1), Fraction(table.march_days, table.rest_window + 1))
    )
    days = max(max(ground.miles, ground.road_miles) for ground in rules.terrain.values()) / miles
    if days > SLOWEST_HEX_DAYS:
        raise Refusal("rules-too-slow", days=math.ceil(days), most=SLOWEST_HEX_DAYS)


def _check_troops(rules: Rules) -> None:
    """A roster names a type by its key or by either name, so none of them may be another's."""
    if all(troop.retired for troop in rules.troops.values()):
        raise Refusal("no-troop-type-left")
    owners = {key: key for key in rules.troops}
    for key, troop in rules.troops.items():
        for name in (troop.name, troop.name_ru):
            if owners.setdefault(fold(name), key) != key:
                raise Refusal("troop-name-taken", name=name.strip())

"""What troops cost."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from rulebook.armies import Unit
from rulebook.tables import Rules


def monthly_wages(units: Iterable[Unit], rules: Rules) -> int:
    return sum(unit.men * rules.troops[unit.type].wage_gp for unit in units)


def weekly_supplies(units: Iterable[Unit], rules: Rules) -> int:
    """A full unit costs its scale's share of a company's, and a weakened one pays by its men."""
    men: Counter[str] = Counter()
    for unit in units:
        men[unit.type] += unit.men
    in_companies = sum(
        Fraction(rules.troops[kind].company_supply_gp * count, rules.full_unit(kind))
        for kind, count in men.items()
    )
    return math.ceil(Fraction(in_companies * rules.scales[rules.scale], rules.scales["company"]))

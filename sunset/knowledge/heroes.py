"""A hero, as his own domain and the GM know him."""

from dataclasses import dataclass
from fractions import Fraction

from rulebook.forays.sheets import Hero, Sheet
from rulebook.tables import Rules
from rulebook.ventures import full_foot, line_br


@dataclass(frozen=True)
class HeroView:
    level: int
    abilities: int
    sheet: Sheet
    br: Fraction
    """As a unit in line. With 0 he cannot be one."""
    working: str
    """The sum that gives it."""


def hero_view(hero: Hero | None, rules: Rules) -> HeroView | None:
    if hero is None:
        return None
    level, armour = hero.level, str(hero.sheet.ac).replace("-", "−")
    working = (
        f"({armour} + 1) × {level} × {level + 1} × (1 + {hero.abilities})"
        f" ÷ ({rules.forays.line.divisor} × {full_foot(rules)})"
    )
    return HeroView(level, hero.abilities, hero.sheet, line_br(hero, rules), working)

"""What an army's heroes are to do in a battle, and what one is worth as a unit."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from rulebook.armies import Army
from rulebook.forays.sheets import Hero
from rulebook.tables import Rules
from rulebook.troops import round_half_up


def full_foot(rules: Rules) -> int:
    """The foot soldiers in a full unit."""
    share = Fraction(rules.scales[rules.scale], rules.scales["company"])
    return max(1, round_half_up(rules.forays.line.company_foot * share))


def line_br(hero: Hero, rules: Rules) -> Fraction:
    """To the nearest half. With 0 he cannot stand in line."""
    might = max(0, hero.sheet.ac + 1) * hero.level * (hero.level + 1) * (1 + hero.abilities)
    exact = Fraction(might, rules.forays.line.divisor * full_foot(rules))
    return Fraction(round_half_up(2 * exact), 2)


def with_ventures(army: Army, came_from: Iterable[Army] = ()) -> Army:
    """Its plan speaks of its own heroes only. One from another army brings his venture along."""
    known = {each.officer: each for source in (*came_from, army) for each in source.plan.ventures}
    if not known:
        return army
    heroes = sorted(officer.serial for officer in army.officers if officer.hero)
    ventures = tuple(known[serial] for serial in heroes if serial in known)
    return replace(army, plan=replace(army.plan, ventures=ventures))

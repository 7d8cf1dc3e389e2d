"""A hero's sheet and his part in a plan, in words."""

from collections.abc import Iterable
from fractions import Fraction

from django.utils.translation import gettext as _

from rulebook.forays.sheets import Charge, Hero, Weapon
from rulebook.plans import Venture
from sunset.words import terms
from sunset.words.kit import LABELS, dice_text, reach_name


def venture_text(venture: Venture | None, br: Fraction, highest_stake: int) -> str:
    """`br` is what he has as a unit."""
    if venture and venture.in_line and br:
        return _("stands in line as a unit")
    if venture is None or not venture.stake:
        return _("only commands")
    stake = {"br": terms.number(Fraction(min(venture.stake, highest_stake), 2))}
    if venture.shooting:
        return _("forays before the shooting, staking BR %(br)s") % stake
    return _("forays before the melee, staking BR %(br)s") % stake


def hero_facts(hero: Hero | None) -> dict[str, str]:
    """For the log of changes."""
    if hero is None:
        return {}
    sheet = hero.sheet
    figures = {
        str(label): terms.number(getattr(hero if hasattr(hero, name) else sheet, name))
        for name, label in LABELS.items()
    }
    return figures | {
        _("Weapons"): "; ".join(map(_weapon, sheet.weapons)),
        _("Splashes"): _charges(sheet.splashes),
        _("Healing"): _charges(sheet.cures),
        _("Can leave any position, even when held"): "✓" if sheet.nimble else "",
    }


def _weapon(weapon: Weapon) -> str:
    shots = f" × {weapon.shots}" if weapon.shots else ""
    return f"{weapon.name} {dice_text(weapon.damage)} ({reach_name(weapon.reach)}{shots})".strip()


def _charges(charges: Iterable[Charge]) -> str:
    return "; ".join(f"{each.name} {dice_text(each.amount)} × {each.uses}" for each in charges)

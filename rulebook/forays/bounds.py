"""What a sheet may say, and dice as people type them."""

import re
from typing import NamedTuple

from rulebook.forays.sheets import Amount, Hero
from rulebook.names import fold
from rulebook.refusal import Refusal


class Span(NamedTuple):
    least: int
    most: int

    def holds(self, value: int) -> bool:
        return self.least <= value <= self.most


SPANS = {
    "level": Span(1, 20),
    "abilities": Span(0, 10),
    "hp": Span(1, 999),
    "ac": Span(-5, 30),
    "attack": Span(-10, 20),
    "save": Span(1, 20),
    "cleaves": Span(0, 20),
    "shots": Span(0, 99),
    "uses": Span(1, 99),
    "dice": Span(1, 30),
    "die": Span(2, 100),
    "bonus": Span(-99, 99),
}
MOST_WEAPONS = 4
MOST_CHARGES = 3
"""Of splashes, and again of ways of healing."""

_AMOUNT = re.compile(r"([0-9]{0,9})\s*[dkкд]\s*([0-9]{1,9})(?:\s*([-+−–—‑‐])\s*([0-9]{1,9}))?")


def read_amount(text: str) -> Amount:
    """From “1d8+2”, “1к8 + 2” or “d6”."""
    found = _AMOUNT.fullmatch(fold(text))
    if found is None:
        raise Refusal("dice-unreadable")
    dice, die, sign, bonus = found.groups()
    amount = Amount(int(dice or 1), int(die), int(bonus or 0) * (1 if sign == "+" else -1))
    check_amount(amount)
    return amount


def check_amount(amount: Amount) -> None:
    if not all(SPANS[part].holds(value) for part, value in amount._asdict().items()):
        dice, die, bonus = (SPANS[part].most for part in amount._fields)
        raise Refusal("dice-out-of-range", dice=dice, die=die, bonus=bonus)


def is_within_bounds(hero: Hero) -> bool:
    """For one that came through neither a form nor a scenario."""
    sheet = hero.sheet
    charges = (*sheet.splashes, *sheet.cures)
    amounts = [*(weapon.damage for weapon in sheet.weapons), *(each.amount for each in charges)]
    return (
        1 <= len(sheet.weapons) <= MOST_WEAPONS
        and max(len(sheet.splashes), len(sheet.cures)) <= MOST_CHARGES
        and all(
            span.holds(getattr(part, name))
            for part in (hero, sheet, *sheet.weapons, *charges, *amounts)
            for name, span in SPANS.items()
            if hasattr(part, name)
        )
    )

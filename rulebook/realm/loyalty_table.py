"""Loyalty's part of the rules table, and its limits."""

from dataclasses import dataclass
from fractions import Fraction

from rulebook.dials import Dial, Ratio, Whole


@dataclass(frozen=True)
class LoyaltyRules:
    dice: int
    die: int
    further_calamity: int
    heavy_losses: Fraction
    leaves: int
    grumbles: int
    stays: int


LOYALTY_DIALS: dict[str, Dial] = {
    "loyalty.dice": Whole(1, 10),
    "loyalty.die": Whole(2, 100),
    "loyalty.further_calamity": Whole(-20, 0),
    "loyalty.heavy_losses": Ratio("1/100", "1"),
    **{f"loyalty.{result}": Whole(-200, 1000) for result in ("leaves", "grumbles", "stays")},
}

"""Occupation's and pillage's part of the rules table, and its limits."""

from dataclasses import dataclass

from rulebook.dials import Dial, Whole
from rulebook.realm.estates import MAX_FAMILIES, Settled

SIZES = ("tiny", "small", "middling", "large")


@dataclass(frozen=True)
class Effort:
    men: int
    die: int
    """Rolled for the days."""


@dataclass(frozen=True)
class Size(Effort):
    families: int
    """At most."""


@dataclass(frozen=True)
class SpoilsRules:
    gold_dice: int
    gold_die: int
    provisions_die: int
    provisions_gp: int
    prisoners_die: int
    ruin_die: int


@dataclass(frozen=True)
class ConquestRules:
    occupation_gp: dict[str, int]
    sizes: dict[str, Size]
    beyond: Effort
    spoils: SpoilsRules

    @property
    def ascending(self) -> list[Size]:
        return sorted(self.sizes.values(), key=lambda size: size.families)

    def effort(self, families: int) -> Effort:
        return next((size for size in self.ascending if families <= size.families), self.beyond)


_ROWS = (*(f"sizes.{size}" for size in SIZES), "beyond")

CONQUEST_DIALS: dict[str, Dial] = {
    **{f"conquest.occupation_gp.{kind}": Whole(0, 1000) for kind in Settled},
    **{f"conquest.sizes.{size}.families": Whole(1, MAX_FAMILIES) for size in SIZES},
    **{f"conquest.{row}.men": Whole(1, 1_000_000) for row in _ROWS},
    **{f"conquest.{row}.die": Whole(1, 100) for row in _ROWS},
    "conquest.spoils.gold_dice": Whole(1, 20),
    "conquest.spoils.gold_die": Whole(1, 100),
    "conquest.spoils.provisions_die": Whole(1, 100),
    "conquest.spoils.provisions_gp": Whole(0, 100),
    "conquest.spoils.prisoners_die": Whole(1, 100),
    "conquest.spoils.ruin_die": Whole(1, 10),
}

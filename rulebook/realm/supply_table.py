"""The shape of `data/supply.toml`."""

from dataclasses import dataclass
from fractions import Fraction

BEASTMAN = "beastman"


@dataclass(frozen=True)
class SupplyRules:
    longest_line: int
    road: Fraction
    river: Fraction
    home_ground: Fraction
    requisition_gp: int
    requisition_days: int
    loot_gp: int
    foraging_speed: Fraction
    hungry_attack: int
    terrain: dict[str, Fraction]
    at_home: dict[str, tuple[str, ...]]
    """The terrain that each folk finds easy. A folk is a race, or all the beastmen."""

    def weights(self, folk: str) -> dict[str, Fraction]:
        """What a hex of each terrain adds to the line of an army of this folk."""
        return {
            key: min(weight, self.home_ground) if key in self.at_home[folk] else weight
            for key, weight in self.terrain.items()
        }

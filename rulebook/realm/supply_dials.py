"""The limits of the supply table's values."""

from rulebook.dials import Dial, Ratio, Several, Whole
from rulebook.tables import rules_for

_TABLE = rules_for().supply
_WEIGHT = Ratio("0", "100")

DIALS: dict[str, Dial] = {
    "supply.longest_line": Whole(0, 200),
    "supply.road": _WEIGHT,
    "supply.river": _WEIGHT,
    **{f"supply.terrain.{key}": _WEIGHT for key in _TABLE.terrain},
    "supply.home_ground": _WEIGHT,
    **{f"supply.at_home.{f}": Several("terrain", tuple(_TABLE.terrain)) for f in _TABLE.at_home},
    "supply.requisition_gp": Whole(0, 10_000),
    "supply.requisition_days": Whole(7, 3650),
    "supply.loot_gp": Whole(1, 10_000),
    "supply.foraging_speed": Ratio("1/4", "1"),
    "supply.hungry_attack": Whole(-20, 0),
}

"""The limits of the siege table's values."""

from rulebook.dials import Dial, Ratio, Whole
from rulebook.tables import rules_for

_GOLD = Whole(0, 100_000)
_DIVISOR = Whole(1, 100_000)
_DICE, _DIE = Whole(1, 10), Whole(2, 100)
_ENGINE = {
    "wood": Whole(0, 100_000),
    "stone": Whole(0, 100_000),
    "ammunition_gp": _GOLD,
    "per_unit": Whole(1, 100),
    "br": Whole(1, 100),
}

DIALS: dict[str, Dial] = {
    "siege.gp_per_shp": Whole(1, 1000),
    "siege.wood_share": Ratio("1/100", "1"),
    "siege.gp_per_company": Whole(100, 1_000_000),
    "siege.breach_shp": Whole(10, 100_000),
    "siege.daily_work": Ratio("1/100", "10"),
    "siege.engine_miles": Whole(3, 240),
    "siege.blockade.companies": Whole(0, 20),
    "siege.blockade.least_units": Whole(1, 1000),
    "siege.blockade.stretch_feet": _DIVISOR,
    "siege.blockade.stretch_gp": _DIVISOR,
    "siege.blockade.stretch_spares": Whole(1, 100),
    **{f"siege.stores.{name}": _GOLD for name in ("usual", "weekly", "most")},
    "siege.stores.warning_regions": Whole(0, 8),
    "siege.mine.work_gp": _DIVISOR,
    "siege.mine.daily_gp": _DIVISOR,
    "siege.mine.dice": _DICE,
    "siege.mine.die": _DIE,
    "siege.mine.shp": _DIVISOR,
    "siege.mine.collapse_dice": _DICE,
    "siege.mine.collapse_die": _DIE,
    "siege.mine.collapse_on": Whole(0, 1000),
    "siege.repair.stone": Whole(1, 1000),
    "siege.repair.wood": Whole(1, 1000),
    "siege.repair.share": Ratio("0", "1"),
    **{
        f"siege.engines.{key}.{name}": dial
        for key in rules_for().siege.engines
        for name, dial in _ENGINE.items()
    },
}

"""The shape of `data/siege.toml`."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Engine:
    wood: int
    stone: int
    ammunition_gp: int
    per_unit: int
    br: int


@dataclass(frozen=True)
class BlockadeRules:
    companies: int
    least_units: int
    stretch_feet: int
    stretch_gp: int
    stretch_spares: int


@dataclass(frozen=True)
class StoresRules:
    usual: int
    weekly: int
    most: int
    warning_regions: int


@dataclass(frozen=True)
class MineRules:
    work_gp: int
    daily_gp: int
    dice: int
    die: int
    shp: int
    collapse_dice: int
    collapse_die: int
    collapse_on: int


@dataclass(frozen=True)
class RepairRules:
    stone: int
    wood: int
    share: Fraction


@dataclass(frozen=True)
class SiegeRules:
    gp_per_shp: int
    wood_share: Fraction
    gp_per_company: int
    breach_shp: int
    daily_work: Fraction
    engine_miles: int
    blockade: BlockadeRules
    stores: StoresRules
    mine: MineRules
    repair: RepairRules
    engines: dict[str, Engine]

"""The rules table: every number of the game, as data that a preset or a GM can override."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, reduce
from importlib.resources import files
from typing import Any

from rulebook import codec
from rulebook.bands import Band
from rulebook.battle_tables import AssaultRules, BattleRules
from rulebook.forays.table import ForayRules
from rulebook.realm.conquest_table import ConquestRules
from rulebook.realm.loyalty_table import LoyaltyRules
from rulebook.realm.prisoner_table import PrisonerRules
from rulebook.realm.siege_table import SiegeRules
from rulebook.realm.supply_table import SupplyRules
from rulebook.realm.treasury_table import TreasuryRules
from rulebook.terms import BattleType, Result, Role, Stance
from rulebook.troops import TroopType, round_half_up, standard_troops

DEFAULT_PRESET = "sunset-lands"
DEFAULT_SCALE = "platoon"

TypeTable = dict[Stance, dict[Stance, BattleType]]


@dataclass(frozen=True)
class Terrain:
    miles: int
    road_miles: int
    scouting: int
    reinforcements: int


@dataclass(frozen=True)
class Weather:
    speed: Fraction
    scouting: int


@dataclass(frozen=True)
class Rating:
    least: int
    most: int
    default: int


@dataclass(frozen=True)
class OfficerRules:
    leadership: Rating
    strategy: Rating
    morale: Rating


@dataclass(frozen=True)
class ArmyRules:
    br_step: Fraction
    guard_least: Fraction
    guard_most: Fraction


@dataclass(frozen=True)
class LargeArmy:
    brigades: int
    speed: Fraction


@dataclass(frozen=True)
class MarchRules:
    initiative_die: int
    forced_initiative: int
    march_days: int
    rest_window: int
    forced_speed: Fraction
    forced_fatigue: int
    rest_recovery: int
    fatigue_per_penalty: int
    worst_fatigue_penalty: int
    halt_regions: int
    large_armies: tuple[LargeArmy, ...]


@dataclass(frozen=True)
class ScoutingRules:
    dice: int
    die: int
    range: tuple[Band[int], ...]
    size: tuple[Band[int], ...]
    same_hex: int
    adjacent_hex: int
    per_region: int
    better_leader: int
    scouts: tuple[Band[int], ...]
    screen: tuple[Band[int], ...]
    more_cavalry: int
    cavalry_regions: int
    home_ground: int
    results: tuple[Band[Result], ...]


@dataclass(frozen=True)
class Tells:
    heading: int
    divisions: int
    hex: int
    units: int
    types: int
    men: int


@dataclass(frozen=True)
class ReportRules:
    near_regions: int
    vagueness: tuple[int, ...]
    false_sizes: tuple[Fraction, ...]
    false_still_one_in: int
    levels: dict[str, dict[Result, int]]
    tells: Tells


@dataclass(frozen=True)
class MeetingRules:
    aware_level: int
    aware_days: int
    both_aware: TypeTable
    neither_aware: TypeTable
    one_aware: TypeTable


@dataclass(frozen=True)
class Opening:
    """How a battle of one type begins. A role of None means the whole side."""

    field: Role | None = None
    evader: Role | None = None
    surprise: bool = False
    denied: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rules:
    preset: str
    scale: str
    hex_miles: int
    scales: dict[str, int]
    terrain: dict[str, Terrain]
    weather: dict[str, Weather]
    officers: OfficerRules
    armies: ArmyRules
    marching: MarchRules
    scouting: ScoutingRules
    reports: ReportRules
    prisoners: PrisonerRules
    meetings: MeetingRules
    battle_types: dict[BattleType, Opening]
    siege: SiegeRules
    conquest: ConquestRules
    treasury: TreasuryRules
    loyalty: LoyaltyRules
    battle: BattleRules
    supply: SupplyRules
    assault: AssaultRules
    forays: ForayRules
    troops: dict[str, TroopType]

    def count_as(self, scale: str, units: int) -> int:
        """How many whole companies, brigades and so on a number of this campaign's units is."""
        return units * self.scales[self.scale] // self.scales[scale]

    def full_unit(self, troop_type: str) -> int:
        """The men in a unit at full strength."""
        share = Fraction(self.scales[self.scale], self.scales["company"])
        return max(1, round_half_up(self.troops[troop_type].company_size * share))


def presets() -> list[str]:
    return list(_data("presets.toml"))


def rules_for(
    preset: str = DEFAULT_PRESET,
    scale: str = DEFAULT_SCALE,
    changes: Mapping[str, Any] | None = None,
) -> Rules:
    """`house_rules`, kept between calls."""
    return _kept(preset, scale, json.dumps(changes, sort_keys=True) if changes else "{}")


@lru_cache(maxsize=64)
def _kept(preset: str, scale: str, changes: str) -> Rules:
    return house_rules(preset, scale, json.loads(changes))


def house_rules(preset: str, scale: str, changes: Mapping[str, Any]) -> Rules:
    """A preset with `changes` laid over it, which have the shape of `rules.toml`."""
    table = {**_standard(), "preset": preset, "scale": scale, "troops": standard_troops()}
    return codec.load(Rules, _merged(_merged(table, _data("presets.toml")[preset]), changes))


@cache
def _standard() -> dict[str, Any]:
    """`rules.toml`, and the files beside it that add a subject each."""
    names = sorted(each.name for each in (files("rulebook") / "data").iterdir())
    subjects = (name for name in names if name.endswith(".toml") and name != "presets.toml")
    return reduce(_merged, map(_data, subjects), {})


@cache
def _data(name: str) -> dict[str, Any]:
    return tomllib.loads((files("rulebook") / "data" / name).read_text(encoding="utf-8"))


def _merged(table: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(table)
    for key, change in changes.items():
        nested = isinstance(change, Mapping) and isinstance(table.get(key), Mapping)
        result[key] = _merged(table[key], change) if nested else change
    return result

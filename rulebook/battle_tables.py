"""The part of the rules table that battles read."""

from dataclasses import dataclass
from fractions import Fraction

from rulebook.bands import Band
from rulebook.terms import Nerve, OfficerFate


@dataclass(frozen=True)
class HeavyLosses:
    share: Fraction
    value: int


@dataclass(frozen=True)
class MoraleRules:
    dice: int
    die: int
    tests_from: Fraction
    leader_share: Fraction
    heavy_losses: tuple[HeavyLosses, ...]
    fewer_losses: int
    more_losses: int
    cornered: int
    shaken: int
    zone_lost: int
    wavering_share: Fraction
    rallied_share: Fraction
    results: tuple[Band[Nerve], ...]


@dataclass(frozen=True)
class PursuitRules:
    needs: dict[str, int]
    unscreened: int
    evader_per_round: int


@dataclass(frozen=True)
class AftermathRules:
    destroyed_dead: Fraction
    routed_dead: Fraction
    routed_wounded: Fraction
    routed_wounded_lost: Fraction
    healing_days: int
    ransom_gp: int
    leader_xp: Fraction
    loser_officers: int
    winner_fates: tuple[Band[OfficerFate], ...]
    loser_fates: tuple[Band[OfficerFate], ...]


@dataclass(frozen=True)
class BattleRules:
    die: int
    shooting: int
    melee: int
    last_round: int
    commander_in_each_zone: bool
    first_zone: str
    with_officer: int
    against_empty_zone: int
    against_surprised: int
    against_better_ground: int
    loose_share: Fraction
    commander_br: tuple[Band[Fraction], ...]
    morale: MoraleRules
    pursuit: PursuitRules
    aftermath: AftermathRules


@dataclass(frozen=True)
class AssaultRules:
    artillery: int
    defending: int
    climbing: int
    wall_br: Fraction
    cavalry_share: Fraction

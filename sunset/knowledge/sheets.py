"""An own army's sheet: its officers, divisions, units and speed."""

from dataclasses import dataclass
from fractions import Fraction

from rulebook import marching, roles
from rulebook.armies import Army, Battery, Division, Officer
from rulebook.organisation import are_parted
from rulebook.plans import Plan
from rulebook.terms import MarchPace, Role
from sunset.knowledge.armies import ArmyView, own_army, view_of
from sunset.knowledge.heroes import HeroView, hero_view
from sunset.knowledge.loyalty import TemperView, shows_loyalty, temper_view
from sunset.knowledge.viewer import Viewer
from sunset.words import terms
from sunset.words.heroes import venture_text


@dataclass(frozen=True)
class OfficerView:
    key: str
    serial: int
    name: str
    leadership: int
    strategy: int
    morale: int
    xp: int
    hero: HeroView | None


@dataclass(frozen=True)
class UnitView:
    key: str
    serial: int
    type: str
    men: int
    full_men: int
    br: Fraction
    miles_a_day: int
    temper: TemperView | None
    """None if it is the usual one, or its army makes no loyalty rolls."""


@dataclass(frozen=True)
class DivisionView:
    key: str
    serial: int
    name: str
    commander: OfficerView
    roles: tuple[Role, ...]
    units: tuple[UnitView, ...]
    men: int
    br: Fraction


@dataclass(frozen=True)
class SpeedView:
    pace: MarchPace
    days_a_week: int
    miles_a_day: Fraction
    hexes_a_day: Fraction
    miles_a_week: Fraction
    hexes_a_week: Fraction


@dataclass(frozen=True)
class Sheet:
    army: ArmyView
    leader: OfficerView
    officers: tuple[OfficerView, ...]
    staff: tuple[OfficerView, ...]
    divisions: tuple[DivisionView, ...]
    loyalty: bool
    """It makes loyalty rolls."""
    br: Fraction
    speeds: tuple[SpeedView, ...]
    slowest: str
    size_factor: Fraction
    engine_miles: int
    fatigue: int
    fatigue_penalty: int
    hunger_penalty: int
    foraging_speed: Fraction
    small: bool
    """The small-army rule applies to its roles."""
    quota: str
    limit_waived: bool
    plan: Plan
    engines: tuple[Battery, ...]
    highest_stake: int
    """A hero's, in halves of a BR."""

    @property
    def heroes(self) -> list[OfficerView]:
        return [officer for officer in self.officers if officer.hero]

    @property
    def ventures(self) -> list[tuple[OfficerView, str]]:
        """Each hero, and what the plan has him do."""
        planned = {each.officer: each for each in self.plan.ventures}
        return [
            (officer, venture_text(planned.get(officer.serial), hero.br, self.highest_stake))
            for officer in self.officers
            if (hero := officer.hero)
        ]


def sheet(viewer: Viewer, key: str) -> Sheet:
    return _sheet(viewer, own_army(viewer, key))


def sheets(viewer: Viewer) -> list[Sheet]:
    return [_sheet(viewer, army) for army in viewer.armies]


def companions(viewer: Viewer, key: str) -> list[Sheet]:
    """The domain's other armies in this one's hex that are free to regroup with it."""
    own = own_army(viewer, key)
    return [
        _sheet(viewer, army)
        for army in viewer.armies
        if (army.domain, army.hex) == (own.domain, own.hex)
        and army is not own
        and not are_parted(army, own)
        and army.serial not in viewer.battle_of
    ]


def division_view(viewer: Viewer, division: Division, tempers: bool = False) -> DivisionView:
    rules = viewer.rules
    units = tuple(
        UnitView(
            key=viewer.key("unit", unit.serial),
            serial=unit.serial,
            type=terms.troop_name(rules.troops[unit.type]),
            men=unit.men,
            full_men=rules.full_unit(unit.type),
            br=unit.br(rules),
            miles_a_day=rules.troops[unit.type].miles_per_day,
            temper=temper_view(unit) if tempers else None,
        )
        for unit in division.units
    )
    return DivisionView(
        key=viewer.key("division", division.serial),
        serial=division.serial,
        name=division.name,
        commander=_officer(viewer, division.commander),
        roles=tuple(role for role in Role if role in division.roles),
        units=units,
        men=division.men,
        br=sum((unit.br for unit in units), Fraction(0)),
    )


def _sheet(viewer: Viewer, army: Army) -> Sheet:
    rules = viewer.rules
    speeds = {pace: marching.speed(army, pace, rules) for pace in MarchPace}
    normal, loyalty = speeds[MarchPace.NORMAL], shows_loyalty(viewer, army)
    return Sheet(
        army=view_of(viewer, army),
        leader=_officer(viewer, army.leader),
        officers=tuple(_officer(viewer, officer) for officer in army.officers),
        staff=tuple(_officer(viewer, officer) for officer in army.staff),
        divisions=tuple(division_view(viewer, division, loyalty) for division in army.divisions),
        loyalty=loyalty,
        br=army.br(rules),
        speeds=tuple(
            SpeedView(
                pace=pace,
                days_a_week=speed.days_a_week,
                miles_a_day=speed.miles_a_day,
                hexes_a_day=speed.miles_a_day / rules.hex_miles,
                miles_a_week=speed.miles_a_day * speed.days_a_week,
                hexes_a_week=speed.miles_a_day * speed.days_a_week / rules.hex_miles,
            )
            for pace, speed in speeds.items()
            if pace is MarchPace.NORMAL or not army.hungry
        ),
        slowest=terms.troop_name(rules.troops[normal.slowest_type]),
        size_factor=normal.size_factor,
        engine_miles=rules.siege.engine_miles,
        fatigue=army.condition.fatigue,
        fatigue_penalty=marching.fatigue_penalty(army, rules),
        hunger_penalty=marching.hunger_penalty(army, rules),
        foraging_speed=rules.supply.foraging_speed,
        small=roles.is_small(len(army.divisions)),
        quota=terms.span(*roles.guard_quota(len(army.divisions), rules)),
        limit_waived=army.limit_waived,
        plan=army.plan,
        engines=army.engines,
        highest_stake=int(2 * rules.forays.stakes.most),
    )


def _officer(viewer: Viewer, officer: Officer) -> OfficerView:
    return OfficerView(
        key=viewer.key("officer", officer.serial),
        serial=officer.serial,
        name=terms.officer_name(officer),
        leadership=officer.leadership,
        strategy=officer.strategy,
        morale=officer.morale,
        xp=officer.xp,
        hero=hero_view(officer.hero, viewer.rules),
    )

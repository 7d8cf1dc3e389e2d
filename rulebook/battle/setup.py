"""All that a battle starts from, copied so that later changes to the campaign cannot alter it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from rulebook.armies import Army, Named, Officer
from rulebook.bands import look_up
from rulebook.forays.sheets import Hero, Reach
from rulebook.forces import Force
from rulebook.meetings import Meeting, Side, battle_type, form_side
from rulebook.scouting import Roll
from rulebook.sites import Depths, Walls
from rulebook.tables import Rules, rules_for
from rulebook.terms import BattleType, Result, Role, Stance
from rulebook.ventures import line_br

ZONES = ("left", "centre", "right", "reserve")
LEFT, CENTRE, RIGHT, RESERVE = range(4)
FRONT = (LEFT, CENTRE, RIGHT)
OFF_FIELD = -1

POINTS = 120
"""In one BR. Whole points keep fractions out of the fighting, which has to be fast."""


@dataclass(frozen=True, slots=True)
class Troop:
    serial: int
    army: Named
    division: Named
    type: str
    men: int
    points: int
    """Its BR, with its commander's bonus."""
    missile: bool
    loose: bool
    cavalry: bool
    pursuit_class: str
    morale: int
    fatigue: int
    wage_gp: int
    xp: int
    on_field: bool
    hunger: int = 0
    hero: bool = False
    """It is a hero in line: it has his serial, no type and no men. Heroes follow all the units."""

    @property
    def br(self) -> Fraction:
        return Fraction(self.points, POINTS)


@dataclass(frozen=True, slots=True)
class Captain:
    officer: Officer
    home: int
    """The unit that he marches with, and so comes onto the field with."""
    division: int | None
    """The serial of the one that he commands."""


@dataclass(frozen=True, slots=True)
class Artillery:
    """A side's siege engines of one type. They hold no place, and cannot be hit."""

    type: str
    engines: int
    points: int


@dataclass(frozen=True, slots=True)
class Edge:
    """What the GM grants one side."""

    better_ground: bool = False
    attack: int = 0


@dataclass(frozen=True, slots=True)
class Host:
    domain: int
    stance: Stance
    surprised: bool
    entered: bool
    denied: tuple[int, ...]
    cornered: bool
    troops: tuple[Troop, ...]
    captains: tuple[Captain, ...]
    """The side's leader first."""
    edge: Edge
    artillery: tuple[Artillery, ...] = ()

    def army_of(self, captain: Captain) -> int:
        return self.troops[captain.home].army.serial

    def in_line(self, officer: int) -> bool:
        """Whether this captain is a unit. That unit is his `home`, and he never leaves it."""
        return officer < len(self.captains) and self.troops[self.captains[officer].home].hero


@dataclass(frozen=True, slots=True)
class Setup:
    type: BattleType
    hosts: tuple[Host, Host]
    reinforcements: int
    """The throw that brings a unit onto the field."""
    walls: Walls | None = None
    depths: Depths | None = None

    def with_edges(self, edges: Sequence[Edge]) -> "Setup":
        first, second = (replace(h, edge=edge) for h, edge in zip(self.hosts, edges, strict=True))
        return replace(self, hosts=(first, second))


def set_up(
    meeting: Meeting,
    armies: Mapping[int, Army],
    terrain: str,
    rules: Rules,
    cornered: Sequence[bool] = (False, False),
    edges: Sequence[Edge] = (Edge(), Edge()),
) -> Setup:
    """`cornered` counts in the open. Elsewhere the defender always is, and the attacker never."""
    cornered = (False, True) if meeting.enclosed else cornered
    first, second = (
        _host(side, armies, rules, trapped, edge)
        for side, trapped, edge in zip(meeting.sides, cornered, edges, strict=True)
    )
    if meeting.walls:
        first, second = (
            replace(host, artillery=_artillery(side, armies, rules))
            for host, side in zip((first, second), meeting.sides, strict=True)
        )
    reinforcements = rules.terrain[terrain].reinforcements
    return Setup(meeting.type, (first, second), reinforcements, meeting.walls, meeting.depths)


def _artillery(side: Side, armies: Mapping[int, Army], rules: Rules) -> tuple[Artillery, ...]:
    """Fewer engines than make a unit have their share of its BR."""
    counts: Counter[str] = Counter()
    for serial in side.owners:
        for battery in armies[serial].engines:
            counts[battery.type] += battery.engines
    scale = Fraction(POINTS * rules.scales["company"], rules.scales[rules.scale])
    return tuple(
        Artillery(name, count, max(1, round(scale * kind.br * count / kind.per_unit)))
        for name, kind in rules.siege.engines.items()
        if (count := counts[name])
    )


def postures(kind: BattleType, rules: Rules) -> tuple[tuple[Stance, bool], tuple[Stance, bool]]:
    """Stances and awareness that give this type, with the aware or offensive side first.

    House rules may give it for several meetings or for none; the standard table then decides.
    """
    meetings = (
        ((first, aware[0]), (second, aware[1]))
        for aware in ((True, True), (True, False), (False, False))
        for first, second in product(Stance, repeat=2)
    )

    def fit(meeting: tuple[tuple[Stance, bool], tuple[Stance, bool]]) -> list[bool]:
        (first, first_aware), (second, second_aware) = meeting
        return [
            battle_type(first, first_aware, second, second_aware, table) is kind
            for table in (rules, rules_for())
        ]

    return max(meetings, key=fit)


def staged(
    first: Sequence[Army], second: Sequence[Army], kind: BattleType, rules: Rules
) -> Meeting:
    """A meeting of this type in the second side's hex, as if the scouts had rolled for it."""
    sides = []
    for armies, (stance, aware) in zip((first, second), postures(kind, rules), strict=True):
        force = Force.of((replace(army, stance=stance) for army in armies), rules)
        roll = Roll((), {}, 0, Result.MARGINAL if aware else Result.FAILURE)
        sides.append(form_side(force, kind, roll, None, False, rules))
    return Meeting(0, second[0].hex, kind, (sides[0], sides[1]))


def stormed(
    attackers: Sequence[Army],
    defenders: Sequence[Army],
    rules: Rules,
    walls: Walls | None = None,
    depths: Depths | None = None,
) -> Meeting:
    """An assault or a descent into a dungeon, as if it had been ordered."""
    meeting = staged(attackers, defenders, BattleType.PITCHED_BATTLE, rules)
    first, second = (
        replace(side, stance=stance, surprised=False, denied_zones=())
        for side, stance in zip(meeting.sides, (Stance.OFFENSIVE, Stance.DEFENSIVE), strict=True)
    )
    kind = BattleType.ASSAULT if walls else BattleType.DUNGEON
    return replace(meeting, type=kind, sides=(first, second), walls=walls, depths=depths)


def recast(
    meeting: Meeting, kind: BattleType, foremost: int, armies: Mapping[int, Army], rules: Rules
) -> Meeting:
    """The meeting as another type, with side `foremost` as the aware or offensive one."""
    early = [
        [armies[part.army.serial] for part in side.contingents if not part.late]
        for side in meeting.sides
    ]
    fresh = staged(early[foremost], early[1 - foremost], kind, rules).sides
    sides = []
    for old, new in zip(meeting.sides, fresh[:: -1 if foremost else 1], strict=True):
        fielded = {part.army.serial: part for part in new.contingents}
        contingents = tuple(
            replace(
                fielded.get(part.army.serial, part),
                fatigue=part.fatigue,
                hunger=part.hunger,
                domain=part.domain,
            )
            for part in old.contingents
        )
        scouted = replace(new, roll=old.roll, warned_on=old.warned_on, entered=old.entered)
        scouted = replace(scouted, domain=old.domain, came_from=old.came_from)
        sides.append(replace(scouted, contingents=contingents))
    return replace(meeting, type=kind, sides=(sides[0], sides[1]))


def _host(side: Side, armies: Mapping[int, Army], rules: Rules, cornered: bool, edge: Edge) -> Host:
    troops: list[Troop] = []
    captains: list[Captain] = []
    for part in side.contingents:
        army, fielded = armies[part.army.serial], {named.serial for named in part.on_field}
        homes = {}
        for division in army.divisions:
            homes[division.serial] = len(troops)
            bonus = look_up(rules.battle.commander_br, division.commander.strategy)
            for unit in division.units:
                kind = rules.troops[unit.type]
                troops.append(
                    Troop(
                        serial=unit.serial,
                        army=army.named,
                        division=division.named,
                        type=unit.type,
                        men=unit.men,
                        points=max(1, round((unit.br(rules) + bonus) * POINTS)),
                        missile=kind.missile,
                        loose=kind.loose,
                        cavalry=kind.is_cavalry,
                        pursuit_class=kind.pursuit_class,
                        morale=kind.morale,
                        fatigue=part.fatigue,
                        hunger=part.hunger,
                        wage_gp=kind.wage_gp,
                        xp=kind.xp,
                        on_field=division.serial in fielded,
                    )
                )
        posts = {division.commander: division.serial for division in army.divisions}
        # An officer with no division marches with the main body.
        main = next((d for d in army.divisions if Role.MAIN in d.roles), army.divisions[0])
        captains += (
            Captain(officer, homes[posts.get(officer, main.serial)], posts.get(officer))
            for officer in army.officers
        )
    host = Host(
        domain=side.domain,
        stance=side.stance,
        surprised=side.surprised,
        entered=side.entered,
        denied=tuple(map(ZONES.index, side.denied_zones)),
        cornered=cornered,
        troops=tuple(troops),
        captains=tuple(captains),
        edge=edge,
    )
    heroic = any(captain.officer.hero for captain in captains)
    return with_heroes(host, armies, rules) if heroic else host


def with_heroes(host: Host, armies: Mapping[int, Army], rules: Rules) -> Host:
    """The side with its heroes' sheets, and those who stand in line, as `armies` now have them."""
    troops = [troop for troop in host.troops if not troop.hero]
    own = [armies[serial] for serial in dict.fromkeys(troop.army.serial for troop in troops)]
    heroes = {officer.serial: officer.hero for army in own for officer in army.officers}
    willing = {each.officer for army in own for each in army.plan.ventures if each.in_line}
    homes = {troop.division: number for number, troop in reversed(list(enumerate(troops)))}
    captains = []
    for captain in host.captains:
        serial, division = captain.officer.serial, host.troops[captain.home].division
        hero, home = heroes.get(serial), homes[division]
        if hero and serial in willing and line_br(hero, rules):
            comrades = [troop for troop in troops if troop.division == division]
            home = len(troops)
            troops.append(_in_line(serial, hero, comrades, rules))
        captains.append(Captain(replace(captain.officer, hero=hero), home, captain.division))
    return replace(host, troops=tuple(troops), captains=tuple(captains))


def _in_line(serial: int, hero: Hero, comrades: Sequence[Troop], rules: Rules) -> Troop:
    """He comes onto the field with his division, as tired as it and as steady as its best."""
    return replace(
        max(comrades, key=lambda troop: troop.morale),
        serial=serial,
        type="",
        men=0,
        points=int(line_br(hero, rules) * POINTS),
        missile=all(weapon.reach is not Reach.MELEE for weapon in hero.sheet.weapons),
        loose=False,
        cavalry=False,
        pursuit_class="other-infantry",
        wage_gp=0,
        xp=0,
        hero=True,
    )

"""What follows when two sides meet in a hex: who is aware, the battle's type, who starts it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.armies import Named
from rulebook.forces import Force
from rulebook.hexes import Hex
from rulebook.marching import fatigue_penalty, hunger_penalty
from rulebook.reports import Report
from rulebook.scouting import Roll
from rulebook.sites import Depths, Walls
from rulebook.tables import Rules
from rulebook.terms import BattleType, Stance


@dataclass(frozen=True, slots=True)
class Contingent:
    """One army's part in a meeting."""

    army: Named
    men: int
    on_field: tuple[Named, ...]
    off_field: tuple[Named, ...]
    late: bool = False
    """It entered the hex later on the day of the battle."""
    fatigue: int = 0
    """What fatigue added to its attack throws that day; it rests while the battle waits."""
    domain: int | None = None
    """An ally's. None if it is that of the side."""
    hunger: int = 0
    """What hunger added to its attack throws that day."""


@dataclass(frozen=True, slots=True)
class Side:
    domain: int
    """That of its largest army, which commands it."""
    contingents: tuple[Contingent, ...]
    stance: Stance
    roll: Roll
    warned_on: int | None
    """The day of an earlier report that makes the side aware whatever its roll."""
    entered: bool
    """It caused the meeting by marching in."""
    came_from: Hex | None
    surprised: bool
    denied_zones: tuple[str, ...]

    @property
    def aware(self) -> bool:
        return is_aware(self.roll, self.warned_on)

    @property
    def owners(self) -> dict[int, int]:
        """The domain of each army, by its serial."""
        return {part.army.serial: part.domain or self.domain for part in self.contingents}

    @property
    def domains(self) -> tuple[int, ...]:
        """The one that commands, and then its allies."""
        return tuple(dict.fromkeys((self.domain, *self.owners.values())))


@dataclass(frozen=True, slots=True)
class Meeting:
    day: int
    hex: Hex
    type: BattleType
    sides: tuple[Side, Side]
    """In an assault or a dungeon, the attacker is the first."""
    walls: Walls | None = None
    depths: Depths | None = None

    @property
    def is_battle(self) -> bool:
        return self.type is not BattleType.NO_BATTLE

    @property
    def enclosed(self) -> bool:
        """It is fought on walls or in a dungeon, from where nobody retreats."""
        return bool(self.walls or self.depths)

    @property
    def identity(self) -> tuple[int, ...]:
        """What tells one battle of a campaign from every other, on any database."""
        return (self.day, *self.hex, *sorted(side.domain for side in self.sides))

    @property
    def foremost(self) -> int:
        """The side that the type favours: the aware one, or else the offensive one."""
        first, second = ((not s.surprised, s.stance is Stance.OFFENSIVE) for s in self.sides)
        return int(second > first)

    @property
    def armies(self) -> list[int]:
        return [part.army.serial for side in self.sides for part in side.contingents]

    @property
    def domains(self) -> list[int]:
        return [domain for side in self.sides for domain in side.domains]

    def side_with(self, domain: int) -> int:
        """The side on which one of `domains` stands, in command or as an ally."""
        return int(domain in self.sides[1].domains)


def is_aware(roll: Roll, warned_on: int | None) -> bool:
    return roll.result.sees or warned_on is not None


def earlier_warning(reports: Iterable[Report], enemy: Force, day: int, rules: Rules) -> int | None:
    """The day of the latest of a domain's reports that told it this enemy was in this region."""
    table, units = rules.meetings, enemy.unit_serials
    return max(
        (
            report.sighting.day
            for report in reports
            if report.true
            and report.sighting.level >= table.aware_level
            and day - report.sighting.day <= table.aware_days
            and report.sighting.region == enemy.region
            and not report.covered.isdisjoint(units)
        ),
        default=None,
    )


def battle_type(
    first: Stance, first_aware: bool, second: Stance, second_aware: bool, rules: Rules
) -> BattleType:
    table = rules.meetings
    if first_aware == second_aware:
        return (table.both_aware if first_aware else table.neither_aware)[first][second]
    return table.one_aware[first][second] if first_aware else table.one_aware[second][first]


def form_side(
    force: Force, kind: BattleType, roll: Roll, warned_on: int | None, entered: bool, rules: Rules
) -> Side:
    """A force as it stands at the start of a battle of this type, or of none."""
    opening, lead = rules.battle_types.get(kind), force.largest
    role = opening and (opening.evader if lead.stance is Stance.EVASIVE else opening.field)
    contingents = []
    for army in force.armies:
        on_field: list[Named] = []
        off_field: list[Named] = []
        for division in army.divisions:
            starts = opening and (role is None or role in division.roles)
            (on_field if starts else off_field).append(division.named)
        fielded = tuple(on_field), tuple(off_field)
        ally = None if army.domain == force.domain else army.domain
        fatigue, hunger = fatigue_penalty(army, rules), hunger_penalty(army, rules)
        contingents.append(Contingent(army.named, army.men, *fielded, False, fatigue, ally, hunger))
    surprised = bool(opening and opening.surprise and not is_aware(roll, warned_on))
    return Side(
        domain=force.domain,
        contingents=tuple(contingents),
        stance=lead.stance,
        roll=roll,
        warned_on=warned_on,
        entered=entered,
        came_from=lead.condition.trail[-1].hex if lead.condition.trail else None,
        surprised=surprised,
        denied_zones=opening.denied if opening and surprised else (),
    )

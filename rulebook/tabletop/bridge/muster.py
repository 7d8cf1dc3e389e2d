"""Both sides of a battle as army lists, and who each corps and unit stands for."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import count

from msgspec import Struct

from rulebook.armies import Officer
from rulebook.battle.setup import Host, Setup, Troop
from rulebook.refusal import Refusal
from rulebook.tables import Rules
from rulebook.tabletop.ages.lists import MAX_CORPS, MAX_UNITS, ArmyList, Corps, Kind, Quality, Unit
from rulebook.tabletop.bridge.types import commander_for, unit_for

USUAL_SIZE = 18
"""At most, so that a big army comes to about the standard 15 units."""
LEAST_SIZE = 6

_Body = list[Troop]
"""The troops of one corps."""


class Piece(Struct, frozen=True):
    """What one unit at the table stands for."""

    troops: tuple[int, ...]
    """Their serials."""
    weak: bool = False
    """It has at most half the men that the scale gives a unit, and so a step less quality."""


class Command(Struct, frozen=True):
    """What one corps stands for."""

    officer: int
    pieces: tuple[Piece, ...]


class Array(Struct):
    """One side. `commands` runs parallel to the army's corps, and their pieces to the units."""

    host: int
    army: ArmyList
    commands: list[Command]

    def generals_corps(self, host: Host) -> int | None:
        officers = [command.officer for command in self.commands]
        general = host.captains[0].officer.serial
        return officers.index(general) if general in officers else None


class Muster(Struct):
    size: int
    scale: int
    """How many of the campaign's units make one at the table, on both sides."""
    reserves: tuple[int, ...]
    """The hosts that bring those too who did not begin on the field."""
    arrays: list[Array]
    """By the table's sides, in the order of their domains: a battle's own order is a secret."""


def require_open_field(setup: Setup) -> None:
    if setup.walls:
        raise Refusal("bridge-assault")
    if setup.depths:
        raise Refusal("bridge-dungeon")


def muster(
    setup: Setup, rules: Rules, size: int = USUAL_SIZE, reserves: Sequence[int] = ()
) -> Muster:
    """At the finest scale that leaves neither side more than `size` units.

    Unlike troops are never grouped, so a very mixed army may keep a few more.
    """
    require_open_field(setup)
    if not LEAST_SIZE <= size <= MAX_UNITS:
        raise Refusal("bridge-size", least=LEAST_SIZE, most=MAX_UNITS)
    order = sorted((0, 1), key=lambda side: setup.hosts[side].domain)
    present = {side: _present(setup.hosts[side], side in reserves) for side in order}
    most = max(map(len, present.values()))
    corps = MAX_CORPS if most <= size else 3 if size <= 30 else 4
    bodies = {side: _bodies(troops, corps) for side, troops in present.items()}
    kinds = {t.type: unit_for(rules.troops[t.type]).kind for ts in present.values() for t in ts}
    for scale in count(-(-most // size)):
        groups = {side: [_grouped(body, kinds, scale) for body in bodies[side]] for side in order}
        units = max(sum(map(len, of_side)) for of_side in groups.values())
        if units <= size or (units <= MAX_UNITS and size * scale >= 2 * most):
            break
    arrays = [_array(setup, side, groups[side], scale, rules) for side in order]
    return Muster(size, scale, tuple(sorted(reserves)), arrays)


def _present(host: Host, reserves: bool) -> list[Troop]:
    """A hero in line is no unit at the table."""
    troops = [troop for troop in host.troops if not troop.hero]
    return [troop for troop in troops if troop.on_field or reserves] or troops


def _bodies(troops: Sequence[Troop], most: int) -> list[_Body]:
    """A corps for each division. If they are too many, the largest go first, each to the corps
    that is then the smallest."""
    divisions: dict[int, _Body] = defaultdict(list)
    for troop in troops:
        divisions[troop.division.serial].append(troop)
    if len(divisions) <= most:
        return list(divisions.values())
    bodies: list[_Body] = [[] for _ in range(most)]
    for division in sorted(divisions.values(), key=len, reverse=True):
        min(bodies, key=len).extend(division)
    return bodies


def _grouped(body: _Body, kinds: dict[str, Kind], scale: int) -> list[list[Troop]]:
    """Troops of one table type, in groups as even as can be."""
    if scale == 1:
        return [[troop] for troop in body]
    alike: dict[Kind, list[Troop]] = defaultdict(list)
    for troop in body:
        alike[kinds[troop.type]].append(troop)
    groups: list[list[Troop]] = []
    for troops in alike.values():
        troops.sort(key=lambda troop: troop.type)
        total = len(troops)
        parts = max(1, (2 * total + scale) // (2 * scale))
        groups += (troops[total * n // parts : total * (n + 1) // parts] for n in range(parts))
    return groups


def _array(
    setup: Setup, side: int, bodies: Sequence[Sequence[list[Troop]]], scale: int, rules: Rules
) -> Array:
    host, commands = setup.hosts[side], []
    army = ArmyList(general=commander_for(host.captains[0].officer))
    for groups in bodies:
        officer = _commander(host, {troop.division.serial for each in groups for troop in each})
        pieces = [_piece(group, scale, rules) for group in groups]
        units = [_unit(g, piece.weak, rules) for g, piece in zip(groups, pieces, strict=True)]
        army.corps.append(Corps(commander=commander_for(officer), units=units))
        commands.append(Command(officer.serial, tuple(pieces)))
    return Array(side, army, commands)


def _commander(host: Host, divisions: set[int]) -> Officer:
    officers = (captain.officer for captain in host.captains if captain.division in divisions)
    return max(officers, key=lambda officer: officer.strategy)


def _piece(group: Sequence[Troop], scale: int, rules: Rules) -> Piece:
    strength = sum(Fraction(troop.men, rules.full_unit(troop.type)) for troop in group)
    return Piece(tuple(troop.serial for troop in group), weak=2 * strength <= scale)


def _unit(group: Sequence[Troop], weak: bool, rules: Rules) -> Unit:
    [(commonest, _)] = Counter(troop.type for troop in group).most_common(1)
    unit = unit_for(rules.troops[commonest])
    if weak:
        unit.quality = Quality.TRAINED if unit.quality is Quality.VETERAN else Quality.RAW
    return unit

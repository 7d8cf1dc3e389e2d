"""A game's outcome as a battle's aftermath, by the campaign's ordinary tolls."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from rulebook.bands import look_up
from rulebook.battle.aftermath import Aftermath, Bill, surrender, toll
from rulebook.battle.field import GONE
from rulebook.battle.log import Bearing
from rulebook.battle.setup import Host, Setup
from rulebook.battle_tables import BattleRules
from rulebook.dice import Dice
from rulebook.tabletop.ages.outcome import End, Outcome, SideOutcome
from rulebook.tabletop.ages.state import Degree, Fate
from rulebook.tabletop.bridge.muster import Array, Muster
from rulebook.terms import OfficerFate

_BEARINGS = {
    End.STANDING: Bearing.STEADY,
    End.ROUTED: Bearing.ROUTED,
    End.DESTROYED: Bearing.DESTROYED,
}


class OfficerDie(Struct, frozen=True):
    side: int
    officer: int
    die: int
    total: int
    fate: OfficerFate


class TableGame(Struct, frozen=True, omit_defaults=True):
    """What a battle keeps of its game. It outlasts the table, which is in no archive."""

    key: str
    held: bool = False
    """The GM was holding the battle before he sent it."""
    turns: int = 0
    winner: int | None = None
    """As the game had it, whatever the GM amends."""
    degree: Degree | None = None
    dice: tuple[OfficerDie, ...] = ()


def homecoming(
    setup: Setup, mustered: Muster, ended: Outcome, attacker: int, table: BattleRules, key: str
) -> tuple[Aftermath, tuple[OfficerDie, ...]]:
    """`key` is the battle's. There is no pursuit but the game's own."""
    winner = None if ended.winner is None else mustered.arrays[ended.winner].host
    bills, dice = {}, []
    for array, told in zip(mustered.arrays, ended.sides, strict=True):
        side, host = array.host, setup.hosts[array.host]
        lost, bearings = winner == 1 - side, _bearings(array, told)
        ends = ((troop.men, bearings.get(troop.serial)) for troop in host.troops)
        tolls = tuple(
            toll(men, end or Bearing.STEADY, end is not None, lost, table.aftermath)
            for men, end in ends
        )
        fates = [OfficerFate.UNHURT] * len(host.captains)
        bands = table.aftermath.loser_fates if lost else table.aftermath.winner_fates
        run = Dice(key).run(f"table:officers:{side}", table.die)
        for officer in _in_peril(host, array, told, bearings):
            [die] = run.take(1)
            total = die + (table.aftermath.loser_officers if lost else 0)
            fates[officer] = look_up(bands, total)
            dice.append(OfficerDie(side, officer, die, total, fates[officer]))
        bill = Bill(tolls, tuple(fates))
        bills[side] = surrender(bill, host) if lost and host.cornered else bill
    return Aftermath(winner, attacker, (bills[0], bills[1])), tuple(dice)


def _bearings(array: Array, told: SideOutcome) -> dict[int, Bearing]:
    """By serial, for the troops that were on the table. A group shares one end."""
    return {
        serial: _BEARINGS[end]
        for command, ends in zip(array.commands, told.units, strict=True)
        for piece, end in zip(command.pieces, ends, strict=True)
        for serial in piece.troops
    }


def _in_peril(
    host: Host, array: Array, told: SideOutcome, bearings: Mapping[int, Bearing]
) -> Iterator[int]:
    """A commander who was lost, or whose whole corps was. An officer who had no figure on the
    table shares the end of his division's first unit."""
    posts = list(zip(array.commands, told.commanders, told.units, strict=True))
    figures = {host.captains[0].officer.serial, *(command.officer for command in array.commands)}
    lost = {
        command.officer
        for command, fate, ends in posts
        if fate is Fate.LOST or End.STANDING not in ends
    }
    if told.general is Fate.LOST:
        lost.add(host.captains[0].officer.serial)
    for number, captain in enumerate(host.captains):
        serial, division = captain.officer.serial, host.troops[captain.home].division
        first = next(troop for troop in host.troops if troop.division == division)
        if serial in lost or (serial not in figures and bearings.get(first.serial) in GONE):
            yield number

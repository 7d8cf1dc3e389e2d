"""The armies that go down into dungeons on one day."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from rulebook.armies import Army
from rulebook.board import Board
from rulebook.encounters import Encounters
from rulebook.forces import Force, gather
from rulebook.hexes import Hex
from rulebook.meetings import form_side
from rulebook.realm.dungeons import Dungeon, cleared, revealed
from rulebook.realm.supply import is_shut_in
from rulebook.scouting import UNROLLED
from rulebook.terms import BattleType, Quarters, Task


def descend(board: Board, encounters: Encounters) -> None:
    """An order is spent by going in or by finding that it cannot be done. It outlasts a battle."""
    ordered: defaultdict[Hex, list[Army]] = defaultdict(list)
    for army in list(board.armies.values()):
        if army.order.duty and Task.CLEAR in army.tasks and not board.is_stopped(army.serial):
            if is_shut_in(army, board.realm.sieges):
                board.put(_relieved(army))
                _tell(board, [army], "dungeon-blockaded")
            else:
                ordered[army.hex].append(army)
    if not ordered:
        return
    dungeons = {dungeon.hex: dungeon for dungeon in board.realm.dungeons.values()}
    for place, armies in sorted(ordered.items()):
        forces = []
        for force in gather(armies, lambda _army: None, board.rules):
            if place in dungeons and force.domain in dungeons[place].known_to:
                forces.append(force)
            else:
                _give_up(board, force, "dungeon-not-found")
        while forces:
            dungeon = board.realm.dungeons[dungeons[place].serial]
            party = _party(board, dungeon, forces)
            forces = [force for force in forces if force not in party]
            together = Force.of((army for force in party for army in force.armies), board.rules)
            _attempt(board, encounters, dungeon, together)


def _party(board: Board, dungeon: Dungeon, forces: list[Force]) -> list[Force]:
    """The largest force, and those of its allies that are free to fight the denizens with it."""
    denizens = {army.domain for army in board.armies_at(dungeon.hex, Quarters.LAIR)}
    party = forces[:1]
    if all(board.treaties.opposed(party[0].domain, each) for each in denizens):
        for force in forces[1:]:
            if board.treaties.joins(force.domain, [each.domain for each in party], denizens):
                party.append(force)
    return party


def _attempt(board: Board, encounters: Encounters, dungeon: Dungeon, force: Force) -> None:
    defenders = board.armies_at(dungeon.hex, Quarters.LAIR)
    friends = [a.domain for a in defenders if not board.treaties.opposed(force.domain, a.domain)]
    if not dungeon.entrances_known_to(force.domains):
        _give_up(board, force, "dungeon-no-way-in", dungeon=dungeon.name)
    elif any(battle.hex == dungeon.hex for battle in board.battles):
        board.onlookers.update(army.serial for army in force.armies)
        _tell(board, force.armies, "dungeon-waits", dungeon=dungeon.name)
    elif friends:
        _give_up(board, force, "dungeon-of-friends", dungeon=dungeon.name, domain=friends[0])
    elif defenders:
        going = [replace(_relieved(army), quarters=Quarters.FIELD) for army in force.armies]
        for army in going:
            board.put(army)
        sides = Force.of(going, board.rules), Force.of(defenders, board.rules)
        encounters.give_battle(*sides, depths=dungeon.depths(force.domains))
    else:
        _walk_in(board, dungeon, force)


def _walk_in(board: Board, dungeon: Dungeon, force: Force) -> None:
    for army in force.armies:
        board.put(_relieved(army))
    used = [door.serial for door in dungeon.entrances_known_to(force.domains)]
    side = form_side(force, BattleType.PITCHED_BATTLE, UNROLLED, None, False, board.rules)
    emptied, hauls = cleared(revealed(dungeon, force.domains, used), side, board.day)
    board.realm.dungeons[dungeon.serial] = emptied
    for haul in hauls:
        board.purses.add(haul.domain, board.day, haul.gold, "treasure", dungeon=dungeon.name)
        found = {"dungeon": dungeon.name, "gp": haul.gold, "trove": haul.trove}
        board.tell(haul.domain, "dungeon-undefended", **found)
        board.tell_gm("dungeon-taken", calls=True, domain=haul.domain, **found)


def _give_up(board: Board, force: Force, why: str, **particulars: object) -> None:
    for army in force.armies:
        board.put(_relieved(army))
    _tell(board, force.armies, why, **particulars)


def _tell(board: Board, armies: Iterable[Army], kind: str, **particulars: object) -> None:
    for army in armies:
        board.tell(army.domain, kind, army=army.name, hex=army.hex, **particulars)


def _relieved(army: Army) -> Army:
    return replace(army, order=replace(army.order, duty=None))

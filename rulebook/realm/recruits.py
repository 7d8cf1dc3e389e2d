"""Granted recruits arriving at their stronghold, where they are paid for."""

from dataclasses import replace
from itertools import count

from rulebook import editing
from rulebook.armies import Army, Division, Officer
from rulebook.board import Board
from rulebook.days import is_saturday
from rulebook.names import MAX_NAME, fold
from rulebook.realm.levies import FRAME, Levy
from rulebook.roles import EVERY_ROLE
from rulebook.terms import Quarters, Role, Stance

LARGEST_JOINED = 1000
"""In units. Recruits never take an army past the limit on its size."""


def arrive(board: Board) -> None:
    """Those who are held up try again each day. With the treasury off, all of them wait."""
    if not board.realm.switches.treasury:
        return
    for levy in [each for each in board.realm.levies if each.day and each.day <= board.day]:
        about = {"type": levy.type, "men": levy.men, "stronghold": levy.stronghold}
        keep = board.realm.keeps.get(levy.hex)
        if keep is None or keep.domain != levy.domain:
            board.realm.levies.remove(levy)
            board.tell(levy.domain, "recruits-lost", **about)
        elif hindrance := _hindrance(board, levy):
            if board.day == levy.day or is_saturday(board.day):
                kind, particulars = hindrance
                board.tell(levy.domain, kind, **about, **particulars)
        else:
            board.realm.levies.remove(levy)
            board.purses.add(levy.domain, board.day, -levy.price, "recruits", **about)
            host = _host(board, levy)
            army = _joined(board, levy, host) if host else _formed(board, levy)
            board.put(army)
            kind = "recruits-joined" if host else "recruits-formed"
            board.tell(levy.domain, kind, **about, army=army.name, gp=levy.price)


def _own(board: Board, levy: Levy, quarters: Quarters) -> list[Army]:
    return [army for army in board.armies_at(levy.hex, quarters) if army.domain == levy.domain]


def _hindrance(board: Board, levy: Levy) -> tuple[str, dict[str, int]] | None:
    if board.realm.is_blockaded(levy.hex):
        return "recruits-blockaded", {}
    there = _own(board, levy, Quarters.GARRISON) + _own(board, levy, Quarters.FIELD)
    if any(army.serial in board.in_battle for army in there):
        return "recruits-await-battle", {}
    if not board.purses.affords(levy.domain, levy.price):
        return "recruits-unpaid", {"gp": levy.price - board.purses.balances[levy.domain]}
    return None


def _host(board: Board, levy: Levy) -> Army | None:
    """The largest garrison; or else, outside a siege, the largest army there. An army that is
    about to march is passed over, since recruits might slow it."""
    besieged = levy.hex in board.realm.sieges
    for quarters in (Quarters.GARRISON,) if besieged else (Quarters.GARRISON, Quarters.FIELD):
        staying = (army for army in _own(board, levy, quarters) if not army.order.route)
        if fit := [army for army in staying if len(army.units) <= LARGEST_JOINED]:
            return max(fit, key=lambda army: army.men)
    return None


def _joined(board: Board, levy: Levy, army: Army) -> Army:
    home = max(army.divisions, key=lambda division: Role.MAIN in division.roles)
    return editing.with_units(army, home.serial, levy.units(board.rules), board.rules)


def _formed(board: Board, levy: Levy) -> Army:
    serial, division, officer = levy.serials[:FRAME]
    leader, name = Officer.deputy(officer, board.rules), _free_name(board, levy)
    troops = Division(division, name, leader, EVERY_ROLE, levy.units(board.rules))
    army = Army(serial, levy.domain, name, levy.hex, Stance.DEFENSIVE, leader, (troops,))
    return replace(army, quarters=Quarters.GARRISON) if levy.hex in board.realm.sieges else army


def _free_name(board: Board, levy: Levy) -> str:
    taken = {fold(army.name) for army in board.armies.values() if army.domain == levy.domain}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (levy.name[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(name for name in names if fold(name) not in taken)

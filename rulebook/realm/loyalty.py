"""Saturday's loyalty rolls, and the departures that follow."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace

from rulebook.armies import Army, Order, Temper
from rulebook.board import Board
from rulebook.days import WEEK
from rulebook.editing import without_units
from rulebook.hexes import Hex
from rulebook.organisation import changed_roles
from rulebook.plans import Plan
from rulebook.realm.leavers import KEPT_WEEKS, Leaver
from rulebook.realm.loyalty_rolls import Tested, roll_loyalty
from rulebook.realm.sieges import Siege
from rulebook.realm.supply import is_shut_in
from rulebook.realm.switches import Switches
from rulebook.realm.trains import gaining
from rulebook.refusal import Refusal
from rulebook.roles import EVERY_ROLE
from rulebook.tempers import temper_of, with_tempers
from rulebook.terms import Quarters
from rulebook.wounded import Convalescent, of_one_mind


def rolls_loyalty(army: Army, switches: Switches, sieges: Mapping[Hex, Siege]) -> bool:
    return army.quarters is not Quarters.LAIR and (switches.loyalty or is_shut_in(army, sieges))


def check_loyalty(board: Board) -> None:
    """An army in a battle waits, since the battle must be settled on the units that began it."""
    realm, check = board.realm, _Check(board)
    realm.leavers = [each for each in realm.leavers if each.day > board.day - KEPT_WEEKS * WEEK]
    for _serial, army in sorted(board.armies.items()):
        if not any(unit.temper and unit.temper.calamities for unit in army.units):
            continue
        if not rolls_loyalty(army, realm.switches, realm.sieges):
            check.forget(army)
        elif army.serial in board.in_battle:
            board.tell(army.domain, "loyalty-waits", army=army.name)
        else:
            check.roll(army)
    check.finish()


class _Check:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.tempers: dict[int, Temper] = {}
        """The new ones, by the unit's serial."""
        self.partings: list[tuple[Army, set[int]]] = []

    def forget(self, army: Army) -> None:
        self._set(army, {u.serial: replace(temper_of(u), calamities=()) for u in army.units})

    def roll(self, army: Army) -> None:
        board, tempers, tested, going = self.board, {}, [], set()
        for division in army.divisions:
            for unit in division.units:
                if unit.temper and unit.temper.calamities:
                    stream = board.dice.stream(board.day, "loyalty", unit.serial)
                    rolls, tempers[unit.serial] = roll_loyalty(
                        unit.temper, board.rules.loyalty, stream
                    )
                    tested.append(Tested(division.name, unit.type, unit.men, rolls))
                    if rolls[-1].answer.parts:
                        going.add(unit.serial)
        army = self._set(army, tempers)
        board.tell(army.domain, "loyalty-rolled", army=army.name, units=tested)
        if going:
            self.partings.append((army, going))

    def finish(self) -> None:
        """Armies that keep some units are settled first, since they may take in others' engines."""
        board, gone = self.board, {serial for _army, going in self.partings for serial in going}
        abed: defaultdict[int, list[Convalescent]] = defaultdict(list)
        for each in (wounded := of_one_mind(board.wounded, self.tempers)):
            abed[each.unit.serial].append(each)
        board.wounded = [each for each in wounded if each.unit.serial not in gone]
        emptied = {army.serial for army, going in self.partings if len(going) == len(army.units)}
        lost: defaultdict[int, list[tuple[str, int]]] = defaultdict(list)
        for army, going in sorted(self.partings, key=lambda each: each[0].serial in emptied):
            if army.serial in emptied:
                remains = self._dissolve(army, emptied)
            else:
                remains = self._thin(army, going)
            board.realm.leavers += (
                Leaver(board.day, alone, tuple(abed[alone.units[0].serial]))
                for alone in _one_by_one(remains, going)
            )
            lost[army.domain].append((army.name, len(going)))
        for domain, armies in sorted(lost.items()):
            board.tell_gm("units-left", calls=True, domain=domain, armies=armies)

    def _set(self, army: Army, tempers: Mapping[int, Temper]) -> Army:
        self.tempers |= tempers
        self.board.put(army := with_tempers(army, tempers))
        return army

    def _thin(self, army: Army, going: Collection[int]) -> Army:
        """Gives the army as its leavers keep it."""
        left = without_units(army, going, self.board.rules)
        self.board.put(left)
        standing = {division.serial for division in left.divisions}
        for division in army.divisions:
            if division.serial not in standing:
                told = {"army": army.name, "division": division.name}
                self.board.tell(army.domain, "division-deserted", **told)
        if changed_roles([army], [left]):
            self.board.tell(army.domain, "roles-mended", army=army.name)
        return replace(army, order=Order(), staff=(), engines=(), plan=Plan())

    def _dissolve(self, army: Army, emptied: Collection[int]) -> Army:
        """Likewise. Its engines go to an army of its domain that stands beside it, or are lost."""
        board = self.board
        board.disband(army)
        board.tell(army.domain, "army-deserted", army=army.name, hex=army.hex)
        if not army.engines:
            return army
        for heir in board.armies_at(army.hex, army.quarters):
            free = heir.serial not in emptied and heir.serial not in board.in_battle
            if free and heir.domain == army.domain:
                with suppress(Refusal):  # It may have no room for them.
                    board.put(gaining(heir, dict(army.engines)))
                    board.tell(army.domain, "engines-inherited", army=army.name, other=heir.name)
                    return replace(army, engines=())
        board.tell(army.domain, "engines-abandoned", army=army.name)
        return army


def _one_by_one(army: Army, units: Collection[int]) -> list[Army]:
    rations = replace(army.rations, base=None, line=())
    if len(units) == len(army.units):
        army = replace(army, staff=tuple(army.officers[1:]))
    return [
        replace(army, rations=rations, divisions=(replace(d, roles=EVERY_ROLE, units=(unit,)),))
        for d in army.divisions
        for unit in d.units
        if unit.serial in units
    ]

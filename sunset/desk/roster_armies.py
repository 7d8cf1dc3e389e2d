"""Making an army what a roster says, and keeping all that the roster does not speak of."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

from django.utils.translation import gettext as _

from armies.organisation import MAX_OFFICERS
from rulebook.armies import Army, Division, Officer, Unit
from rulebook.hexmap import HexMap
from rulebook.refusal import Refusal
from rulebook.roles import Roles, check_roles, mend_roles
from rulebook.tables import Rules
from rulebook.terms import Stance
from sunset.desk.land import placed_at
from sunset.exchange.reading import Node
from sunset.exchange.roster import ListedArmy, ListedDivision, Troops
from sunset.exchange.roster_words import distinct, name_key
from sunset.exchange.scenario_armies import MAX_DIVISIONS, check_units, waiver_note
from sunset.words import terms

A = TypeVar("A")
B = TypeVar("B")
Likeness = tuple[Callable[[A], Hashable], Callable[[B], Hashable]]
Pair = tuple[ListedDivision, Division | None]


def paired(new: Sequence[A], old: Sequence[B], *likenesses: Likeness[A, B]) -> list[B | None]:
    """For each new thing, an old one that is alike by the first test that finds one, or None."""
    found: dict[int, int] = {}
    for of_new, of_old in likenesses:
        taken, free = set(found.values()), defaultdict[Hashable, deque[int]](deque)
        for index, thing in enumerate(old):
            if index not in taken:
                free[of_old(thing)].append(index)
        for index, wanted in enumerate(new):
            if index not in found and (key := of_new(wanted)) and free[key]:
                found[index] = free[key].popleft()
    return [old[found[index]] if index in found else None for index in range(len(new))]


class Muster:
    """One army of a roster, and the stored army of that name if there is one."""

    def __init__(
        self, listed: ListedArmy, old: Army | None, rules: Rules, new_serial: Callable[[], int]
    ) -> None:
        self.listed, self.old, self.rules, self.new_serial = listed, old, rules, new_serial
        self.notes: list[str] = []
        self.row = Node(None, f"{listed.place}, {terms.quoted([listed.name])}")
        self.wanted = [division for division in listed.divisions.values() if division.units]
        self.had = old.divisions if old else ()

    def army(self, domain: int, land: HexMap) -> Army:
        listed, old = self.listed, self.old
        place = listed.hex.value or (old.hex if old else None)
        if place is None:
            self.row.fail(_("A new army needs a hex."))
        if not 1 <= len(self.wanted) <= MAX_DIVISIONS:
            problem = _("An army must have units, in %(most)s divisions at most.")
            self.row.fail(problem % {"most": MAX_DIVISIONS})
        check_units(self.row, sum(len(division.units) for division in self.wanted))
        self._note_empty_divisions()
        serial = old.serial if old else self.new_serial()
        divisions = self._divisions()
        if old is None:
            leader = divisions[0].commander
            army = Army(serial, domain, listed.name, place, Stance.DEFENSIVE, leader, divisions)
        else:
            army = self._reformed(old, divisions)
        if len(divisions) > max(army.leader.leadership, len(self.had)) and not army.limit_waived:
            self.notes.append(waiver_note(army.name))
            army = replace(army, limit_waived=True)
        army = replace(army, stance=listed.stance.value or army.stance)
        return army if place == army.hex else placed_at(army, place, land, self.rules)

    def _note_empty_divisions(self) -> None:
        note = _("“%(army)s”: “%(name)s” has no units, and is left out.")
        for division in self.listed.divisions.values():
            if not division.units and (name := division.name or division.commander.value):
                self.notes.append(note % {"army": self.listed.name, "name": name})

    def _reformed(self, old: Army, divisions: tuple[Division, ...]) -> Army:
        """An officer who loses his division stays with the army."""
        posted = {division.commander.serial: division.commander for division in divisions}
        leader = posted.get(old.leader.serial, old.leader)
        staff = tuple(o for o in old.officers if o.serial not in {*posted, leader.serial})
        gone = {d.serial for d in old.divisions} - {d.serial for d in divisions}
        plan = replace(old.plan, posts=tuple(p for p in old.plan.posts if p[0] not in gone))
        army = replace(old, leader=leader, divisions=divisions, staff=staff, plan=plan)
        if len(army.officers) > max(MAX_OFFICERS, len(old.officers)):
            with self.row.refusals():
                raise Refusal("too-many-officers", most=MAX_OFFICERS)
        return army

    def _divisions(self) -> tuple[Division, ...]:
        """Those that it had keep their order, so that sorting the sheet changes nothing."""
        labels = dict(zip(self.had, map(name_key, distinct(d.name for d in self.had)), strict=True))
        found = paired(
            self.wanted,
            self.had,
            (lambda new: name_key(new.name or self.listed.name), labels.get),
            (_commander_key, lambda old: name_key(old.commander.name)),
            (lambda new: _make_up(new.units), lambda old: _make_up(old.units)),
            (lambda new: not new.name, lambda _old: True),
        )
        pairs = sorted(
            zip(self.wanted, found, strict=True),
            key=lambda pair: self.had.index(pair[1]) if pair[1] else len(self.had),
        )
        parts = zip(
            pairs, self._commanders(pairs), self._roles(pairs), self._units(pairs), strict=True
        )
        divisions = []
        for (new, old), commander, roles, units in parts:
            kept = old and name_key(new.name) in ("", labels[old])
            name = old.name if old and kept else new.name or self.listed.name
            serial = old.serial if old else self.new_serial()
            divisions.append(Division(serial, name, commander, roles, units))
        return tuple(divisions)

    def _commanders(self, pairs: Sequence[Pair]) -> list[Officer]:
        """A name is the army's officer of that name, or is given to a commander who had none."""
        found = paired(
            pairs,
            self.old.officers if self.old else [],
            (
                lambda pair: pair[1] and (_commander_key(pair[0]), pair[1].commander.serial),
                lambda officer: (name_key(officer.name), officer.serial),
            ),
            (lambda pair: _commander_key(pair[0]), lambda officer: name_key(officer.name)),
        )
        named = {name_key(officer.name) for officer in found if officer}
        commanders = []
        for (new, old), officer in zip(pairs, found, strict=True):
            name = new.commander.value or ""
            if name and not officer and name_key(name) in named:
                note = _("“%(army)s”: %(officer)s already has a division, and is given no other.")
                self.notes.append(note % {"army": self.listed.name, "officer": name})
                name = ""
            named.add(name_key(name))
            sitting = old.commander if old and old.commander not in found else None
            if not officer and sitting and not (name and sitting.name):
                officer = replace(sitting, name=name or sitting.name)
            commanders.append(
                officer or replace(Officer.deputy(self.new_serial(), self.rules), name=name)
            )
        return commanders

    def _roles(self, pairs: Sequence[Pair]) -> list[Roles]:
        """Those given, with whatever else a small army must hold. Others change if need be."""
        given = [new.roles.value or frozenset() for new, _old in pairs]
        held = [old.roles if old else frozenset() for _new, old in pairs]
        wanted = [own or former for own, former in zip(given, held, strict=True)]
        if wanted == [division.roles for division in self.had]:
            return wanted
        roles = mend_roles(wanted, self.rules)
        if any(own and own != got for own, got in zip(given, roles, strict=True)):
            roles = mend_roles(given, self.rules)
        if not all(own <= got for own, got in zip(given, roles, strict=True)):
            with self.row.refusals():
                check_roles([own or got for own, got in zip(given, roles, strict=True)], self.rules)
        return roles

    def _units(self, pairs: Sequence[Pair]) -> list[tuple[Unit, ...]]:
        """A unit that gains or loses men, or goes to another division, is the same unit."""
        wanted = [(index, each) for index, (new, _old) in enumerate(pairs) for each in new.units]
        home = {old.serial: index for index, (_new, old) in enumerate(pairs) if old}
        had = [(home.get(d.serial), unit) for d in self.had for unit in d.units]
        tests: list[Callable[[tuple[int | None, Troops | Unit]], Hashable]] = [
            lambda held: (held[0], held[1].type, held[1].men),
            lambda held: (held[0], held[1].type),
            lambda held: (held[1].type, held[1].men),
            lambda held: held[1].type,
        ]
        found = paired(wanted, had, *((test, test) for test in tests))
        units: list[list[Unit]] = [[] for _pair in pairs]
        for (index, troops), old in zip(wanted, found, strict=True):
            if not old and self.rules.troops[troops.type].retired:
                problem = _("This troop type is retired, and no new unit may be of it.")
                Node(None, troops.place).fail(problem)
            serial = old[1].serial if old else self.new_serial()
            units[index].append(
                Unit(serial, troops.type, troops.men, old[1].temper if old else None)
            )
        order = {unit.serial: index for index, (_home, unit) in enumerate(had)}
        return [tuple(sorted(own, key=lambda u: order.get(u.serial, len(had)))) for own in units]


def _commander_key(division: ListedDivision) -> str:
    return name_key(division.commander.value or "")


def _make_up(units: Sequence[Troops | Unit]) -> tuple[str, ...]:
    return tuple(sorted(unit.type for unit in units))

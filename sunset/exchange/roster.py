"""Reading a roster: a row is a unit, and the rows are gathered into divisions and armies."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Generic, NamedTuple, TypeVar

from django.utils.translation import gettext as _

from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.roles import Roles
from rulebook.tables import Rules
from rulebook.terms import Stance
from sunset.exchange.reading import MAX_FAULTS, Faults, FaultyFile, Node
from sunset.exchange.roster_files import TROOP_LIST
from sunset.exchange.roster_words import ALIASES, HEADINGS, REQUIRED, Vocabulary, name_key
from sunset.exchange.scenario_armies import MAX_ARMIES, MAX_UNITS, MAX_UNITS_IN_ARMY
from sunset.exchange.sheets import (
    Record,
    Table,
    find_hex,
    find_tables,
    name_digits,
    read_sheets,
    whole_number,
)
from sunset.words import terms

T = TypeVar("T")

_TOTAL = re.compile(r"(итого?|всего|сумма|(grand |sub-?)?totals?|sum)\b", re.IGNORECASE)
_DASHES = ("-", "–", "—")


class Troops(NamedTuple):
    type: str
    men: int
    place: str


@dataclass
class Given(Generic[T]):
    """What any row of an army or a division may say, so long as no other gainsays it."""

    value: T | None = None
    cell: Node | None = None

    def take(self, cell: Node, read: Callable[[Node], T]) -> None:
        if not cell or cell.value in _DASHES or (self.cell and self.cell.value == cell.value):
            return
        if self.cell is None or self.value is None:
            self.cell = cell
            self.value = read(cell)
        elif read(cell) != self.value and name_key(cell.value) != name_key(self.cell.value):
            problem = _("“%(text)s” disagrees with “%(other)s” (%(place)s).")
            both = {"text": cell.value[:80], "other": self.cell.value[:80]}
            cell.fail(problem % {**both, "place": self.cell.path})


@dataclass
class ListedDivision:
    name: str
    roles: Given[Roles] = field(default_factory=Given)
    commander: Given[str] = field(default_factory=Given)
    units: list[Troops] = field(default_factory=list)


@dataclass
class ListedArmy:
    domain: str
    name: str
    place: str
    """Its first row."""
    hex: Given[Hex] = field(default_factory=Given)
    stance: Given[Stance] = field(default_factory=Given)
    divisions: dict[str, ListedDivision] = field(default_factory=dict)
    faulty: bool = False


class RosterReader:
    """`held` is the (type, men) of the units in play, which a change of scale may have left over
    strength. The faults of rows go to `faults`, and mark their armies as faulty."""

    def __init__(
        self, land: HexMap, rules: Rules, held: Collection[tuple[str, int]], faults: Faults
    ) -> None:
        self.land, self.rules, self.held, self.faults = land, rules, held, faults
        self.armies: dict[tuple[str, str], ListedArmy] = {}
        self.notes: list[str] = []
        self._words = Vocabulary(rules)
        self._units = 0
        self._digits: int | None = None
        self._domain = self._army = self._division = ""

    def read(self, content: bytes | str) -> None:
        sheets = read_sheets(content)
        tables = find_tables(sheets, ALIASES | TROOP_LIST, REQUIRED)
        for table in tables:
            self._table(table)
        if not self.armies and not self.faults.found:
            raise FaultyFile(_("There are no units below the header."))
        if ignored := dict.fromkeys(name[:40] for table in tables for name in table.ignored):
            names = terms.quoted(list(ignored)[:20])
            self.notes.append(_("Columns that are not read: %(names)s.") % {"names": names})
        read = {table.sheet.name for table in tables}
        for sheet in sheets:
            if sheet.name not in read and sheet.rows[0].cell(0) not in TROOP_LIST["troop list"]:
                note = _("The sheet “%(sheet)s” has no header of a roster, and is not read.")
                self.notes.append(note % {"sheet": sheet.name})

    def _table(self, table: Table) -> None:
        records = [r for r in table.records() if any(map(r.text, HEADINGS)) and not _is_total(r)]
        self._digits = name_digits(record.text("hex") for record in records)
        self._domain = self._army = self._division = ""
        for record, below in zip_longest(records, records[1:]):
            try:
                self._row(record, below)
            except FaultyFile as faulty:
                self.faults.found += faulty.faults
            if len(self.faults.found) >= MAX_FAULTS:
                raise FaultyFile
            if len(self.armies) > MAX_ARMIES or self._units > MAX_UNITS:
                raise FaultyFile(f"{record.place}: {too_many()}")

    def _row(self, record: Record, below: Record | None) -> None:
        """A row with no troops heads the rows below it, if they leave its names unsaid."""
        filled = [column for column in HEADINGS if record.text(column)]
        bare = not {"type", "men", "count"}.intersection(filled)
        heading = bare and below is not None and not below.text(filled[0])
        if bare and not heading and len(filled) == 1:
            self.notes.append(
                _("%(place)s has no unit, and is not read.") % {"place": record.place}
            )
            return
        self._carry(record)
        if heading and not self._army and filled == ["domain"]:
            return
        own = Faults()
        army = own.attempt(lambda: self._army_of(record), None) or ListedArmy("", "", "")
        own.attempt(lambda: army.hex.take(record["hex"], self._hex), None)
        own.attempt(lambda: army.stance.take(record["stance"], self._words.stance), None)
        division = own.attempt(lambda: self._division_of(army, record), ListedDivision(""))
        own.attempt(lambda: division.roles.take(record["role"], self._words.roles), None)
        own.attempt(lambda: division.commander.take(record["commander"], _name), None)
        if not heading:
            division.units += own.attempt(lambda: self._troops(record), [])
        army.faulty |= bool(own.found)
        self.faults.found += own.found

    def _carry(self, record: Record) -> None:
        """An empty name is the one above, until a name to its left changes."""
        domain, army = record.text("domain") or self._domain, record.text("army")
        if name_key(domain) != name_key(self._domain):
            self._army = self._division = ""
        if army and name_key(army) != name_key(self._army):
            self._division = ""
        self._domain, self._army = domain, army or self._army
        self._division = record.text("division") or self._division

    def _army_of(self, record: Record) -> ListedArmy:
        domain = _name(Node(self._domain or None, record["domain"].path))
        name = _name(Node(self._army or None, record["army"].path))
        key = name_key(domain), name_key(name)
        return self.armies.setdefault(key, ListedArmy(domain, name, record.place))

    def _division_of(self, army: ListedArmy, record: Record) -> ListedDivision:
        """Units that are put in no division make one with an empty name."""
        name = self._division and _name(Node(self._division, record["division"].path))
        return army.divisions.setdefault(name_key(name), ListedDivision(name))

    def _hex(self, cell: Node) -> Hex:
        with cell.refusals():
            place = find_hex(cell.text(), self.land, self._digits)
            if not self.land.is_land(place):
                raise Refusal("water", hex=self.land.name(place))
            return place

    def _troops(self, record: Record) -> list[Troops]:
        own = Faults()
        kind = own.attempt(lambda: self._words.troop(record["type"]), "")
        men = own.attempt(lambda: self._men(record["men"], kind), 0)
        with own.last():
            count = _number(record["count"], MAX_UNITS_IN_ARMY, default=1)
        self._units += count
        return [Troops(kind, men, record.place)] * count

    def _men(self, cell: Node, kind: str) -> int:
        full = self.rules.full_unit(kind) if kind else 10**9
        men = whole_number(cell.value or "") or 0
        if men > full and (kind, men) not in self.held:
            problem = _(
                "A full unit of this type has %(full)s, and this row has %(men)s. "
                "For several units, write the men of one and use the column “%(count)s”."
            )
            cell.fail(problem % {"full": terms.men(full), "men": men, "count": HEADINGS["count"]})
        return _number(cell, max(full, men), default=full)


def too_many() -> str:
    problem = _("A campaign may have %(armies)s armies and %(units)s units at most.")
    return problem % {"armies": MAX_ARMIES, "units": MAX_UNITS}


def _is_total(record: Record) -> bool:
    if kind := record.text("type"):
        return bool(_TOTAL.fullmatch(kind.rstrip(":")))
    summed = (record.text("men") or record.text("count")) and not record.text("hex")[:1].isdigit()
    return bool(summed) and any(_TOTAL.match(cell) for cell in record.row.cells)


def _name(cell: Node) -> str:
    """A line break, a tab or a no-break space in a cell is a space."""
    with cell.refusals():
        return clean_name(" ".join(cell.text().split()))


def _number(cell: Node, most: int, default: int) -> int:
    number = whole_number(cell.value) if cell else default
    if not number or number > most:
        problem = _("“%(text)s” is not a whole number of 1 or more.")
        if number:
            problem = _("%(text)s is too many. The limit is %(most)s.")
        cell.fail(problem % {"text": cell.value[:20], "most": most})
    return number

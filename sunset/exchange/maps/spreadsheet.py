"""A spreadsheet with a row for each hex."""

import re
from collections import defaultdict

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.hexes import Hex
from rulebook.names import fold
from sunset.exchange.maps.draft import (
    BLANK,
    Cell,
    Draft,
    Grid,
    Way,
    check_count,
    check_steps,
    short,
)
from sunset.exchange.maps.vocabulary import RIVER, ROAD, Certainty, suggest_terrain
from sunset.exchange.reading import MAX_FAULTS, Faults, FaultyFile
from sunset.exchange.sheets import Record, Sheet, find_tables, name_digits, split_hex, whole_number

HEADINGS = {
    "hex": ("гекс", "hex id", "hex number", "hex no", "coordinates", "coords", "xxyy", "хекс",
            "номер гекса", "координаты", "клетка"),
    "terrain": ("местность", "terrain type", "biome", "тип местности", "ландшафт", "рельеф"),
    "label": ("подпись", "name", "place", "название", "надпись", "метка"),
    "road": ("дорога", "roads", "дороги"),
    "river": ("река", "rivers", "реки"),
    "note": ("заметка", "notes", "comment", "comments", "заметки", "примечание", "примечания",
             "комментарий"),
    "description": ("описание", "contents"),
    "gm note": ("заметка мастера", "gm notes", "заметки мастера", "заметка ведущего",
                "заметки ведущего"),
    "secret": ("секрет", "gm", "gm only", "hidden", "private", "тайна", "скрыто", "скрытый"),
}  # fmt: skip

_YES = {"yes", "y", "x", "true", "1", "+", "✓", "да", "д", "х", "есть", "истина"}
_NO = {"", "no", "n", "false", "0", "-", "–", "—", "none", "n/a", "нет", "н", "ложь"}
_DOTTED = re.compile(r"[0-9]+\.0*[1-9][0-9]*")
_LOST_ZERO = re.compile(r"[1-9][0-9]*\.[1-9]")


def names_a_column(text: str) -> bool:
    """Whether one of the first lines looks like this table's header."""

    def letters(heading: str) -> str:
        return "".join(filter(str.isalpha, fold(heading.partition("(")[0])))

    words = {letters(word) for key in ("hex", "terrain") for word in (key, *HEADINGS[key])}
    lines = (line for line in text[:20_000].splitlines() if not re.match(r"\s*(#|-?[0-9])", line))
    return any(letters(cell) in words for line in lines for cell in re.split(r'[\t;,|"]', line))


def read_spreadsheet(sheets: list[Sheet]) -> Draft:
    draft = Draft(_("Spreadsheet"))
    table, *others = find_tables(sheets, HEADINGS, required=("hex", "terrain"))
    for other in others:
        draft.leave_out(_("Other sheets"), other.sheet.name)
    for heading in table.ignored:
        draft.leave_out(_("Columns that were not understood"), heading)
    _Reader(draft, table.records()).read()
    # Counted from 00 or from 01, the first column is taken to be a high one.
    from_zero = any(column == 0 for column, _row in draft.kinds)
    draft.grid = Grid(shifted=int(from_zero), named=True, assumed=True)
    return draft


class _Reader:
    def __init__(self, draft: Draft, records: list[Record]) -> None:
        self.draft = draft
        self.records = records
        names = [record.text("hex") for record in records if record.text("terrain")]
        self.digits = name_digits(names) or 2
        self.listed = {cell for name in names if (cell := split_hex(name, self.digits))}
        check_count(len(self.listed))
        self.zeros = self._column_zero(names)
        self.named = {self._cell(record.text("hex")) for record in records}
        self.reach = [max((cell[axis] for cell in self.listed), default=0) for axis in (0, 1)]
        self.given_in: dict[Cell, Record] = {}
        self.way_words = {
            ROAD: pgettext("map sheet", "road"),
            RIVER: pgettext("map sheet", "river"),
        }
        self.spellings: dict[str, str] = {}
        self.marked: defaultdict[str, list[Cell]] = defaultdict(list)

    def _column_zero(self, names: list[str]) -> set[int]:
        """A spreadsheet makes 7 of 0007. That is believed if it makes most of a column 00."""
        if any(map(_DOTTED.fullmatch, names)):
            return set()
        rows = {row for _column, row in self.listed}
        numbers = {number for name in names if (number := whole_number(name)) in rows}
        return numbers if 2 * len(numbers) > len(rows) else set()

    def read(self) -> None:
        faults = Faults()
        for record in self.records:
            try:
                self._row(record)
            except FaultyFile as faulty:
                faults.found += faulty.faults
            check_steps(len(self.draft.ways))
            if len(faults.found) >= MAX_FAULTS:
                break
        with faults.last():
            for word, cells in self.marked.items():
                self.draft.ways.append(Way(word, tuple(cells), scattered=True))

    def _cell(self, text: str) -> Hex | None:
        if self.zeros and (number := whole_number(text)) is not None and number < 100:
            return Hex(0, number)
        return split_hex(text, self.digits)

    def _row(self, record: Record) -> None:
        name, kind = _text(record, "hex"), short(_text(record, "terrain"))
        cell = self._cell(name)
        if cell is None and kind and _is_about_a_hex(name, kind):
            problem = _("“%(text)s” is not a hex. Write it like 0507.") % {"text": short(name)}
            record["hex"].fail(problem if name else _("This row has a terrain and no hex."))
        if cell is None or not (kind or self._is_near(cell)):
            words = " ".join(record.row.cells)
            self.draft.leave_out(_("Rows that name no hex of the map"), f"{record.place}: {words}")
            return
        self._terrain(record, cell, self.spellings.setdefault(fold(kind), kind))
        secret = fold(record.text("secret"))
        if secret in _YES:
            self.draft.hidden.add(cell)
        self.draft.write(cell, _text(record, "label"), private=secret in _YES)
        for column in ("note", "description", "gm note", "secret"):
            if column != "secret" or secret not in _YES | _NO:
                self.draft.write(cell, record.text(column), private=True)
        for column in (ROAD, RIVER):
            self._way(record, cell, column, private=secret in _YES)

    def _is_near(self, cell: Hex) -> bool:
        """Whether a row with no terrain belongs to the map, and is not a year or a total."""
        columns, rows = self.reach
        return (cell.column <= columns and cell.row <= rows) or any(
            near in self.named for near in cell.neighbours()
        )

    def _terrain(self, record: Record, cell: Hex, kind: str) -> None:
        earlier = self.given_in.get(cell)
        name = record.text("hex")
        if (
            earlier
            and _LOST_ZERO.fullmatch(name)
            and (cell.column, 10 * cell.row - 1) in self.listed
        ):
            problem = _(
                "“%(text)s” is given twice, and one may be “%(text)s0” that lost its zero. "
                "Write hexes like 0510."
            )
            record["hex"].fail(problem % {"text": name})
        if earlier and kind and kind != self.draft.kinds[cell]:
            problem = _("Hex %(hex)s is “%(second)s” here, and “%(first)s” in row %(row)s.")
            both = {"first": self.draft.kinds[cell], "second": kind, "row": earlier.row.number}
            record["terrain"].fail(problem % {"hex": short(name), **both})
        if kind:
            self.given_in.setdefault(cell, record)
        self.draft.kinds[cell] = kind or self.draft.kinds.get(cell, BLANK)

    def _way(self, record: Record, cell: Hex, column: str, private: bool) -> None:
        """The cell lists the hexes that the way leads to, or only marks that there is one."""
        text, word = _text(record, column), self.way_words[column]
        if fold(text) in _NO:
            return
        ends = [self._cell(name) for name in re.findall(r"[^\s,;/→>–-]+", text[:200])]
        if ends and all(ends) and fold(text) not in _YES:
            self.draft.ways += [Way(word, (cell, end), private=private) for end in ends if end]
        elif private:
            self.draft.ways.append(Way(word, (cell,), private=True))
        else:
            self.marked[word].append(cell)


def _text(record: Record, column: str) -> str:
    """Asking for the cell refuses one with an error, and is too slow to do for every row."""
    return (record[column].value or "") if record.row.broken else record.text(column)


def _is_about_a_hex(name: str, kind: str) -> bool:
    """A slip in a hex's name, as against a subtitle or a total."""
    return suggest_terrain(kind).certainty > Certainty.UNKNOWN or whole_number(name) is not None

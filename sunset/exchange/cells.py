"""What a spreadsheet is once read, whatever it was saved as, and how large it may be."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from sunset.exchange.reading import FaultyFile

MAX_UNPACKED = 50_000_000
MAX_SHEETS = 100
MAX_ROWS = 100_000
MAX_CELLS = 1_000_000

INVISIBLE = "\u200b"
"""Put before a CSV cell that a spreadsheet would take for a formula. Reading drops it."""

_PADDING = INVISIBLE + "\ufeff" + "".join(filter(str.isspace, map(chr, range(0x3001))))


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it, from 1."""
    cells: tuple[str, ...]
    """Trimmed. The last is never empty."""
    broken: frozenset[int] = frozenset()
    """The cells that hold an error such as #REF!, or a formula saved without its value."""

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str
    """Empty for text, and for the only sheet of a workbook."""
    rows: tuple[Row, ...]
    """Without the empty ones."""

    def place(self, row: int) -> str:
        """How a message names a row."""
        if self.name:
            return _("Sheet “%(sheet)s”, row %(row)s") % {"sheet": self.name, "row": row}
        return _("Row %(row)s") % {"row": row}


def trimmed(text: str) -> str:
    return text.strip(_PADDING).replace(INVISIBLE, "")


def check_size(*, rows: int = 0, cells: int = 0, unpacked: int = 0) -> None:
    if unpacked > MAX_UNPACKED:
        problem = _("The file unpacks to more than %(most)s MB.")
        raise FaultyFile(problem % {"most": MAX_UNPACKED // 10**6})
    if rows > MAX_ROWS:
        raise FaultyFile(_("The file has more than %(most)s rows.") % {"most": MAX_ROWS})
    if cells > MAX_CELLS:
        raise FaultyFile(_("The file has more than %(most)s cells.") % {"most": MAX_CELLS})

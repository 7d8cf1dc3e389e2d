"""Table games in words. A module of `sunset.words.topics` may define:

TABLE_LINES  the sentence for a line of a table's log, with its particulars as placeholders
TABLE_TERMS  for each kind of `Term`, the word for each code
OPEN_VALUES  a label for each open value's key, and a title for each `GAME.GROUP`
"""

from fractions import Fraction

from rulebook.tabletop.book import open_values
from rulebook.tabletop.log import Basis, Line, Term
from sunset.words.terms import number
from sunset.words.topics import gathered

LINES = gathered("TABLE_LINES")
OPEN_VALUES = gathered("OPEN_VALUES")
TERMS = gathered("TABLE_TERMS", {"open-value": OPEN_VALUES})


def word(kind: str, code: object) -> str:
    return str(TERMS[kind][str(code)])


def worded(particular: object) -> object:
    if isinstance(particular, tuple):
        return " ".join(map(said, particular))
    return word(particular.kind, particular.code) if isinstance(particular, Term) else particular


def said(particular: object) -> str:
    return str(worded(particular))


def sentence(line: Line) -> str:
    return str(LINES[line.code] % {name: worded(each) for name, each in line.about.items()})


def value_label(key: str) -> str:
    return f"{OPEN_VALUES[key.rpartition('.')[0]]} · {OPEN_VALUES[key]}"


def value_text(basis: Basis) -> str:
    kind = open_values(basis.key.partition(".")[0])[basis.key].kind
    return word(kind, basis.value) if kind else number(Fraction(basis.value))

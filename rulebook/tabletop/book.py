"""Open values: the numbers that a source lacks.

Each file in `data/GAME/` holds groups of them. A group has `least` and `most` (and `halves`, if
its values go in halves), or else `options`, which are terms of its `kind`; and its `defaults`.
A value's key is `GAME.GROUP.NAME`.
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib.resources import files

from rulebook.tabletop.log import Basis, Modifier, Source, Term

_NUMBER = re.compile(r"[+-]?([0-9]{1,6}(/2)?|[0-9]{0,6}\.[0-9]{1,6})")


@dataclass(frozen=True)
class OpenValue:
    default: str
    least: int = 0
    most: int = 0
    halves: bool = False
    kind: str = ""
    options: tuple[str, ...] = ()

    def admits(self, text: str) -> bool:
        """`text` is as it is stored: an option, a whole number, or a fraction such as `3/2`."""
        return self.read(text) == text

    def read(self, typed: str) -> str | None:
        """What a person typed, as it is stored. None if this value cannot be that."""
        if self.options:
            return typed if typed in self.options else None
        text = typed.strip().replace(",", ".").replace("−", "-").replace("–", "-")
        if not _NUMBER.fullmatch(text):
            return None
        amount = Fraction(text)
        fits = amount.denominator <= (2 if self.halves else 1)
        return str(amount) if fits and self.least <= amount <= self.most else None


@cache
def open_values(game: str) -> dict[str, OpenValue]:
    found = {}
    for file in sorted((files("rulebook") / "data" / game).iterdir(), key=lambda file: file.name):
        for group, table in tomllib.loads(file.read_text(encoding="utf-8")).items():
            defaults, options = table.pop("defaults"), tuple(table.pop("options", ()))
            for name, default in defaults.items():
                text = default if options else str(Fraction(default))
                found[f"{game}.{group}.{name}"] = OpenValue(text, options=options, **table)
    return found


class Book:
    """One GM's open values for one game. It notes which are read, so that they can be labelled.

    Its methods take a key without the game: `cost.pikes`.
    """

    def __init__(self, game: str, entered: Mapping[str, str] | None = None) -> None:
        self.game = game
        self._entered = entered or {}
        self._read: dict[str, Basis] = {}

    def basis(self, name: str) -> Basis:
        """This look is not noted."""
        key = f"{self.game}.{name}"
        if key in self._entered:
            return Basis(key, self._entered[key], Source.ENTERED)
        return Basis(key, open_values(self.game)[key].default, Source.OURS)

    def choice(self, name: str) -> str:
        self._read[name] = self.basis(name)
        return self._read[name].value

    def whole(self, name: str) -> int:
        return int(self.choice(name))

    def amount(self, name: str) -> Fraction:
        return Fraction(self.choice(name))

    def modifier(self, name: str) -> Modifier:
        """It carries its own label, so it is not noted."""
        basis = self.basis(name)
        return Modifier(Term("open-value", basis.key), int(basis.value), basis.source)

    def take_read(self) -> tuple[Basis, ...]:
        """Those that were read since this was last asked."""
        read, self._read = tuple(self._read.values()), {}
        return read

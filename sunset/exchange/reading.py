"""Reading a hand-written JSON file, so that every fault names its place and its cause."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, NoReturn, TypeVar
from unicodedata import category

from django.utils.translation import gettext as _

from rulebook.names import clean_name, fold
from rulebook.refusal import Refusal
from sunset.words.refusals import explain

MAX_BYTES = 5_000_000
MAX_FAULTS = 20

T = TypeVar("T")


class FaultyFile(Exception):
    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(self.faults)


class Faults:
    """Gathers the faults of parts that do not depend on each other, so one try shows them all."""

    def __init__(self) -> None:
        self.found: list[str] = []

    def attempt(self, read: Callable[[], T], stand_in: T) -> T:
        try:
            return read()
        except FaultyFile as faulty:
            self.found += faulty.faults
            return stand_in

    @contextmanager
    def last(self) -> Iterator[None]:
        """The last part to be read. Afterwards, raises whatever has been found."""
        try:
            yield
        except FaultyFile as faulty:
            self.found += faulty.faults
        if self.found:
            raise FaultyFile(*self.found[:MAX_FAULTS])


class _Object(dict[str, Any]):
    """A JSON object that remembers a key given twice, which `json` would drop in silence."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        self.repeated: str | None = None
        for key, value in pairs:
            if key in self:
                self.repeated = key
            self[key] = value


def parse_json(content: bytes, most: int = MAX_BYTES) -> "Node":
    if len(content) > most:
        raise FaultyFile(_("The file is larger than %(most)s MB.") % {"most": most // 10**6})
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        problem = _("Line %(line)s is not UTF-8 text. Save the file with the encoding UTF-8.")
        raise FaultyFile(problem % {"line": content.count(b"\n", 0, error.start) + 1}) from None
    if not text.strip():
        raise FaultyFile(_("The file is empty."))
    try:
        return Node(json.loads(text, object_pairs_hook=_Object), "")
    except json.JSONDecodeError as error:
        problem = _(
            "Line %(line)s, column %(column)s: this is not valid JSON. Look just before it for a "
            "missing or extra comma, quote or bracket."
        )
        if text.startswith(("/", "#", "`"), error.pos):
            problem = _(
                "Line %(line)s, column %(column)s: JSON cannot have comments or other text in it. "
                'Remove this, or move it into a key named "comment".'
            )
        raise FaultyFile(problem % {"line": error.lineno, "column": error.colno}) from None
    except (RecursionError, ValueError):
        raise FaultyFile(_("The file is nested too deeply or holds too long a number.")) from None


@dataclass(frozen=True)
class Node:
    """A value and its place in the file. A key that is left out has the value None."""

    value: Any
    path: str

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> "Node":
        return Node(self.value.get(key), f"{self.path}.{_shown(key)}".lstrip("."))

    def fail(self, problem: str) -> NoReturn:
        raise FaultyFile(f"{self.path}: {problem}" if self.path else problem)

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Report what the rules refuse as a fault of this place."""
        try:
            yield
        except Refusal as refusal:
            self.fail(_printable(explain(refusal)))

    def keys(self) -> list[str]:
        if not self:
            return []
        self._expect(dict, _("This must be an object, in curly brackets."))
        if repeated := getattr(self.value, "repeated", None):
            self[repeated].fail(_("This key is given twice."))
        return list(self.value)

    def only(self, *known: str) -> None:
        """Require an object with no other keys, since a misspelt one would be ignored."""
        self._expect(dict, _("This must be an object, in curly brackets."))
        for key in self.keys():
            if key not in known and key != "comment":
                self[key].fail(_("There is no such key.") + " " + _suggestion(key, known))

    def each(self, read: Callable[["Node"], T], most: int, least: int = 0) -> list[T]:
        """Read every item of a list, and report the faults of all of them together."""
        if not self and not least:
            return []
        self._expect(list, _("This must be a list, in square brackets."))
        if not least <= len(self.value) <= most:
            problem = _("This list has %(count)s items, and must have from %(least)s to %(most)s.")
            self.fail(problem % {"count": len(self.value), "least": least, "most": most})
        items = [Node(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]
        return read_all(items, read)

    def text(self) -> str:
        self._expect(str, _("This must be text, in quotes."))
        return str(self.value)

    def name(self) -> str:
        with self.refusals():
            return clean_name(self.text())

    def flag(self) -> bool:
        if self:
            self._expect(bool, _("This must be true or false."))
        return bool(self.value)

    def number(self, least: int, most: int, default: int | None = None) -> int:
        if not self and default is not None:
            return default
        problem = _("This must be a whole number from %(least)s to %(most)s, without quotes.")
        problem %= {"least": least, "most": most}
        self._expect((int, float), problem)
        if isinstance(self.value, bool) or not least <= self.value <= most or self.value % 1:
            self.fail(problem)
        return int(self.value)

    def choice(
        self,
        options: Collection[str],
        default: str | None = None,
        aliases: Mapping[str, str] | None = None,
    ) -> str:
        """One of the options, in any letter case. `aliases` only help to suggest the nearest."""
        if not self and default is not None:
            return default
        text = self.text()
        if text in options:
            return text
        for option in options:
            if fold(option) == fold(text):
                return option
        problem = _("“%(text)s” is not known.") % {"text": _shown(text)}
        self.fail(f"{problem} {_suggestion(text, options, aliases)}")

    def _expect(self, kind: type | tuple[type, ...], problem: str) -> None:
        if not self and self.path:
            self.fail(_("This is required, and is missing."))
        if not isinstance(self.value, kind):
            self.fail(problem)


def read_all(nodes: list[Node], read: Callable[[Node], T]) -> list[T]:
    results: list[T] = []
    faults: list[str] = []
    for node in nodes:
        try:
            results.append(read(node))
        except FaultyFile as faulty:
            faults += faulty.faults
            if len(faults) >= MAX_FAULTS:
                break
    if faults:
        raise FaultyFile(*faults[:MAX_FAULTS])
    return results


def _suggestion(
    text: str, options: Collection[str], aliases: Mapping[str, str] | None = None
) -> str:
    meanings = {fold(word): key for word, key in (aliases or {}).items()}
    meanings |= {fold(option): option for option in options}
    typed, cutoff = fold(text)[:80], 0.5 if len(options) <= 16 else 0
    # Part of a name stands for the first that has it, since tables list the commonest first.
    partial = len(typed) > 2 and typed not in meanings
    wholes = [word for word in meanings if partial and typed in word]
    if near := wholes or get_close_matches(typed, meanings, n=1, cutoff=cutoff):
        return _("Did you mean “%(text)s”?") % {"text": meanings[near[0]]}
    return _("The choices are: %(choices)s.") % {"choices": ", ".join(options)}


def _shown(text: str) -> str:
    """The file's own text, made safe and short enough for a message."""
    return _printable(text[:60])


def _printable(text: str) -> str:
    """JSON can spell half a letter, which no page or terminal can be sent."""
    return "".join("?" if category(letter) in ("Cc", "Cs") else letter for letter in text)

"""What a roster's headings and values may be called, in either language."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import NoReturn

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from rulebook.names import MAX_NAME, fold
from rulebook.roles import EVERY_ROLE, Roles
from rulebook.tables import Rules
from rulebook.terms import Role, Stance
from sunset.exchange.cells import INVISIBLE, trimmed
from sunset.exchange.reading import Node
from sunset.words import terms

HEADINGS = {
    "domain": pgettext_lazy("roster heading", "domain"),
    "army": pgettext_lazy("roster heading", "army"),
    "hex": pgettext_lazy("roster heading", "hex"),
    "division": pgettext_lazy("roster heading", "division"),
    "type": pgettext_lazy("roster heading", "type"),
    "men": pgettext_lazy("roster heading", "men"),
    "count": pgettext_lazy("roster heading", "count"),
    "stance": pgettext_lazy("roster heading", "stance"),
    "role": pgettext_lazy("roster heading", "role"),
    "commander": pgettext_lazy("roster heading", "commander"),
}
REQUIRED = ("domain", "army", "hex", "division", "type", "men")

_ALIASES = {
    "domain": "владение, домен, держава, государство, фракция, realm, faction, domain name",
    "army": "армия, войско, название армии, army name",
    "hex": "гекс, хекс, клетка, координаты, номер гекса, location",
    "division": "соединение, отряд, дивизия, дивизион, division name",
    "type": "тип, тип войск, род войск, вид войск, войска, тип подразделения, тип отряда, "
    "troop type, unit type, troop, troops",
    "men": "бойцов, бойцы, численность, людей, люди, человек, чел, воинов, воины, солдат, солдаты, "
    "число бойцов, количество бойцов, кол-во бойцов, soldiers, strength",
    "count": "количество, кол-во, сколько, число, штук, подразделений, число подразделений, "
    "количество подразделений, кол-во подразделений, units, quantity, qty",
    "stance": "позиция, стратегическая позиция, стойка",
    "role": "роль, роли, походный порядок, roles",
    "commander": "командир, командир соединения, командующий, офицер, officer",
}
ALIASES = {column: words.split(", ") for column, words in _ALIASES.items()}

_STANCES = {
    Stance.OFFENSIVE: "наступательная наступление атака атакующая attack offence offense",
    Stance.DEFENSIVE: "оборона защита защитная defence defense",
    Stance.EVASIVE: "уклонение уклончивая evade evasion",
}
_ROLES = {
    Role.VANGUARD: "van",
    Role.MAIN: "основная основные-силы главные-силы центр",
    Role.REAR: "тыл ариергард",
}
_ROLE_SEPARATOR = re.compile(r"[,;/+&]| and | и ", re.IGNORECASE)
_UNWRITTEN = re.compile(f"[{INVISIBLE}\ufffe\uffff]")


def name_key(name: str) -> str:
    """The form in which a sheet's name is matched with a stored one. A full stop is a slip."""
    key = " ".join(fold(written(name)).split())
    return key.rstrip(". ") or key


def written(name: str) -> str:
    return trimmed(_UNWRITTEN.sub("", name))


def distinct(names: Iterable[str]) -> list[str]:
    """The names as a sheet has them. A merge can leave two divisions of one name: “Foot (2)”."""
    names = [written(name) for name in names]
    reserved, used, labels = set(map(name_key, names)), {""}, []
    for name in names:
        label, number = name, 1
        while name_key(label) in used or (label != name and name_key(label) in reserved):
            number += 1
            label = f"{name[: MAX_NAME - 7]} ({number})".strip()
        used.add(name_key(label))
        labels.append(label)
    return labels


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text[:200])))


class Vocabulary:
    def __init__(self, rules: Rules) -> None:
        self._troops = rules.troops
        self._exact: dict[str, set[str]] = defaultdict(set)
        self._loose: dict[str, set[str]] = defaultdict(set)
        for key, troop in rules.troops.items():
            for name in (key, troop.name, troop.name_ru):
                self._exact[name_key(name)].add(key)
                self._loose[_letters(name)].add(key)
        self._exact |= {name_key(key): {key} for key in rules.troops}
        self._stances = _meanings("stance", {str(key): v for key, v in _STANCES.items()})
        self._roles = _meanings("role", {str(key): v for key, v in _ROLES.items()})

    def troop_name(self, key: str) -> str:
        """In the reader's language, unless another type has that name too."""
        name = terms.troop_name(self._troops[key])
        return name if name_key(name) and self._exact[name_key(name)] == {key} else key

    def troop(self, cell: Node) -> str:
        text = cell.text()
        keys = self._exact.get(name_key(text)) or self._loose.get(_letters(text) or "?", set())
        if len(keys) > 1:
            problem = _("Several troop types have this name. Write one of their keys: %(keys)s.")
            cell.fail(problem % {"keys": ", ".join(sorted(keys))})
        if not keys:
            cell.fail(f"{_not_known(cell)} {self._hint(text)}")
        return min(keys)

    def _hint(self, text: str) -> str:
        """Part of a name stands for the first that has it, since the commonest are listed first."""
        typed = _letters(text)
        names = {
            _letters(name): name for t in self._troops.values() for name in (t.name, t.name_ru)
        }
        wholes = [name for name in names if len(typed) > 2 and typed in name]
        starts = [_letters(word) for word in text[:200].replace(".", " ").split()]
        clipped = [key for key, name in names.items() if _is_clipped(name, starts)]
        if near := wholes or clipped or get_close_matches(typed, names, n=1):
            return _("Did you mean “%(text)s”?") % {"text": names[near[0]]}
        return _("The template lists the troop types.")

    def stance(self, cell: Node) -> Stance:
        if key := self._stances.get(_letters(cell.text())):
            return Stance(key)
        _unknown(cell, "stance", Stance)

    def roles(self, cell: Node) -> Roles:
        if _letters(cell.text()) in ("all", "все"):
            return EVERY_ROLE
        words = filter(None, map(_letters, _ROLE_SEPARATOR.split(cell.text())))
        keys = [self._roles.get(word, "") for word in words]
        if not keys or not all(keys):
            _unknown(cell, "role", Role)
        return frozenset(map(Role, keys))


def _is_clipped(name: str, starts: list[str]) -> bool:
    """Whether each of several words begins a word of the name, as in “heavy inf.”"""
    words = [_letters(word) for word in name.split()]
    return len(starts) > 1 and all(any(w.startswith(s) for w in words if s) for s in starts)


def _not_known(cell: Node) -> str:
    shown = "".join(letter if letter.isprintable() else " " for letter in cell.text()[:60])
    return _("“%(text)s” is not known.") % {"text": shown}


def _unknown(cell: Node, kind: str, keys: Iterable[str]) -> NoReturn:
    choices = ", ".join(terms.term(key, kind) for key in keys)
    cell.fail(_not_known(cell) + " " + _("The choices are: %(choices)s.") % {"choices": choices})


def _meanings(kind: str, others: Mapping[str, str]) -> dict[str, str]:
    words = {word: key for key, more in others.items() for word in (key, *more.split())}
    return {_letters(word): key for word, key in (words | terms.aliases(kind, others)).items()}

"""House rules: a campaign's differences from its preset, and whether they can be played."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache, reduce
from operator import getitem
from typing import Any

from rulebook.coherence import check_coherence
from rulebook.dials import Dial, Path
from rulebook.limits import DIALS, MIRRORS, MOST_OWN_TROOPS, TROOP_DIALS
from rulebook.refusal import Refusal
from rulebook.tables import Rules, presets, rules_for
from rulebook.troops import standard_troops

Values = dict[str, Any]
"""Values of the rules table as JSON, by their paths."""

_TROOP_KEY = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")
_BRANCHES = {path[:at] for path in DIALS for at, letter in enumerate(path) if letter == "."}


def checked_rules(preset: object, scale: object, changes: object) -> Rules:
    """The rules that these make. Given any JSON at all, it refuses what the engine could crash on,
    hang on or take minutes over, and names the cause."""
    if not isinstance(preset, str) or preset not in presets():
        raise Refusal("rule-not-a-choice", rule=Path("preset"))
    if not isinstance(scale, str) or scale not in rules_for().scales:
        raise Refusal("rule-not-a-choice", rule=Path("scale"))
    table = dict(_branch("", changes))
    troops = _branch("troops", table.pop("troops", {}))
    _check_branch("", table)
    if len(troops.keys() - standard_troops().keys()) > MOST_OWN_TROOPS:
        raise Refusal("too-many-troop-types", most=MOST_OWN_TROOPS)
    for key, troop in troops.items():
        _check_troop(key, troop)
    rules = rules_for(preset, scale, _branch("", changes))
    check_coherence(rules)
    return rules


def dial_of(path: str) -> Dial:
    return TROOP_DIALS[path.rpartition(".")[2]] if is_troops(path) else DIALS[path]


def is_troops(path: str) -> bool:
    return path.startswith("troops.")


def values_of(rules: Rules) -> Values:
    """Every value that a GM can change, without those that only mirror another."""
    table = as_json(rules)
    paths = [path for path in DIALS if path not in MIRRORS]
    paths += (f"troops.{key}.{name}" for key in rules.troops for name in TROOP_DIALS)
    return {path: reduce(getitem, path.split("."), table) for path in paths}


@cache
def usual_values(preset: str) -> Mapping[str, Any]:
    return values_of(rules_for(preset))


def as_json(table: Any) -> Any:
    """`codec.dump` would leave out the fields that were loaded with their defaults."""
    if is_dataclass(table):
        return {field.name: as_json(getattr(table, field.name)) for field in fields(table)}
    if isinstance(table, dict):
        return {str(key): as_json(value) for key, value in table.items()}
    if isinstance(table, tuple):
        return [as_json(each) for each in table]
    return str(table) if isinstance(table, Fraction | StrEnum) else table


def departures(rules: Rules) -> Values:
    """The values that are not the preset's, among them all those of the GM's own troop types."""
    return dict(_unlike(values_of(rules), rules.preset))


def as_changes(preset: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """What a campaign stores: those of `values` that are not the preset's, shaped as the table."""
    flat = dict(_unlike({p: dial_of(p).checked(Path(p), v) for p, v in values.items()}, preset))
    flat |= {mirror: flat[path] for mirror, path in MIRRORS.items() if path in flat}
    changes: dict[str, Any] = {}
    for path, value in flat.items():
        *branches, name = path.split(".")
        reduce(lambda table, key: table.setdefault(key, {}), branches, changes)[name] = value
    for key, troop in changes.get("troops", {}).items():
        if key not in standard_troops():
            troop["key"] = key
    return changes


def _unlike(values: Mapping[str, Any], preset: str) -> Iterator[tuple[str, Any]]:
    usual = usual_values(preset)
    return ((path, v) for path, v in values.items() if path not in usual or usual[path] != v)


def _branch(path: str, table: object) -> Mapping[str, Any]:
    if not isinstance(table, Mapping) or not all(isinstance(key, str) for key in table):
        raise Refusal("rule-misshapen", rule=Path(path or "rule_changes"))
    return table


def _check_branch(prefix: str, table: Mapping[str, Any]) -> None:
    for name, value in table.items():
        path = prefix + name
        if "." in name or not (path in DIALS or path in _BRANCHES):
            raise Refusal("rule-unknown", name=_printable(path))
        if path in DIALS:
            DIALS[path].checked(Path(path), value)
        else:
            _check_branch(f"{path}.", _branch(path, value))


def _check_troop(key: str, troop: object) -> None:
    if not _TROOP_KEY.fullmatch(key):
        raise Refusal("rule-unknown", name=_printable(f"troops.{key}"))
    figures = _branch(f"troops.{key}", troop)
    for name, value in figures.items():
        if name in TROOP_DIALS:
            TROOP_DIALS[name].checked(Path(f"troops.{key}.{name}"), value)
        elif (name, value) != ("key", key):
            raise Refusal("rule-unknown", name=_printable(f"troops.{key}.{name}"))
    if key not in standard_troops():
        for name in ("key", *TROOP_DIALS):
            if name not in figures and name != "retired":
                raise Refusal("rule-missing", rule=Path(f"troops.{key}.{name}"))


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text[:100])

"""How labelled values are gathered into groups, and groups into sections."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.functional import lazy
from django.utils.text import capfirst

from sunset.words.terms import term

Words = Any
"""A string that is translated when it is read."""


def title_of(key: str, kind: str) -> Words:
    return lazy(_capitalised, str)(key, kind)


def _capitalised(key: str, kind: str) -> str:
    return str(capfirst(term(key, kind)))


@dataclass(frozen=True)
class Group:
    title: Words
    labels: Mapping[str, Words]
    """By path."""
    note: Words = ""


@dataclass(frozen=True)
class Section:
    key: str
    title: Words
    about: Words
    chapter: str
    """The part of the players' Rules page that tells of it."""
    groups: tuple[Group, ...]
    switch: str = ""
    """The attribute of `Switches` without which no page shows it."""

    @property
    def paths(self) -> list[str]:
        return [path for group in self.groups for path in group.labels]


def group(title: Words, prefix: str, note: Words = "", /, **labels: Words) -> Group:
    return Group(title, {f"{prefix}.{name}".lstrip("."): labels[name] for name in labels}, note)


def titles(kind: str, keys: Iterable[str]) -> dict[str, Words]:
    return {key: title_of(key, kind) for key in keys}

"""A unit that has left its army, kept so that the GM can undo it."""

from dataclasses import dataclass

from rulebook.armies import Unit


@dataclass(frozen=True, slots=True)
class Leaver:
    domain: int
    day: int
    unit: Unit

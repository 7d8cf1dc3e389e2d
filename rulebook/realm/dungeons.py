"""A dungeon, whose defenders are the armies that have their lair in its hex."""

from dataclasses import dataclass

from rulebook.hexes import Hex


@dataclass(frozen=True, slots=True)
class Dungeon:
    serial: int
    name: str
    hex: Hex

"""A siege under way."""

from dataclasses import dataclass

from rulebook.hexes import Hex


@dataclass(frozen=True, slots=True)
class Siege:
    hex: Hex
    besieger: int
    since: int
    blockaded: bool = False

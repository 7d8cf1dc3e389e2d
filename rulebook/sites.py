"""The ground of a battle that is not fought in the open, as it was on the day."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Walls:
    name: str
    places: int
    """How many units of the campaign's scale they hold."""
    breaches: int
    breach_places: int
    """How many units more can attack at the breaches."""


@dataclass(frozen=True, slots=True)
class Entrance:
    serial: int
    name: str
    known: bool
    """To the attacker, when he went in."""


@dataclass(frozen=True, slots=True)
class Depths:
    dungeon: int
    """Its serial."""
    name: str
    entrances: tuple[Entrance, ...]

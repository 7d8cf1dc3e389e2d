"""Strongholds, as the rules see them: one to a hex."""

from dataclasses import dataclass, field
from enum import StrEnum

from rulebook.hexes import Hex


class Material(StrEnum):
    STONE = "stone"
    WOOD = "wood"


@dataclass(frozen=True, slots=True)
class Works:
    """How a stronghold is built, and what has become of it."""

    material: Material = Material.STONE
    on_rock: bool = False
    moat: bool = False
    damage: int = 0
    """The shp that it has lost."""
    warned_on: int = 0
    """The day since which its garrison has been laying in stores, or 0."""


@dataclass(frozen=True, slots=True)
class Keep:
    hex: Hex
    name: str
    domain: int
    value: int
    hidden: bool = False
    works: Works = field(default_factory=Works)

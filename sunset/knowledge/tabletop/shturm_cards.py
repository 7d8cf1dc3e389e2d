"""What one of Shturm's cards says, in the reader's language."""

from dataclasses import dataclass
from enum import StrEnum


class CardKind(StrEnum):
    CHARACTER = "character"
    SQUAD = "squad"
    VEHICLE = "vehicle"
    AIRCRAFT = "aircraft"
    SPECIALITY = "speciality"
    EXPERIENCE = "experience"
    AWARD = "award"
    SMOKE = "smoke"
    STRIKE = "strike"


class Emblem(StrEnum):
    SOLDIER = "soldier"
    PLANE = "plane"
    HELICOPTER = "helicopter"
    PLOUGH = "plough"
    SIGHT = "sight"
    SHIELD = "shield"
    STAR = "star"
    MEDAL = "medal"
    COIN = "coin"
    CLOUD = "cloud"
    BURST = "burst"


@dataclass(frozen=True)
class Base:
    """A man's base. An empty one is a place to stand a figure."""

    marks: str = ""
    chevrons: int = 0
    junior: bool = False
    number: str = ""


@dataclass(frozen=True)
class Card:
    kind: CardKind
    title: str
    subtitle: str = ""
    owner: str = ""
    text: str = ""
    """A line break starts a paragraph."""
    price: str = ""
    footnote: str = ""
    """Whose the starred numbers and marks are."""
    emblem: Emblem | None = None
    sign: str = ""
    chevrons: int = 0
    bases: tuple[Base, ...] = ()
    figures: tuple[tuple[str, str], ...] = ()
    """Each is a label and a value."""
    boxes: int = 0
    boxes_label: str = ""

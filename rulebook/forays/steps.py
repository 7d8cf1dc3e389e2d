"""What moves a fight on: a fighter's deed, or the GM's word. Steps are stored."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from rulebook.forays.ground import Place


class Squad(NamedTuple):
    """The men of one band in one position."""

    band: int
    place: Place


class Verb(StrEnum):
    STRIKE = "strike"
    """In melee or by shooting, as the weapon has it."""
    SPLASH = "splash"
    HEAL = "heal"
    RELOAD = "reload"
    MOVE = "move"
    """Fleeing is a move to `AWAY`, and returning one from there."""
    GO_ROUND = "go-round"
    WAIT = "wait"


class Deed(Struct, frozen=True, tag="deed", omit_defaults=True):
    """By the squad whose turn it is. Those of them who do not do it are asked again."""

    verb: Verb
    item: int = 0
    """Which of the sheet's weapons, splashes or cures."""
    target: Squad | None = None
    """Who is struck or healed."""
    place: Place | None = None
    """Where to go, or where a splash lands."""
    men: int | None = None
    """How many do it at most. With None, all who can."""
    dice: tuple[int, ...] = ()
    """Rolled at a table, in the order of the log. When they run out, the site rolls."""


class Correction(Struct, frozen=True, tag="correction", omit_defaults=True):
    """The GM changes one man. What is None stays."""

    man: int
    hp: int | None = None
    place: Place | None = None
    initiative: int | None = None
    """His band's, in this round."""


class Halt(Struct, frozen=True, tag="halt"):
    winner: int | None


class Meddling(StrEnum):
    CHOSE = "chose"
    TOOK = "took"
    LEFT = "left"
    UNDID = "undid"
    FINISHED = "finished"


class Remark(Struct, frozen=True, tag="remark"):
    """It changes nothing, and tells the log what the GM did that no other step shows."""

    what: Meddling
    band: int | None = None


Step = Deed | Correction | Halt | Remark

"""The record of dice, from which anybody who has the key can check them."""

from msgspec import Struct

from rulebook.dice import Run


class Cast(Struct, frozen=True):
    """Dice, with their place in the run that they came from."""

    run: str
    """Empty for dice that were rolled at a table."""
    sides: int
    start: int
    dice: tuple[int, ...]


def cast(run: Run, dice: bytes) -> Cast:
    """The record of dice that have just been taken from a run."""
    return Cast(run.label.decode(), run.sides, run.used - len(dice), tuple(dice))

"""One line of a battle's story."""

from dataclasses import dataclass

from rulebook.casts import Cast
from sunset.knowledge.bouts.view import Told
from sunset.knowledge.viewer import Banner


@dataclass(frozen=True)
class Throws:
    cast: Cast
    dice: tuple[tuple[int, bool], ...]
    """Each with whether it succeeded."""
    needs: int | None = None
    modifiers: tuple[tuple[str, int], ...] = ()
    who: str = ""


@dataclass(frozen=True)
class Line:
    domain: Banner
    text: str
    throws: tuple[Throws, ...] = ()
    grave: bool = False
    fight: Told | None = None
    """The foray that this line opens."""
    casts: tuple[tuple[str, Banner, Cast], ...] = ()
    """That foray's rolls."""

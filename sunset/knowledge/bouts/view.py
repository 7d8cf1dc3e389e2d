"""A fight as one viewer's page shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.forays.log import AnyEntry
from rulebook.forays.setup import Setup
from sunset.knowledge.viewer import Viewer


@dataclass(frozen=True)
class Told:
    rounds: int


def told(viewer: Viewer, setup: Setup, log: Sequence[AnyEntry], veiled: bool = False) -> Told:
    """For `{% include "bouts/finished.html" with fight=... %}`. `veiled` hides the names of the
    enemy's heroes, as a battle does."""
    return Told(log[-1].round if log else 0)

"""Heroes in a battle: what each has left, and the foray that is being fought."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rulebook.battle.setup import Host
from rulebook.forays.arena import Man
from rulebook.forays.fray import Fray
from rulebook.forays.setup import Setup
from rulebook.forays.sheets import Charge, Sheet
from rulebook.forays.steps import Step
from rulebook.forays.tactics import play_on


@dataclass(slots=True)
class Champion:
    """A hero who may foray. His wounds, and the uses that he spends, last the battle."""

    sheet: Sheet
    hp: int
    forayed_in: int = 0
    """The round of his last foray."""

    def come_back(self, man: Man) -> None:
        splashes, cures = _left(man.sheet.splashes, man.splashes), _left(man.sheet.cures, man.cures)
        self.sheet, self.hp = replace(man.sheet, splashes=splashes, cures=cures), man.hp


def _left(charges: Iterable[Charge], uses: Iterable[int]) -> tuple[Charge, ...]:
    return tuple(replace(each, uses=left) for each, left in zip(charges, uses, strict=True))


def champions(host: Host) -> dict[int, Champion]:
    """By the officer's number. One who stands in line is not among them."""
    return {
        number: Champion(hero.sheet, hero.sheet.hp)
        for number, captain in enumerate(host.captains)
        if (hero := captain.officer.hero) and host.troops[captain.home].men
    }


class Foray:
    """One that the battle is waiting for. Its heroes are the first bands, side 0's before 1's."""

    def __init__(
        self,
        setup: Setup,
        key: str,
        step: str,
        zones: Sequence[int],
        stakes: Sequence[dict[int, int]],
    ) -> None:
        self.setup, self.key, self.step, self.zones, self.stakes = setup, key, step, zones, stakes
        self._automatic: Fray | None = None

    def by_the_tactic(self) -> tuple[Step, ...]:
        if self._automatic is None:
            self._automatic = Fray(self.setup, self.key)
            play_on(self._automatic)
        return tuple(self._automatic.steps)

    def after(self, steps: Sequence[Step]) -> Fray:
        """What the tactic has just fought is not fought a second time."""
        if self._automatic and self._automatic.steps == list(steps):
            return self._automatic
        return Fray(self.setup, self.key, steps)

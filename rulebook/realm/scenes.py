"""One stronghold's hex while a turn is played, and the telling of what happens there."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Any

from rulebook.armies import Army
from rulebook.board import Board
from rulebook.hexes import Hex
from rulebook.realm import parties, walls
from rulebook.realm.sieges import BESIEGING, Siege, relieved
from rulebook.realm.strongholds import Keep
from rulebook.terms import Quarters, Task


class Scene:
    """It lasts for a turn, so that what recurs every day is told once, or added up."""

    def __init__(self, board: Board, place: Hex) -> None:
        self.board, self.rules, self.place = board, board.rules, place
        self.tally: Counter[tuple[str, int]] = Counter()
        """Days, shp and gp of the turn's work, each by the domain that did it."""
        self._told: set[tuple[int, str]] = set()

    @property
    def keep(self) -> Keep:
        return self.board.realm.keeps[self.place]

    @property
    def siege(self) -> Siege | None:
        return self.board.realm.sieges.get(self.place)

    @property
    def garrison(self) -> list[Army]:
        return self.board.armies_at(self.place, Quarters.GARRISON)

    @property
    def field(self) -> list[Army]:
        return self.board.armies_at(self.place, Quarters.FIELD)

    @property
    def here(self) -> list[Army]:
        return [*self.garrison, *self.field]

    @property
    def besiegers(self) -> tuple[int, ...]:
        return self.siege.besiegers if self.siege else ()

    @property
    def defenders(self) -> list[int]:
        return parties.defenders(self.keep, self.garrison)

    @property
    def has_battle(self) -> bool:
        return any(battle.hex == self.place for battle in self.board.battles)

    def camp(self, task: Task | None = None) -> list[Army]:
        """The besiegers' armies, or those of them that have this task."""
        armies = parties.outside(self.field, self.besiegers)
        return [army for army in armies if task is None or task in army.tasks]

    def note(self, **changes: Any) -> None:
        """Change the siege, which must be under way."""
        sieges = self.board.realm.sieges
        sieges[self.place] = replace(sieges[self.place], **changes)

    def build(self, **changes: Any) -> None:
        keep = self.keep
        self.board.realm.keeps[self.place] = replace(keep, works=replace(keep.works, **changes))

    def strike(self, shp: int) -> None:
        """Damage the walls, and tell both sides of a breach or of their fall."""
        was, rules = self.keep, self.rules
        self.build(damage=min(walls.full_shp(was, rules), was.works.damage + shp))
        breaches = walls.breaches(self.keep, rules)
        if not walls.shp(self.keep, rules):
            self.tell_all("walls-down", calls=True)
        elif breaches > walls.breaches(was, rules):
            self.tell_all("breach-made", breaches=breaches)

    def fall(self, captor: int, kind: str) -> None:
        self.tell_all(kind, captor, calls=True, domain=captor, enemy=self.keep.domain)
        self.board.realm.keeps[self.place] = parties.taken(self.keep, captor)
        self.board.realm.sieges.pop(self.place, None)
        for army in self.field:
            if army.tasks:
                self.board.put(relieved(army, BESIEGING))

    def tell(self, readers: Iterable[int], kind: str, /, **particulars: Any) -> None:
        for reader in dict.fromkeys(readers):
            self.board.tell(reader, kind, name=self.keep.name, hex=self.place, **particulars)

    def tell_all(self, kind: str, /, *others: int, calls: bool = False, **particulars: Any) -> None:
        """Both sides, and with `calls` the GM's inbox."""
        self.tell((*self.besiegers, *others, *self.defenders), kind, **particulars)
        if calls:
            self.tell_gm(kind, calls=True, **particulars)

    def tell_gm(self, kind: str, /, **particulars: Any) -> None:
        self.board.tell_gm(kind, name=self.keep.name, hex=self.place, **particulars)

    def is_news(self, to: int, kind: str) -> bool:
        """True the first time in a turn that it is asked for this army or domain."""
        fresh = (to, kind) not in self._told
        self._told.add((to, kind))
        return fresh

    def hinder(self, army: Army, why: str, /, **particulars: Any) -> None:
        """Its order stands, but cannot be carried out today."""
        if self.is_news(army.serial, why):
            self.board.tell(army.domain, why, army=army.name, hex=self.place, **particulars)

    def give_up(self, army: Army, tasks: Container[Task], why: str) -> None:
        self.board.put(relieved(army, tasks))
        self.hinder(army, why)

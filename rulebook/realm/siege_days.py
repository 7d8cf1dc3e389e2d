"""The steps of a turn at the strongholds, in the order in which they are played."""

from collections.abc import Iterable

from rulebook.board import Board
from rulebook.days import is_saturday
from rulebook.encounters import Encounters
from rulebook.hexes import Hex
from rulebook.realm import besieging, garrisons, walls
from rulebook.realm.scenes import Scene
from rulebook.realm.sieges import BESIEGING, DEFENDING
from rulebook.realm.supply import is_shut_in
from rulebook.terms import Quarters

_TASKS = frozenset((*BESIEGING, *DEFENDING))


class SiegeDays:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._scenes: dict[Hex, Scene] = {}

    def open_turn(self) -> None:
        """Orders, treaties and the GM may have changed anything since the last."""
        for scene in self._at([*self._garrisoned(), *self.board.realm.sieges]):
            garrisons.turn_out(scene)
            besieging.review(scene)
            garrisons.force_choice(scene)

    def before_march(self, encounters: Encounters) -> None:
        for scene in self._astir():
            garrisons.go_in(scene)
            garrisons.sally_or_surrender(scene, encounters)
            for army in scene.garrison:
                if army.order.route and is_shut_in(army, self.board.realm.sieges):
                    scene.hinder(army, "kept-in")

    def after_march(self, encounters: Encounters) -> None:
        for scene in self._astir():
            besieging.review(scene)
            garrisons.go_in(scene)
            garrisons.repair(scene)
            besieging.press(scene, encounters)
            if scene.siege:
                garrisons.join_relief(scene, encounters)

    def end_week(self) -> None:
        for scene in self._at(self.board.realm.sieges):
            besieging.shore_mine(scene)
            garrisons.eat(scene)

    def close_turn(self) -> None:
        realm = self.board.realm
        for scene in self._at(self._scenes):
            _sum_up(scene)
        if is_saturday(self.board.day):
            warned = (keep.hex for keep in realm.keeps.values() if keep.works.warned_on)
            for scene in self._at([*self._garrisoned(), *warned]):
                if scene.place in realm.keeps and not scene.siege:
                    garrisons.heed_warning(scene)

    def _garrisoned(self) -> list[Hex]:
        return [a.hex for a in self.board.armies.values() if a.quarters is Quarters.GARRISON]

    def _astir(self) -> list[Scene]:
        armies = self.board.armies.values()
        ordered = (a.hex for a in armies if a.order.duty and not _TASKS.isdisjoint(a.tasks))
        return self._at([*ordered, *self.board.realm.sieges])

    def _at(self, places: Iterable[Hex]) -> list[Scene]:
        ordered = sorted(set(places))
        for place in ordered:
            if place not in self._scenes:
                self._scenes[place] = Scene(self.board, place)
        return [self._scenes[place] for place in ordered]


def _sum_up(scene: Scene) -> None:
    """The turn's bombardment and repairs, for those who are still on either side."""
    tally = scene.tally
    if struck := tally["battered", 0]:
        left = walls.shp(scene.keep, scene.rules)
        scene.tell_all("bombarded", days=tally["days", 0], shp=struck, left=left)
    for (what, domain), amount in sorted(tally.items()):
        if what == "ammunition" and amount:
            scene.tell([domain], "ammunition-spent", gp=amount)
        elif what == "mended" and amount and domain == scene.keep.domain:
            scene.tell(scene.defenders, "walls-mended", shp=amount)

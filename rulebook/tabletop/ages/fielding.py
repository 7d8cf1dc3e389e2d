"""Bringing an army to the table."""

from msgspec import Struct

from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.tabletop.ages.checks import faults
from rulebook.tabletop.ages.costs import cost
from rulebook.tabletop.ages.lists import MAX_CORPS, MAX_UNITS, ArmyList, Commander
from rulebook.tabletop.ages.state import Army, Battle, Leader, Phase, Troop, Wing
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import side_name


class FieldArmy(Struct, frozen=True, tag="ages-field"):
    """It takes the place of the side's earlier list. The game begins once both sides have one."""

    side: int
    name: str
    army: ArmyList
    free: bool = False
    """Free of the points rules, as a campaign army is. Only a referee may, for either side."""
    generals_corps: int | None = None

    def apply(self, state: Battle, hand: Hand) -> None:
        if self.free:
            hand.require_referee()
        else:
            hand.require(self.side)
        if state.phase is not Phase.LISTS:
            raise Refusal("ages-lists-are-in")
        if not self.free and (found := faults(self.army, hand.book)):
            raise found[0]
        units = [(at, unit) for at, corps in enumerate(self.army.corps) for unit in corps.units]
        if not 0 < len(units) <= MAX_UNITS or len(self.army.corps) > MAX_CORPS:
            raise Refusal("ages-unplayable", units=MAX_UNITS, corps=MAX_CORPS)
        army = state.armies[self.side] = Army(
            clean_name(self.name),
            self.army.age,
            Leader(self.army.general or Commander()),
            [Wing(corps.name, Leader(corps.commander or Commander())) for corps in self.army.corps],
            [
                Troop(self.side, number, corps, unit, cost(unit, hand.book))
                for number, (corps, unit) in enumerate(units, 1)
            ],
            self.free,
            generals_corps=self.generals_corps,
        )
        hand.tell(
            "ages-fielded-free" if self.free else "ages-fielded",
            side=side_name(self.side),
            name=army.name,
            units=len(units),
            points=army.points,
        )
        if all(state.armies):
            state.phase = Phase.OMENS

"""The tempers of a viewer's own units, and their loyalty rolls."""

from dataclasses import dataclass

from battles.realm import sieges_by_hex
from rulebook import codec
from rulebook.armies import Army, Unit
from rulebook.events import Tidings
from rulebook.hexes import Hex
from rulebook.realm.loyalty import rolls_loyalty
from rulebook.realm.loyalty_rolls import Tested
from rulebook.realm.sieges import Siege
from rulebook.terms import Quarters
from sunset.knowledge.viewer import Viewer
from sunset.words import tempers, terms


@dataclass(frozen=True)
class TemperView:
    loyalty: int
    grumbles: bool
    calamities: str
    """Those for which it has yet to roll."""
    words: str


@dataclass(frozen=True)
class LoyaltyRollView:
    unit: str
    division: str
    causes: str
    dice: tuple[int, ...]
    loyalty: int
    further: int
    total: int
    answer: str
    parts: bool


def shows_loyalty(viewer: Viewer, army: Army) -> bool:
    """A garrison knows whether it is blockaded."""
    sieges = viewer.once(_sieges) if army.quarters is Quarters.GARRISON else {}
    return rolls_loyalty(army, viewer.campaign.switches, sieges)


def temper_view(unit: Unit) -> TemperView | None:
    if (temper := unit.temper) is None:
        return None
    suffered = tempers.calamities(temper.calamities)
    return TemperView(temper.loyalty, temper.grumbled, suffered, tempers.temper(temper))


def rolls_in(viewer: Viewer, news: Tidings) -> tuple[LoyaltyRollView, ...]:
    if news.kind != "loyalty-rolled":
        return ()
    return tuple(
        LoyaltyRollView(
            unit=f"{tempers.troop(unit.type, viewer.rules)}, {terms.men(unit.men)}",
            division=unit.division,
            causes=tempers.calamities(roll.calamities),
            dice=roll.dice,
            loyalty=roll.loyalty,
            further=roll.further,
            total=roll.total,
            answer=str(tempers.ANSWERS[roll.answer]),
            parts=roll.answer.parts,
        )
        for unit in codec.load(list[Tested], news.particulars["units"])
        for roll in unit.rolls
    )


def _sieges(viewer: Viewer) -> dict[Hex, Siege]:
    return sieges_by_hex(viewer.campaign)

"""The forms of the Three Ages game sheet, each of which acts for a whole side."""

from collections.abc import Iterable

from django import forms
from django.utils.translation import pgettext

from rulebook.tabletop.ages.combat import Tick, Ticks
from rulebook.tabletop.ages.ending import Concede, OfferDraw, Pursue
from rulebook.tabletop.ages.fielding import FieldArmy
from rulebook.tabletop.ages.lists import MAX_CORPS
from rulebook.tabletop.ages.morale import TakeTests
from rulebook.tabletop.ages.omens import DECK, RANKS, SUITS, DrawOmen, PlayOmen
from rulebook.tabletop.ages.orders import GiveOrders, RollOrders
from rulebook.tabletop.ages.sequence import Finish
from rulebook.tabletop.ages.state import Battle, Order, Ref
from rulebook.tabletop.hand import SIDES, Action
from sunset.knowledge.tabletop.ages_board import key_of
from sunset.knowledge.tabletop.ages_now import list_choices
from sunset.knowledge.tabletop.ages_shares import tick_value
from sunset.web.tabletop.forms import ActionForm


def among(values: Iterable[object]) -> list[tuple[str, str]]:
    """Choices that the template words itself."""
    return [(str(value), str(value)) for value in values]


class GameForm(ActionForm):
    """Fields are unlabelled unless a person can leave them unfilled."""

    @property
    def state(self) -> Battle:
        return self.sitter.seen(Battle)

    @property
    def refs(self) -> dict[str, Ref]:
        return {key_of(troop.ref): troop.ref for troop in self.state.troops}

    def add_unit(self, name: str, required: bool = True) -> None:
        self.fields[name] = forms.TypedChoiceField(
            label=pgettext("ages", "Unit"),
            choices=among(self.refs),
            coerce=self.refs.__getitem__,
            required=required,
            empty_value=None,
        )

    def add_units(self) -> None:
        self.fields["unit"] = forms.TypedMultipleChoiceField(
            label=pgettext("ages", "Unit"), choices=among(self.refs), coerce=self.refs.__getitem__
        )

    def add_ticks(self) -> None:
        ticks = {tick_value(t, tick): (t.ref, tick) for t in self.state.troops for tick in Tick}
        self.fields["tick"] = forms.TypedMultipleChoiceField(
            label="", choices=among(ticks), coerce=ticks.__getitem__, required=False
        )

    @property
    def ticks(self) -> Ticks:
        return tuple(sorted(set(self.cleaned_data["tick"])))


class SideForm(GameForm):
    def build(self) -> None:
        self.fields["side"] = forms.TypedChoiceField(label="", choices=among(SIDES), coerce=int)

    @property
    def side(self) -> int:
        return self.own_side(self.cleaned_data["side"])


class FieldForm(SideForm):
    code = "field"
    free = forms.BooleanField(required=False)

    def build(self) -> None:
        super().build()
        self.lists = {choice.value: choice for choice in list_choices(self.sitter)}
        self.fields["army"] = forms.ChoiceField(
            label=pgettext("ages", "Army"), choices=among(self.lists)
        )

    def action(self) -> Action:
        choice = self.lists[self.cleaned_data["army"]]
        return FieldArmy(self.side, choice.name, choice.record, self.cleaned_data["free"])


class DrawForm(SideForm):
    code = "draw"

    def action(self) -> Action:
        return DrawOmen(self.side)


class CardForm(SideForm):
    code = "card"

    def build(self) -> None:
        super().build()
        ranks = among(range(1, RANKS + 1))
        self.fields["suit"] = forms.ChoiceField(
            label=pgettext("ages", "Suit"), choices=among(SUITS)
        )
        self.fields["rank"] = forms.ChoiceField(label=pgettext("ages", "Rank"), choices=ranks)

    def action(self) -> Action:
        return DrawOmen(self.side, DECK.index("{suit}-{rank}".format_map(self.cleaned_data)))


class OmenForm(SideForm):
    code = "omen"

    def build(self) -> None:
        super().build()
        self.add_unit("unit", required=False)

    def action(self) -> Action:
        return PlayOmen(self.side, self.cleaned_data["unit"])


class OrdersForm(SideForm):
    code = "orders"

    def build(self) -> None:
        super().build()
        for index in range(MAX_CORPS):
            self.fields[f"order-{index}"] = forms.TypedChoiceField(
                label="", choices=among(Order), coerce=Order, required=False, empty_value=None
            )

    def action(self) -> Action:
        orders = (self.cleaned_data[f"order-{index}"] for index in range(MAX_CORPS))
        return GiveOrders(self.side, tuple(orders))


class LeaderlessForm(SideForm):
    code = "leaderless"

    def action(self) -> Action:
        return RollOrders(self.side)


class FinishForm(GameForm):
    code = "finish"

    def build(self) -> None:
        self.fields["side"] = forms.TypedMultipleChoiceField(
            label="", choices=among(SIDES), coerce=int
        )

    def action(self) -> Action:
        return Finish(tuple(sorted(set(self.cleaned_data["side"]))))


class TestsForm(SideForm):
    code = "tests"

    def build(self) -> None:
        super().build()
        self.add_ticks()

    def action(self) -> Action:
        return TakeTests(self.side, self.ticks)


class PursueForm(GameForm):
    code = "pursue"
    chase = forms.BooleanField(required=False)

    def action(self) -> Action:
        return Pursue(self.cleaned_data["chase"])


class ConcedeForm(SideForm):
    code = "concede"

    def action(self) -> Action:
        return Concede(self.side)


class OfferForm(GameForm):
    code = "offer"
    stands = forms.BooleanField(required=False)

    def action(self) -> Action:
        return OfferDraw(tuple(self.sitter.sides), self.cleaned_data["stands"])


SHEET_FORMS = (
    FieldForm,
    DrawForm,
    CardForm,
    OmenForm,
    OrdersForm,
    LeaderlessForm,
    FinishForm,
    TestsForm,
    PursueForm,
    ConcedeForm,
    OfferForm,
)

"""A game with just enough rules to try what both real games share. It stands in for Three Ages."""

from contextlib import contextmanager
from dataclasses import replace as copy_with
from unittest.mock import patch

from django import forms
from django.test import override_settings
from django.urls import path
from msgspec import Struct, field
from msgspec.structs import replace

from rulebook.refusal import Refusal
from rulebook.tabletop.games import GAMES
from rulebook.tabletop.log import Modifier, Term
from sunset.web import urls
from sunset.web.tabletop.forms import ActionForm
from sunset.web.tabletop.pages import serve, table_page
from sunset.words import tabletop as words

LINES = {"toy-throw": "%(side)s throws", "toy-hide": "Hidden: %(word)s", "toy-next": "Next round"}


class Toy(Struct):
    round: int = 1
    scores: list[int] = []
    hidden: list[str] = field(default_factory=lambda: ["", ""])

    @property
    def moment(self):
        return str(self.round)

    @property
    def over(self):
        return self.round > 3

    def seen_by(self, sides):
        return replace(self, hidden=[word * (s in sides) for s, word in enumerate(self.hidden)])


class Throw(Struct, frozen=True, tag=True):
    """Two d6, and a d20 if either is a six."""

    side: int

    def apply(self, state, hand):
        hand.require(self.side)
        side, pikes = Term("side", str(self.side)), hand.book.modifier("cost.pikes")
        dice = hand.roll("toy-throw", 6, 2, [pikes, Modifier(side, -1)], 4, side=side).dice
        state.scores += dice
        if 6 in dice:
            state.scores += hand.roll("toy-throw", 20, side=side).dice


class Hide(Struct, frozen=True, tag=True):
    side: int
    word: str

    def apply(self, state, hand):
        state.hidden[self.side] = self.word
        if not hand.commands(self.side):
            raise Refusal("table-not-your-side")
        hand.whisper(self.side, "toy-hide", word=self.word)


class Next(Struct, frozen=True, tag=True):
    reveals: bool = False

    def apply(self, state, hand):
        state.round += 1
        hand.reveals = self.reveals
        hand.tell("toy-next")


class ThrowForm(ActionForm):
    code = "throw"
    side = forms.IntegerField(label="Side", min_value=0, max_value=1)

    def action(self):
        return Throw(self.cleaned_data["side"])


@table_page
def page(request, sitter):
    return serve(request, sitter, "tabletop/table.html", kinds=[ThrowForm])


urlpatterns = [path("tables/<key:table>/ages/", page, name="ages-sheet"), *urls.urlpatterns]


@contextmanager
def toy_game():
    with (
        patch.dict(GAMES, ages=copy_with(GAMES["ages"], state=Toy)),
        patch.dict(words.LINES, LINES),
        override_settings(ROOT_URLCONF=__name__),
    ):
        yield

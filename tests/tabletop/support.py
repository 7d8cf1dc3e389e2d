"""Tables with people at them, and actions played with chosen dice."""

from contextlib import contextmanager

import pytest
from django.test import Client
from django.urls import reverse

from accounts.people import account_named
from rulebook import codec
from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.games import GAMES
from rulebook.tabletop.hand import Hand
from sunset.words.tabletop import sentence, value_label, value_text, worded
from tabletop.playing import Actor, act
from tabletop.tables import open_table
from tests.support import everything_stored

REFEREE = Actor("gm", None, True)
RED, BLUE = Actor("west", 0, False), Actor("east", 1, False)


def played(game, state, action, *dice, side=None, entered=None):
    """Apply it in the rulebook alone, using up exactly these dice. Every line must have words."""
    hand = Hand(Book(game, entered), side, side is None, typed=dice)
    action.apply(state, hand)
    assert hand.typed == [], "dice left over"
    for line in hand.lines:
        assert "%(" not in sentence(line)
        assert all(value_label(basis.key) and value_text(basis) for basis in line.basis)
        assert all(worded(each.reason) for each in (line.roll.modifiers if line.roll else ()))
    return hand


def laid(game, name="Friday night", **columns):
    """A table that gm referees, where west plays Red and east Blue."""
    table = open_table(account_named("gm"), game, name)
    for actor in (RED, BLUE):
        table.seats.create(user=account_named(actor.name), side=actor.side)
    for column, value in columns.items():
        setattr(table, column, value)
    table.save()
    return table


def take(table, action, *dice, by=REFEREE):
    """A stored step. Dice beyond these are rolled."""
    step = act(table.pk, by, action, typed=dice)
    table.refresh_from_db()
    return step


def state_of(table):
    table.refresh_from_db()
    return codec.load(GAMES[table.game].state, table.state)


@contextmanager
def nothing_stored():
    before = everything_stored()
    yield
    assert everything_stored() == before


@contextmanager
def refused_with(code):
    with nothing_stored(), pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code


class Phone:
    """One person's browser at a table."""

    def __init__(self, table, name):
        self.table, self.user, self.client = table, account_named(name), Client()
        self.client.force_login(self.user, "django.contrib.auth.backends.ModelBackend")

    def url(self, route, *args):
        return reverse(route, args=[self.table.key, *args])

    def get(self, route, *args, **query):
        return self.client.get(self.url(route, *args), query)

    def post(self, route, do, *args, **fields):
        """As from a page that is up to date, unless `version` and `moment` say otherwise."""
        shown = {"moment": state_of(self.table).moment, "version": self.table.version}
        return self.client.post(self.url(route, *args), {"do": do, **shown, **fields})

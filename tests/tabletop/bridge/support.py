"""Bringing the battle between West and East to a table, and its game to an end."""

from django.urls import reverse

from accounts.people import account_named
from rulebook import codec
from rulebook.tabletop.ages.state import Degree, Disorder, Ending, Fate, Phase, Place
from sunset.turns import tabling
from tabletop.bridging import draft_of, posting_of, stamp
from tests.battles.support import the_fight
from tests.support import act
from tests.tabletop.support import state_of


def sent(campaign):
    """The table, on which West is Red."""
    fight, gm = the_fight(campaign), account_named("gm")
    tabling.send(act(campaign), fight.row.key, fight.edition, gm, "Ford", stamp(draft_of(fight)))
    return posting_of(the_fight(campaign)).table


def ended(table):
    """Red wins. Blue's first unit is destroyed, its second routs and its second commander falls."""
    state = state_of(table)
    state.phase, state.turn, state.ending = Phase.OVER, 4, Ending.WILL
    state.winner, state.degree = 0, Degree.CLEAR
    blue = state.army(1)
    blue.troops[0].place, blue.troops[1].disorder = Place.DESTROYED, Disorder.ROUTING
    blue.corps[1].leader.fate = Fate.LOST
    table.state = codec.dump(state)
    table.save()
    return table


def returned(campaign):
    table = ended(sent(campaign))
    tabling.bring_home(act(campaign), the_fight(campaign).row.key, table.key)
    return table


def at(visitor, table, route="table-seats", **fields):
    url = reverse(route, args=[table.key])
    return visitor.client.post(url, fields, follow=True) if fields else visitor.client.get(url)


def is_open(table):
    table.refresh_from_db()
    return not table.closed

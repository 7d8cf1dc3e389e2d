"""Small games of Three Ages of Rome, set at the phase that a test is about."""

import pytest

from rulebook.refusal import Refusal
from rulebook.tabletop.ages.fielding import FieldArmy
from rulebook.tabletop.ages.lists import ArmyList, Commander, Corps, Kind, Unit
from rulebook.tabletop.ages.state import Battle, Mark, Order, Phase
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand
from sunset.words.refusals import explain
from tests.tabletop.support import played

FOOT, BOWS = Unit(Kind.MASSED_FOOT), Unit(Kind.ARCHERS)
R1, R2, R3, B1, B2 = (0, 1), (0, 2), (0, 3), (1, 1), (1, 2)


def army(*corps):
    return ArmyList(general=Commander(), corps=[Corps("", Commander(), list(c)) for c in corps])


def staged(phase, red=(FOOT,), blue=(FOOT,)):
    """Turn 1, with orders to attack. Each side has these units, and a second corps to make 30."""
    state = Battle()
    for side, units in enumerate((red, blue)):
        reserve = [FOOT] * (15 - len(units))
        FieldArmy(side, "Army", army(units, reserve), True).apply(
            state, Hand(Book("ages"), 0, True)
        )
        for wing in state.army(side).corps:
            wing.order = Order.ATTACK
    state.phase, state.turn = phase, int(phase is not Phase.OMENS)
    for troop in state.troops:
        if phase is Phase.SHOOTING and troop.corps == 0:
            troop.volley = troop.disorder
    return state


def contact(red=(FOOT,), blue=(FOOT,)):
    """A melee phase in which R1 has charged, and so has R15, which keeps the phase open."""
    state = staged(Phase.MELEE, red, blue)
    for ref in (R1, (0, 15)):
        unit(state, ref).marks.append(Mark.CHARGED)
    return state


def unit(state, ref):
    return state.army(ref[0]).troops[ref[1] - 1]


def put(state, ref, **facts):
    for name, value in facts.items():
        setattr(unit(state, ref), name, value)


def do(state, action, *dice, side=None, **entered):
    """`entered` has open values by their keys, without the game."""
    values = {f"ages.{key}": str(value) for key, value in entered.items()}
    return played("ages", state, action, *dice, side=side, entered=values)


def refused(state, action, *dice, side=None):
    with pytest.raises(Refusal) as caught:
        do(state, action, *dice, side=side)
    assert "%" not in explain(caught.value)
    return caught.value.code


def rolls(hand, code):
    return [line.roll for line in hand.lines if line.code == code]

"""Casualties, spoils and experience."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.armies import Named
from rulebook.battle.aftermath import (
    Aftermath,
    Bill,
    Toll,
    experience,
    reckon,
    share_experience,
    spoils,
    toll,
)
from rulebook.battle.log import Bearing
from rulebook.battle.setup import OFF_FIELD
from tests.rulebook.battle.staging import (
    HIT,
    HOLD,
    SL,
    WITHDRAW,
    Bout,
    rider,
    setup_of,
    side,
    unit,
)
from tests.rulebook.builders import quick

TABLE = SL.battle.aftermath
UNTOUCHED = Toll(Bearing.STEADY, True)


def counts(paid):
    return paid.dead, paid.wounded, paid.prisoners, paid.deserters


def destroyed(men, lost=True):
    return toll(men, Bearing.DESTROYED, True, lost, TABLE)


@pytest.mark.parametrize(
    ("men", "bearing", "won", "lost"),
    [
        (120, "destroyed", (60, 60, 0, 0), (60, 0, 60, 0)),
        (15, "destroyed", (8, 7, 0, 0), (8, 0, 7, 0)),
        (1, "destroyed", (1, 0, 0, 0), (1, 0, 0, 0)),
        (120, "routed", (30, 15, 0, 15), (30, 0, 15, 15)),
        (30, "routed", (8, 4, 0, 4), (8, 0, 4, 4)),
        (10, "routed", (3, 1, 0, 2), (3, 0, 2, 1)),
        (1, "routed", (1, 0, 0, 0), (1, 0, 0, 0)),
        (120, "wavering", (0, 0, 0, 0), (0, 0, 0, 0)),
        (120, "disordered", (0, 0, 0, 0), (0, 0, 0, 0)),
    ],
)
def test_the_dead_the_returning_the_prisoners_and_the_deserters(men, bearing, won, lost):
    found = [counts(toll(men, Bearing(bearing), True, beaten, TABLE)) for beaten in (False, True)]
    assert found == [won, lost]


@pytest.mark.parametrize(("lost", "remain"), [(False, 75), (True, 60)])
def test_of_120_men_routed_there_remain(lost, remain):
    paid = toll(120, Bearing.ROUTED, True, lost, TABLE)
    assert 120 - paid.absent + paid.wounded == remain


@quick(200)
@given(st.integers(1, 2000), st.sampled_from(Bearing), st.booleans())
def test_no_unit_loses_more_men_than_it_had(men, bearing, lost):
    paid = toll(men, bearing, True, lost, TABLE)
    assert min(counts(paid)) >= 0
    assert paid.absent == men if bearing is Bearing.DESTROYED else paid.absent <= men


def reckoned(red, blue, **terms):
    """Each side has lost one unit of four."""
    four = [unit()] * 4
    bout = Bout(
        side(*four),
        side(*four, unit(1, OFF_FIELD), officers=[rider(3)], **terms),
        red_attack=[HIT],
        blue_attack=[HIT],
    )
    return reckon(bout.orders(red, blue).run().field)


@pytest.mark.parametrize(
    ("red", "blue", "prisoners", "yielding"),
    [(HOLD, WITHDRAW, [0, 60], 1), (WITHDRAW, HOLD, [60, 0], 0), (WITHDRAW, WITHDRAW, [0, 0], 0)],
)
def test_only_a_loser_gives_prisoners_and_after_a_draw_the_attacker_yields(
    red, blue, prisoners, yielding
):
    aftermath = reckoned(red, blue)
    assert [sum(paid.prisoners for paid in bill.tolls) for bill in aftermath.bills] == prisoners
    assert aftermath.yielding == yielding


def test_a_cornered_loser_surrenders_whole():
    bill = reckoned(HOLD, WITHDRAW, cornered=True).bills[1]
    assert [*map(counts, bill.tolls)] == [(60, 0, 60, 0), *[(0, 0, 120, 0)] * 4]
    assert (bill.surrendered, bill.fates) == (True, ("captured",))


@pytest.mark.parametrize("blue", [HOLD, WITHDRAW])
def test_a_cornered_side_that_does_not_lose_does_not(blue):
    assert not reckoned(WITHDRAW, blue, cornered=True).bills[1].surrendered


def test_spoils_of_61600_gp():
    beaten = side(*[unit(men=60, wage_gp=60)] * 7, *[unit(men=120, wage_gp=12)] * 10, unit())
    # 7 x 30 + 4 x 60 + 5 x 20 prisoners.
    routed = [Toll(Bearing.ROUTED, True, dead=30, prisoners=taken) for taken in (*[20] * 5, 0)]
    tolls = (*[destroyed(60)] * 7, *[destroyed(120)] * 4, *routed, UNTOUCHED)
    aftermath = Aftermath(0, 0, (Bill((destroyed(120, False),), ()), Bill(tolls, ())))
    assert sum(paid.prisoners for paid in tolls) == 550
    assert spoils(setup_of(side(unit()), beaten), aftermath, TABLE) == 61_600


def earned(defeated, lost, winner=0):
    """By a leader, commanders of 3, 2 and 1 units, and an officer without a post."""
    units = [unit(division=Named(d, ""), men=1, xp=lost) for d in (1, 2, 2, 2, 3, 3, 4)]
    officers = [*(rider(0, division=d) for d in (1, 2, 3, 4)), rider(0)]
    setup = setup_of(side(*units, officers=officers), side(unit(men=1, xp=defeated), unit()))
    bills = Bill((destroyed(1), *[UNTOUCHED] * 6), ()), Bill((destroyed(1), UNTOUCHED), ())
    aftermath = Aftermath(winner, 0, bills)
    return experience(setup, aftermath, TABLE), spoils(setup, aftermath, TABLE)


def test_14400_xp_defeated_and_1800_lost():
    assert earned(14_400, 1_800)[0] == [6_300, 3_150, 2_100, 1_050, 0]


def test_a_costly_victory_earns_no_xp():
    assert earned(100, 1_800)[0] == [0] * 5


def test_a_draw_earns_nothing():
    assert earned(14_400, 1_800, winner=None) == ([], 0)


@pytest.mark.parametrize("commands", [[], [0]])
def test_a_leader_with_no_other_commanders_takes_all(commands):
    assert share_experience(901, commands, TABLE) == [901, *commands]


@quick()
@given(st.integers(0, 10**6), st.lists(st.integers(0, 9), max_size=8))
def test_the_shares_add_up_but_for_rounding(total, commands):
    assert total - len(commands) <= sum(share_experience(total, commands, TABLE)) <= total

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.armies import Duty, Order
from rulebook.dice import Dice
from rulebook.events import Aside, Tidings
from rulebook.realm.estates import Claim, Estate, Settled
from rulebook.realm.occupation import weigh
from rulebook.realm.pillage import Throw, spoils
from rulebook.realm.provinces import extent
from rulebook.realm.state import Realm
from rulebook.realm.strongholds import Keep
from rulebook.realm.switches import Switches
from rulebook.terms import Quarters, Task
from rulebook.treaties import Pact, Treaties
from tests.rulebook.builders import (
    BLUE,
    GREEN,
    GREY,
    RED,
    RULES,
    army,
    at,
    changed,
    events_of,
    find,
    play_day,
    play_week,
    quick,
    sent,
    world,
)

ROWS = range(10, 31)
LAND = Estate(BLUE, 500)
PROVINCE = replace(LAND, conqueror=RED, hexes=tuple(map(at, ROWS)))
ALLIED, PEACE = Pact.ALLIANCE, Pact.PEACE


def paid(serial, gp, row=None):
    """Light foot, at 6 gp a man. Each domain has a hex of its own in blue's land."""
    return army(serial, at(row or 10 + serial // 10 * 4), men=gp // 6)


def war(*armies, estate=LAND, pacts=None, day=1, **realm):
    owners = dict.fromkeys(map(at, ROWS), estate.lord)
    realm = Realm(estates=(estate,), **realm)
    return world(*armies, owners=owners, treaties=Treaties(pacts or {}), realm=realm, day=day)


def estate_of(outcome):
    return outcome.state.realm.estates[0]


def heard(outcome, domain):
    return [(e.kind, e.particulars) for e in events_of(outcome, Tidings) if e.domain == domain]


def asides(outcome, *kinds):
    return [event for event in events_of(outcome, Aside) if event.kind in kinds]


def test_worked_figure_6000_against_1200_over_500_families_is_occupied():
    state = war(paid(11, 6000), paid(21, 1200))
    [weight] = weigh(BLUE, state.armies, state.treaties, RULES)
    assert Fraction(weight.excess, 500) == Fraction("9.6")
    outcome = play_day(state)
    assert estate_of(outcome).occupier == estate_of(outcome).payee == RED
    assert heard(outcome, RED) == [("occupation-won", {"domain": BLUE})]
    assert heard(outcome, BLUE) == [("land-occupied", {"domain": BLUE, "enemy": RED})]
    [told] = asides(outcome, "occupation-begun")
    assert (told.particulars["invaders_gp"], told.particulars["defenders_gp"]) == (6000, 1200)


@pytest.mark.parametrize(
    ("settled", "gp"),
    [(Settled.CIVILISED, 1200), (Settled.BORDERLANDS, 1800), (Settled.OUTLANDS, 2400)],
)
def test_the_excess_must_be_more_than_the_class_asks(settled, gp):
    land = Estate(BLUE, 600, settled=settled)
    assert estate_of(play_day(war(paid(11, gp), estate=land))).occupier is None
    assert estate_of(play_day(war(paid(11, gp + 6), estate=land))).occupier == RED


@pytest.mark.parametrize(
    ("wages", "pacts", "occupier"),
    [
        ({11: 600, 31: 660}, {}, None),
        ({11: 600, 31: 660}, {(RED, GREEN): ALLIED}, GREEN),
        ({11: 600, 31: 660}, {(RED, GREEN): ALLIED, (BLUE, GREEN): PEACE}, None),
        ({11: 1200, 31: 600}, {(BLUE, GREEN): ALLIED}, None),
        ({11: 1200, 31: 600}, {(BLUE, GREEN): PEACE}, RED),
        ({11: 1200, 31: 600}, {(BLUE, GREEN): ALLIED, (RED, GREEN): PEACE}, RED),
        ({11: 1200, 31: 1800}, {}, GREEN),
        ({11: 6000}, {(RED, BLUE): PEACE}, None),
        ({11: 6000}, {(RED, BLUE): ALLIED}, None),
    ],
)
def test_whose_troops_count(wages, pacts, occupier):
    armies = (paid(serial, gp) for serial, gp in wages.items())
    assert estate_of(play_day(war(*armies, pacts=pacts))).occupier == occupier


@pytest.mark.parametrize(
    ("defender", "occupier"),
    [
        (replace(paid(21, 600), quarters=Quarters.GARRISON), None),
        (replace(paid(21, 600), quarters=Quarters.LAIR), RED),
        (paid(21, 600, row=35), RED),
    ],
)
def test_which_defenders_count(defender, occupier):
    state = war(paid(11, 1200), defender, keeps=(Keep(defender.hex, "Keep", BLUE, 9000),))
    assert estate_of(play_day(state)).occupier == occupier


def test_an_occupier_with_enough_stays_and_land_without_families_has_none():
    held = replace(LAND, occupier=RED)
    assert estate_of(play_day(war(paid(11, 1200), paid(31, 6000), estate=held))).occupier == RED
    assert estate_of(play_day(war(paid(11, 6000), estate=Estate(BLUE)))).occupier is None


def test_occupation_ends_when_the_invader_leaves_unless_the_gm_has_decreed_it():
    held, leaving = replace(LAND, occupier=RED), sent(paid(11, 1200, row=10), at(8))
    outcome = play_day(war(leaving, estate=held))
    assert estate_of(outcome).occupier is None
    assert [kind for d in (RED, BLUE) for kind, _ in heard(outcome, d)] == [
        "occupation-lost",
        "land-freed",
    ]
    assert estate_of(play_day(war(leaving, estate=replace(held, decreed=True)))).occupier == RED


def test_only_the_gm_is_told_of_an_invasion_and_called_for_its_first_army():
    first, second = sent(army(11, at(9)), at(14)), sent(army(12, at(2)), at(11))
    outcome = play_week(war(first, second))
    told = [
        (e.particulars["army"], e.particulars["hex"], e.calls) for e in asides(outcome, "invaded")
    ]
    assert told == [("Army 11", at(10), True), ("Army 12", at(10), False)]
    assert heard(outcome, BLUE) == []
    assert not asides(play_week(war(first, pacts={(RED, BLUE): PEACE})), "invaded")


def test_an_army_that_crosses_within_a_day_has_invaded():
    state = world(sent(army(11, at(1)), at(4)), owners={at(2): BLUE})
    assert len(asides(play_day(state), "invaded")) == 1


@pytest.mark.parametrize(
    ("holder", "row", "hidden", "claim"),
    [
        (BLUE, 20, False, None),
        (GREEN, 20, False, None),
        (BLUE, 20, True, Claim.BUT_FOR_HIDDEN),
        (RED, 20, False, Claim.FULL),
        (GREY, 20, False, Claim.FULL),
        (BLUE, 35, False, Claim.FULL),
    ],
)
def test_the_gm_is_called_once_when_no_stronghold_holds_out(holder, row, hidden, claim):
    keep = Keep(at(row), "Keep", holder, 9000, hidden)
    outcome = play_week(war(paid(11, 1200), keeps=(keep,), pacts={(BLUE, GREEN): ALLIED}))
    calls = [event.kind for event in events_of(outcome, Aside) if event.calls]
    assert calls == ([f"claim-{claim}"] if claim else [])
    assert estate_of(outcome).conqueror is None
    assert heard(outcome, RED) == [("occupation-won", {"domain": BLUE})]


def test_a_province_is_counted_apart_from_its_lords_homeland():
    estates, owners = (Estate(RED), PROVINCE), dict.fromkeys(map(at, range(1, 21)), RED)
    assert extent(estates[0], estates, owners) == set(map(at, range(1, 10)))
    assert extent(PROVINCE, estates, owners) == set(map(at, range(10, 21)))
    assert estate_of(play_day(war(paid(21, 1200), estate=PROVINCE))).occupier == BLUE


def pillager(serial, men, row=12):
    return replace(army(serial, at(row), men=men), order=Order(duty=Duty(at(row), (Task.PILLAGE,))))


@pytest.mark.parametrize(
    ("families", "men", "die"),
    [
        *((1, 600, 1), (500, 600, 1), (501, 2400, 3), (2500, 2400, 3), (2501, 7200, 4)),
        *((7500, 7200, 4), (7501, 12000, 6), (12500, 12000, 6), (12501, 24000, 8)),
    ],
)
def test_the_table_of_pillage(families, men, die):
    effort = RULES.conquest.effort(families)
    assert (effort.men, effort.die) == (men, die)


@pytest.mark.parametrize(
    ("share", "won"), [(1, (5500, 17500, 200, 150)), (Fraction(1, 4), (1375, 4375, 50, 37))]
)
def test_the_yield(share, won):
    assert spoils(500, Throw((2, 3, 6), 7, 4, 3), share, RULES.conquest.spoils) == won


@pytest.mark.parametrize(("treasury", "supply"), [(False, True), (True, False), (True, True)])
def test_armies_pillage_together_and_the_gm_sees_the_dice(treasury, supply):
    armies = pillager(11, 100), pillager(12, 200, row=20)
    outcome = play_day(war(*armies, estate=PROVINCE, switches=Switches(treasury, supply)))
    gold, provisions, _prisoners, ruin = asides(outcome, "pillage-dice")[0].particulars["dice"]
    assert len(gold) == 3
    lines = [250 * sum(gold), 250 * 5 * provisions][: treasury + (treasury and supply)]
    assert [entry.amount for entry in outcome.entries] == lines
    assert estate_of(outcome).families == 500 - 25 * ruin
    assert heard(outcome, BLUE) == [("land-pillaged", {"enemy": RED})]
    assert not any(each.tasks for each in outcome.state.armies)


def test_a_pillage_outlasts_the_turn_and_one_cut_short_yields_its_share():
    state = war(pillager(11, 30_000), estate=replace(PROVINCE, families=20_000))
    begun = play_day(state, Dice("long"))
    days = estate_of(begun).pillage.days
    assert days > 1
    assert estate_of(begun).families == 20_000
    called_off = play_day(changed(begun.state, replace(find(begun, 11), order=Order())))
    told = dict(heard(called_off, RED))["pillaged"]
    assert Fraction(told["work"], told["needed"]) == Fraction(1, days)
    assert estate_of(called_off).pillage is None


@pytest.mark.parametrize(
    ("estate", "why"),
    [
        (LAND, "pillage-unconquered"),
        (Estate(RED, 500), "pillage-unconquered"),
        (replace(PROVINCE, occupier=GREEN, decreed=True), "pillage-occupied"),
        (replace(PROVINCE, families=0), "pillage-empty"),
    ],
)
def test_a_pillage_that_cannot_be_done_says_why_once(estate, why):
    outcome = play_week(war(pillager(11, 30), estate=estate))
    assert [kind for kind, _told in heard(outcome, RED)] == [why]
    assert estate_of(outcome).families == estate.families


@quick(25)
@given(st.integers(1, 30_000), st.integers(1, 30_000), st.text("abc", max_size=3))
def test_a_pillage_ends_in_its_days_and_within_its_bounds(families, men, seed):
    state = war(pillager(11, men), estate=replace(PROVINCE, families=families), day=7)
    first = play_day(state, Dice(seed))
    week = play_week(first.state, Dice(seed))
    [done] = [e for each in (first, week) for e in asides(each, "pillage-dice")]
    assert done.day == 6 + dict(heard(first, RED))["pillage-begun"]["days"]
    share = min(1, Fraction(men, RULES.conquest.effort(families).men))
    assert int(3 * families * share) <= done.particulars["gold_gp"] <= 18 * families * share
    assert 0 <= estate_of(week).families == families - done.particulars["ruined"]

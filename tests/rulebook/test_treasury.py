"""Payday, recruits and the forecast."""

from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.board import Board
from rulebook.dice import Dice
from rulebook.events import Tidings
from rulebook.realm import payday, recruits
from rulebook.realm.estates import Estate
from rulebook.realm.forecast import Level, forecast
from rulebook.realm.levies import Levy
from rulebook.realm.sieges import Siege
from rulebook.realm.state import Realm
from rulebook.realm.strongholds import Keep
from rulebook.realm.switches import Switches
from rulebook.tables import rules_for
from rulebook.terms import Calamity, Quarters
from tests.rulebook.builders import (
    BLUE,
    FOOT,
    RED,
    RULES,
    army,
    at,
    play_day,
    play_week,
    quick,
    sent,
    world,
)

ON = Switches(treasury=True)
PLATOON = 30 * RULES.troops[FOOT].wage_gp
KEEP = Keep(at(5), "Tower", RED, 10_000)


def board_of(*armies, day=28, gold=0, switches=ON, **realm):
    realm = Realm(switches, {RED: gold}, **{"keeps": (KEEP,), **realm})
    return Board(world(*armies, day=day, realm=realm), RULES, Dice("fair"))


def lines(board):
    return [(entry.domain, entry.code, entry.amount) for entry in board.purses.entries]


def heard(board):
    return [event.kind for event in board.events if isinstance(event, Tidings)]


def levy(men=70, price=500, day=3):
    asked = Levy(900, RED, FOOT, men, KEEP.hex, KEEP.name, "Army 11", price, day)
    return asked.reserved(count(901).__next__, RULES)


@pytest.mark.parametrize(("day", "due"), [(1, 28), (27, 28), (28, 28), (29, 56)])
def test_the_next_payday(day, due):
    assert payday.next_payday(day, RULES) == due


@pytest.mark.parametrize(("land", "gold"), [(3, 3000), (6, 4500), (9, 6000)])
def test_what_500_families_bring(land, gold):
    assert payday.income(Estate(RED, 500, land), RULES) == gold


def test_land_never_costs_its_lord():
    dear = rules_for(changes={"treasury": {"upkeep_gp": 50}})
    assert payday.income(Estate(RED, 500), dear) == 0


@pytest.mark.parametrize(
    ("estate", "line", "known"),
    [
        (Estate(RED, 100), (RED, "income", 900), {"domain", "families", "gp"}),
        (Estate(BLUE, 100, conqueror=RED), (RED, "income", 900), {"domain", "families", "gp"}),
        (Estate(RED, 100, occupier=BLUE), (BLUE, "tribute", 900), {"domain"}),
    ],
)
def test_who_has_the_income_and_what_he_learns(estate, line, known):
    board = board_of(estates=(estate,))
    payday.pay(board)
    assert lines(board) == [line]
    assert board.purses.entries[0].particulars.keys() == known


@pytest.mark.parametrize(
    ("gold", "unpaid", "left"),
    [
        (4 * PLATOON, [0, 0, 0, 0], 0),
        (4 * PLATOON - 1, [0, 0, 0, 1], PLATOON - 1),
        (PLATOON, [0, 1, 1, 1], 0),
        (-5, [1, 1, 1, 1], -5),
    ],
)
def test_the_oldest_army_is_paid_first_and_a_unit_gets_all_or_nothing(gold, unpaid, left):
    board = board_of(army(12, at(1), units=2), army(11, at(2), units=2), gold=gold)
    payday.pay(board)
    tempers = [unit.temper for serial in (11, 12) for unit in board.armies[serial].units]
    assert [t.calamities if t else () for t in tempers] == [(Calamity.UNPAID,) * n for n in unpaid]
    assert board.purses.balances[RED] == left
    assert ("unpaid" in heard(board)) == any(unpaid)


def test_income_comes_before_wages_and_a_lair_is_not_paid():
    lair = replace(army(12, at(2)), quarters=Quarters.LAIR)
    board = board_of(army(11, at(1)), lair, estates=(Estate(RED, 100),))
    payday.pay(board)
    assert lines(board) == [(RED, "income", 900), (RED, "wages", -PLATOON)]
    assert board.armies[12] == lair


@pytest.mark.parametrize(("day", "switches"), [(21, ON), (28, Switches())])
def test_nothing_happens_on_another_saturday_or_with_the_switch_off(day, switches):
    board = board_of(army(11, at(1)), day=day, switches=switches, estates=(Estate(RED, 100),))
    payday.pay(board)
    assert (lines(board), board.events, board.armies[11]) == ([], [], army(11, at(1)))


HERE = army(11, KEEP.hex)
INSIDE = replace(army(12, KEEP.hex, men=5), quarters=Quarters.GARRISON)
SIEGE = Siege(KEEP.hex, BLUE, 1)


@pytest.mark.parametrize(
    ("armies", "sieges", "host", "name", "quarters"),
    [
        ((), (), 901, "Army 11", Quarters.FIELD),
        ((HERE,), (), 11, "Army 11", Quarters.FIELD),
        ((HERE, INSIDE), (), 12, "Army 12", Quarters.GARRISON),
        ((sent(HERE, at(9)),), (), 901, "Army 11 2", Quarters.FIELD),
        ((HERE,), (SIEGE,), 901, "Army 11 2", Quarters.GARRISON),
        ((army(21, KEEP.hex),), (), 901, "Army 11", Quarters.FIELD),
    ],
)
def test_whom_recruits_join(armies, sieges, host, name, quarters):
    board = board_of(*armies, day=3, gold=500, levies=(levy(),), sieges=sieges)
    recruits.arrive(board)
    now = board.armies[host]
    assert (now.name, now.quarters, now.domain) == (name, quarters, RED)
    assert [unit.men for unit in now.units[-3:]] == [30, 30, 10]
    assert (lines(board), board.realm.levies) == ([(RED, "recruits", -500)], [])


@pytest.mark.parametrize(
    ("how", "told", "waits"),
    [
        ({"day": 2}, [], True),
        ({"switches": Switches()}, [], True),
        ({"gold": 499}, ["recruits-unpaid"], True),
        ({"gold": 499, "day": 4}, [], True),
        ({"gold": 499, "day": 7}, ["recruits-unpaid"], True),
        ({"sieges": (replace(SIEGE, blockaded=True),)}, ["recruits-blockaded"], True),
        ({"keeps": (replace(KEEP, domain=BLUE),)}, ["recruits-lost"], False),
        ({"keeps": ()}, ["recruits-lost"], False),
    ],
)
def test_recruits_who_do_not_come_cost_nothing(how, told, waits):
    board = board_of(**{"day": 3, "gold": 500, "levies": (levy(),), **how})
    recruits.arrive(board)
    assert (heard(board), bool(board.realm.levies)) == (told, waits)
    assert (lines(board), board.armies) == ([], {})


def test_recruits_wait_for_a_battle():
    board = board_of(HERE, day=3, gold=500, levies=(levy(),))
    board.in_battle.add(HERE.serial)
    recruits.arrive(board)
    assert (heard(board), board.armies) == (["recruits-await-battle"], {11: HERE})


def test_the_forecast_counts_supplies_and_names_the_first_bill_not_met():
    seen = forecast(22, PLATOON + 40, 0, [HERE], [], True, RULES)
    assert seen.levels[:3] == (Level(28, 25), Level(35, 10), Level(42, -5))
    assert seen.shortfall == Level(42, -5)
    assert forecast(22, -5, 0, [], [], True, RULES).shortfall is None


@quick(25)
@given(
    gold=st.integers(-200, 2500),
    families=st.integers(0, 90),
    units=st.integers(1, 4),
    price=st.integers(0, 900),
    day=st.integers(22, 30),
    play=st.sampled_from([play_week, play_day]),
)
def test_the_ledger_adds_up_and_the_forecast_comes_true(gold, families, units, price, day, play):
    estate, coming = Estate(RED, families), (levy(price=price, day=day),)
    realm = Realm(ON, {RED: gold}, estates=(estate,), keeps=(KEEP,), levies=coming)
    state = world(army(11, at(1), units=units), day=22, realm=realm)
    seen = forecast(22, gold, payday.income(estate, RULES), state.armies, coming, False, RULES)
    entries, short = [], []
    while state.day < 36:
        outcome = play(state)
        state, entries = outcome.state, [*entries, *outcome.entries]
        short += (e.day for e in outcome.events if getattr(e, "kind", "").endswith("unpaid"))
    running = gold
    for entry in entries:
        running += entry.amount
        assert entry.amount > 0 or running >= 0
    assert state.realm.balances[RED] == running
    if short:
        assert seen.shortfall.day == short[0]
    else:
        assert seen.shortfall is None or seen.shortfall.day > 35
        assert [gold, *(level.gold for level in seen.levels if level.day < 36)][-1] == running

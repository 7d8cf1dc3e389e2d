"""What is stored reads back as it was."""

import json
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given

from rulebook import codec
from rulebook.armies import Army, Departure, Order
from rulebook.board import Board
from rulebook.dice import Dice
from rulebook.events import BY_CODE
from rulebook.hexes import Hex
from rulebook.meetings import Meeting
from rulebook.reports import Report
from rulebook.tables import rules_for
from rulebook.verdicts import BattleResult, Verdict, close_battle
from rulebook.wounded import Convalescent
from tests.rulebook.builders import (
    FORCED,
    OFFENSIVE,
    RED,
    RULES,
    LoadedDice,
    army,
    at,
    hexes,
    marchers,
    play_week,
    quick,
    sent,
    tired,
    world,
)

CODES = [
    *("initiative", "scouted", "met", "marched", "arrived", "halted-on-sighting"),
    *("saw-battle", "joined-battle", "encountered", "mustered", "healed", "noted"),
]
BEFORE = world(
    sent(army(11, at(4), OFFENSIVE, divisions=3), at(20)),
    sent(army(12, at(3)), at(20)),
    replace(army(21, at(5), divisions=2), order=Order(hold=True, note="We dig in")),
    sent(army(31, at(7)), at(5)),
    sent(army(41, Hex(3, 5)), Hex(3, 30), start_day=9, halt_on_sighting=True),
)
_HOST = BEFORE.armies[-1]
_HURT = Convalescent(
    _HOST.domain,
    1,
    _HOST.units[0],
    _HOST.named,
    _HOST.divisions[0].named,
    _HOST.hex,
    999,
    _HOST.leader,
)
EVENTFUL = play_week(
    replace(BEFORE, wounded=(_HURT,)),
    LoadedDice({RED: 12, 2: 3}, weekly={RED: 2, 4: 12}, initiative={11: [6], 12: [1], 31: [1]}),
)


def assert_reads_back(kind, value):
    loaded = codec.load(kind, json.loads(json.dumps(codec.dump(value))))
    assert loaded == value
    # A named tuple equals a plain one and an enum its string, so the types need a look too.
    assert types_in(loaded) == types_in(value)


def types_in(value):
    if hasattr(value, "__dataclass_fields__"):
        parts = [getattr(value, name) for name in value.__dataclass_fields__]
    else:
        parts = value if isinstance(value, tuple | frozenset) else ()
    return type(value), [types_in(part) for part in parts]


def test_the_stored_codes_of_events():
    assert sorted(BY_CODE) == sorted([*CODES, "tidings", "aside"])


def test_tidings_and_asides_read_back():
    board = Board(BEFORE, rules_for(), Dice("any"))
    board.tell(RED, "paid", wages_gp=12, army="Host")
    board.tell_gm("invaded", calls=True, domain=RED)
    assert [event.code for event in board.events] == ["tidings", "aside"]
    for event in board.events:
        assert_reads_back(BY_CODE[event.code], event)


@pytest.mark.parametrize("code", CODES)
def test_every_event_reads_back(code):
    events = [event for event in EVENTFUL.events if event.code == code]
    assert events
    for event in events:
        assert_reads_back(BY_CODE[code], event)


def test_an_army_reads_back_with_its_order_and_condition():
    host = sent(army(11, at(2), divisions=2, staff=1), at(9), pace=FORCED, start_day=3)
    host = tired(
        replace(host, name="Дружина Ёжика ⚔️", limit_waived=True),
        marched_days=(1, 2),
        fatigue=2,
        toward=at(3),
        miles=Fraction(10, 3),
        trail=(Departure(2, at(1)),),
    )
    assert_reads_back(Army, host)


def test_reports_true_and_false_read_back():
    assert {report.true for report in EVENTFUL.new_reports} == {True, False}
    for report in EVENTFUL.new_reports:
        assert_reads_back(Report, report)


def test_a_battle_and_its_result_read_back():
    [battle] = EVENTFUL.new_battles
    verdict = Verdict(RED, {army(21, at(5)).units[0].serial: 30}, {})
    assert_reads_back(Meeting, battle)
    assert_reads_back(BattleResult, close_battle(battle, 1, verdict, EVENTFUL.state, RULES)[0])


def test_sets_are_written_in_one_order_and_fractions_exactly():
    written = codec.dump(tired(army(11, at(1)), miles=Fraction(10, 3)))
    assert written["divisions"][0]["roles"] == ["main", "rear", "vanguard"]
    assert written["condition"]["miles"] == "10/3"


@quick(25)
@given(marchers([11, 12, 21, 31], hexes((1, 3), (1, 9))))
def test_a_game_goes_on_the_same_after_it_is_stored(armies):
    def stored(kind, values):
        return codec.load(tuple[kind, ...], json.loads(json.dumps(codec.dump(values))))

    state = play_week(world(*armies)).state
    loaded = replace(
        state,
        armies=stored(Army, state.armies),
        battles=stored(Meeting, state.battles),
        reports=stored(Report, state.reports),
    )
    assert play_week(loaded) == play_week(state)

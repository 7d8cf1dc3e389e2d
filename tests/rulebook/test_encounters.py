"""Who meets whom: on the march, standing on Saturday, and around a battle."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.dice import Dice
from rulebook.events import Arrived, JoinedBattle, Marched, SawBattle, Scouted
from rulebook.hexes import Hex
from rulebook.terms import MarchPace, Stance
from tests.rulebook.builders import (
    BLUE,
    DEFENSIVE,
    EVASIVE,
    GREEN,
    GREY,
    MAKING,
    MISSES,
    OFFENSIVE,
    RED,
    SATURDAY,
    SEES,
    TERRAINS,
    LoadedDice,
    army,
    at,
    changed,
    events_of,
    find,
    meetings,
    plain,
    play_day,
    play_week,
    quick,
    sent,
    side_of,
    sightings,
    told,
    world,
)

FIELD = at(5)
ATTACKER = sent(army(11, at(4), OFFENSIVE), at(20))
DEFENDER = army(21, FIELD)
RED_FIRST = LoadedDice(SEES, initiative={11: [6], **{n: [1] for n in (12, 21, 22, 31, 41)}})


def who_met(outcome):
    return [(m.day, *(side.domain for side in m.sides), m.type) for m in meetings(outcome)]


def head_on(gap, red, blue, land):
    """Each of `red` and `blue` is (stance, miles a day, pace)."""
    armies = (
        sent(army(serial, start, stance, troops=MAKING[miles]), goal, land=land, pace=pace)
        for serial, start, goal, (stance, miles, pace) in (
            (11, at(1), at(1 + gap), red),
            (21, at(1 + gap), at(1), blue),
        )
    )
    return world(*armies, land=land)


@pytest.mark.parametrize("gap", range(1, 17))
def test_r1_armies_that_march_head_on_meet_in_one_hex(gap):
    normal, land = MarchPace.NORMAL, plain()
    for red in MAKING:
        for blue in MAKING:
            state = head_on(gap, (OFFENSIVE, red, normal), (OFFENSIVE, blue, normal), land)
            outcome = play_week(state, Dice(f"{gap} {red} {blue}"))
            [battle] = outcome.new_battles
            assert find(outcome, 11).hex == find(outcome, 21).hex == battle.hex


MARCHER = st.tuples(*map(st.sampled_from, (Stance, list(MAKING), MarchPace)))


@quick(80)
@given(st.integers(1, 39), MARCHER, MARCHER, st.sampled_from(TERRAINS), st.integers(0, 1000))
def test_r1_neither_passes_through_unmet_at_any_gap_stance_or_speed(gap, red, blue, terrain, seed):
    outcome = play_day(head_on(gap, red, blue, plain(terrain, 1, 40)), Dice(str(seed)))
    while not meetings(outcome):
        assert find(outcome, 11).hex.row < find(outcome, 21).hex.row
        outcome = play_day(outcome.state, Dice(str(seed)))
    assert sorted(meetings(outcome)[0].armies) == [11, 21]


def test_armies_in_adjacent_hexes_or_of_one_domain_do_not_meet():
    outcome = play_week(world(ATTACKER, army(12, FIELD), army(21, Hex(2, 5), OFFENSIVE)))
    assert meetings(outcome) == []
    assert find(outcome, 11).hex == at(20)


def test_after_no_battle_the_march_goes_on_to_the_next_meeting():
    state = world(sent(army(11, at(1)), at(20)), army(21, at(2)), army(22, at(4), OFFENSIVE))
    outcome = play_day(state, LoadedDice(SEES))
    assert [(m.hex, m.type) for m in meetings(outcome)] == [
        (at(2), "no-battle"),
        (at(4), "pitched-battle"),
    ]


def test_a_meeting_records_who_came_and_from_where():
    [battle] = play_day(world(ATTACKER, DEFENDER), RED_FIRST).new_battles
    assert (battle.day, battle.hex) == (1, FIELD)
    assert [(s.entered, s.came_from) for s in battle.sides] == [(True, at(4)), (False, None)]


def test_both_sides_halt_until_the_battle_is_closed():
    first = play_week(world(ATTACKER, sent(DEFENDER, at(1))), RED_FIRST)
    second = play_week(first.state)
    assert len(meetings(first)) == 1
    assert meetings(second) == events_of(second, Marched) == []
    assert [each.hex for each in second.state.armies] == [FIELD, FIELD]
    assert (second.state.battles, second.new_battles) == (first.new_battles, ())


def test_a_battle_costs_the_rest_of_the_days_miles():
    assert find(play_day(world(ATTACKER, DEFENDER), RED_FIRST), 11).condition.miles == 0


def test_an_army_that_meets_battle_at_its_goal_is_not_told_that_it_arrived():
    outcome = play_day(world(sent(ATTACKER, FIELD), DEFENDER), RED_FIRST)
    assert len(outcome.new_battles) == 1
    assert events_of(outcome, Arrived) == []


@pytest.mark.parametrize(
    ("men", "stance", "leaders", "kind"),
    [(29, DEFENSIVE, None, "pitched-battle"), (31, EVASIVE, 1, "rear-guard-action")],
)
def test_a_side_takes_the_stance_and_leader_of_its_largest_army(men, stance, leaders, kind):
    state = world(ATTACKER, DEFENDER, army(22, FIELD, EVASIVE, men=men, strategy=2))
    [battle] = play_day(state, RED_FIRST).new_battles
    blue = side_of(battle, BLUE)
    assert (blue.stance, blue.roll.modifiers.get("leaders"), battle.type) == (stance, leaders, kind)
    assert sorted(battle.armies) == [11, 21, 22]


def test_a_side_is_only_its_armies_in_the_hex():
    outcome = play_day(world(ATTACKER, DEFENDER, army(22, at(6), men=5000)), RED_FIRST)
    assert outcome.new_battles[0].armies == [11, 21]
    assert [event.target.men for event in events_of(outcome, Scouted)] == [30, 30]


def test_a_newcomer_brings_in_its_own_army_that_already_stood_there():
    state = world(ATTACKER, army(12, FIELD, men=10), DEFENDER)
    [battle] = play_day(state, RED_FIRST).new_battles
    assert battle.armies == [11, 12, 21]
    assert all(part.on_field and not part.late for part in side_of(battle, RED).contingents)


def test_two_meetings_of_the_same_domains_in_a_hex_on_one_day_have_their_own_dice():
    there_and_back = sent(army(11, at(4), EVASIVE, troops=MAKING[48]), *[FIELD, at(4)] * 4)
    outcome = play_day(world(there_and_back, DEFENDER))
    assert len(meetings(outcome)) == 4
    assert len({side_of(m, RED).roll.dice for m in meetings(outcome)}) > 1


@pytest.mark.parametrize(
    ("stances", "met"),
    [
        ([OFFENSIVE, OFFENSIVE, OFFENSIVE], [GREEN]),
        ([OFFENSIVE, EVASIVE, OFFENSIVE], [GREEN, GREY]),
        ([OFFENSIVE, EVASIVE, EVASIVE], [GREEN, GREY, BLUE]),
        ([EVASIVE, EVASIVE, EVASIVE], [GREEN, GREY, BLUE]),
    ],
)
def test_a_newcomer_meets_several_sides_largest_first_until_a_battle(stances, met):
    present = [
        army(serial, FIELD, stance, men=men)
        for serial, men, stance in zip((21, 31, 41), (10, 30, 20), stances, strict=True)
    ]
    outcome = play_day(world(sent(army(11, at(4)), at(20)), *present), LoadedDice(SEES))
    assert [meeting.sides[1].domain for meeting in meetings(outcome)] == met
    assert len(outcome.new_battles) == (OFFENSIVE in stances)


def test_a_side_left_out_of_the_battle_may_march_away():
    bystander = sent(army(31, FIELD, men=10), at(20))
    outcome = play_day(world(ATTACKER, DEFENDER, bystander), RED_FIRST)
    assert outcome.new_battles[0].armies == [11, 21]
    assert find(outcome, 31).hex == at(9)


@pytest.mark.parametrize("serial", [12, 22])
def test_a_latecomer_on_the_same_day_joins_its_side_off_the_field(serial):
    late = sent(army(serial, at(7), EVASIVE, divisions=3, men=100), at(1))
    outcome = play_week(world(ATTACKER, DEFENDER, late), RED_FIRST)
    [battle] = outcome.new_battles
    first, joined = side_of(battle, late.domain).contingents
    assert (first.late, joined.late, joined.army) == (False, True, late.named)
    assert (joined.on_field, joined.off_field) == ((), tuple(d.named for d in late.divisions))
    assert (battle.type, len(battle.armies)) == ("pitched-battle", 3)
    assert meetings(outcome) == [battle]
    assert events_of(outcome, JoinedBattle) == [JoinedBattle(1, late.domain, late.named, FIELD)]
    assert find(play_week(outcome.state), serial).hex == FIELD


@pytest.mark.parametrize(
    ("serial", "day"),
    [
        pytest.param(31, 1, id="a stranger on the same day"),
        pytest.param(31, 2, id="a stranger later"),
        pytest.param(12, 2, id="a friend a day late"),
    ],
)
def test_any_other_army_sees_the_battle_and_halts_for_the_rest_of_the_turn(serial, day):
    onlooker = sent(army(serial, at(3), OFFENSIVE), at(40), start_day=day)
    first = play_week(world(ATTACKER, DEFENDER, onlooker), RED_FIRST)
    assert [meeting.armies for meeting in meetings(first)] == [[11, 21]]
    assert events_of(first, SawBattle) == [SawBattle(day, onlooker.domain, onlooker.named, FIELD)]
    assert find(first, serial).hex == FIELD
    assert find(play_week(first.state), serial).hex == at(21)


def test_at_the_daily_pace_an_onlooker_halts_for_that_day_alone():
    onlooker = sent(army(31, at(3)), at(40))
    first = play_day(world(ATTACKER, DEFENDER, onlooker), RED_FIRST)
    assert [type(event) for event in told(first, GREEN)] == [Marched, SawBattle]
    assert sightings(first, GREEN) == []
    assert find(play_day(first.state), 31).hex == at(9)


def test_an_onlooker_that_stays_meets_whoever_remains():
    first = play_week(world(ATTACKER, DEFENDER, sent(army(31, at(3)), FIELD)), RED_FIRST)
    closed = replace(first.state, battles=(), armies=(army(11, FIELD, OFFENSIVE), find(first, 31)))
    assert who_met(play_week(closed, RED_FIRST)) == [(14, RED, GREEN, "pitched-battle")]


def test_onlookers_of_different_domains_meet_each_other_on_saturday():
    onlookers = [sent(army(n, at(row), OFFENSIVE), FIELD) for n, row in ((31, 3), (41, 7))]
    outcome = play_week(world(ATTACKER, DEFENDER, *onlookers), RED_FIRST)
    assert who_met(outcome) == [
        (1, RED, BLUE, "pitched-battle"),
        (7, GREEN, GREY, "pitched-battle"),
    ]


def test_armies_that_share_a_hex_meet_on_saturday_and_not_before():
    outcome = play_week(world(army(11, FIELD, OFFENSIVE), DEFENDER), LoadedDice(SEES))
    assert who_met(outcome) == [(7, RED, BLUE, "pitched-battle")]
    assert not any(side.entered for side in outcome.new_battles[0].sides)
    assert [e.kind for e in events_of(outcome, Scouted)] == ["weekly"] * 2 + ["meeting"] * 2


@pytest.mark.parametrize(("arrives", "days"), [(3, [3, 7]), (7, [7])])
def test_those_who_met_today_do_not_meet_again_in_the_evening(arrives, days):
    state = world(sent(army(11, at(4)), FIELD, start_day=arrives), DEFENDER)
    assert [meeting.day for meeting in meetings(play_week(state, LoadedDice(SEES)))] == days


def test_a_change_of_stance_turns_a_standing_meeting_into_a_battle():
    first = play_week(world(army(11, FIELD), DEFENDER), LoadedDice(SEES))
    second = play_week(changed(first.state, army(11, FIELD, OFFENSIVE)), LoadedDice(SEES))
    assert who_met(first) + who_met(second) == [
        (7, RED, BLUE, "no-battle"),
        (14, RED, BLUE, "pitched-battle"),
    ]


@pytest.mark.parametrize(
    ("stance", "met"),
    [
        (EVASIVE, [(GREEN, BLUE), (GREEN, RED), (BLUE, RED)]),
        (OFFENSIVE, [(GREEN, BLUE)]),
    ],
)
def test_several_sides_standing_in_a_hex_meet_largest_first(stance, met):
    armies = [army(serial, FIELD, stance, men=serial) for serial in (11, 21, 31)]
    outcome = play_day(world(*armies, day=SATURDAY), LoadedDice(MISSES, weekly=MISSES))
    assert [(first, second) for _, first, second, _ in who_met(outcome)] == met

"""Peace and alliance in a turn: who scouts, meets and stands with whom. See `builders`."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import codec
from rulebook.events import Encountered, JoinedBattle, SawBattle, Scouted
from rulebook.meetings import Contingent, Meeting
from rulebook.reports import Sighting
from rulebook.sharing import passed_to
from rulebook.treaties import Pact, Treaties
from rulebook.verdicts import line_of_retreat
from tests.rulebook.builders import (
    BLUE,
    DEFENSIVE,
    EVASIVE,
    GREEN,
    GREY,
    MISSES,
    OFFENSIVE,
    RED,
    SATURDAY,
    SEES,
    LoadedDice,
    army,
    at,
    away,
    events_of,
    find,
    hexes,
    marchers,
    meetings,
    play_day,
    play_week,
    quick,
    sent,
    sightings,
    told,
    world,
)

AWARE = LoadedDice(meeting=12)
DOMAINS = {"r": RED, "b": BLUE, "g": GREEN, "y": GREY}


def agreed(text):
    """`"r+g b~y"`: red and green are allies, and blue is at peace with grey."""
    pacts = {"+": Pact.ALLIANCE, "~": Pact.PEACE}
    return Treaties(
        {tuple(sorted((DOMAINS[a], DOMAINS[b]))): pacts[sign] for a, sign, b in text.split()}
    )


def rolled(outcome):
    return {(event.observer.domain, event.target.domain) for event in events_of(outcome, Scouted)}


def line_up(meeting):
    return tuple(tuple(side.owners) for side in meeting.sides)


@pytest.mark.parametrize(
    ("terms", "meets", "scouts"), [("", True, True), ("r~b", False, True), ("r+b", False, False)]
)
def test_only_the_opposed_meet_and_only_allies_do_not_scout(terms, meets, scouts):
    passing = sent(army(11, at(1), OFFENSIVE), at(5))
    sharing_a_hex = army(12, at(3), OFFENSIVE), army(21, at(3), OFFENSIVE)
    outcome = play_week(world(passing, *sharing_a_hex, treaties=agreed(terms)), AWARE)
    assert bool(meetings(outcome)) == meets
    assert find(outcome, 11).hex == (at(3) if meets else at(5))
    assert rolled(outcome) == ({(RED, BLUE), (BLUE, RED)} if scouts else set())


@pytest.mark.parametrize(
    ("terms", "sides"),
    [
        ("", ((11,), (21,))),
        ("b+g", ((11,), (21, 31))),
        ("r+g", ((31, 11), (21,))),
        ("g+y", ((11,), (31, 41))),  # Together they are the largest side, and so are met first.
        ("r+g b+y", ((31, 11), (21, 41))),
        ("b+g r~g", ((11,), (21,))),  # Green would break its peace.
        ("r+g b+g", ((11,), (21,))),  # An ally of both stands aside.
        ("b+g b+y", ((11,), (21, 31))),  # Grey is opposed to green, who is larger.
        ("b+g b+y g~y", ((11,), (21, 31, 41))),
        ("b+y g+y b~g", ((11,), (21, 31, 41))),  # Green comes in once grey has.
        ("r~b", ((11,), (31,))),
    ],
)
def test_who_stands_with_whom_when_red_marches_in(terms, sides):
    waiting = (army(n, at(2), OFFENSIVE, units=size) for n, size in ((21, 4), (31, 3), (41, 2)))
    state = world(sent(army(11, at(1), OFFENSIVE), at(2)), *waiting, treaties=agreed(terms))
    assert [line_up(met) for met in meetings(play_day(state, AWARE))] == [sides]


@pytest.mark.parametrize(
    ("stance", "kind"), [(DEFENSIVE, "pitched-battle"), (EVASIVE, "rear-guard-action")]
)
def test_an_allied_side_has_the_stance_and_the_leader_of_its_largest_army(stance, kind):
    small, large = army(21, at(2), OFFENSIVE), army(31, at(2), stance, units=2, strategy=2)
    state = world(sent(army(11, at(1), OFFENSIVE), at(2)), small, large, treaties=agreed("b+g"))
    outcome = play_day(state, AWARE)
    [met] = meetings(outcome)
    allies = met.sides[1]
    assert (met.type, allies.domains, allies.roll.modifiers["leaders"]) == (kind, (GREEN, BLUE), 1)
    assert told(outcome, BLUE) == [Encountered(1, BLUE, (small.named,), at(2), RED, kind, GREEN)]
    assert [seen.scouts for seen in sightings(outcome, BLUE)] == [(small.named,)]
    assert [seen.scouts for seen in sightings(outcome, GREEN)] == [(large.named,)]


def test_allies_who_share_a_hex_with_an_enemy_meet_him_once_on_saturday():
    armies = army(11, at(2)), army(21, at(2)), army(31, at(2))
    outcome = play_day(world(*armies, day=SATURDAY, treaties=agreed("b+g")), AWARE)
    assert [(met.type, line_up(met)) for met in meetings(outcome)] == [
        ("no-battle", ((11,), (21, 31)))
    ]


def test_an_allys_land_is_home_ground_for_the_side():
    armies = army(11, at(2)), army(21, at(2)), army(31, at(2))
    state = world(*armies, day=SATURDAY, treaties=agreed("b+g"), owners={at(2): GREEN})
    [met] = meetings(play_day(state, AWARE))
    assert [side.roll.modifiers["home_ground"] for side in met.sides] == [-1, 1]


@pytest.mark.parametrize(
    ("terms", "start_day", "sides"),
    [
        ("r+g", 1, ((11, 31), (21,))),
        ("b+g", 1, ((11,), (21, 31))),
        ("r+g", 2, None),
        ("r~g", 1, None),
        ("r+g b~g", 1, None),
        ("r+g b+g", 1, None),
    ],
)
def test_an_army_joins_its_allys_battle_of_that_day_if_it_may_fight_the_enemy(
    terms, start_day, sides
):
    late = sent(army(31, at(3), units=9), at(1), start_day=start_day)
    first = sent(army(11, at(1), OFFENSIVE), at(2))
    state = world(first, army(21, at(2)), late, treaties=agreed(terms))
    outcome = play_week(state, LoadedDice(meeting=12, initiative={11: [6], 31: [1]}))
    [battle] = outcome.new_battles
    assert line_up(battle) == (sides or ((11,), (21,)))
    assert [side.domain for side in battle.sides] == [RED, BLUE]
    assert type(told(outcome, GREEN)[-1]) is (JoinedBattle if sides else SawBattle)


@pytest.mark.parametrize(
    ("terms", "barred"),
    [("b+g", True), ("b+g b~y", True), ("b+g b~y g~y", False), ("b+g b+y g+y", False)],
)
def test_a_retreat_is_barred_only_by_an_army_opposed_to_one_of_the_side(terms, barred):
    here = away(0)
    ring = [army(41 + number, place) for number, place in enumerate(here.neighbours())]
    armies = army(11, here, OFFENSIVE), army(21, here), army(31, here), *ring
    outcome = play_day(world(*armies, day=SATURDAY, treaties=agreed(terms)), AWARE)
    [battle] = outcome.new_battles
    assert (line_of_retreat(battle, battle.sides[1], outcome.state) is None) == barred


def scouted(terms, dice):
    """Only red is near blue."""
    armies = army(11, away(0)), army(21, away(0)._replace(row=away(0).row + 1))
    far = army(31, away(4)), army(41, at(1))
    state = world(*armies, *far, day=SATURDAY, treaties=agreed(terms))
    return play_day(state, LoadedDice(weekly={RED: dice, BLUE: MISSES + 1}))


@pytest.mark.parametrize(("dice", "true"), [(12, True), (2, False)])
def test_an_ally_gets_a_copy_without_the_scouts_names_and_does_not_share_it_on(dice, true):
    own, copy = scouted("r+g g+y", dice).new_reports
    assert (own.reader, own.true, copy.reader, copy.true) == (RED, true, GREEN, true)
    assert copy.sighting == replace(own.sighting, scouts=(), source=RED)
    assert [report.reader for report in scouted("r~g", dice).new_reports] == [RED]


@pytest.mark.parametrize(("dice", "aware"), [(12, True), (2, False)])
def test_a_shared_report_makes_an_ally_aware_only_if_it_is_true(dice, aware):
    before = scouted("r+g", dice).state
    blue = before.armies[1]
    green = sent(army(31, blue.hex._replace(row=blue.hex.row + 1), OFFENSIVE), blue.hex)
    outcome = play_day(replace(before, armies=(blue, green)), LoadedDice(meeting=MISSES))
    assert meetings(outcome)[0].sides[0].aware == aware


def test_a_planted_report_is_shared_like_any_other_but_never_with_its_subject():
    [report] = scouted("", SEES).new_reports
    state = world(day=SATURDAY, planted=(report,), treaties=agreed("r+b r+g"))
    assert play_day(state).new_reports == (report, passed_to(GREEN, report))


def test_what_was_stored_before_there_were_treaties_still_loads():
    outcome = play_day(world(sent(army(11, at(1), OFFENSIVE), at(2)), army(21, at(2))), AWARE)
    [met], seen = meetings(outcome), outcome.new_reports[0].sighting
    part = met.sides[0].contingents[0]
    for kind, value, new in ((Contingent, part, "domain"), (Sighting, seen, "source")):
        stored = codec.dump(value)
        del stored[new]
        assert codec.load(kind, stored) == value
    assert codec.load(Meeting, codec.dump(met)).domains == [RED, BLUE]


CROWD = marchers([11, 12, 21, 22, 31, 41, 42], hexes((1, 2), (1, 3)))
TREATIES = st.dictionaries(
    st.sampled_from(list(combinations(DOMAINS.values(), 2))), st.sampled_from(Pact), min_size=1
).map(Treaties)


@quick(80)
@given(CROWD, TREATIES)
def test_no_turn_breaks_a_treaty_or_names_an_army_to_another_domain(armies, treaties):
    outcome = play_week(world(*armies, treaties=treaties))
    for met in meetings(outcome):
        first, second = (side.domains for side in met.sides)
        assert all(treaties.opposed(one, other) for one in first for other in second)
        for side in met.sides:
            assert all(serial // 10 == owner for serial, owner in side.owners.items())
            assert not any(treaties.opposed(*pair) for pair in combinations(side.domains, 2))
    fighting = [serial for battle in outcome.new_battles for serial in battle.armies]
    assert len(fighting) == len(set(fighting))
    assert len({battle.identity for battle in outcome.new_battles}) == len(outcome.new_battles)
    assert all(treaties.between(*pair) is not Pact.ALLIANCE for pair in rolled(outcome))
    for report in outcome.new_reports:
        seen = report.sighting
        assert {scout.serial // 10 for scout in seen.scouts} <= {report.reader}
        assert seen.source in treaties.allies_of(report.reader) if seen.source else seen.scouts
    for event in events_of(outcome, Encountered):
        assert {named.serial // 10 for named in event.armies} == {event.domain}


@quick(30)
@given(CROWD)
def test_a_treaty_between_absent_domains_changes_nothing(armies):
    plain = play_week(world(*armies))
    other = play_week(world(*armies, treaties=Treaties({(7, 8): Pact.ALLIANCE})))
    assert replace(other, state=replace(other.state, treaties=Treaties())) == plain

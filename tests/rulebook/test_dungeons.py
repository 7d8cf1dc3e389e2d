from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.armies import Duty
from rulebook.events import Tidings
from rulebook.gifts import hand_over, promise
from rulebook.organisation import merge, split
from rulebook.realm.dungeons import Door, Dungeon
from rulebook.realm.state import Realm
from rulebook.realm.trains import MAX_ENGINES, with_engines
from rulebook.refusal import Refusal
from rulebook.terms import BattleType, Quarters, Task
from rulebook.treaties import Pact, Treaties
from rulebook.wounded import Convalescent, destination, rejoin
from tests.rulebook.builders import (
    BLUE,
    GREEN,
    OFFENSIVE,
    RED,
    RULES,
    army,
    at,
    events_of,
    find,
    meetings,
    play_day,
    play_week,
    quick,
    sent,
    world,
)

CAVE = at(5)
DOORS = Door(1, "Well"), Door(2, "Gate", frozenset([RED])), Door(3, "Adit", frozenset([BLUE]))
BARROW = Dungeon(1, "Barrow", CAVE, DOORS, frozenset([RED, BLUE]), 1000, "A crown")
DENIZENS = replace(army(31, CAVE, OFFENSIVE), quarters=Quarters.LAIR)
ALLIES = Treaties({(RED, BLUE): Pact.ALLIANCE})


def delver(serial, start=CAVE, **more):
    who = army(serial, start, **more)
    order = who.order if start == CAVE else sent(who, CAVE).order
    return replace(who, order=replace(order, duty=Duty(CAVE, frozenset([Task.CLEAR]))))


def around(*armies, dungeon=BARROW, **rest):
    return world(*armies, realm=Realm(dungeons=(dungeon,)), **rest)


def tidings(outcome):
    return [(event.domain, event.kind) for event in events_of(outcome, Tidings)]


def ways_in(battle):
    return {way.name: way.known for way in battle.depths.entrances}


def test_an_army_goes_in_on_the_day_that_it_arrives():
    outcome = play_week(around(delver(11, at(4)), DENIZENS))
    [battle] = meetings(outcome)
    assert (battle.day, battle.type, battle.sides[0].domain) == (1, BattleType.DUNGEON, RED)
    assert ways_in(battle) == {"Gate": True, "Well": False, "Adit": False}
    assert find(outcome, 11).order.duty is None


def test_allies_go_in_together_and_pool_their_entrances():
    [battle] = meetings(play_day(around(delver(11), delver(21), DENIZENS, treaties=ALLIES)))
    assert set(battle.sides[0].domains) == {RED, BLUE}
    assert ways_in(battle) == {"Gate": True, "Well": False, "Adit": True}


def test_a_rival_waits_for_the_larger_army_and_keeps_his_order():
    outcome = play_day(around(delver(11), delver(21, units=2), DENIZENS))
    [battle] = meetings(outcome)
    assert battle.sides[0].domain == BLUE
    assert tidings(outcome) == [(RED, "dungeon-waits")]
    assert Task.CLEAR in find(outcome, 11).tasks


@pytest.mark.parametrize(
    ("dungeon", "pacts", "why"),
    [
        (replace(BARROW, known_to=frozenset()), {}, "dungeon-not-found"),
        (replace(BARROW, hex=at(9)), {}, "dungeon-not-found"),
        (replace(BARROW, entrances=DOORS[:1]), {}, "dungeon-no-way-in"),
        (BARROW, {(RED, GREEN): Pact.PEACE}, "dungeon-of-friends"),
    ],
)
def test_an_order_that_cannot_be_done_says_why_once(dungeon, pacts, why):
    outcome = play_week(around(delver(11), DENIZENS, dungeon=dungeon, treaties=Treaties(pacts)))
    assert (tidings(outcome), meetings(outcome)) == ([(RED, why)], [])
    assert outcome.state.realm.dungeons == (dungeon,)


def test_defenders_change_nothing_for_an_army_that_passes_or_stands_over_them():
    passers = sent(army(11, at(3), OFFENSIVE), at(8)), army(12, CAVE, OFFENSIVE)
    alone, watched = (play_week(around(*passers, *below)) for below in ([], [DENIZENS]))
    assert (watched.new_reports, meetings(watched)) == (alone.new_reports, [])
    assert [find(watched, n) for n in (11, 12)] == [find(alone, n) for n in (11, 12)]


@quick(25)
@given(st.integers(0, 10**9), st.integers(1, 30), st.integers(1, 30))
def test_an_undefended_treasure_is_shared_out_whole(gold, red, blue):
    party = delver(11, men=red), delver(21, men=blue)
    outcome = play_day(around(*party, dungeon=replace(BARROW, gold=gold), treaties=ALLIES))
    [left] = outcome.state.realm.dungeons
    shares = {haul.domain: haul.gold for haul in left.hauls}
    assert (left.gold, left.trove, sum(shares.values())) == (0, "", gold)
    assert abs(shares[RED] - gold * red / (red + blue)) <= 1
    assert sorted(haul.trove for haul in left.hauls) == ["", "A crown"]


@pytest.mark.parametrize("in_lair", [True, False])
def test_strangers_who_heal_neither_enter_a_dungeon_nor_leave_it(in_lair):
    gone, outside = army(33, CAVE), army(32, at(9))
    names = gone.named, gone.divisions[0].named
    hurt = Convalescent(GREEN, 1, gone.units[0], *names, CAVE, 7, gone.leader, in_lair)
    assert destination(hurt, [DENIZENS, outside]) == (DENIZENS if in_lair else outside)
    assert (rejoin(hurt, None, RULES).quarters is Quarters.LAIR) == in_lair


def test_defenders_merge_with_nobody_above_ground():
    with pytest.raises(Refusal, match="lair-stays"):
        merge(army(32, CAVE), DENIZENS, DENIZENS.leader.serial, RULES)


def test_engines_are_neither_lost_nor_doubled_by_regrouping():
    train = {"light-catapult": 3}
    host, serials = with_engines(army(11, CAVE, divisions=2), train), count(1).__next__
    wing, chief = host.divisions[1], host.leader.serial
    going = {unit.serial for unit in wing.units}, "Wing", wing.commander.serial
    kept, parted = split(host, *going, serials, RULES)
    assert (dict(kept.engines), parted.engines) == (train, ())
    merged = merge(with_engines(parted, train), kept, chief, RULES)
    assert dict(merged.engines) == {"light-catapult": 6}
    with pytest.raises(Refusal, match="too-many-engines"):
        merge(with_engines(parted, {"light-catapult": MAX_ENGINES}), kept, chief, RULES)

    kept, gift = hand_over(host, promise(host, *going, RULES), BLUE, serials, RULES)
    assert (dict(kept.engines), gift.engines) == (train, ())
    whole = promise(host, {unit.serial for unit in host.units}, "All", None, RULES)
    assert dict(hand_over(host, whole, BLUE, serials, RULES)[1].engines) == train

"""Applying an aftermath: men, officers, the retreat and the reports."""

from collections import Counter
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given

from rulebook.battle.aftermath import Aftermath, Bill, Toll, reckon, toll
from rulebook.battle.log import Bearing
from rulebook.battle.settlement import Fought, settle
from rulebook.terms import OfficerFate
from tests.rulebook.battle.musters import (
    BOWS,
    HERE,
    RIDERS,
    SPEARS,
    clash,
    clashes,
    host,
    keys,
)
from tests.rulebook.battle.staging import SL, refused
from tests.rulebook.builders import BLUE, RED, army, play_week, quick, sent, world

RATINGS = [(5, 0, 1), (3, 1, 0), (2, 2, 0)]
WEST, EAST = (host(n, [RIDERS] * 2, [SPEARS] * 3, [BOWS], ratings=RATINGS) for n in (11, 21))
BATTLE = clash(WEST, EAST)
AROUND = list(HERE.neighbours())
RING = [army(31 + n, place) for n, place in enumerate(AROUND)]
FIRST_NEW = 900_000


def applied(battle, aftermath, state=None, retreats=None):
    serials = count(FIRST_NEW)
    fought = Fought(battle.meeting, 1, battle.setup, aftermath, retreats or {})
    return settle(fought, state or battle.state(), battle.rules, lambda _domain: next(serials))


def outcome(battle=BATTLE, winner=0, red=(), blue=(), fates=None):
    """`red` and `blue` are the units destroyed; `fates` are by (side, officer). Red attacked."""
    bills = []
    for side, (each, gone) in enumerate(zip(battle.setup.hosts, (red, blue), strict=True)):
        tolls = (
            toll(
                troop.men,
                Bearing.DESTROYED if number in gone else Bearing.STEADY,
                troop.on_field,
                winner == 1 - side,
                SL.battle.aftermath,
            )
            for number, troop in enumerate(each.troops)
        )
        theirs = ((fates or {}).get((side, n), "unhurt") for n in range(len(each.captains)))
        bills.append(Bill(tuple(tolls), tuple(map(OfficerFate, theirs))))
    return Aftermath(winner, 0, tuple(bills))


def settled(battle=BATTLE, state=None, retreats=None, **what):
    return applied(battle, outcome(battle, **what), state, retreats)


def test_the_winners_wounded_return_seven_days_after_the_battles_day():
    done = settled(red=[2], blue=[0, 2])
    assert [each.men for each in done.armies] == [120, 105]
    assert [(w.domain, w.day, w.unit.serial, w.unit.men) for w in done.wounded] == [
        (RED, 10, WEST.units[2].serial, 15)
    ]


@pytest.mark.parametrize("fate", ["dead", "captured"])
def test_a_lost_commander_gets_a_default_deputy(fate):
    done = settled(fates={(1, 1): fate})
    deputy = done.armies[1].divisions[1].commander
    assert (deputy.serial, deputy.leadership, deputy.strategy, deputy.morale) == (
        FIRST_NEW,
        4,
        0,
        0,
    )
    assert done.armies[1].leader == EAST.leader
    taken = [(BLUE, RED, EAST.divisions[1].commander)]
    assert done.captives == (taken if fate == "captured" else [])


def test_a_lost_leader_is_followed_by_the_best_strategist_left():
    assert settled(fates={(1, 0): "dead"}).armies[1].leader == EAST.divisions[2].commander


def test_with_every_officer_lost_a_deputy_leads():
    after = settled(fates={(1, n): "dead" for n in range(3)}).armies[1]
    assert [officer.serial - FIRST_NEW for officer in after.officers] == [0, 1, 2]


def test_a_wounded_officer_keeps_his_post():
    assert settled(fates={(0, 0): "wounded", (0, 1): "wounded"}).armies[0] == WEST


def test_a_commander_who_outlives_his_division_joins_the_staff():
    after = settled(red=[5], fates={(0, 2): "wounded"}).armies[0]
    assert (len(after.divisions), after.staff) == (2, (WEST.divisions[2].commander,))


def test_the_winners_officers_earn_xp():
    """Three units of 30 at 5 XP a man, less one: 300."""
    done = settled(red=[2], blue=[2, 3, 4])
    assert [[officer.xp for officer in each.officers] for each in done.armies] == [
        [150, 112, 37],
        [0, 0, 0],
    ]


def test_an_officer_renamed_while_the_battle_waited_still_earns_xp():
    lone = host(11, [SPEARS])
    battle, renamed = clash(lone, EAST), replace(lone.leader, name="Osric")
    lone = replace(lone, leader=renamed, divisions=(replace(lone.divisions[0], commander=renamed),))
    after = settled(battle, replace(battle.state(), armies=(lone, EAST)), blue=[2]).armies[0]
    assert (after.leader.name, after.leader.xp) == ("Osric", 150)


def coming_from(place):
    red, blue = BATTLE.meeting.sides
    meeting = replace(BATTLE.meeting, sides=(red, replace(blue, came_from=place)))
    return replace(BATTLE, meeting=meeting)


def places(done):
    return [each.hex for each in done.armies]


@pytest.mark.parametrize("way", range(6))
def test_the_loser_goes_back_the_way_it_came(way):
    battle = coming_from(AROUND[way])
    assert places(settled(battle, battle.state(owners={AROUND[0]: BLUE}))) == [HERE, AROUND[way]]


def test_or_else_toward_its_own_land():
    battle = coming_from(AROUND[0])
    state = battle.state(RING[0], owners={AROUND[3]: BLUE})
    assert places(settled(battle, state)) == [HERE, AROUND[3]]


def test_or_else_to_any_free_hex():
    assert places(settled(state=BATTLE.state(*RING[:5]))) == [HERE, AROUND[5]]


def test_with_nowhere_to_go_it_surrenders():
    done = settled(state=BATTLE.state(*RING), blue=[2], fates={(1, 1): "dead"})
    bill = done.aftermath.bills[1]
    assert ([each.domain for each in done.armies], bill.surrendered) == ([RED], True)
    assert sum(paid.prisoners for paid in bill.tolls) == 135
    assert [officer for *_domains, officer in done.captives] == EAST.officers[::2]


@pytest.mark.parametrize("place", [None, AROUND[2]])
def test_the_gm_may_name_the_retreat(place):
    done = settled(state=BATTLE.state(*RING), retreats={BLUE: place})
    assert places(done) == [HERE, place or HERE]


def test_after_a_draw_the_attacker_retreats_and_both_keep_their_wounded():
    done = settled(winner=None, red=[2], blue=[2])
    assert [place in AROUND for place in places(done)] == [True, False]
    assert [each.domain for each in done.wounded] == [RED, BLUE]
    assert {officer.xp for each in done.armies for officer in each.officers} == {0}


def test_after_a_draw_an_attacker_with_nowhere_to_go_stays():
    assert settled(state=BATTLE.state(*RING), winner=None).armies == [WEST, EAST]


@pytest.mark.parametrize(("given_turn", "stands"), [(1, False), (2, True)])
def test_only_an_order_given_since_the_meeting_stands(given_turn, stands):
    goal = HERE._replace(row=HERE.row + 5)
    state = replace(BATTLE.state(), armies=(WEST, sent(EAST, goal, given_turn=given_turn)))
    after = settled(state=state).armies[1]
    assert after.order.route == (sent(after, goal).order.route if stands else ())


def test_an_amended_toll_cannot_exceed_the_unit():
    aftermath = outcome()
    bill = Bill((Toll(Bearing.DESTROYED, True, 10, 6), *aftermath.bills[0].tolls[1:]), ())
    assert refused(applied, BATTLE, Aftermath(0, 0, (bill, aftermath.bills[1]))) == (
        "impossible-loss"
    )


def test_each_side_has_a_full_report_on_what_stood_on_the_field():
    reports = settled(clash(WEST, EAST, "skirmish"), blue=[0, 5]).reports
    assert [(r.reader, r.true, r.sighting.level, r.sighting.units) for r in reports] == [
        (RED, True, 6, (((BOWS, 30),),)),
        (BLUE, True, 6, (((RIDERS, 15), (RIDERS, 15)),)),
    ]


def test_the_wounded_never_bring_back_an_officer_who_went_on_serving():
    """Their army is lost, leader and all, in another battle before they are fit."""
    done = settled(red=[2])
    [raised] = play_week(world(day=8, wounded=tuple(done.wounded))).state.armies
    assert raised.leader.serial not in {officer.serial for officer in WEST.officers}


def test_an_officer_who_outlives_his_army_returns_with_its_wounded():
    lone = host(11, [SPEARS])
    done = settled(clash(lone, EAST), winner=None, red=[0], fates={(0, 0): "wounded"})
    [raised] = play_week(world(day=8, wounded=tuple(done.wounded))).state.armies
    assert (raised.leader, raised.men) == (lone.leader, 15)


def men(armies):
    tally = Counter()
    for each in armies:
        for unit in each.units:
            tally[each.domain, unit.type] += unit.men
    return tally


@quick(80)
@given(clashes(), keys)
def test_every_man_is_accounted_for_until_the_wounded_are_back(battle, key):
    done = applied(battle, reckon(battle.fight(key)[0]))
    gone, hurt = Counter(), Counter()
    for each, bill in zip(battle.setup.hosts, done.aftermath.bills, strict=True):
        for troop, paid in zip(each.troops, bill.tolls, strict=True):
            gone[each.domain, troop.type] += paid.dead + paid.prisoners + paid.deserters
    for each in done.wounded:
        hurt[each.domain, each.unit.type] += each.unit.men
    assert men(done.armies) + hurt + gone == men(battle.armies)

    after = play_week(world(*done.armies, day=8, wounded=tuple(done.wounded))).state
    assert (men(after.armies) + gone, after.wounded) == (men(battle.armies), ())
    people = [officer for each in after.armies for officer in each.officers]
    people += [officer for *_domains, officer in done.captives]
    units = [unit for each in after.armies for unit in each.units]
    serials = [thing.serial for thing in (*people, *units)]
    assert len(set(serials)) == len(serials)
    assert all(0 < unit.men <= SL.full_unit(unit.type) for unit in units)

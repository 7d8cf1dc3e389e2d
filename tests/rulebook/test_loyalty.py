from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace as amended

from rulebook.allegiance import Enrolment
from rulebook.armies import Battery, Temper, Unit
from rulebook.battle.aftermath import toll
from rulebook.battle.log import Bearing
from rulebook.board import Board
from rulebook.conforming import conformed, pooled
from rulebook.dice import Dice
from rulebook.events import Aside, Tidings
from rulebook.gifts import hand_over, promise
from rulebook.organisation import merge, split
from rulebook.realm.battle_calamities import shaken
from rulebook.realm.loyalty import check_loyalty
from rulebook.realm.loyalty_rolls import by_week, roll_loyalty
from rulebook.realm.sieges import Siege
from rulebook.realm.state import Realm
from rulebook.realm.switches import Switches
from rulebook.refit import merge_units
from rulebook.tables import rules_for
from rulebook.tempers import carried_over, temper_of, with_tempers
from rulebook.terms import Calamity, Quarters
from rulebook.wounded import Convalescent, rejoin
from tests.rulebook.battle.test_settlement import BATTLE, applied, outcome
from tests.rulebook.builders import (
    BLUE,
    FOOT,
    OFFENSIVE,
    RED,
    RULES,
    SATURDAY,
    LoadedDice,
    army,
    at,
    events_of,
    find,
    officer,
    play_day,
    quick,
    sent,
    world,
)

ROUTED, LOSSES, HUNGER, UNPAID = Calamity
PAID = Realm(Switches(treasury=True))
LEAVING, STAYING = Temper(-10, False, (LOSSES,)), Temper(10, False, (LOSSES,))


class Faces:
    def __init__(self, *sums):
        self.faces = [face for total in sums for face in (total // 2, total - total // 2)]

    def roll(self, _sides):
        return self.faces.pop(0)


def feeling(who, *tempers):
    serials = (unit.serial for unit in who.units)
    return with_tempers(who, dict(zip(serials, tempers, strict=False)))


def tempers(who):
    return [temper_of(unit) for unit in who.units]


def saturday(*armies, realm=PAID, **rest):
    return play_day(world(*armies, day=SATURDAY, realm=realm, **rest))


def heard(played):
    return [event.kind for event in events_of(played, Tidings) if event.domain == RED]


def abed(who, unit, men=5):
    home = who.divisions[0].named
    return Convalescent(RED, 30, replace(unit, men=men), who.named, home, who.hex, 7, officer(8))


@pytest.mark.parametrize(
    ("before", "dice", "answer", "after"),
    [
        (Temper(0, False, (HUNGER,)), 5, "leaves", Temper()),
        (Temper(0, False, (HUNGER,)), 6, "grumbles", Temper(0, True)),
        (Temper(0, False, (HUNGER,)), 8, "grumbles", Temper(0, True)),
        (Temper(0, True, (HUNGER,)), 8, "grumbles-again", Temper(0, True)),
        (Temper(0, True, (HUNGER,)), 9, "stays", Temper()),
        (Temper(0, False, (ROUTED,)), 11, "stays", Temper()),
        (Temper(0, True, (ROUTED,)), 12, "heartened", Temper(1)),
        (Temper(0, False, (UNPAID,)), 12, "stays", Temper()),
        (Temper(4, False, (HUNGER, UNPAID)), 12, "stays", Temper(4)),
        (Temper(3, False, (LOSSES,)), 9, "heartened", Temper(4)),
        (Temper(10, False, (LOSSES,)), 9, "stays", Temper(10)),
        (Temper(0, False, (ROUTED, LOSSES)), 7, "leaves", Temper()),
        (Temper(1, False, (ROUTED, LOSSES, HUNGER)), 9, "grumbles", Temper(1, True)),
    ],
)
def test_the_roll(before, dice, answer, after):
    [roll], temper = roll_loyalty(before, RULES.loyalty, Faces(dice))
    assert (roll.answer, temper) == (answer, after)
    assert roll.total == dice + before.loyalty - 2 * (len(before.calamities) - 1)


def test_each_week_of_hunger_that_a_battle_put_off_has_its_own_roll():
    suffered = (HUNGER, HUNGER, LOSSES, HUNGER)
    assert by_week(suffered) == [(HUNGER, LOSSES), (HUNGER,), (HUNGER,)]
    rolls, _temper = roll_loyalty(Temper(0, False, suffered), RULES.loyalty, Faces(9, 7, 12))
    assert [roll.answer for roll in rolls] == ["grumbles", "grumbles-again"]


@pytest.mark.parametrize(
    ("realm", "quarters", "rolled"),
    [
        (PAID, Quarters.FIELD, True),
        (PAID, Quarters.LAIR, False),
        (Realm(), Quarters.FIELD, False),
        (Realm(), Quarters.GARRISON, False),
    ],
)
def test_who_rolls(realm, quarters, rolled):
    host = replace(feeling(army(11, at(1), units=2), LEAVING), quarters=quarters)
    played = saturday(host, realm=realm)
    assert tempers(find(played, 11)) == [Temper(-10)] * (not rolled) + [Temper()]
    assert ("loyalty-rolled" in heard(played)) == rolled


def test_a_blockaded_garrison_rolls_with_both_switches_off():
    inside = replace(feeling(army(11, at(1)), LEAVING), quarters=Quarters.GARRISON)
    outside, realm = feeling(army(21, at(1)), LEAVING), Realm(sieges=(Siege(at(1), BLUE, 1, True),))
    board = Board(world(inside, outside, day=SATURDAY, realm=realm), RULES, Dice("fair"))
    check_loyalty(board)
    assert (list(board.armies), [each.domain for each in board.realm.leavers]) == ([21], [RED])


def test_only_saturday_rolls_and_hunger_is_rolled_on_its_own_day():
    host = feeling(army(11, at(1)), LEAVING)
    assert find(play_day(world(host, realm=PAID)), 11).units == host.units
    played = saturday(feeling(host, Temper(-10)), realm=Realm(Switches(supply=True)))
    assert heard(played) == ["went-hungry", "loyalty-rolled", "army-deserted"]


def test_a_unit_leaves_with_its_wounded_and_the_others_wounded_share_their_units_temper():
    host = feeling(
        army(11, at(1), divisions=3), LEAVING, replace(STAYING, loyalty=9, grumbled=True)
    )
    played = saturday(host, wounded=tuple(abed(host, unit) for unit in host.units[:2]))
    left, [leaver], [ward] = find(played, 11), played.state.realm.leavers, played.state.wounded
    assert [d.name for d in left.divisions] == [d.name for d in host.divisions[1:]]
    assert set(left.officers) == set(host.officers)
    assert (leaver.unit.serial, leaver.men) == (host.units[0].serial, 35)
    assert ward.unit.temper == left.units[0].temper != host.units[1].temper
    assert heard(played) == ["loyalty-rolled", "division-deserted", "roles-mended"]
    assert [(e.kind, e.calls) for e in events_of(played, Aside)] == [("units-left", True)]


@pytest.mark.parametrize(("place", "inherits"), [(1, True), (9, False)])
def test_an_emptied_army(place, inherits):
    engines = (Battery("light-catapult", 2),)
    host = replace(feeling(army(11, at(1), divisions=2), LEAVING, LEAVING), engines=engines)
    played = saturday(host, feeling(army(12, at(place), units=2), LEAVING))
    assert [(a.serial, a.engines) for a in played.state.armies] == [(12, engines * inherits)]
    assert [(s.captor, s.officer) for s in played.strays] == [(None, o) for o in host.officers]
    assert played.state.realm.leavers[-1].army.engines == engines * (not inherits)


def test_an_army_in_a_battle_waits():
    host = feeling(sent(army(11, at(1), OFFENSIVE), at(2)), LEAVING)
    state = world(host, army(21, at(2)), day=SATURDAY, realm=PAID)
    played = play_day(state, LoadedDice(meeting=9))
    assert find(played, 11).units == host.units
    assert heard(played) == ["loyalty-waits"]


@pytest.mark.parametrize(("weeks", "kept"), [(7, 1), (8, 0)])
def test_a_leaver_is_forgotten(weeks, kept):
    state = saturday(feeling(army(11, at(1), units=2), LEAVING)).state
    later = play_day(replace(state, day=SATURDAY + 7 * weeks))
    assert len(later.state.realm.leavers) == kept


@quick(20)
@given(st.text(max_size=3), st.lists(st.sampled_from(Calamity), min_size=1, max_size=4))
def test_no_man_or_officer_is_mislaid(seed, suffered):
    host = feeling(army(11, at(1), units=2, divisions=3), *[Temper(0, True, tuple(suffered))] * 6)
    played = play_day(world(host, day=SATURDAY, realm=PAID), Dice(seed))
    armies = played.state.armies
    units = [u for a in armies for u in a.units] + [e.unit for e in played.state.realm.leavers]
    assert sorted(u.serial for u in units) == [u.serial for u in host.units]
    assert not any(temper_of(unit).calamities for unit in units)
    officers = [o for a in armies for o in a.officers] + [s.officer for s in played.strays]
    assert sorted(o.serial for o in officers) == [o.serial for o in host.officers]


@pytest.mark.parametrize(("lost", "noted"), [(7, ()), (8, (LOSSES,))])
@pytest.mark.parametrize("why", ["switch", "blockade", "open siege", "nothing"])
def test_a_quarter_lost_is_noted_only_if_it_will_be_rolled(lost, noted, why):
    host = replace(army(11, at(1), men=32), quarters=Quarters.GARRISON)
    sieges = (Siege(at(1), BLUE, 1, why == "blockade"),) * (why != "nothing")
    state = world(host, realm=Realm(Switches(supply=why == "switch"), sieges=sieges))
    [after] = shaken(state, BATTLE.meeting, {host.units[0].serial: lost}, (), RULES).armies
    assert tempers(after) == [Temper(calamities=noted * (why in ("switch", "blockade")))]


def test_a_battle_marks_the_routed_and_the_wounded_of_the_destroyed():
    after = outcome(red=[0])
    tolls, men = list(after.bills[0].tolls), BATTLE.setup.hosts[0].troops[1].men
    tolls[1] = toll(men, Bearing.ROUTED, True, False, RULES.battle.aftermath)
    after = amended(after, bills=(amended(after.bills[0], tolls=tuple(tolls)), after.bills[1]))
    done = applied(BATTLE, after, replace(BATTLE.state(), realm=PAID))
    assert [t.calamities for t in tempers(done.armies[0])] == [(ROUTED, LOSSES), *[()] * 4]
    assert [w.unit.temper.calamities for w in done.wounded] == [(LOSSES,), (ROUTED, LOSSES)]
    assert not any(unit.temper for a in applied(BATTLE, after).armies for unit in a.units)


SULLEN, PROUD = Temper(-1, True, (HUNGER,)), Temper(3, False, (HUNGER, LOSSES))


def test_splitting_merging_and_changing_sides_keep_tempers():
    host, serials = feeling(army(11, at(1), divisions=2), SULLEN, PROUD), count(500).__next__
    going, chief = {host.units[1].serial}, host.divisions[1].commander.serial
    kept, gone = split(host, going, "New", chief, serials, RULES)
    assert tempers(merge(kept, gone, chief, RULES)) == [SULLEN, PROUD]
    gift = promise(host, going, "Gift", chief, RULES)
    assert tempers(hand_over(host, gift, BLUE, serials, RULES)[1]) == [PROUD]
    assert tempers(Enrolment(BLUE, serials, RULES).army(host)) == [SULLEN, PROUD]


def test_merged_units_take_the_worst_and_a_full_one_is_untouched():
    host = feeling(army(11, at(1), units=3, men=14), PROUD, SULLEN, Temper(2))
    units = (*host.units[:2], replace(host.units[2], men=30))
    host = replace(host, divisions=(replace(host.divisions[0], units=units),))
    merged = merge_units(host, {unit.serial for unit in units}, RULES)
    assert tempers(merged) == [Temper(-1, True, (HUNGER, LOSSES)), Temper(2)]


def test_a_new_scale_keeps_each_mans_temper():
    host, serials = feeling(army(11, at(1), units=3), SULLEN, PROUD, SULLEN), count(500).__next__
    large = conformed(pooled(host), rules_for(scale="company"), serials)
    assert [(unit.men, unit.temper) for unit in large.units] == [(60, SULLEN), (30, PROUD)]
    assert tempers(conformed(pooled(large), RULES, serials)) == [SULLEN, SULLEN, PROUD]


def test_the_wounded_take_their_units_temper_or_keep_their_own_if_it_is_gone():
    host = feeling(army(11, at(1), men=28), SULLEN)
    own = abed(host, replace(host.units[0], temper=PROUD))
    assert tempers(rejoin(own, host, RULES)) == [SULLEN, SULLEN]
    orphans = abed(host, Unit(99, FOOT, 30, PROUD))
    assert tempers(rejoin(orphans, host, RULES)) == [SULLEN, PROUD]
    assert tempers(rejoin(orphans, None, RULES)) == [PROUD]


def test_a_unit_written_out_afresh_keeps_its_temper():
    before, after = feeling(army(11, at(1), units=2), SULLEN, PROUD), army(12, at(1), units=3)
    assert tempers(carried_over([before], [after])[0]) == [SULLEN, PROUD, Temper()]

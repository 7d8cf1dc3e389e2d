from dataclasses import replace

import pytest

from rulebook import organisation
from rulebook.hexes import Hex
from rulebook.realm.strongholds import Material
from rulebook.refusal import Refusal
from rulebook.tables import rules_for
from rulebook.terms import BattleType, Quarters
from rulebook.verdicts import Verdict, close_battle
from rulebook.wounded import Convalescent
from tests.rulebook.builders import (
    BLUE,
    EVASIVE,
    GREEN,
    OFFENSIVE,
    RED,
    RULES,
    army,
    changed,
    find,
    meetings,
    play_day,
    play_week,
    sent,
    sightings,
)
from tests.rulebook.sieging import (
    CASTLE,
    allied,
    around,
    inside,
    keep,
    keep_in,
    news,
    outside,
    siege_in,
    under_way,
)
from tests.support import scouts_get

NEXT_DOOR = Hex(10, 11)
RING = outside(11, "blockade", units=20)


def test_a_garrison_goes_in_before_anybody_marches_and_is_scouted_but_not_met():
    raider = sent(army(11, NEXT_DOOR, OFFENSIVE), CASTLE)
    with scouts_get("major"):
        outcome = play_week(around(raider, outside(21, "garrison")))
    assert (find(outcome, 21).quarters, find(outcome, 21).order.duty) == (Quarters.GARRISON, None)
    assert not meetings(outcome)
    assert [seen.hex for seen in sightings(outcome, RED)] == [CASTLE]


def test_an_ally_may_go_in_and_is_turned_out_when_the_alliance_ends():
    first = play_day(around(outside(31, "garrison"), treaties=allied((BLUE, GREEN))))
    assert find(first, 31).quarters is Quarters.GARRISON
    second = play_day(replace(first.state, treaties=allied()))
    assert (find(second, 31).quarters, news(second, GREEN)) == (Quarters.FIELD, ["turned-out"])


@pytest.mark.parametrize("blockaded", [True, False])
def test_only_a_blockade_keeps_armies_in_and_out(blockaded):
    armies = inside(23), sent(inside(), NEXT_DOOR), outside(22, "garrison", stance=EVASIVE)
    besieger = RING if blockaded else outside(11, "lines")
    with scouts_get("major"):
        outcome = play_week(around(besieger, *armies, siege=under_way(blockaded=blockaded)))
    assert (find(outcome, 21).hex == CASTLE) is blockaded
    assert (find(outcome, 22).quarters is Quarters.FIELD) is blockaded
    assert [news(outcome, BLUE).count(kind) for kind in ("kept-in", "kept-out")] == [blockaded] * 2


@pytest.mark.parametrize(("stores", "hungry"), [(15, False), (14, True)])
def test_a_blockade_starves_a_garrison_with_both_switches_off(stores, hungry):
    held = inside(units=1)
    outcome = play_week(around(RING, held, siege=under_way(blockaded=True, stores=stores)))
    assert siege_in(outcome).stores == 0
    assert ("stores-gone" in news(outcome, BLUE)) is hungry
    assert all(each.hungry is hungry for each in outcome.state.armies if each.domain == BLUE)
    assert not [kind for kind in news(outcome, RED) if "stores" in kind]


def test_hunger_ends_with_the_blockade():
    held = inside()
    held = replace(held, rations=replace(held.rations, hungry_weeks=2))
    state = around(RING, held, siege=under_way(blockaded=True, stores=0))
    assert find(play_day(state), 21).hungry
    assert not find(play_day(changed(state, outside(11))), 21).hungry


@pytest.mark.parametrize(("scouts", "stores"), [("major", 3600), ("failure", 1200)])
def test_weeks_of_warning_are_those_with_an_enemy_reported_nearby(scouts, stores):
    state = around(army(11, NEXT_DOOR), inside())
    with scouts_get(scouts):
        for _week in range(3):
            state = play_week(state).state
    assert siege_in(play_day(changed(state, RING))).stores == stores


def test_a_warning_lapses_when_the_enemy_is_gone():
    outcome = play_week(around(inside(), hold=keep(warned_on=7), day=15))
    assert keep_in(outcome).works.warned_on == 0


def test_a_week_without_a_blockade_fills_the_stores_up_to_their_limit():
    for before, after in ((1200, 2400), (5500, 6000), (9000, 9000)):
        state = around(outside(11, "lines"), inside(), siege=under_way(stores=before))
        assert siege_in(play_week(state)).stores == after


@pytest.mark.parametrize(
    ("material", "men", "damage", "siege", "left"),
    [
        (Material.STONE, 100, 900, under_way(), 830),
        (Material.WOOD, 100, 900, under_way(), 550),
        (Material.STONE, 100, 100, under_way(), 50),
        (Material.STONE, 100, 60, None, 0),
        (Material.STONE, 5, 60, None, 57),
    ],
)
def test_repairs(material, men, damage, siege, left):
    hold = keep(200_000, material=material, damage=damage)
    outcome = play_week(around(outside(11), inside(21, "repair", men=men), hold=hold, siege=siege))
    assert keep_in(outcome).works.damage == left
    assert news(outcome, BLUE, "walls-mended")[0]["shp"] == damage - left
    assert news(outcome, BLUE).count("repairs-at-limit") == (left == damage / 2)


def test_a_surrender_gives_up_the_men_the_wounded_the_officers_and_the_stronghold():
    held = inside(21, "surrender", units=2)
    [division] = held.divisions
    unit = replace(division.units[0], men=7)
    hurt = Convalescent(BLUE, 99, unit, held.named, division.named, CASTLE, 5, held.leader)
    outcome = play_day(around(RING, held, siege=under_way(), gold=0, wounded=(hurt,)))
    assert ([each.serial for each in outcome.state.armies], outcome.state.wounded) == ([11], ())
    assert [(stray.captor, stray.officer) for stray in outcome.strays] == [(RED, held.leader)]
    assert (keep_in(outcome).domain, siege_in(outcome)) == (RED, None)
    ransom = 67 * RULES.battle.aftermath.ransom_gp
    assert [(entry.domain, entry.amount) for entry in outcome.entries] == [(RED, ransom)]


def test_the_stronghold_holds_while_one_army_does():
    outcome = play_day(around(RING, inside(21, "surrender"), inside(22), siege=under_way()))
    assert (keep_in(outcome).domain, len(outcome.state.armies)) == (BLUE, 2)


@pytest.mark.parametrize("task", ["sally", "surrender"])
def test_with_the_besieger_gone_a_garrison_stays_as_it_is(task):
    outcome = play_day(around(inside(21, task), siege=under_way()))
    assert news(outcome, BLUE) == ["siege-ended", "nobody-besieges"]
    assert (find(outcome, 21).tasks, keep_in(outcome).domain) == ((), BLUE)


@pytest.mark.parametrize(("tasks", "sallies"), [("", True), ("repair", True), ("surrender", False)])
def test_at_0_shp_a_garrison_sallies_unless_it_surrenders(tasks, sallies):
    state = around(RING, inside(21, tasks), hold=keep(damage=2000), siege=under_way())
    outcome = play_day(state)
    assert (len(outcome.new_battles), keep_in(outcome).domain) == (
        sallies,
        BLUE if sallies else RED,
    )


@pytest.mark.parametrize("winner", [RED, BLUE, None])
def test_a_sally_is_a_pitched_battle_after_which_the_garrison_is_inside(winner):
    outcome = play_day(around(RING, inside(21, "sally"), inside(22), siege=under_way()))
    [battle] = outcome.new_battles
    assert (battle.type, battle.armies) == (BattleType.PITCHED_BATTLE, [21, 11])
    _result, (held, besieger) = close_battle(
        battle, 1, Verdict(winner, {}, {}), outcome.state, RULES
    )
    assert (held.hex, held.quarters, held.tasks) == (CASTLE, Quarters.GARRISON, ())
    assert (besieger.hex != CASTLE) is (winner == BLUE)


def test_a_garrison_does_not_follow_a_beaten_relief():
    outcome = play_day(around(RING, inside(stance=OFFENSIVE), outside(22), siege=under_way()))
    [battle] = outcome.new_battles
    _result, armies = close_battle(battle, 1, Verdict(RED, {}, {}), outcome.state, RULES)
    assert {each.serial: each.hex == CASTLE for each in armies} == {11: True, 21: True, 22: False}


def test_armies_cannot_merge_through_the_walls():
    held = inside()
    with pytest.raises(Refusal, match="parted-by-walls"):
        organisation.merge(held, outside(22), held.leader.serial, rules_for())

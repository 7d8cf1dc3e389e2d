from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.armies import Battery
from rulebook.events import Aside
from rulebook.hexes import Hex
from rulebook.realm import walls
from rulebook.realm.sieges import BESIEGING, DEFENDING
from rulebook.tables import rules_for
from rulebook.terms import BattleType, Quarters, Stance
from rulebook.treaties import Pact
from tests.rulebook.builders import (
    BLUE,
    EVASIVE,
    GREEN,
    OFFENSIVE,
    RED,
    RULES,
    army,
    changed,
    events_of,
    find,
    play_day,
    play_week,
    quick,
    sent,
    told,
)
from tests.rulebook.sieging import (
    CASTLE,
    TRAIN,
    allied,
    around,
    inside,
    keep,
    keep_in,
    news,
    ordered,
    outside,
    siege_in,
    under_way,
)
from tests.support import scouts_get

NEXT_DOOR = Hex(10, 11)
BALLISTAE = (Battery("medium-ballista", 5),)


@pytest.mark.parametrize("task", BESIEGING)
def test_an_empty_stronghold_falls_to_any_besieging_order(task):
    outcome = play_day(around(outside(11, task)))
    assert keep_in(outcome).domain == RED
    assert news(outcome, RED) == news(outcome, BLUE) == ["stronghold-taken"]
    assert (find(outcome, 11).order.duty, siege_in(outcome)) == (None, None)


def test_it_does_not_fall_to_an_army_that_only_stands_there():
    assert keep_in(play_week(around(outside(11, stance=OFFENSIVE)))).domain == BLUE


def test_an_army_takes_it_on_the_day_that_it_arrives():
    coming = ordered(sent(army(11, Hex(10, 18)), CASTLE), "take")
    assert [each["day"] for each in news(play_week(around(coming)), RED, "stronghold-taken")] == [2]


@pytest.mark.parametrize(
    ("tasks", "engines", "setting", "why"),
    [
        ("take", (), {}, "stronghold-held"),
        ("bombard", (), {}, "no-engines"),
        ("bombard", BALLISTAE, {}, "engines-useless"),
        ("mine", (), {"hold": keep(on_rock=True)}, "mine-meets-rock"),
        ("mine", (), {"hold": keep(moat=True)}, "mine-meets-moat"),
        ("assault", (), {"hold": keep(hidden=True)}, "stronghold-not-found"),
        ("assault", (), {"treaties": allied((RED, BLUE))}, "stronghold-is-friendly"),
        ("assault", (), {"treaties": allied((RED, BLUE), pact=Pact.PEACE)}, "bound-by-treaty"),
        ("garrison", (), {}, "gates-shut"),
    ],
)
def test_an_order_that_cannot_be_carried_out_is_dropped_and_told_once(tasks, engines, setting, why):
    outcome = play_week(around(outside(11, tasks, engines), inside(), **setting))
    assert news(outcome, RED).count(why) == 1
    assert find(outcome, 11).order.duty is None
    assert (keep_in(outcome).domain, keep_in(outcome).works.damage) == (BLUE, 0)
    assert not outcome.new_battles


def test_a_hidden_stronghold_reads_like_none():
    hidden = around(outside(11, "take"), hold=keep(hidden=True))
    absent = replace(hidden, realm=replace(hidden.realm, keeps=()))
    assert play_week(hidden).events == play_week(absent).events


def test_too_few_are_told_what_is_missing_and_lines_make_it_up():
    outcome = play_week(around(outside(11, "blockade lines", units=15), inside()))
    [short] = news(outcome, RED, "too-few-to-blockade")
    assert (short["needed"], short["missing"]) == (20, 5)
    assert "too-few-to-blockade" not in news(outcome, BLUE)
    # 450 men do 45 gp a day, so the first 250 feet take six days.
    assert [(e["day"], e["feet"]) for e in news(outcome, BLUE, "lines-dug")] == [(6, 250)]
    assert [each["day"] for each in news(outcome, BLUE, "blockade-closed")] == [6]


def test_digging_stops_when_more_lines_would_spare_nobody():
    outcome = play_week(around(outside(11, "lines", units=100), inside()))
    assert (siege_in(outcome).line_work, find(outcome, 11).tasks) == (750, ())
    assert [each["day"] for each in news(outcome, RED, "lines-finished")] == [3]


def test_ammunition_is_paid_by_the_day_until_the_gold_runs_out():
    outcome = play_week(around(outside(11, "bombard", TRAIN), inside(), gold=5000))
    assert [entry.amount for entry in outcome.entries] == [-1570] * 3
    assert keep_in(outcome).works.damage == 3 * 190
    [silent] = news(outcome, RED, "no-ammunition")
    assert (silent["day"], silent["missing_gp"]) == (4, 1280)
    assert not {"no-ammunition", "ammunition-spent"} & {*news(outcome, BLUE)}


def test_engines_stop_when_the_walls_are_down():
    state = around(outside(11, "bombard", TRAIN), inside(), hold=keep(damage=1700), gold=10**6)
    outcome = play_week(state)
    assert (keep_in(outcome).works.damage, len(outcome.entries)) == (2000, 2)
    assert [each["day"] for each in news(outcome, BLUE, "walls-down")] == [2]
    assert not outcome.new_battles, "The garrison's player has yet to choose."


def test_a_mine_is_sprung_on_its_fifteenth_day_and_is_secret_until_then():
    safe = rules_for(changes={"siege": {"mine": {"collapse_on": 0}}})
    state = around(outside(11, "mine"), inside(), hold=keep(240_000))
    for _week in range(2):
        outcome = play_week(state, rules=safe)
        state = outcome.state
        assert not [kind for kind in news(outcome, BLUE) if "mine" in kind]
    outcome = play_day(state, rules=safe)
    [dice] = [e.particulars["dice"] for e in events_of(outcome, Aside) if e.kind == "mine-rolled"]
    assert len(dice) == 6
    assert keep_in(outcome).works.damage == sum(dice) * 100
    assert news(outcome, BLUE, "mine-sprung")[0]["shp"] == sum(dice) * 100
    assert siege_in(outcome).mine_work == 0


def test_a_mine_collapses_on_a_2_and_on_nothing_else():
    state, seen = around(outside(11), inside(), siege=under_way(mine_work=500)), set()
    for week in range(1, 120):
        outcome = play_day(replace(state, day=7 * week))
        [roll] = [e.particulars for e in events_of(outcome, Aside) if e.kind == "mine-tested"]
        seen.add((sum(roll["dice"]) == 2, siege_in(outcome).mine_work, *news(outcome, RED)))
    assert seen == {(True, 0, "mine-collapsed"), (False, 500)}


def test_an_assault_is_a_battle_on_the_walls_that_spends_only_its_own_order():
    armies = outside(11, "blockade assault", units=20), outside(12, "lines"), inside()
    outcome = play_week(around(*armies))
    [battle] = outcome.new_battles
    assert (battle.type, battle.day, battle.armies) == (BattleType.ASSAULT, 1, [11, 21])
    assert find(outcome, 11).tasks == ("blockade",)
    assert siege_in(outcome).blockaded


def test_an_assault_with_a_bombardment_waits_for_the_breach():
    armies = outside(11, "bombard assault", TRAIN), outside(12, "assault"), inside()
    [battle] = play_week(around(*armies)).new_battles
    assert (battle.day, battle.walls.breaches, battle.armies) == (6, 1, [11, 12, 21])


@pytest.mark.parametrize(("goes", "ends"), [(True, True), (False, False)])
def test_a_siege_ends_when_the_besieger_leaves_and_not_when_he_rests(goes, ends):
    besieger = sent(outside(11, units=20), NEXT_DOOR) if goes else outside(11, units=20)
    outcome = play_day(around(besieger, inside(), siege=under_way(blockaded=True, line_work=250)))
    assert news(outcome, BLUE) == ["blockade-lapsed", *["siege-ended"] * ends]
    assert (siege_in(outcome) is None) is ends


def test_peace_ends_a_siege():
    peace = allied((RED, BLUE), pact=Pact.PEACE)
    state = around(outside(11, "bombard", TRAIN), inside(), siege=under_way(), treaties=peace)
    outcome = play_day(state)
    assert (siege_in(outcome), keep_in(outcome).works.damage) == (None, 0)


def test_allies_share_a_blockade_and_one_carries_on_when_the_other_leaves():
    armies = outside(11, "blockade", units=12), outside(31, "blockade", units=8), inside()
    first = play_day(around(*armies, treaties=allied((RED, GREEN))))
    assert (siege_in(first).besiegers, siege_in(first).blockaded) == ((RED, GREEN), True)
    second = play_day(changed(first.state, sent(armies[0], NEXT_DOOR)))
    assert (siege_in(second).besiegers, siege_in(second).blockaded) == ((GREEN,), False)


def test_a_stranger_cannot_join_a_siege():
    armies = outside(11), outside(31, "assault", units=9), inside()
    outcome = play_day(around(*armies, siege=under_way()))
    assert (news(outcome, GREEN), outcome.new_battles) == (["siege-of-another"], ())


def test_an_army_before_the_walls_must_be_fought_unless_it_evades():
    [battle] = play_day(around(outside(11, "take"), outside(21))).new_battles
    assert (battle.type, battle.armies) == (BattleType.PITCHED_BATTLE, [11, 21])
    assert keep_in(play_day(around(outside(11, "take"), outside(21, stance=EVASIVE)))).domain == RED


@pytest.mark.parametrize("reliever", [22, 31])
@pytest.mark.parametrize(("stance", "joins"), [(OFFENSIVE, True), (Stance.DEFENSIVE, False)])
def test_relief_is_a_battle_that_stops_the_work(reliever, stance, joins):
    relief = sent(army(reliever, Hex(10, 18), units=3), CASTLE)
    armies = outside(11, "bombard", TRAIN), inside(stance=stance), relief
    outcome = play_week(around(*armies, siege=under_way(), treaties=allied((BLUE, GREEN))))
    [battle] = outcome.new_battles
    assert (battle.day, battle.walls) == (2, None)
    assert {*battle.armies} == {11, reliever, *[21] * joins}
    assert keep_in(outcome).works.damage == 190


def test_neither_side_is_told_what_the_other_keeps_to_itself():
    def heard(domain, *armies, **figures):
        with scouts_get("failure"):
            state = around(*armies, siege=under_way(blockaded=True, **figures))
            return told(play_week(state), domain)

    ring = outside(11, "blockade bombard", TRAIN, units=20)
    starving = heard(RED, ring, inside(units=9), sent(inside(22), NEXT_DOOR), stores=0)
    assert starving == heard(RED, ring, inside(), stores=900)
    digging = outside(11, "blockade bombard mine", TRAIN, units=40)
    assert heard(BLUE, ring, inside()) == heard(BLUE, digging, inside(), mine_work=100)


def _anybody(serial):
    tasks = st.sets(st.sampled_from(BESIEGING)) | st.sets(st.sampled_from(DEFENDING), max_size=2)
    return st.builds(
        lambda within, chosen, **more: (inside if within else outside)(
            serial, " ".join(sorted(chosen)), **more
        ),
        st.booleans(),
        tasks,
        stance=st.sampled_from(Stance),
        units=st.sampled_from([1, 20]),
        engines=st.sampled_from([(), TRAIN]),
    )


@quick(60)
@given(
    armies=st.tuples(*map(_anybody, (11, 12, 21, 22, 31))),
    pairs=st.sets(st.sampled_from([(RED, BLUE), (RED, GREEN), (BLUE, GREEN)]), max_size=2),
    pact=st.sampled_from(Pact),
    siege=st.sampled_from([None, under_way(), under_way(blockaded=True, stores=0)]),
    damage=st.sampled_from([0, 1500, 2000]),
)
def test_any_orders_leave_a_sound_stronghold(armies, pairs, pact, siege, damage):
    treaties = allied(*pairs, pact=pact)
    outcome = play_week(around(*armies, hold=keep(damage=damage), siege=siege, treaties=treaties))
    hold, after = keep_in(outcome), siege_in(outcome)
    assert 0 <= hold.works.damage <= walls.full_shp(hold, RULES)
    fighting = [serial for battle in outcome.new_battles for serial in battle.armies]
    assert len(fighting) == len(set(fighting))
    for battle in outcome.new_battles:
        first, second = (side.domains for side in battle.sides)
        assert all(treaties.opposed(one, other) for one in first for other in second)
    for each in outcome.state.armies:
        if each.quarters is Quarters.GARRISON:
            assert each.domain in (hold.domain, *treaties.allies_of(hold.domain))
    if after:
        assert after.stores >= 0
        assert all(treaties.opposed(domain, hold.domain) for domain in after.besiegers)

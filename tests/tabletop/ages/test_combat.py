"""Shooting, melee and impetuous pursuit."""

import pytest

from rulebook.tabletop.ages import rights
from rulebook.tabletop.ages.combat import Tick
from rulebook.tabletop.ages.deeds import Deed
from rulebook.tabletop.ages.lists import Armour, Kind, Quality, Unit
from rulebook.tabletop.ages.melee import Fight
from rulebook.tabletop.ages.movement import Move
from rulebook.tabletop.ages.pursuit import Catch
from rulebook.tabletop.ages.sequence import Finish
from rulebook.tabletop.ages.shooting import Shoot
from rulebook.tabletop.ages.state import Disorder, Fate, Mark, Order, Phase, Place
from rulebook.tabletop.book import Book, open_values
from rulebook.tabletop.hand import DiceWanted, Hand
from rulebook.tabletop.log import Source
from tests.tabletop.ages.staging import (
    B1,
    B2,
    BOWS,
    FOOT,
    R1,
    R2,
    contact,
    do,
    put,
    refused,
    rolls,
    staged,
    unit,
)

STEADY, SHAKEN, DISORGANISED, ROUTING = Disorder


def range_of(target=FOOT, shooters=(BOWS, BOWS)):
    return staged(Phase.SHOOTING, shooters, [target])


def test_given_a_unit_throws_one_or_two_dice_whatever_the_gm_enters():
    dice = [value for key, value in open_values("ages").items() if "-dice." in key]
    assert {(value.least, value.most) for value in dice} == {(1, 2)}
    assert {value.default for value in dice} == {"1", "2"}


@pytest.mark.parametrize(
    ("shooter", "facts", "ticks", "dice", "possible"),
    [
        (BOWS, {}, (), (3, 4), 1),
        (Unit(Kind.MASSED_FOOT, archers=True), {}, (), (4,), 1),
        (Unit(Kind.ARCHERS, quality=Quality.VETERAN), {}, (), (2, 3), 1),
        (Unit(Kind.ARCHERS, quality=Quality.RAW), {}, (), (4, 4), 0),
        (BOWS, {"column": True}, (), (4, 5), 1),
        (BOWS, {"volley": DISORGANISED}, (), (4, 5), 1),
        (BOWS, {"marks": [Mark.FURY]}, (), (3, 3), 2),
        (BOWS, {}, (Tick.LONG_RANGE, Tick.MOVED), (5, 6), 1),
    ],
)
def test_given_a_modified_4_is_a_possible_hit(shooter, facts, ticks, dice, possible):
    state = range_of(shooters=[shooter])
    put(state, R1, **facts)
    hand = do(state, Shoot((R1,), B1, tuple((R1, t) for t in ticks)), *dice, *[6] * possible)
    (roll,) = rolls(hand, "ages-hit")
    assert roll.successes == possible
    assert all(each.source is Source.OURS for each in roll.modifiers)


@pytest.mark.parametrize(
    ("gear", "saves_on"),
    [
        ({}, 4),
        ({"shields": False}, 5),
        ({"armour": Armour.NONE}, 5),
        ({"armour": Armour.HEAVY}, 3),
        ({"horse_armour": True}, 3),
        ({"shields": False, "armour": Armour.NONE}, 6),
        ({"armour": Armour.HEAVY, "horse_armour": True}, 2),
    ],
)
def test_given_each_hit_is_saved_on_4_with_the_authors_modifiers(gear, saves_on):
    state = range_of(Unit(Kind.MASSED_CAVALRY, **gear))
    (roll,) = rolls(do(state, Shoot((R1,), B1), 4, 4, saves_on - 1, saves_on), "ages-save")
    assert (roll.successes, unit(state, B1).disorder) == (1, SHAKEN)
    assert all(each.source is Source.AUTHOR for each in roll.modifiers)


def test_cover_and_loose_order_help_a_save_and_are_labelled_ours():
    state = range_of(Unit(Kind.FOOT_SKIRMISHERS))
    (roll,) = rolls(do(state, Shoot((R1,), B1, ((B1, Tick.COVER),)), 4, 1, 2), "ages-save")
    assert (roll.total, {each.source for each in roll.modifiers}) == (4, {Source.OURS})


@pytest.mark.parametrize(
    ("before", "hits", "after", "pushed", "place"),
    [
        (STEADY, 0, STEADY, False, Place.TABLE),
        (STEADY, 1, SHAKEN, False, Place.TABLE),
        (STEADY, 2, SHAKEN, True, Place.TABLE),
        (STEADY, 3, DISORGANISED, True, Place.TABLE),
        (STEADY, 4, STEADY, False, Place.DESTROYED),
        (SHAKEN, 1, DISORGANISED, False, Place.TABLE),
        (DISORGANISED, 1, ROUTING, False, Place.TABLE),
        (ROUTING, 3, ROUTING, False, Place.TABLE),
    ],
)
def test_given_hits_disorder_may_push_back_10_cm_and_4_destroy(before, hits, after, pushed, place):
    state = range_of()
    put(state, B1, disorder=before)
    hand = do(state, Shoot((R1, R2), B1), *[6] * hits, *[1] * (4 - hits), *[1] * hits)
    assert (unit(state, B1).disorder, unit(state, B1).place) == (after, place)
    assert [line.about["cm"] for line in hand.lines if line.code == "ages-pushed"] == [10] * pushed


def test_the_gms_table_replaces_ours_and_the_log_says_whose_it_is():
    state = range_of()
    hand = do(state, Shoot((R1,), B1), 6, 1, 1, **{"shot.steady-1": "rout"})
    (basis,) = next(line.basis for line in hand.lines if line.code == "ages-routs")
    assert (basis.key, basis.source) == ("ages.shot.steady-1", Source.ENTERED)


def test_a_unit_shoots_once_and_is_shot_at_once():
    state = range_of()
    do(state, Shoot((R1,), B1), 1, 1)
    assert refused(state, Shoot((R1,), B2)) == "ages-has-shot"
    assert refused(state, Shoot((R2,), B1)) == "ages-was-shot-at"


def test_shooting_is_simultaneous_so_a_destroyed_unit_still_has_its_shot():
    state = range_of(BOWS)
    do(state, Shoot((R1, R2), B1), 6, 6, 6, 6, 1, 1, 1, 1)
    do(state, Shoot((B1,), R1), 4, 1, 1, side=1)
    assert (unit(state, B1).place, unit(state, R1).disorder) == (Place.DESTROYED, SHAKEN)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Shoot((R2,), B1), "ages-cannot-shoot"),
        (Shoot(((0, 3),), B1), "ages-charged-no-shot"),
        (Shoot(((0, 4),), B1), "ages-is-routing"),
        (Shoot((R1,), R2), "ages-one-target"),
        (Shoot((B1,), R1), "table-not-your-side"),
        (Shoot((R1,), B1, ((R1, Tick.FLANK),)), "ages-tick-misplaced"),
    ],
)
def test_shooting_that_is_forbidden(action, code):
    state = staged(Phase.MOVEMENT, [BOWS, FOOT, BOWS, BOWS], [BOWS])
    put(state, (0, 4), disorder=ROUTING)
    do(state, Move(Deed.FLANK, ((0, 3),)))
    do(state, Finish((0, 1)))
    assert refused(state, action, side=0) == code


@pytest.mark.parametrize(
    ("dice", "red", "blue"),
    [
        ((3, 1, 1, 1, 1), STEADY, SHAKEN),
        ((3, 3, 1, 1, 1, 1), STEADY, DISORGANISED),
        ((3, 1, 4, 4, 1, 1, 1), SHAKEN, STEADY),
        ((3, 3, 4, 1, 1, 4, 4), SHAKEN, STEADY),
    ],
)
def test_given_the_side_with_more_hits_wins_and_the_loser_suffers(dice, red, blue):
    state = contact()
    do(state, Fight((R1, B1)), *dice, side=1)
    assert (unit(state, R1).disorder, unit(state, B1).disorder) == (red, blue)
    assert refused(state, Fight((R1, B2))) == "ages-has-fought"


@pytest.mark.parametrize(
    ("blue", "facts", "ticks", "bonus"),
    [
        (Unit(Kind.MASSED_FOOT, shock=True), {}, (), 1),
        (FOOT, {"column": True}, (), -1),
        (Unit(Kind.PIKES), {}, (), 1),
        (Unit(Kind.PIKES), {"disorder": SHAKEN}, (), 0),
        (FOOT, {}, (Tick.FLANK, Tick.UPHILL, Tick.COVER), 2),
        (FOOT, {}, (Tick.COMMANDER, Tick.ROUGH), 0),
    ],
)
def test_given_shock_weapons_help_and_a_column_hinders_among_others(blue, facts, ticks, bonus):
    state = contact(blue=[blue])
    put(state, B1, **facts)
    hand = do(state, Fight((R1, B1), tuple((B1, tick) for tick in ticks)), 1, 1, 1, 1)
    assert [roll.bonus for roll in rolls(hand, "ages-hit")] == [1, bonus]


def test_several_units_a_side_share_the_hits_and_all_the_beaten_suffer():
    state = contact([FOOT, FOOT], [FOOT, FOOT])
    hand = do(state, Fight((R1, R2, B1, B2)), 6, 6, 6, 1, 1, 1, 1, 1, 6, 6, 1)
    assert [roll.dice for roll in rolls(hand, "ages-save")] == [(6, 6), (1,)]
    assert [unit(state, ref).disorder for ref in (B1, B2)] == [SHAKEN, SHAKEN]


def test_real_dice_are_asked_for_in_one_throw_for_all_the_units():
    with pytest.raises(DiceWanted) as wanted:
        Fight((R1, R2, B1)).apply(contact([FOOT, BOWS]), Hand(Book("ages"), 0, False))
    assert [share.dice for share in wanted.value.shares] == [2, 1, 2]


@pytest.mark.parametrize(
    ("units", "facts", "code"),
    [
        ((R1, R2), {}, "ages-both-sides"),
        ((R2, B1), {}, "ages-nobody-charged"),
        ((R1, B1), {"marks": [Mark.CHARGED, Mark.PUSHED]}, "ages-nobody-charged"),
        ((R1, B1), {"place": Place.DESTROYED}, "ages-not-on-table"),
    ],
)
def test_a_melee_that_is_forbidden(units, facts, code):
    state = contact()
    put(state, R1, **facts)
    assert refused(state, Fight(units)) == code


def test_a_drawn_melee_goes_on_until_a_withdrawing_unit_breaks_off():
    state = contact([BOWS])
    do(state, Fight((R1, B1)), 6, 6, 1, 1, 1)
    assert [unit(state, ref).disorder for ref in (R1, B1)] == [SHAKEN, SHAKEN]
    assert rights.reformers(state, 0) == []
    do(state, Finish((0,)))
    state.phase = Phase.MOVEMENT
    assert state.turn == 2 and rights.seeks_melee(state, unit(state, B1))
    assert rights.bar_to_target(state, unit(state, B1)).code == "ages-is-locked"
    assert refused(state, Move(Deed.COLUMN, (R1,))) == "ages-is-locked"
    assert refused(state, Move(Deed.BREAK_OFF, (R1,))) == "ages-needs-withdraw"
    state.army(0).corps[0].order = Order.WITHDRAW
    do(state, Move(Deed.BREAK_OFF, (R1,)))
    assert unit(state, R1).disorder is DISORGANISED
    assert not rights.seeks_melee(state, unit(state, B1))


@pytest.mark.parametrize("kind", [Kind.FOOT_SKIRMISHERS, Kind.HORSE_SKIRMISHERS])
def test_given_routed_skirmishers_disperse_at_once(kind):
    state = contact(blue=[Unit(kind)])
    put(state, B1, disorder=DISORGANISED)
    do(state, Fight((R1, B1)), 6, 1, 1, 1)
    assert unit(state, B1).place is Place.DISPERSED


@pytest.mark.parametrize(
    ("before", "die", "after", "pursues"),
    [(STEADY, 4, STEADY, False), (STEADY, 3, SHAKEN, True), (DISORGANISED, 3, DISORGANISED, True)],
)
def test_given_impetuous_pursuit_costs_the_winner_a_level(before, die, after, pursues):
    state = contact()
    put(state, R1, disorder=before)
    put(state, B1, disorder=DISORGANISED)
    do(state, Fight((R1, B1)), 6, 1, 1, 1, 1, die)
    assert unit(state, B1).routing and unit(state, R1).disorder is after
    if pursues:
        assert refused(state, Catch(R1, B2)) == "ages-no-catch"
        do(state, Catch(R1, B1), side=0)
        assert unit(state, B1).place is Place.DESTROYED
    else:
        assert refused(state, Catch(R1, B1)) == "ages-no-catch"


def test_a_pursuer_may_fight_a_new_enemy_in_the_next_turn_and_a_router_throws_no_dice():
    state = contact()
    put(state, R2, pursuing=1)
    put(state, B1, disorder=ROUTING)
    do(state, Fight((R2, B1)), 3, 1, 4)
    assert unit(state, B1).place is Place.DESTROYED


@pytest.mark.parametrize(("die", "fate"), [(5, Fate.SAFE), (6, Fate.LOST)])
def test_a_commander_who_leads_a_beaten_unit_may_fall(die, fate):
    state = contact(blue=[FOOT, FOOT])
    do(state, Fight((R1, B1), ((B1, Tick.COMMANDER),)), 6, 1, 1, 1, 1, die)
    assert state.army(1).corps[0].leader.fate is fate
    assert refused(state, Fight(((0, 15), B2), ((B2, Tick.COMMANDER),))) == "ages-tick-misplaced"


def test_a_commander_leads_one_unit():
    both = ((B1, Tick.GENERAL), (B2, Tick.GENERAL))
    assert refused(contact(), Fight((R1, B1, B2), both)) == "ages-leads-one"

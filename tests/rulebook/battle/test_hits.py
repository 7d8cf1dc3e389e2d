"""Where hits land, and what they take."""

import pytest

from rulebook.battle.choices import Ask, Pick
from rulebook.battle.log import Attack, Struck
from rulebook.battle.setup import CENTRE, LEFT, RESERVE, RIGHT
from tests.rulebook.battle.staging import HIT, Bout, bearings, needs, side, unit, zones


def struck(bout):
    return [(entry.zone, entry.hits) for entry in bout.entries(Struck, side=1)]


def hit(hits, *units, until=Ask.LOSSES):
    return Bout(side(unit(20)), side(*units), until=until, red_attack=[HIT] * hits)


def test_both_sides_hits_land_together():
    bout = Bout(side(unit()), side(unit()), red_attack=[HIT], blue_attack=[HIT])
    assert bearings(bout.red) == bearings(bout.blue) == ["destroyed"]


def test_a_unit_that_is_shot_does_not_fight_and_leaves_its_zone_empty_for_the_melee():
    red = side(unit(missile=True), unit())
    bout = Bout(red, side(unit(), unit(9, RESERVE)), red_attack=[HIT])
    assert [(a.side, needs(a)) for a in bout.entries(Attack)] == [(0, [17]), (0, [14])]


@pytest.mark.parametrize(
    ("hits", "chosen", "refusal"),
    [
        (1, (0,), None),
        (1, (2,), None),
        (3, (0, 1), None),
        (3, (2,), None),
        (4, (1, 2), None),
        (3, (1,), "losses-too-few"),
        (1, (), "losses-too-few"),
        (3, (0, 2), "losses-too-many"),
        (4, (0, 1, 2), "losses-too-many"),
        (2, (0, 0), "not-a-choice"),
        (3, (3,), "not-a-choice"),
    ],
)
def test_a_side_removes_enough_from_that_zone_and_no_more(hits, chosen, refusal):
    bout = hit(hits, unit(1), unit(2), unit(3), unit(3, RESERVE))
    assert bout.refusal(1, Pick(chosen)) == refusal


def test_the_units_chosen_are_the_ones_lost():
    bout = hit(1, unit(1), unit(2), unit(3), unit(1)).answer(Pick((2,)))
    assert bearings(bout.blue) == ["steady", "steady", "destroyed", "steady"]


def test_hits_beyond_what_the_zone_holds_are_lost():
    bout = hit(20, unit(1), unit(2), unit(1, LEFT), unit(1, RESERVE), until=Ask.ORDERS)
    assert [(e.zone, e.destroyed) for e in bout.entries(Struck)] == [(CENTRE, (0, 1))]


def test_a_loose_unit_counts_for_half():
    bout = hit(2, unit(2, loose=True), unit(2, loose=True), unit(2))
    assert bout.refusal(1, Pick((0,))) == "losses-too-few"
    assert bout.refusal(1, Pick((0, 1))) is None


def test_a_loose_unit_falls_back_disordered():
    bout = hit(1, unit(2, loose=True), unit(), unit(), unit()).answer(Pick((0,)))
    assert (bearings(bout.blue)[0], zones(bout.blue)[0]) == ("disordered", RESERVE)


def test_in_the_reserve_a_loose_unit_counts_in_full_and_dies():
    bout = hit(2, *[unit(2, RESERVE, loose=True)] * 2, unit(1, LEFT), until=Ask.AIM)
    bout.answer(Pick((RESERVE,)), until=Ask.LOSSES).answer(Pick((0,)))
    [entry] = bout.entries(Struck)
    assert (entry.destroyed, entry.fell_back) == ((0,), ())


@pytest.mark.parametrize(
    ("striker", "held", "lands"),
    [
        (LEFT, [LEFT, CENTRE, RIGHT, RESERVE], RIGHT),
        (CENTRE, [LEFT, CENTRE, RIGHT, RESERVE], CENTRE),
        (RIGHT, [LEFT, CENTRE, RIGHT, RESERVE], LEFT),
        (LEFT, [LEFT, CENTRE, RESERVE], CENTRE),
        (RIGHT, [CENTRE, RIGHT, RESERVE], CENTRE),
        (CENTRE, [LEFT], LEFT),
        (LEFT, [LEFT], LEFT),
    ],
)
def test_where_hits_land(striker, held, lands):
    blue = side(*(unit(1, zone) for zone in held))
    assert struck(Bout(side(unit(1, striker)), blue, red_attack=[HIT])) == [(lands, 1)]


@pytest.mark.parametrize(
    ("striker", "held"),
    [(CENTRE, (LEFT, RIGHT, RESERVE)), (CENTRE, (LEFT, RIGHT)), (LEFT, (LEFT, RESERVE))],
)
def test_against_an_empty_centre_the_striker_chooses(striker, held):
    blue = side(*(unit(1, zone) for zone in held))
    for zone in held:
        bout = Bout(side(unit(1, striker)), blue, until=Ask.AIM, red_attack=[HIT])
        assert bout.question(0).options == held
        assert struck(bout.answer(Pick((zone,)))) == [(zone, 1)]


@pytest.mark.parametrize("chosen", [(), (CENTRE,), (LEFT, RIGHT)])
def test_hits_go_to_one_occupied_zone(chosen):
    bout = hit(1, unit(1, LEFT), unit(1, RIGHT), until=Ask.AIM)
    assert bout.refusal(0, Pick(chosen)) == "not-a-choice"


def test_r6_armies_at_opposite_ends_of_the_field_reach_each_other():
    apart = side(unit(1, LEFT))
    bout = Bout(apart, apart, blue_attack=[14])
    assert (bearings(bout.red), bout.run().field.winner) == (["destroyed"], 1)

from dataclasses import replace

import pytest

from rulebook import marching
from rulebook.armies import Battery
from rulebook.realm import siegecraft, walls
from rulebook.realm.strongholds import Material
from rulebook.tables import rules_for
from rulebook.terms import MarchPace
from tests.rulebook.builders import BLUE, HORSE, RED, RULES, find, play_week
from tests.rulebook.sieging import (
    TRAIN,
    around,
    inside,
    keep,
    keep_in,
    news,
    outside,
    siege_in,
    under_way,
)

COMPANIES = rules_for(scale="company")
GREAT = keep(240_000)


@pytest.mark.parametrize(
    ("value", "material", "shp", "capacity"),
    [
        (240_000, Material.STONE, 24_000, 24),
        (240_000, Material.WOOD, 2400, 24),
        (10_001, Material.STONE, 1000, 2),
        (0, Material.WOOD, 1, 1),
    ],
)
def test_shp_and_capacity_follow_from_the_value(value, material, shp, capacity):
    hold = keep(value, material=material)
    assert (walls.shp(hold, RULES), walls.capacity(hold, RULES)) == (shp, capacity)


@pytest.mark.parametrize(("companies", "closed"), [(47, False), (48, True)])
def test_worked_figure_48_companies_blockade_a_capacity_of_24(companies, closed):
    state = around(outside(11, "blockade", units=companies, men=120), inside(), hold=GREAT)
    assert siege_in(play_week(state, rules=COMPANIES)).blockaded is closed


def test_worked_figure_14400_gp_of_stores_last_10_companies_24_weeks():
    besieger, held = outside(11, "blockade", units=48, men=120), inside(units=10, men=120)
    state, left = around(besieger, held, hold=GREAT), []
    for _week in range(24):
        outcome = play_week(state, rules=COMPANIES)
        state = replace(outcome.state, reports=())
        left.append(siege_in(outcome).stores)
        assert not find(outcome, 21).hungry
    assert left == list(range(14_400 - 600, -1, -600))
    assert "stores-gone" in news(play_week(state, rules=COMPANIES), BLUE)


def test_worked_figure_190_shp_a_day_and_the_first_breach_on_day_6():
    outcome = play_week(around(outside(11, "bombard", TRAIN), inside(), hold=GREAT))
    assert keep_in(outcome).works.damage == 7 * 190
    for side in (RED, BLUE):
        assert [(e["day"], e["breaches"]) for e in news(outcome, side, "breach-made")] == [(6, 1)]


@pytest.mark.parametrize(("rules", "per_company"), [(COMPANIES, 1), (RULES, 4)])
def test_worked_figure_39_assault_and_24_defend(rules, per_company):
    state = around(outside(11, "assault"), inside(), hold=keep(240_000, damage=15_000))
    field = play_week(state, rules=rules).new_battles[0].walls
    assert field.places + field.breach_places == 39 * per_company
    assert (field.places, field.breaches) == (24 * per_company, 15)


@pytest.mark.parametrize(
    ("value", "scale", "stretches", "needed"),
    [
        (10_000, "company", 0, 20),
        (10_000, "company", 3, 14),
        (240_000, "company", 1, 46),
        (240_000, "platoon", 1, 184),
        (240_000, "battalion", 1, 20),
        (240_000, "battalion", 2, 19),
        (20_000, "platoon", 99, 1),
    ],
)
def test_lines_spare_blockaders(value, scale, stretches, needed):
    assert siegecraft.blockade_needs(keep(value), stretches, rules_for(scale=scale)) == needed


@pytest.mark.parametrize(("warning", "gp"), [(0, 1200), (1, 2400), (4, 6000), (5, 6000)])
def test_weeks_of_warning_fill_the_stores(warning, gp):
    assert siegecraft.stores_for(keep(), warning, RULES) == gp


@pytest.mark.parametrize(("material", "volley"), [("stone", (50, 735)), ("wood", (1825, 749))])
def test_engines_that_can_do_no_harm_cost_nothing(material, volley):
    guns = outside(11, engines=(Battery("medium-ballista", 2), Battery("heavy-catapult", 1)))
    assert siegecraft.volley(guns, Material(material), RULES) == volley


@pytest.mark.parametrize(
    ("damage", "siege", "shp"),
    [
        (900, None, 900),
        (900, under_way(), 450),
        (600, under_way(mended=300), 150),
        (450, under_way(mended=450), 0),
        (2000, under_way(), 0),
        (5000, None, 2000),
    ],
)
def test_what_can_be_repaired(damage, siege, shp):
    assert siegecraft.mendable(keep(damage=damage), siege, RULES) == shp


@pytest.mark.parametrize("pace", MarchPace)
def test_engines_hold_an_army_to_12_miles(pace):
    assert marching.speed(outside(11, engines=TRAIN, troops=HORSE), pace, RULES).miles_a_day == 12
    assert marching.speed(outside(11, troops=HORSE), pace, RULES).miles_a_day >= 48

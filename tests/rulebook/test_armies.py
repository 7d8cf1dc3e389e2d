"""Units at each scale, their battle ratings, and what an army adds up to."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.armies import Unit
from rulebook.tables import Rating, rules_for
from tests.rulebook.builders import FOOT, HORSE, RULES, army, at, force, quick

SCALES = ["platoon", "company", "battalion", "brigade"]


@pytest.mark.parametrize(
    ("troops", "sizes"),
    [
        (FOOT, [30, 120, 480, 1920]),
        (HORSE, [15, 60, 240, 960]),
        ("ogre-heavy-infantry", [15, 60, 240, 960]),
        ("human-war-elephants", [1, 5, 20, 80]),
    ],
)
def test_a_full_unit_at_each_scale(troops, sizes):
    assert [rules_for(scale=scale).full_unit(troops) for scale in SCALES] == sizes


def test_the_default_is_the_sunset_lands_at_platoon_scale():
    assert (RULES.preset, RULES.scale, RULES.hex_miles) == ("sunset-lands", "platoon", 6)


@pytest.mark.parametrize(("scale", "men"), [*zip(SCALES, [15, 60, 240, 960], strict=True)])
def test_a_full_unit_has_its_types_br_at_any_scale(scale, men):
    assert Unit(1, "human-heavy-cavalry", men).br(rules_for(scale=scale)) == 6


@pytest.mark.parametrize(
    ("troops", "men", "br"),
    [
        ("human-heavy-infantry", 30, "2"),
        ("human-heavy-infantry", 29, "2"),
        ("human-heavy-infantry", 28, "7/4"),
        ("human-heavy-infantry", 15, "1"),
        ("human-heavy-infantry", 10, "3/4"),
        ("human-heavy-infantry", 9, "1/2"),
        ("human-heavy-infantry", 1, "1/4"),
        ("human-untrained-levy", 1, "1/4"),
        ("human-heavy-cavalry", 7, "11/4"),
        pytest.param("human-bowman", 45, "3/2", id="no more than a full unit"),
    ],
)
def test_a_weaker_unit_has_its_share_to_the_nearest_quarter(troops, men, br):
    assert Unit(1, troops, men).br(RULES) == Fraction(br)


@quick(200)
@given(st.sampled_from(sorted(RULES.troops)), st.sampled_from(SCALES), st.data())
def test_any_share_is_the_nearest_quarter_and_at_least_one(troops, scale, data):
    rules = rules_for(scale=scale)
    full = rules.full_unit(troops)
    men = data.draw(st.integers(1, full))
    exact = max(Fraction(1, 4), rules.troops[troops].br * men / full)
    br = Unit(1, troops, men).br(rules)
    assert (br * 4).denominator == 1
    assert abs(br - exact) <= Fraction(1, 8)


def test_an_army_adds_up_its_men_and_br():
    host = army(11, at(1), troops=[FOOT, HORSE], men=15, divisions=3)
    assert (host.men, host.br(RULES)) == (90, Fraction(21, 2))


def test_a_leader_who_commands_a_division_is_one_officer():
    host = army(11, at(1), divisions=3, staff=2)
    assert len(host.officers) == 5
    assert host.officers[0] == host.leader


def test_officers_ratings():
    assert RULES.officers.leadership == Rating(least=1, most=8, default=4)
    assert RULES.officers.strategy == Rating(least=-3, most=6, default=0)
    assert RULES.officers.morale.default == 0


@pytest.mark.parametrize(
    ("troops", "cavalry"),
    [(HORSE, 1), ("human-war-elephants", 1), (FOOT, 0), ("ogre-heavy-infantry", 0)],
)
def test_elephants_count_as_cavalry_and_large_troops_do_not(troops, cavalry):
    assert force(army(11, at(1), troops=troops)).cavalry_units == cavalry


def test_horse_archers_pursue_as_light_cavalry():
    archers = [kind for key, kind in RULES.troops.items() if key.endswith("horse-archers")]
    assert {kind.pursuit_class for kind in archers} == {"light-cavalry"}


@pytest.mark.parametrize(
    ("troops", "xp"),
    [
        (FOOT, 5),
        (HORSE, 5),
        ("human-veteran-light-infantry", 10),
        ("human-veteran-light-cavalry", 10),
        ("elf-light-infantry", 15),
        ("elf-light-cavalry", 15),
        ("elf-trained-militia", 15),
    ],
)
def test_riders_and_militia_have_the_xp_of_their_foot_and_veterans_double(troops, xp):
    assert RULES.troops[troops].xp == xp

"""Army lists: their costs, their faults and the changes that can be made to them."""

from collections import Counter
from copy import deepcopy
from itertools import product

import pytest

from rulebook.refusal import Refusal
from rulebook.tabletop.ages import editing
from rulebook.tabletop.ages.checks import advice, faults, unit_faults, unpriced_faults
from rulebook.tabletop.ages.costs import cost, price, purses
from rulebook.tabletop.ages.kinds import Trait, fitted, misfits, traits, usual
from rulebook.tabletop.ages.lists import (
    Age,
    Armour,
    ArmyList,
    Commander,
    Corps,
    Grade,
    Kind,
    Quality,
    Unit,
)
from rulebook.tabletop.ages.naming import unit_names
from rulebook.tabletop.ages.samples import SAMPLES
from rulebook.tabletop.book import Book, open_values
from rulebook.tabletop.log import Source
from sunset.words.refusals import explain
from sunset.words.tabletop import word, worded

BOOK = Book("ages")
FLAGS = [(False, True)] * 4
EVERY_UNIT = [Unit(kind, "", *rest) for kind, *rest in product(Kind, Quality, Armour, *FLAGS)]


def army_of(core=24, extras=6, corps=3, points=30):
    """Units of 1 point each, dealt round the corps."""
    units = [Unit(Kind.RABBLE, extra=place >= core) for place in range(core + extras)]
    dealt = [Corps("", Commander(), units[first::corps]) for first in range(corps)]
    return ArmyList(points=points, general=Commander(), corps=dealt)


def codes(refusals):
    return [refusal.code.removeprefix("ages-list-") for refusal in refusals]


@pytest.mark.parametrize(
    ("kind", "members", "given"),
    [
        ("ages-age", Age, "expansion empire decline"),
        ("ages-grade", Grade, "political ordinary veteran"),
        ("ages-quality", Quality, "raw trained veteran"),
        ("ages-armour", Armour, "none normal heavy"),
        (
            "ages-kind",
            Kind,
            "pikes massed-foot adaptable-foot archers rabble foot-skirmishers elephants "
            "artillery massed-cavalry cataphracts horse-skirmishers chariots",
        ),
    ],
)
def test_the_authors_terms_each_have_a_word(kind, members, given):
    assert list(members) == given.split()
    assert len({word(kind, member) for member in members}) == len(members)


def test_a_unit_has_shields_and_armour_unless_its_list_says_otherwise():
    plain = Unit(Kind.PIKES)
    assert (plain.shields, plain.armour, traits(plain)) == (True, Armour.NORMAL, [])


def test_most_types_cost_2():
    assert Counter(cost(usual(kind), BOOK) for kind in Kind) == {1: 2, 2: 8, 3: 2}


@pytest.mark.parametrize("added", [None, "-2", "2"])
def test_a_unit_costs_1_to_3_whatever_is_added(added):
    book = Book("ages", {f"ages.surcharge.{trait}": added for trait in Trait if added})
    assert {cost(unit, book) for unit in EVERY_UNIT} == {1, 2, 3}


def test_the_values_behind_a_cost_are_noted_for_the_log():
    book = Book("ages", {"ages.cost.pikes": "1"})
    assert cost(Unit(Kind.PIKES, quality=Quality.VETERAN, shock=True), book) == 2
    assert [(basis.key, basis.source) for basis in book.take_read()] == [
        ("ages.cost.pikes", Source.ENTERED),
        ("ages.surcharge.veteran", Source.OURS),
    ]


def test_a_gm_can_enter_no_cost_outside_1_to_3():
    value = open_values("ages")["ages.cost.pikes"]
    assert [each for each in range(6) if value.admits(str(each))] == [1, 2, 3]


@pytest.mark.parametrize(
    ("changes", "entered", "points", "source"),
    [
        ({}, {}, 2, Source.OURS),
        ({"quality": Quality.RAW}, {}, 1, Source.OURS),
        ({"quality": Quality.VETERAN}, {}, 3, Source.OURS),
        ({"quality": Quality.RAW, "armour": Armour.HEAVY}, {}, 2, Source.OURS),
        ({}, {"cost.pikes": "1"}, 1, Source.ENTERED),
        ({"archers": True}, {"cost.pikes": "1"}, 2, Source.OURS),
        ({"shock": True}, {"cost.pikes": "1"}, 1, Source.OURS),
        ({"shock": True}, {"surcharge.shock": "1"}, 3, Source.OURS),
        ({"shock": True}, {"cost.pikes": "1", "surcharge.shock": "1"}, 2, Source.ENTERED),
    ],
)
def test_a_cost_is_the_gms_only_if_every_part_of_it_is(changes, entered, points, source):
    book = Book("ages", {f"ages.{key}": value for key, value in entered.items()})
    found = price(Unit(Kind.PIKES, **changes), book)
    assert (found.points, found.source) == (points, source)


@pytest.mark.parametrize(
    ("points", "split"), [(30, [24, 6]), (20, [16, 4]), (34, [28, 6]), (5, [4, 1]), (60, [48, 12])]
)
def test_30_points_are_24_core_and_6_extras_and_other_sizes_keep_the_share(points, split):
    assert [purse.most for purse in purses(ArmyList(points=points), BOOK)] == split


@pytest.mark.parametrize(
    ("shape", "broken", "noted"),
    [
        ({}, [], []),
        ({"core": 25, "extras": 5}, ["core-overspent"], []),
        ({"core": 23, "extras": 7}, ["extras-overspent"], []),
        ({"core": 25, "extras": 7}, ["core-overspent", "extras-overspent"], []),
        ({"core": 23}, [], ["unspent"]),
        ({"extras": 0}, [], ["unspent"]),
        ({"corps": 1}, [], ["unusual-corps"]),
        ({"corps": 8}, [], ["unusual-corps"]),
        ({"corps": 9}, ["too-many-corps"], ["unusual-corps"]),
        ({"core": 48, "extras": 12, "points": 60}, [], ["other-size"]),
        ({"core": 49, "extras": 12, "points": 61}, ["too-many-units"], ["other-size"]),
        ({"core": 4, "extras": 0, "points": 4}, ["size"], ["other-size"]),
        ({"core": 2, "extras": 0}, ["empty-corps"], ["unspent"]),
    ],
)
def test_points_and_corps(shape, broken, noted):
    army = army_of(**shape)
    assert (codes(faults(army, BOOK)), codes(advice(army, BOOK))) == (broken, noted)


def test_an_empty_list_is_a_draft():
    assert codes(faults(ArmyList(), BOOK)) == ["no-general", "no-corps"]


def test_the_gms_costs_decide_and_a_campaign_army_has_no_limit():
    dear = Book("ages", {"ages.cost.rabble": "2"})
    assert codes(faults(army_of(), dear)) == ["core-overspent", "extras-overspent"]
    assert unpriced_faults(army_of(core=50)) == []


def test_each_fault_names_its_rule_and_its_corps_or_unit():
    army = army_of(core=25)
    army.corps[1].commander = None
    army.corps[2].units[0].horse_armour = True
    army.corps[2].units[0].name = "Mob"
    army.corps.append(Corps("Reserve", Commander()))
    assert list(map(explain, faults(army, BOOK))) == [
        "Army points: the core units cost 26, and may cost at most 24.",
        "Corps 2: every corps needs a commander.",
        "Mob: the type “Rabble” does not go with “horse armour” (our ruling).",
        "Reserve: a corps needs at least one unit.",
    ]


@pytest.mark.parametrize(
    ("changes", "legal", "which"),
    [
        ({"archers": True}, True, "pikes massed-foot adaptable-foot"),
        ({"horse_armour": True}, True, "massed-cavalry cataphracts chariots"),
        ({"shock": True}, False, "archers foot-skirmishers artillery horse-skirmishers"),
        ({"armour": Armour.HEAVY}, False, "rabble foot-skirmishers artillery horse-skirmishers"),
        ({"quality": Quality.VETERAN}, False, "rabble"),
        ({"quality": Quality.RAW, "armour": Armour.NONE, "shields": False}, False, ""),
    ],
)
def test_which_types_may_have_a_trait(changes, legal, which):
    found = [kind for kind in Kind if bool(unit_faults(Unit(kind, **changes), "")) != legal]
    assert found == which.split()


def test_fitting_a_unit_takes_off_only_what_does_not_suit_it():
    assert not any(misfits(usual(kind)) for kind in Kind)
    for unit in EVERY_UNIT:
        assert set(traits(fitted(unit))) == set(traits(unit)) - set(misfits(unit))


def test_two_samples_for_each_age_are_legal_spend_everything_and_are_labelled_ours():
    assert Counter(make().age for make in SAMPLES.values()) == dict.fromkeys(Age, 2)
    for code, make in SAMPLES.items():
        army = make()
        assert faults(army, BOOK) == advice(army, BOOK) == []
        assert len(set(map(id, army.units + make().units))) == 2 * len(army.units)
        assert "our sample" in word("ages-sample", code)


def test_units_that_share_a_name_are_numbered_through_the_army():
    first = Corps(units=[Unit(Kind.PIKES), Unit(Kind.ARCHERS), Unit(Kind.PIKES, "Guard")])
    second = Corps(units=[Unit(Kind.PIKES), Unit(Kind.CHARIOTS, "Guard")])
    names = [list(map(worded, each)) for each in unit_names(ArmyList(corps=[first, second]))]
    assert names == [["Pikes 1", "Archers", "Guard 1"], ["Pikes 2", "Guard 2"]]


def test_new_units_fill_the_core_then_the_extras_and_then_overspend():
    army = army_of(core=21, extras=3)
    editing.add_units(army, 0, usual(Kind.PIKES), 3, BOOK)
    assert [unit.extra for unit in army.corps[0].units[-3:]] == [False, True, False]
    assert codes(faults(army, BOOK)) == ["core-overspent"]


def test_a_new_unit_stands_beside_its_kin():
    army = ArmyList(corps=[Corps(units=[Unit(Kind.PIKES), Unit(Kind.ARCHERS)])])
    editing.add_units(army, 0, Unit(Kind.PIKES), 1, None)
    assert [unit.kind for unit in army.units] == ["pikes", "pikes", "archers"]


def test_units_alike_change_together_and_keep_their_names_and_purses():
    raw = Unit(Kind.PIKES, quality=Quality.RAW)
    units = [Unit(Kind.PIKES), raw, Unit(Kind.PIKES, "Guard", extra=True)]
    army = ArmyList(corps=[Corps(units=units), Corps(units=[Unit(Kind.PIKES)])])
    editing.change_unit(army, 0, 0, Unit(Kind.PIKES, " First ", shock=True), every=True)
    assert army.units == [
        Unit(Kind.PIKES, "First", shock=True),
        raw,
        Unit(Kind.PIKES, "Guard", shock=True, extra=True),
        Unit(Kind.PIKES),
    ]


@pytest.mark.parametrize(
    ("change", "args", "code"),
    [
        (editing.add_corps, (), "too-many-corps"),
        (editing.add_units, (0, Unit(Kind.PIKES), 2, BOOK), "too-many-units"),
        (editing.add_units, (8, Unit(Kind.PIKES), 1, BOOK), "part-gone"),
        (editing.remove_unit, (0, -1), "part-gone"),
        (editing.remove_corps, (-1,), "part-gone"),
        (editing.move_unit, (0, 0, 8), "part-gone"),
        (editing.change_unit, (0, 0, Unit(Kind.PIKES, "a\nb"), True), "name-unprintable"),
        (editing.change_corps, (0, "Fine", Commander("я" * 81)), "name-too-long"),
        (editing.set_size, (Age.EMPIRE, 4), "size"),
        (editing.set_size, (Age.EMPIRE, 181), "size"),
        (editing.start_from, (SAMPLES["britons"](),), "not-empty"),
    ],
)
def test_a_refused_change_changes_nothing(change, args, code):
    army = army_of(core=53, corps=8)
    before = deepcopy(army)
    with pytest.raises(Refusal) as refused:
        change(army, *args)
    assert (codes([refused.value]), army) == ([code], before)

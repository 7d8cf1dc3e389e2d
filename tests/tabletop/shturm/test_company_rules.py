"""A company's classes, prices, marks, names and faults."""

from fractions import Fraction

import pytest
from django.utils import translation

from rulebook.tabletop.book import Book, open_values
from rulebook.tabletop.log import Source
from rulebook.tabletop.shturm import building, checks, classes, marks, prices
from rulebook.tabletop.shturm.lists import (
    Aircraft,
    Company,
    Fitting,
    Gun,
    Man,
    Mount,
    Plane,
    Platoon,
    Rank,
    Running,
    Speciality,
    Squad,
    Vehicle,
    Weapon,
)
from rulebook.tabletop.shturm.names import names
from rulebook.tabletop.shturm.samples import SAMPLES
from sunset.words.refusals import explain
from sunset.words.tabletop import word, worded

BOOK = Book("shturm")
SERGEANT, LIEUTENANT, CAPTAIN = Rank.SERGEANT, Rank.LIEUTENANT, Rank.CAPTAIN


def man(rank=Rank.PRIVATE):
    return Man(0, rank, [Weapon.RIFLE])


def squad(size=3, *ranks):
    leaders = [man(rank) for rank in ranks or [SERGEANT]]
    return Squad(0, men=leaders + [man() for _ in range(size - len(leaders))])


def platoon(squads=2, *ranks):
    return Platoon(0, "", [man(r) for r in ranks or [LIEUTENANT]], [squad() for _ in range(squads)])


def force(*platoons, **rest):
    company = Company(platoons=list(platoons), **rest)
    for part in building.parts(company):
        part.serial = company.next_serial()
    return company


def lone(*squads, **rest):
    return force(Platoon(0, squads=list(squads)), **rest)


def led(*platoons):
    return force(*platoons, staff=[man(CAPTAIN)])


def with_man(**kit):
    return lone(Squad(0, men=[man(SERGEANT), Man(0, **kit)]))


def tank(armour=45, calibre=76, **rest):
    return Vehicle(0, **{"armour_mm": armour, "gun": Gun.CANNON, "calibre_mm": calibre} | rest)


def ploughed():
    return tank(fittings=[Fitting.MINE_PLOUGH])


@pytest.mark.parametrize(
    ("least", "most", "expected"),
    [(0, 5, 1), (6, 25, 2), (26, 50, 3), (51, 80, 4), (81, 100, 5), (101, 150, 6), (151, 900, 7)],
)
def test_armour_class_from_millimetres(least, most, expected):
    assert {classes.armour_class(tank(armour=mm)) for mm in (least, most)} == {expected}


@pytest.mark.parametrize(
    ("least", "most", "expected"),
    [(7, 14, 1), (15, 30, 2), (31, 50, 3), (51, 80, 4), (81, 100, 5), (101, 150, 6), (151, 900, 7)],
)
def test_gun_class_from_millimetres(least, most, expected):
    assert {classes.gun_class(tank(calibre=mm)) for mm in (least, most)} == {expected}


def test_only_25_and_150_mm_fall_in_two_rows():
    assert [mm for mm in range(200) if classes.armour_in_two_rows(tank(armour=mm))] == [25, 150]
    assert [mm for mm in range(200) if classes.calibre_in_two_rows(tank(calibre=mm))] == [150]


VEHICLES = {
    "armour class plus gun class": (tank(45, 76), 3 + 4),
    "25 mm and 150 mm take the lower class": (tank(25, 150), 2 + 6),
    "a machine gun is class 1": (tank(10, gun=Gun.MACHINE_GUN), 2 + 1),
    "an unarmed lorry pays for armour alone": (tank(0, gun=Gun.NONE), 1),
    "a towed gun's armour is free": (tank(90, 76, running=Running.TOWED), 4),
    "a howitzer has its own row": (tank(10, 203, gun=Gun.HOWITZER), 2 + 5),
    "experience is bought for a vehicle": (tank(experienced=True), 7 + 3),
    "speciality cards": (tank(fittings=list(Fitting)), 7 + 1 + 2 + 3),
    "the crew are bought apart": (tank(crew=[man(SERGEANT)]), 7),
}


@pytest.mark.parametrize("rule", VEHICLES)
def test_a_vehicles_price(rule):
    vehicle, expected = VEHICLES[rule]
    assert prices.of_vehicle(vehicle, BOOK).total == expected


def test_a_towed_gun_has_armour_of_class_1():
    assert classes.armour_class(tank(90, running=Running.TOWED)) == 1


def test_four_prices_are_the_authors_and_every_other_is_open():
    things = [*Rank, *Weapon, *Speciality, *Mount]
    items = {thing: prices.item(prices.row(thing), BOOK) for thing in things}
    given = {thing: item.each for thing, item in items.items() if item.source is Source.AUTHOR}
    named = ("medic", "pistol", "under-barrel", "anti-tank-mine", "anti-personnel-mine")
    assert given == dict.fromkeys(named, Fraction(1, 2))
    rows = {key: value for key, value in open_values("shturm").items() if "-price." in key}
    assert not {f"shturm.{prices.row(thing)}" for thing in given} & rows.keys()
    assert all(value.halves and value.admits(value.default) for value in rows.values())
    assert all(worded(item.reason) for item in items.values())


def test_everything_in_a_company_is_paid_for():
    veterans = squad(4)
    veterans.experienced = True
    company = force(
        Platoon(0, staff=[man(LIEUTENANT)], squads=[veterans]),
        staff=[Man(0, CAPTAIN, [Weapon.PISTOL], Speciality.RADIO, Mount.HORSE)],
        vehicles=[tank(crew=[Man(0, speciality=Speciality.DRIVER)])],
        aircraft=[Aircraft(0, Plane.BOMBER)],
        smoke=2,
        strikes=3,
        bunker_spotters=1,
    )
    assert prices.of_squad(veterans, BOOK).total == 1 + 4 / 2 + 3
    assert prices.of_company(company, BOOK).total == 1.5 + 6 + 3 + 7.5 + 10 + 2 + 9 + 2


@pytest.mark.parametrize(
    ("entered", "total", "source"),
    [
        ({}, 1, Source.OURS),
        ({"weapon-price.rifle": "3/2"}, 2, Source.OURS),
        ({"weapon-price.rifle": "3/2", "man-price.private": "1"}, 3, Source.ENTERED),
    ],
)
def test_a_sum_is_ours_while_any_default_is_in_it(entered, total, source):
    book = Book("shturm", {f"shturm.{key}": value for key, value in entered.items()})
    price = prices.of_man(Man(0, weapons=[Weapon.RIFLE], speciality=Speciality.MEDIC), book)
    assert (price.total, price.source) == (total, source)


def test_100_points_buy_100_men_and_three_tanks():
    company = force(vehicles=[tank(), tank(), tank()])
    for _squad in range(8):
        building.add_squad(company, 11, Weapon.RIFLE)
    assert len(list(company.men())) == 100
    assert checks.faults(company, BOOK) == []


def test_the_base_marks_are_the_sources():
    given = (
        "ВТ rifle,ПП submachine-gun,РП light-machine-gun,СП heavy-machine-gun,РК scout,"
        "СН sniper-rifle,О flamethrower,В driver,ПР anti-tank-rifle,ПГ launcher,Р radio,С sapper,"
        "М medic,МК junior,СЕР sergeant,ЛЕЙ lieutenant,КАП captain,ЛМ light-mortar,"
        "ТМ heavy-mortar,П pistol"
    )
    every = [marks.mark(thing) for thing in (*list(Rank)[1:], *Weapon, *Speciality, *Mount)]
    authors = {f"{m.text} {m.meaning.code}" for m in every if m.source is Source.AUTHOR}
    assert authors == set(given.split(","))
    assert len({mark.text for mark in every}) == len(every)
    assert [marks.chevrons(man(rank)) for rank in Rank] == ["", "★", "V", "VV", "VVV"]


LEGAL = {
    "a lone squad needs no lieutenant": lone(squad()),
    "a squad of 15": lone(squad(15)),
    "a sergeant may have assistants": lone(squad(5, SERGEANT, Rank.JUNIOR, Rank.JUNIOR)),
    "a platoon of two needs no captain": force(platoon(2)),
    "a platoon of three": force(platoon(3)),
    "a company of two": led(platoon(), platoon()),
    "a company of three": led(platoon(), platoon(), platoon()),
    "a speciality alone": with_man(speciality=Speciality.MEDIC),
    "a weapon and a speciality": with_man(weapons=[Weapon.PISTOL], speciality=Speciality.SCOUT),
    "exactly 100 points": force(vehicles=[tank(90, 90) for _ in range(10)]),
    "a scenario's larger total": force(vehicles=[tank(90, 90) for _ in range(12)], points=120),
    "one mine plough": force(vehicles=[ploughed(), tank()]),
    "a lieutenant commands a tank": force(vehicles=[tank(crew=[man(LIEUTENANT), man()])]),
}


@pytest.mark.parametrize("rule", LEGAL)
def test_a_legal_force(rule):
    assert checks.faults(LEGAL[rule], BOOK) == []


ILLEGAL = {
    "100 points": (
        force(vehicles=[tank(90, 90, crew=[man()] * (n == 0)) for n in range(10)]),
        "more command points than it has: 100.5 against 100",
    ),
    "a scenario's smaller total": (force(vehicles=[tank()], points=6), "7 against 6"),
    "somebody must take the field": (force(smoke=1), "no men and no vehicles"),
    "15 men a squad": (lone(squad(16)), "Squad 1: one commander's detachment is 15 men at most"),
    "no sergeant": (lone(squad(3, Rank.JUNIOR)), "Squad 1: a squad is led by one sergeant"),
    "two sergeants": (lone(squad(3, SERGEANT, SERGEANT)), "one sergeant. This one has 2"),
    "a captain in a squad": (lone(squad(3, SERGEANT, CAPTAIN)), "Sq. 1 №2 КАП ВТ: a sergeant"),
    "no lieutenant": (lone(squad(), squad()), "Platoon 1: a platoon is led by one lieutenant"),
    "two lieutenants": (force(platoon(2, LIEUTENANT, LIEUTENANT)), "lieutenant. This one has 2"),
    "a platoon of one": (led(platoon(), platoon(1)), "Platoon 2: a platoon has two or three"),
    "a platoon of four": (force(platoon(4)), "three squads. This one has 4"),
    "no captain": (force(platoon(), platoon()), "led by one captain. Its staff has 0"),
    "a company of one": (led(platoon()), "two or three platoons. This one has 1"),
    "a company of four": (led(*(platoon() for _ in range(4))), "platoons. This one has 4"),
    "a bare man": (with_man(mount=Mount.SKIS), "Sq. 1 №2 Л: every man must have a weapon"),
    "a bare crewman": (force(vehicles=[tank(crew=[Man(0)])]), "Vehicle [1] №1: every man"),
    "two ploughs": (force(vehicles=[ploughed(), ploughed()]), "[2]: no more than one mine plough"),
    "a sign of its own": (
        force(vehicles=[tank(sign="Б1")], aircraft=[Aircraft(0, Plane.FIGHTER, sign="б1")]),
        "Fighter [б1]: each vehicle and aircraft needs a sign of its own",
    ),
    "a carriage with no gun": (force(vehicles=[Vehicle(0, running=Running.TOWED)]), "Gun [1]: a"),
    "two officers in a crew": (
        force(vehicles=[tank(crew=[man(SERGEANT), man(CAPTAIN)])]),
        "one officer at most",
    ),
    "a crew of 16": (force(vehicles=[tank(crew=[man() for _ in range(16)])]), "15 men at most"),
    "five weapons": (with_man(weapons=list(Weapon)[:5]), "weapons for one man is 4"),
    "21 smoke screens": (lone(squad(), smoke=21), "cards of one kind is 20"),
}


@pytest.mark.parametrize("rule", ILLEGAL)
def test_an_illegal_force_names_its_rule_and_its_part(rule):
    company, words = ILLEGAL[rule]
    [fault] = checks.faults(company, BOOK)
    assert words in explain(fault)


def test_points_from_awards_raise_the_limit():
    company = force(vehicles=[tank()], points=5)
    assert [len(checks.faults(company, BOOK, extra)) for extra in (1, 2)] == [1, 0]


@pytest.mark.parametrize("code", SAMPLES)
def test_a_sample_is_legal_and_no_two_parts_share_a_name(code):
    company = SAMPLES[code]()
    assert word("shturm-sample", code)
    assert checks.faults(company, BOOK) == []
    assert len({worded(n) for n in names(company).values()}) == company.last_serial + 1


def test_a_name_leads_to_the_figure():
    company = led(platoon(), platoon())
    third = company.squads[2]
    third.name, third.men[0].name = "Разведка", "Ёжиков"
    with translation.override("ru"):
        called = {serial: worded(name) for serial, name in names(company).items()}
    assert called[third.serial] == "Отделение 3 «Разведка»"
    assert called[third.men[0].serial] == "Отд. 3 №1 СЕР ВТ Ёжиков"
    assert called[company.staff[0].serial] == "Штаб №1 КАП ВТ"

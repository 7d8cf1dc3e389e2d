"""Changes to a company, in the rulebook alone."""

from random import Random

import pytest

from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.shturm import building, checks
from rulebook.tabletop.shturm.lists import Company, Man, Plane, Rank, Vehicle, Weapon
from rulebook.tabletop.shturm.marks import base
from rulebook.tabletop.shturm.samples import armoured_group, infantry_company

BOOK = Book("shturm")


def bases(men):
    return [base(man) for man in men]


def test_squads_added_one_by_one_are_always_a_legal_force():
    company, shapes = Company(), []
    for _squad in range(9):
        building.add_squad(company, 5, Weapon.RIFLE)
        assert checks.faults(company, BOOK) == []
        shapes.append("".join(str(len(each.squads)) for each in company.platoons))
    assert shapes == ["1", "2", "3", "22", "23", "33", "322", "323", "333"]


def test_a_character_is_never_duplicated():
    company = armoured_group()
    squad, tank = company.squads[0], company.vehicles[0]
    hero, commander = squad.men[1], tank.crew[0]
    hero.name, hero.character, commander.name, commander.character = "A", "a", "B", "b"
    building.one_more(company, hero)
    building.copy_squad(company, squad)
    building.copy_vehicle(company, tank)
    building.enlist(company, squad.serial, Man(0, name="C", character="c"), 3)
    plain = company.squads[1].men[1]
    pattern = Man(0, weapons=[Weapon.PISTOL], name="D", character="d")
    building.refit(company, plain, pattern, company.squads[1].serial, everyone=True)
    named = sorted((man.name, man.character) for man in company.men() if man.name or man.character)
    assert named == [("A", "a"), ("B", "b"), ("C", "c"), ("D", "d")]


def test_a_copied_vehicle_has_its_own_sign_and_no_second_plough():
    company = armoured_group()
    company.points = 200
    copy = building.copy_vehicle(company, company.vehicles[2])
    assert (copy.sign, copy.calibre_mm, len(copy.crew)) == ("105", 76, 2)
    assert checks.faults(company, BOOK) == []


def test_men_stand_by_rank_and_beside_their_like():
    company = Company()
    squad = building.add_squad(company, 1, Weapon.RIFLE)
    building.enlist(company, squad.serial, Man(0, weapons=[Weapon.PISTOL]))
    building.one_more(company, squad.men[1])
    building.enlist(company, squad.serial, Man(0, Rank.JUNIOR, [Weapon.RIFLE]))
    assert bases(squad.men) == ["СЕР ПП", "МК ВТ", "ВТ", "ВТ", "П"]
    first = squad.men[2]
    building.one_fewer(company, first)
    assert squad.men[2:] == [first, Man(squad.men[3].serial, weapons=[Weapon.PISTOL])]


@pytest.mark.parametrize(
    ("change", "what"),
    [
        (lambda c: building.one_more(c, c.squads[0].men[1]), "group"),
        (lambda c: building.add_squad(c, 14, Weapon.RIFLE), "men"),
        (lambda c: building.add_squad(c, 0, Weapon.RIFLE), "platoons"),
        (lambda c: building.move_squad(c, c.squads[-1], c.platoons[0]), "squads"),
        (lambda c: building.add_vehicle(c, Vehicle(0)), "vehicles"),
        (lambda c: building.add_aircraft(c, Plane.FIGHTER), "aircraft"),
    ],
)
def test_a_list_cannot_grow_without_end(change, what):
    company = infantry_company()
    with pytest.raises(Refusal) as refused:
        for _time in range(40):
            change(company)
            building.check_size(company)
    assert refused.value.particulars["what"].code == what


@pytest.mark.parametrize("seed", range(5))
def test_no_run_of_changes_repeats_a_serial_or_shares_a_list(seed):
    pick, company = Random(seed).choice, armoured_group()
    for _change in range(30):
        building.add_squad(company, 2, Weapon.RIFLE)
        man, squad = pick(list(company.men())), pick(company.squads)
        place = pick(list(building.groups(company)))
        change, *particulars = pick(
            [
                (building.one_more, man),
                (building.one_fewer, man),
                (building.refit, man, pick(list(company.men())), place, pick([True, False])),
                (building.copy_squad, squad),
                (building.move_squad, squad, pick([None, *company.platoons])),
                (building.remove, pick(list(building.parts(company)))),
                (building.remove, pick(company.platoons)),
            ]
        )
        change(company, *particulars)
        serials = [part.serial for part in building.parts(company)]
        assert len(set(serials)) == len(serials)
        assert len({id(man.weapons) for man in company.men()}) == len(list(company.men()))
        assert all(each.squads or each.staff for each in company.platoons)

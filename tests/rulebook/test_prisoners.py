"""What prisoners know and tell, and how they lie."""

from collections import Counter
from dataclasses import astuple, replace

import pytest

from rulebook import codec
from rulebook.armies import Battery, Departure, Officer, Rations
from rulebook.board import Board
from rulebook.dice import Dice
from rulebook.events import Scouted
from rulebook.hexes import Hex
from rulebook.planting import Phantom, planted_report, with_prisoner
from rulebook.realm.prisoners import as_of, questioned, roll_questioning
from rulebook.realm.state import Realm
from rulebook.realm.strongholds import Keep
from rulebook.realm.switches import Switches
from rulebook.reports import Report, witness
from rulebook.tables import house_rules
from rulebook.terms import Heading, Result, Want
from rulebook.testimony import OfMorale, OfOfficers, OfStance, OfSupply, OfTroops, Prisoner, Topic
from tests.prisoners import prisoners_answer
from tests.rulebook.builders import (
    BLUE,
    EVASIVE,
    FOOT,
    GRASS,
    HORSE,
    RED,
    RULES,
    SATURDAY,
    LoadedDice,
    army,
    events_of,
    force,
    play_day,
    play_week,
    sent,
    sightings,
    tired,
    world,
)

HERE, BASE, OTHER_BASE, GOAL = Hex(9, 9), Hex(9, 11), Hex(5, 9), Hex(12, 9)
LINE = (Hex(9, 10), BASE)
RESULTS = {1: Result.MARGINAL, 2: Result.SUCCESS, 3: Result.MAJOR}
SCOUTS = army(11, HERE)


def _enemy():
    plain = army(21, HERE, EVASIVE, troops=[FOOT, HORSE], men=15, divisions=3, staff=1)
    chiefs = [("Cato", 2), ("Bran", -1), ("", 4)]
    divisions = [
        replace(part, commander=replace(part.commander, name=name, morale=morale))
        for part, (name, morale) in zip(plain.divisions, chiefs, strict=True)
    ]
    divisions[2] = replace(divisions[2], units=divisions[2].units[:1])
    return replace(
        sent(plain, GOAL),
        leader=divisions[0].commander,
        divisions=tuple(divisions),
        engines=(Battery("light-catapult", 2),),
        rations=Rations(base=BASE, line=LINE),
    )


ENEMY = _enemy()


def country(*armies, supply=True):
    keeps = (Keep(BASE, "Base", BLUE, 1000), Keep(OTHER_BASE, "Other", BLUE, 1000))
    state = world(*armies, realm=Realm(Switches(supply=supply), keeps=keeps))
    return Board(state, RULES, Dice("")).country


def taken(worth, *enemies, result=None, seed=0, supply=True, day=SATURDAY):
    enemies, dice = enemies or (ENEMY,), Dice(str(seed))
    sides, result = (force(SCOUTS), force(*enemies)), result or RESULTS[worth]
    report, troops = witness(*sides, result, day, GRASS, RULES, dice.stream(day, "weekly"))
    around = country(SCOUTS, *enemies, supply=supply)
    return questioned(report, troops, 0, sides[1], around, dice.stream(day, "prisoner"))


def statements(report):
    said = report.sighting.prisoner
    told = (said.officers, said.supply, said.morale, said.stance, said.troops)
    return [each for each in told if each]


def troops_of(men):
    return (((HORSE, men), (FOOT, men)),) * 2 + (((FOOT, men),),)


CELLS = {
    Topic.OFFICERS: [
        OfOfficers(1, "Cato"),
        OfOfficers(2, "Cato", 4),
        OfOfficers(3, "Cato", 4, ("", "Bran", "Cato")),
    ],
    Topic.SUPPLY: [OfSupply(1, True), OfSupply(2, True, BASE), OfSupply(3, True, BASE, LINE)],
    Topic.MORALE: [OfMorale(1, 2), OfMorale(2, 2, -1), OfMorale(3, 2, -1, 4)],
    Topic.STANCE: [
        OfStance(1, EVASIVE),
        OfStance(2, EVASIVE, ENEMY.engines),
        OfStance(3, EVASIVE, ENEMY.engines, (1, 2), (1, 1)),
    ],
    Topic.TROOPS: [
        OfTroops(1, troops_of(0)),
        OfTroops(2, troops_of(15)),
        OfTroops(3, troops_of(15), GOAL),
    ],
}
every_cell = pytest.mark.parametrize(
    ("topic", "worth"), [(topic, worth) for topic in Topic for worth in RESULTS]
)


@every_cell
def test_each_cell_of_the_table(topic, worth):
    with prisoners_answer("all", topic):
        report = taken(worth)
    assert statements(report) == [CELLS[topic][worth - 1]]
    assert codec.load(Report, codec.dump(report)) == report


@pytest.mark.parametrize(
    ("answer", "knows", "told"),
    [
        ("nothing", (4, 3, 4), []),
        ("one", (4, 3, 4), [(4, 1)]),
        ("two", (4, 3, 4), [(3, 1), (4, 1)]),
        ("all", (4, 3, 4), [(3, 1), (4, 2)]),
        ("two", (1, 1, 1), [(1, 2)]),
        ("all", (1, 1, 1), [(1, 3)]),
        ("two", (5,), [(5, 1)]),
    ],
)
def test_how_much_he_tells_and_a_repeat_moves_right(answer, knows, told):
    with prisoners_answer(answer, *map(Topic, knows)):
        assert statements(taken(1)) == [CELLS[topic][column - 1] for topic, column in told]


def rolls(worth, morale=0, supply=True):
    around, stream = country(supply=supply), Dice("rolls").stream(1, "prisoner")
    return [roll_questioning(worth, morale, around, stream) for _ in range(400)]


def test_the_questioning_roll():
    answers = {(sum(r.dice) + m, r.answer) for m in (-2, 0, 2) for r in rolls(1, m)}
    expected = ["lie"] * 3 + ["nothing"] * 3 + ["one"] * 3 + ["two"] * 3 + ["all"] * 3
    assert answers == set(enumerate(expected))


@pytest.mark.parametrize("worth", RESULTS)
@pytest.mark.parametrize("supply", [True, False])
def test_he_knows_up_to_three_things_that_are_on_the_table(worth, supply):
    known = [roll.knows for roll in rolls(worth, supply=supply)]
    assert set(map(len, known)) == {1, 2, 3}
    assert set().union(*known) == ({1, 2, 3, 4, 5} if supply else {1, 3, 4, 5})
    assert max(max(Counter(knows).values()) for knows in known) == 4 - worth


@pytest.mark.parametrize("rations", [Rations(1), Rations(want=Want.CUT, foraged=True)])
def test_a_hungry_or_foraging_army_is_not_in_supply(rations):
    with prisoners_answer("all", Topic.SUPPLY):
        assert statements(taken(3, replace(ENEMY, rations=rations))) == [OfSupply(3, False)]


def test_a_force_is_told_whole_under_the_leader_of_its_largest_army():
    with prisoners_answer("all", Topic.OFFICERS, Topic.STANCE):
        officers, stance = statements(taken(3, army(22, HERE), ENEMY))
    assert (officers.leader, officers.officers, len(officers.commanders)) == ("Cato", 5, 4)
    assert (stance.stance, stance.vanguard, stance.rear) == (EVASIVE, (2, 3), (2, 2))


def check_credible(seen, start=HERE):
    """All that a careful reader could hold against the report and his own map."""
    said, sizes = seen.prisoner, [len(units) for units in seen.units]
    if (told := said.officers) and told.column > 1:
        assert told.officers >= seen.divisions
        assert told.column < 3 or len(told.commanders) == seen.divisions
    if (told := said.supply) and told.line:
        assert told.line[-1] == told.base
        steps = zip((start, *told.line), told.line, strict=False)
        assert all(here.distance(there) == 1 for here, there in steps)
        assert len(told.line) <= RULES.supply.longest_line
    if (told := said.morale) and told.column > 2:
        assert -10 <= told.worst <= told.best <= 10
        assert seen.divisions > 1 or told.worst == told.best
    if (told := said.stance) and told.column > 2 and seen.divisions == 3:
        assert told.vanguard.divisions == told.rear.divisions == 1
        assert not Counter([told.vanguard.units, told.rear.units]) - Counter(sizes)
    if told := said.troops:
        assert [len(units) for units in told.troops] == sizes
        types = sorted([kind for kind, _men in units] for units in told.troops)
        assert seen.level < 5 or types == sorted([u.type for u in units] for units in seen.units)
        assert seen.level < 6 or told.troops == seen.units
        men = sum(men for units in told.troops for _kind, men in units)
        assert told.column < 2 or seen.least_men <= men <= seen.most_men
        assert told.goal is None or (GRASS.is_land(told.goal) and told.goal != seen.hex)


@every_cell
def test_a_lie_is_untrue_credible_and_shaped_like_one_true_thing(topic, worth):
    truth, topics = CELLS[topic][worth - 1], Counter()
    honest = replace(taken(worth).sighting, prisoner=None)
    with prisoners_answer("lie", topic, Topic.MORALE):
        for seed in range(12):
            report = taken(worth, seed=seed)
            [lie] = statements(report)
            assert lie.column == worth
            assert lie not in [cells[worth - 1] for cells in CELLS.values()]
            assert replace(report.sighting, prisoner=None) == honest
            assert report.true
            check_credible(report.sighting)
            topics[type(lie)] += 1
            if isinstance(lie, type(truth)):
                assert astuple(truth) in astuple(report.questioning.truth)
    assert topics[type(truth)] >= 10


def test_a_liar_names_only_officers_of_the_force_and_else_changes_the_subject():
    with prisoners_answer("lie", Topic.OFFICERS):
        named = {taken(1, seed=seed).sighting.prisoner.officers.leader for seed in range(20)}
        [alone] = statements(taken(1, army(21, HERE), supply=False))
    assert named == {"Bran", ENEMY.staff[0].name}
    assert isinstance(alone, OfMorale)


def test_in_midweek_a_false_line_begins_where_a_true_one_would():
    moved = tired(ENEMY, trail=(Departure(SATURDAY + 2, Hex(5, 5)),))
    with prisoners_answer("lie", Topic.SUPPLY):
        reports = [taken(3, moved, seed=seed, day=SATURDAY + 3) for seed in range(12)]
    lines = [each.sighting.prisoner.supply.line for each in reports]
    assert {line[0].distance(Hex(5, 5)) for line in lines if line} == {1}


def test_a_false_report_has_the_prisoner_that_a_true_one_would():
    def outline(report):
        return [(type(each), each.column) for each in statements(report)]

    spoke = 0
    for seed in range(60):
        true, false = taken(1, seed=seed), taken(1, result=Result.CATASTROPHE, seed=seed)
        check_credible(false.sighting)
        assert outline(false) == outline(true) or true.questioning.answer == "lie"
        spoke += bool(statements(false))
    assert spoke > 30


@every_cell
@pytest.mark.parametrize("kin", [(ENEMY,), ()], ids=["with a model", "of a domain with no army"])
def test_the_prisoner_of_an_invented_force_bears_the_report_out(topic, worth, kin):
    ghost = Phantom(BLUE, Hex(8, 8), Heading.NORTH, 5, [(FOOT, 7), (HORSE, 2)])
    stream = Dice("ghost").stream(1, "planted")
    report = planted_report(RED, (SCOUTS.named,), ghost, worth + 3, SATURDAY, GRASS, RULES, stream)
    with prisoners_answer("all", topic):
        report = with_prisoner(report, ghost, None, country(SCOUTS, *kin), stream)
    [told] = statements(report)
    assert (type(told), told.column) == (type(CELLS[topic][0]), worth)
    check_credible(report.sighting, ghost.hex)


def test_a_report_planted_with_no_prisoner_arrives_with_a_silent_one():
    report = taken(2)
    bare = replace(report, sighting=replace(report.sighting, prisoner=None), questioning=None)
    assert as_of(14, bare, RULES).sighting.prisoner == Prisoner(2)
    assert as_of(14, report, RULES).sighting == replace(report.sighting, day=14)


@pytest.mark.parametrize(("morale", "answer"), [(-10, "lie"), (10, "all")])
def test_the_scouts_leader_asks_the_questions(morale, answer):
    scouts = replace(SCOUTS, leader=Officer(1, "Ours", 4, 0, morale))
    state = world(scouts, army(21, Hex(9, 10)), day=SATURDAY)
    ours, theirs = events_of(play_day(state, LoadedDice(weekly=12)), Scouted)
    assert (ours.questioning.modifier, ours.questioning.answer) == (morale, answer)
    assert theirs.questioning.modifier == 0


def test_prisoners_come_from_level_four_and_change_nothing_else():
    never = dict.fromkeys(RULES.prisoners.levels, 11)
    without = house_rules("sunset-lands", "platoon", {"prisoners": {"levels": never}})
    state = world(SCOUTS, army(12, Hex(9, 15)), ENEMY, army(31, HERE), army(32, Hex(9, 13)))
    worths = set()
    for dice in (*map(Dice, "abcdefghijkl"), LoadedDice(meeting=12)):
        now, before = (play_week(state, dice, rules) for rules in (RULES, without))
        seen = sightings(now, RED)
        assert [replace(each, prisoner=None) for each in seen] == sightings(before, RED)
        assert now.state.armies == before.state.armies
        worths |= {(each.level, each.prisoner and each.prisoner.worth) for each in seen}
    assert worths == {(2, None), (3, None), (4, 1), (5, 2), (6, 3)}

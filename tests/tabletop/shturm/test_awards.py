"""The source's rules on awards, and characters in a company, in the rulebook alone."""

from fractions import Fraction

import pytest

from rulebook.refusal import Refusal
from rulebook.tabletop.shturm.awards import GiveAward, NameCharacter, bar_to_repeating, man_of
from rulebook.tabletop.shturm.fielding import FieldCompany, muster
from rulebook.tabletop.shturm.honours import Ground, Honour
from rulebook.tabletop.shturm.lists import Bonus, Rank
from rulebook.tabletop.shturm.state import Deeds, Fight, Health
from rulebook.tabletop.shturm.veterans import FieldEnlisted, Veteran, enlist, outcome
from tests.tabletop.shturm.honours import GUNNER, LEADER, PRIVATE, TANKER, led_by
from tests.tabletop.support import played


def ended(serial=LEADER, rank=None, winner=0, health=Health.FIT, **deeds):
    """Red's man with this serial is the character Pavlov."""
    forces = [muster(name, led_by()) for name in ("Red", "Blue")]
    man, soldier = man_of(forces[0], serial), forces[0].soldier(serial)
    man.name, man.character, man.rank = "Pavlov", "key", rank or man.rank
    soldier.health, soldier.deeds = health, Deeds(**deeds)
    return Fight(forces, over=True, winner=winner)


def give(state, ground=None, attested=False, by=None, serial=None, name="Medal", points=None):
    """The code of the log's last line, or of the refusal."""
    serial = serial or next(man.serial for man in state.forces[0].company.men() if man.character)
    action = GiveAward(0, serial, name, ground and Ground(ground), points, attested)
    try:
        return played("shturm", state, action, side=by).lines[-1].code.removeprefix("shturm-")
    except Refusal as refusal:
        return refusal.code.removeprefix("shturm-")


RECORDED = ("award-recorded", "award-recorded")
IN_PART = ("award-unattested", "award-attested")
OFF_SHEET = ("award-unrecorded", "award-off-sheet")
CAPTAINS = ("award-winning-captain",) * 2
COMMANDERS = ("award-vehicle",) * 2
TANK = {"serial": TANKER, "own_price": Fraction(6)}
GROUNDS = {
    "attack: a clash, and a position": ("position", {"clashed": True}, IN_PART),
    "attack: no clash on record": ("position", {}, OFF_SHEET),
    "defence: he survived a wound": ("wound", {"wounded": True}, RECORDED),
    "defence: no wound on record": ("wound", {"clashed": True}, OFF_SHEET),
    "point: the winning captain": ("victory", {"rank": Rank.CAPTAIN}, IN_PART),
    "point: the losing captain": ("victory", {"rank": Rank.CAPTAIN, "winner": 1}, CAPTAINS),
    "point: a draw": ("victory", {"rank": Rank.CAPTAIN, "winner": None}, CAPTAINS),
    "point: a winning lieutenant": ("victory", {"rank": Rank.LIEUTENANT}, CAPTAINS),
    "vehicle: two destroyed": ("two-vehicles", {**TANK, "vehicles": 2}, RECORDED),
    "vehicle: one destroyed": ("two-vehicles", {**TANK, "vehicles": 1}, OFF_SHEET),
    "vehicle: a dearer unit": ("dearer-unit", {**TANK, "dearest": Fraction(13, 2)}, RECORDED),
    "vehicle: an equal unit": ("dearer-unit", {**TANK, "dearest": Fraction(6)}, OFF_SHEET),
    "vehicle: not on foot": ("two-vehicles", {}, COMMANDERS),
    "vehicle: not a towed gun": ("two-vehicles", {"serial": GUNNER}, COMMANDERS),
    "vehicle: one that he has left": ("two-vehicles", {"vehicles": 2}, RECORDED),
    "move: hand to hand": ("hand-to-hand", {"hand_to_hand": True}, RECORDED),
    "move: only shooting": ("hand-to-hand", {"clashed": True}, OFF_SHEET),
    "move: a prisoner": ("prisoner", {"took_prisoner": True}, RECORDED),
    "move: no prisoner": ("prisoner", {"hand_to_hand": True}, OFF_SHEET),
    "distance: directed fire, to effect": ("fire-control", {"directed": True}, IN_PART),
    "distance: nothing on record": ("fire-control", {}, OFF_SHEET),
}


@pytest.mark.parametrize(("ground", "game", "expected"), GROUNDS.values(), ids=GROUNDS)
def test_a_ground_without_and_with_the_referees_word(ground, game, expected):
    state = ended(**game)
    assert (give(state, ground), give(state, ground, attested=True)) == expected
    action = GiveAward(0, game.get("serial", LEADER), "Medal", Ground(ground), attested=True)
    if expected in (RECORDED, IN_PART, OFF_SHEET):
        assert action.honour(state, "gm", False).attested == (expected != RECORDED)


def test_each_ground_gives_the_sources_bonus():
    assert {ground.value: ground.bonus.value for ground in Ground} == {
        "position": "attack",
        "wound": "defence",
        "victory": "command-point",
        "two-vehicles": "vehicle-attack",
        "dearer-unit": "vehicle-attack",
        "hand-to-hand": "move",
        "prisoner": "move",
        "fire-control": "command-distance",
    }


WOUND = {"ground": "wound", "attested": True}
WHO = {
    "the dead get no bonus": ({"health": Health.KILLED}, WOUND, "award-survivors"),
    "the dead get no plain award": ({"health": Health.KILLED}, {}, "award-survivors"),
    "the dead get no points": ({"health": Health.KILLED}, {"points": 1}, "award-survivors"),
    "a prisoner is alive": ({"health": Health.CAPTURED}, {}, "awarded"),
    "one who fled is alive": ({"health": Health.FLED}, {}, "awarded"),
    "a private gets no bonus": ({"serial": PRIVATE}, WOUND, "award-officers"),
    "a junior commander gets none": ({"rank": Rank.JUNIOR}, WOUND, "award-officers"),
    "a private gets a plain award": ({"serial": PRIVATE}, {}, "awarded"),
    "a private gets points": ({"serial": PRIVATE}, {"points": 1000}, "awarded-points"),
    "no empty prize": ({}, {"points": 0}, "prize-range"),
    "no boundless prize": ({}, {"points": 1001}, "prize-range"),
    "only a character": ({}, {"serial": PRIVATE}, "award-characters"),
    "only a man who is there": ({}, {"serial": 99}, "no-such-unit"),
    "only from the referee": ({}, {"by": 0}, "table-referee-only"),
    "an award has a name": ({}, {"name": " "}, "name-empty"),
}


@pytest.mark.parametrize(("game", "award", "expected"), WHO.values(), ids=WHO)
def test_who_may_be_given_what(game, award, expected):
    assert give(ended(**game), **award) == expected


def test_awards_wait_for_the_end():
    state = ended()
    state.over = False
    assert give(state) == "award-too-soon"


@pytest.mark.parametrize("held", Ground)
def test_each_bonus_is_given_once_on_whichever_ground(held):
    honours = [Honour("Plain", "gm"), Honour("Prize", "gm", points=2), Honour("Medal", "gm", held)]
    barred = {ground for ground in (None, *Ground) if bar_to_repeating("Pavlov", ground, honours)}
    assert barred == {ground for ground in Ground if ground.bonus is held.bonus}


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ({}, ("won", "")),
        ({"winner": 1, "health": Health.KILLED}, ("lost", "killed")),
        ({"winner": None, "health": Health.WOUNDED}, ("drawn", "wounded")),
    ],
)
def test_how_a_game_went(game, expected):
    found = outcome(ended(**game), 0, "key")
    assert (found.result, found.fate) == expected


@pytest.mark.parametrize(
    ("serial", "side", "code"),
    [
        (LEADER, 0, "shturm-character-already"),
        (TANKER, 0, "shturm-award-survivors"),
        (PRIVATE, 1, "table-not-your-side"),
    ],
)
def test_who_cannot_be_made_a_character(serial, side, code):
    state = ended()
    state.forces[0].soldier(TANKER).health = Health.KILLED
    with pytest.raises(Refusal) as refusal:
        played("shturm", state, NameCharacter(0, serial, "Orlov", "new", "west"), side=side)
    assert refusal.value.code == code


HONOURS = (Honour("A", "gm", Ground.VICTORY), Honour("B", "gm", Ground.WOUND), Honour("C", "gm"))


def company_with(**keys):
    company = led_by()
    for man in company.men():
        man.character = keys.get(f"man{man.serial}", "")
        man.bonuses = [Bonus.ATTACK, Bonus.COMMAND_POINT]
    return company


def test_bonuses_come_from_awards_and_never_from_the_list():
    own = {"p": Veteran("Pavlov", Rank.SERGEANT, "west", HONOURS, points=5)}
    enlisted = enlist(company_with(man1="p"), own, {"p": 3, "absent": 9})
    assert [(man.name, man.bonuses) for man in enlisted.company.men() if man.bonuses] == [
        ("Pavlov", [Bonus.COMMAND_POINT, Bonus.DEFENCE])
    ]
    assert (enlisted.extra_points, enlisted.faults) == (4, [])


def test_bonuses_wait_while_he_is_not_an_officer():
    own = {"p": Veteran("Pavlov", Rank.PRIVATE, "west", HONOURS)}
    enlisted = enlist(company_with(man2="p"), own, {})
    assert not any(man.bonuses for man in enlisted.company.men())
    assert (enlisted.extra_points, enlisted.faults) == (0, [])


UNFIT = {
    "character-twice": ({"man1": "p", "man3": "p"}, {}, 0),
    "character-not-yours": ({"man1": "another's"}, {}, 0),
    "character-rank": ({"man2": "p"}, {}, 0),
    "character-retired": ({"man1": "p"}, {"retired": True}, 0),
    "prize-points-short": ({"man1": "p"}, {"points": 2}, 3),
}


@pytest.mark.parametrize("code", UNFIT)
def test_a_character_who_cannot_be_fielded(code):
    keys, traits, spent = UNFIT[code]
    own = {"p": Veteran("Pavlov", Rank.SERGEANT, "west", **traits)}
    faults = enlist(company_with(**keys), own, {"p": spent}).faults
    assert [fault.refusal.code for fault in faults] == [f"shturm-{code}"]


def test_a_character_is_never_on_both_sides():
    state = Fight()
    enlisted = enlist(company_with(man1="p"), {"p": Veteran("Pavlov", Rank.SERGEANT, "gm")}, {})
    red, blue = (
        FieldEnlisted(FieldCompany(side, "Guards", enlisted.company), enlisted.characters)
        for side in (0, 1)
    )
    played("shturm", state, red)
    played("shturm", state, red)
    with pytest.raises(Refusal) as refusal:
        played("shturm", state, blue)
    assert refusal.value.code == "shturm-character-both-sides"

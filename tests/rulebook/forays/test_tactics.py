"""The automatic tactic does what a sensible fighter would."""

import pytest

from rulebook.forays.ground import AWAY, FLANKS, FRONT, Feature, Ground, rear
from rulebook.forays.log import Cause, Struck
from rulebook.forays.sheets import Amount, Reach, Weapon
from rulebook.forays.steps import Deed, Verb
from rulebook.forays.tactics import choose, play_on
from tests.rulebook.forays.staging import (
    BOW,
    CROSSBOW,
    FIREBALL,
    FULL,
    OPEN,
    OURS,
    SALVE,
    SWORD,
    THEIRS,
    WAIT,
    band,
    fight,
    go_round,
    having,
    move,
    strike,
    told,
    turn,
)

BOTH, SECOND = (SWORD, BOW), rear(0, 2)
ARCHER, MAGE = band(0, 1, OURS, weapons=BOTH), band(0, 1, OURS, splashes=(FIREBALL,))
BOWMEN = band(1, 3, THEIRS, weapons=BOTH)
HURT = {"hp": 20, "wounds": 15, "officer": 1}
AXE = Weapon("axe", Reach.MELEE, Amount(1, 10, 3))


def bomb(place):
    return Deed(Verb.SPLASH, place=place, men=1)


CASES = {
    "a swordsman strikes the foe he hits best": ([band(0), band(1, ac=8), band(1)], strike(2)),
    "an archer shoots the front rather than the rear": (
        [ARCHER, BOWMEN, band(1)],
        strike(2, item=1),
    ),
    "an archer in melee draws his sword": (
        [band(0, weapons=(BOW, SWORD)), band(1)],
        strike(1, item=1),
    ),
    "an archer takes cover under fire": (
        [ARCHER, BOWMEN],
        move(SECOND),
        having(SECOND, cover=True),
    ),
    "but not from swords": ([ARCHER, band(1)], strike(1, item=1), having(SECOND, cover=True)),
    "an archer climbs a height": ([ARCHER, BOWMEN], move(SECOND), having(SECOND, height=True)),
    "but not a tall tower": ([ARCHER, BOWMEN], strike(1, THEIRS, item=1), having(SECOND, storey=9)),
    "an archer who cannot hit closes in": (
        [ARCHER, BOWMEN],
        move(FRONT),
        having(THEIRS, cover=True),
    ),
    "an axeman with a spare bow closes in": ([band(0, weapons=(AXE, BOW)), BOWMEN], move(THEIRS)),
    "a swordsman joins a front that needs him": ([band(0, 1, OURS), BOWMEN, band(1)], move(FRONT)),
    "or goes round one that does not": (
        [band(0, 1, OURS), BOWMEN, band(1), band(0, 2)],
        go_round(THEIRS),
    ),
    "or takes a flank": ([band(0, 1, OURS), BOWMEN, band(1), band(0, 2)], move(FLANKS[0]), FULL),
    "spare men go for the archers": ([band(0, 10), band(1, 2), BOWMEN], move(THEIRS, 6)),
    "none are spare against a giant": ([band(0, 10), band(1, hp=60), BOWMEN], strike(1)),
    "a splash goes where it catches most": ([MAGE, band(1, 2), BOWMEN], bomb(THEIRS)),
    "and is worth an ogre": ([MAGE, band(1, hp=30)], bomb(FRONT)),
    "but not one kobold": ([MAGE, band(1, hp=2)], move(FRONT)),
    "and is never thrown on a friend": ([MAGE, band(1, 30), band(0)], WAIT),
    "a healer tends the badly hurt": (
        [band(0, cures=(SALVE,)), band(0, wounds=4), band(1)],
        Deed(Verb.HEAL, target=(1, FRONT), men=1),
    ),
    "but not a scratch": ([band(0, cures=(SALVE,)), band(0, wounds=1), band(1)], strike(2)),
    "a badly hurt hero falls back": ([band(0, **HURT), band(0, 2), band(1, 2)], move(OURS)),
    "to a rear without enemies": (
        [band(0, nimble=True, **HURT), band(1), band(1, 1, OURS)],
        move(SECOND),
    ),
    "and flees from there": ([band(0, 1, OURS, **HURT), band(1, 2)], move(AWAY)),
    "but fights while he is held": ([band(0, **HURT), band(1, 2)], strike(1)),
    "or has nowhere to go": (
        [band(0, nimble=True, **HURT), band(1, 2)],
        strike(1),
        Ground(dead_end=0),
    ),
    "or can end it with a blow": ([band(0, nimble=True, **HURT), band(1, wounds=4)], strike(1)),
    "a monster fights to the end": (
        [band(0, hp=20, wounds=19, nimble=True), band(1, 2)],
        strike(1),
    ),
    "the unarmed flee": ([band(0, 1, OURS, weapons=()), band(1)], move(AWAY)),
}


@pytest.mark.parametrize("case", CASES)
def test_what_it_chooses(case):
    bands, deed, *ground = CASES[case]
    assert choose(fight(*bands, ground=ground[0] if ground else OPEN)) == deed


def test_a_crossbowman_reloads_rather_than_charge():
    fray = fight(band(0, 1, OURS, weapons=(SWORD, CROSSBOW)), band(1))
    fray.take(strike(1, FRONT, 1, item=1))
    turn(fray, 0)
    assert choose(fray) == Deed(Verb.RELOAD, 1)


def test_a_broken_group_flees_but_for_those_who_are_held():
    fray = fight(band(0, hp=500, attack=99), band(1, 6, morale=-9, hp=1), rounds=6)
    fray.take(strike(1, FRONT, 20))
    turn(fray, 0)
    fray.take(strike(1, FRONT, 20))
    while fray.acting:
        fray.take(choose(fray) if fray.acting[0].band else WAIT)
    places = [man.place for man in fray.arena.bands[1] if man.hp]
    assert (places.count(AWAY), places.count(FRONT)) == (3, 1)


GROUNDS = [
    OPEN,
    FULL,
    Ground(corridor=True),
    Ground(dead_end=0),
    Ground(room=True),
    Ground(features=(Feature(OURS, height=True), Feature(THEIRS, storey=3))),
    Ground(features=(Feature(OURS, cover=True), Feature(THEIRS, cover=True))),
]


@pytest.mark.parametrize("ground", GROUNDS)
@pytest.mark.parametrize("weapons", [(SWORD,), BOTH, (BOW,)])
def test_swordsmen_reach_whoever_waits_in_a_rear(ground, weapons):
    for key in "abc":
        foes = band(1, 3, THEIRS, weapons=weapons, hp=40)
        fray = fight(band(0, 3, OURS, hp=40), foes, ground=ground, key=key)
        play_on(fray)
        assert min(blow.round for blow in told(fray, Struck) if blow.man < 3) <= 7
        assert fray.arena.end.cause is Cause.OUT

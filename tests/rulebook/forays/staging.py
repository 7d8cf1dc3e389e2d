"""Small fights for the tests of the position system."""

from dataclasses import replace

import pytest

from rulebook.forays.fray import Fray
from rulebook.forays.ground import FRONT, Feature, GoingRound, Ground, rear
from rulebook.forays.setup import Band, Setup
from rulebook.forays.sheets import Amount, Charge, Reach, Sheet, Weapon
from rulebook.forays.steps import Correction, Deed, Squad, Verb
from rulebook.refusal import Refusal
from rulebook.tables import rules_for

RULES = rules_for()
D6 = Amount(1, 6)
SWORD, BOW = Weapon("sword", Reach.MELEE, D6), Weapon("bow", Reach.ORDINARY, D6)
CROSSBOW = Weapon("crossbow", Reach.ORDINARY, D6, shots=1)
FIREBALL, SALVE = Charge("fireball", Amount(3, 6), 1), Charge("salve", D6, 1)
OURS, THEIRS = rear(0), rear(1)
OPEN, FULL = Ground(), Ground(GoingRound.FULL)
WAIT = Deed(Verb.WAIT)


def band(side, men=1, start=FRONT, *, morale=None, wounds=0, officer=None, **sheet):
    """By default each has 6 hp and a sword, and hits another such on 12."""
    plain = Sheet(hp=6, ac=2, attack=10, save=16, weapons=(SWORD,))
    return Band(side, "", replace(plain, **sheet), men, start, morale, wounds, officer=officer)


def having(place, **feature):
    return Ground(features=(Feature(place, **feature),))


def setup(*bands, ground=OPEN, rounds=100):
    return Setup(bands, RULES.forays, rounds, ground)


def fight(*bands, key="key", **choices):
    """In the first round the bands act in the order given."""
    fray = Fray(setup(*bands, **choices), key)
    for index, men in enumerate(fray.arena.bands):
        fray.take(Correction(men[0].number, initiative=6 - index))
    return fray


def turn(fray, band, round=None):
    """Everybody waits until this band is to act. Returns the round."""
    while fray.acting[0].band != band or fray.arena.round < (round or 0):
        fray.take(WAIT)
    return fray.arena.round


def move(place, men=None):
    return Deed(Verb.MOVE, place=place, men=men)


def go_round(place):
    return Deed(Verb.GO_ROUND, place=place)


def strike(band, place=FRONT, *dice, item=0, men=None):
    return Deed(Verb.STRIKE, item, Squad(band, place), men=men, dice=dice)


def splash(place, *dice):
    return Deed(Verb.SPLASH, place=place, dice=dice)


def heal(band, place=FRONT, *dice):
    return Deed(Verb.HEAL, target=Squad(band, place), dice=dice)


def told(fray, kind):
    return [entry for entry in fray.arena.log if isinstance(entry, kind)]


def state(fray):
    arena = fray.arena
    men = [repr(vars(man) | {"sheet": None}) for man in arena.men]
    acting = [man.number for man in fray.acting]
    return men, acting, *map(list, (arena.log, fray.steps, fray.queue, sorted(arena.broken)))


def refusal(fray, step):
    """It also checks that nothing changed."""
    before = state(fray)
    with pytest.raises(Refusal) as raised:
        fray.take(step)
    assert state(fray) == before
    return raised.value


def outcome(fray, step):
    """The refusal's code, or None if the step was taken."""
    before = state(fray)
    try:
        fray.take(step)
    except Refusal as refused:
        assert state(fray) == before
        return refused.code
    return None

"""Initiative, attacks, shooting, splashes, healing, soldiers and morale."""

import pytest

from rulebook.forays.fray import Fray
from rulebook.forays.ground import FLANKS, FRONT, Ground, rear
from rulebook.forays.log import Cause, Healed, Initiative, Splashed, Struck
from rulebook.forays.log import Tested as MoraleTest
from rulebook.forays.sheets import Amount, Charge, Reach, Weapon
from rulebook.forays.soldiers import attack_throw, soldiers
from rulebook.forays.steps import Deed, Verb
from tests.rulebook.forays.staging import (
    CROSSBOW,
    D6,
    FIREBALL,
    FULL,
    OPEN,
    OURS,
    RULES,
    SALVE,
    THEIRS,
    WAIT,
    band,
    fight,
    having,
    heal,
    outcome,
    setup,
    splash,
    strike,
    told,
    turn,
)


def test_bands_act_by_initiative_and_a_toss_orders_enemies_who_tie():
    tosses = set()
    for key in map(str, range(60)):
        fray, order = Fray(setup(band(0, 3), band(1), band(0), band(1), rounds=1), key), []
        (rolled,) = told(fray, Initiative)
        while fray.acting:
            order.append(fray.acting[0].band)
            fray.take(WAIT)
        faces = [cast.dice[0] for _band, cast in rolled.rolls]
        assert bool(rolled.toss) == bool(set(faces[::2]) & set(faces[1::2]))
        first = rolled.toss.dice[0] - 1 if rolled.toss else 0
        assert order == sorted(range(4), key=lambda n: (-faces[n], n % 2 != first, n))
        assert (fray.arena.end.winner, fray.arena.end.cause) == (None, Cause.TIME)
        tosses.add(rolled.toss and rolled.toss.dice)
    assert tosses == {None, (1,), (2,)}


@pytest.mark.parametrize(
    ("attack", "ac", "die", "hits"),
    [
        (10, 2, 12, True),
        (10, 2, 11, False),
        (10, 30, 20, True),
        (10, 30, 19, False),
        (-5, 0, 1, False),
        (-5, 0, 2, True),
    ],
)
def test_an_attack_needs_the_throw_and_the_ac_but_20_hits_and_1_misses(attack, ac, die, hits):
    fray = fight(band(0, attack=attack), band(1, ac=ac))
    fray.take(strike(1, FRONT, die))
    assert (fray.arena.men[1].hp < 6) == hits


@pytest.mark.parametrize(("bonus", "die", "hp"), [(0, 4, 2), (1, 4, 1), (-3, 2, 5), (9, 6, 0)])
def test_a_hit_takes_its_dice_and_bonus_and_at_least_1(bonus, die, hp):
    fray = fight(band(0, weapons=(Weapon("", Reach.MELEE, Amount(1, 6, bonus)),)), band(1))
    fray.take(strike(1, FRONT, 15, die))
    assert fray.arena.men[1].hp == hp
    end = fray.arena.end
    assert (end and (end.winner, end.cause)) == (None if hp else (0, Cause.OUT))


def shot(reach, origin, goal, ground=FULL):
    """The modifiers, after checking that the die which just makes up for them decides."""
    shooter = band(0, start=origin, attack=2, weapons=(Weapon("", reach, D6),))

    def thrown(die):
        fray = fight(shooter, band(1, start=goal), ground=ground)
        fray.take(strike(1, goal, die))
        return told(fray, Struck)[0]

    found = thrown(1).modifiers
    least = 4 - sum(found.values())
    assert thrown(least).lost and not thrown(least - 1).lost
    return found


@pytest.mark.parametrize(
    ("reach", "same", "other", "rears"),
    [(Reach.ORDINARY, -2, 0, -4), (Reach.SNIPER, -8, 0, -2), (Reach.CLOSE, 0, -2, -4)],
)
def test_the_nine_cells_of_shooting(reach, same, other, rears):
    cells = {
        (FRONT, FRONT): same,
        (OURS, OURS): same,
        (OURS, FRONT): other,
        (FRONT, THEIRS): other,
        (FLANKS[0], THEIRS): other,
        (OURS, rear(0, 2)): other,
        (OURS, THEIRS): rears,
    }
    assert {way: sum(shot(reach, *way).values()) for way in cells} == cells


@pytest.mark.parametrize(
    ("ground", "origin", "found"),
    [
        (having(THEIRS, cover=True), FRONT, {"cover": -4}),
        (having(THEIRS, cover=True), OURS, {"rears": -4, "cover": -4}),
        (having(THEIRS, cover=True), THEIRS, {"same": -2}),
        (having(OURS, cover=True), OURS, {"rears": -4}),
        (having(OURS, height=True), OURS, {}),
        (having(OURS, storey=1), OURS, {}),
        (having(THEIRS, height=True), FRONT, {"cover": -4}),
        (having(THEIRS, storey=2), FRONT, {"cover": -4}),
        (having(THEIRS, height=True, cover=True), FRONT, {"cover": -4}),
        (having(THEIRS, height=True), THEIRS, {"same": -2}),
    ],
)
def test_cover_and_heights(ground, origin, found):
    assert shot(Reach.ORDINARY, origin, THEIRS, ground) == found


@pytest.mark.parametrize(
    ("cleaves", "dice", "targets"),
    [
        (0, (15, 6), [1]),
        (1, (15, 6, 15, 6), [1, 2]),
        (2, (15, 6, 15, 6, 15, 6), [1, 2, 3]),
        (9, (15, 6, 15, 6, 15, 6), [1, 2, 3]),
        (9, (15, 5), [1]),
        (9, (15, 6, 2), [1, 2]),
    ],
)
def test_he_who_fells_a_foe_cleaves_on_in_that_position(cleaves, dice, targets):
    fray = fight(band(0, cleaves=cleaves), band(1, 2), band(1), band(1, start=THEIRS), band(0))
    fray.take(strike(1, FRONT, *dice))
    blows = [(blow.target, blow.cleave) for blow in told(fray, Struck)]
    assert blows == [(target, target > 1) for target in targets]


def test_a_group_strikes_the_weakest_and_those_left_without_a_foe_choose_again():
    fray = fight(band(0, 4), band(1, 2), band(1))
    fray.arena.men[5].hp = 2
    fray.take(strike(1, FRONT, 15, 2, 15, 3, 15, 3))
    assert [blow.target for blow in told(fray, Struck)] == [5, 4, 4]
    assert [man.number for man in fray.acting] == [3]


def test_a_spent_weapon_neither_cleaves_nor_shoots_until_it_is_reloaded():
    fray = fight(band(0, 1, OURS, weapons=(CROSSBOW,), cleaves=3), band(1, 3))
    assert outcome(fray, Deed(Verb.RELOAD)) == "loaded-already"
    fray.take(strike(1, FRONT, 15, 6))
    assert len(told(fray, Struck)) == 1
    turn(fray, 0)
    assert [outcome(fray, strike(1)), outcome(fray, Deed(Verb.RELOAD))] == ["not-loaded", None]
    assert (turn(fray, 0), outcome(fray, strike(1))) == (3, None)


def test_a_splash_hits_everybody_in_one_position_and_a_save_halves_it():
    mage = band(0, 1, OURS, splashes=(FIREBALL,))
    fray = fight(mage, band(0, hp=20), band(1, 2, hp=20), band(1, start=THEIRS))
    fray.take(splash(FRONT, 3, 4, 4, 15, 16, 1))
    assert [man.hp for man in fray.arena.men] == [6, 9, 15, 9, 6]
    turn(fray, 0)
    assert outcome(fray, splash(FRONT)) == "no-uses-left"


def test_a_splash_catches_its_thrower_and_may_leave_no_winner():
    fray = fight(band(0, splashes=(FIREBALL,)), band(1))
    fray.take(splash(FRONT, 6, 6, 6))
    assert (fray.arena.end.winner, fray.arena.end.cause) == (None, Cause.OUT)


def test_a_group_stops_throwing_once_only_friends_are_left_there():
    throwers = band(0, 3, OURS, splashes=(FIREBALL,))
    fray = fight(throwers, band(0, hp=99), band(1), band(1, start=THEIRS))
    fray.take(splash(FRONT, 6, 6, 6))
    assert (len(told(fray, Splashed)), len(fray.acting)) == (1, 2)


@pytest.mark.parametrize(("wounds", "die", "hp"), [(5, 3, 4), (2, 6, 6)])
def test_healing_gives_its_dice_up_to_full_hp(wounds, die, hp):
    fray = fight(band(0, cures=(SALVE,)), band(0, wounds=wounds), band(1))
    fray.take(heal(1, FRONT, die))
    assert fray.arena.men[1].hp == told(fray, Healed)[0].hp == hp
    turn(fray, 0)
    assert outcome(fray, heal(1)) == "no-uses-left"


@pytest.mark.parametrize(
    ("patient", "code"),
    [
        (band(0), "nobody-to-heal"),
        (band(0, wounds=6), "nobody-to-heal"),
        (band(1, wounds=2), "nobody-to-heal"),
        (band(0, start=OURS, wounds=2), "healing-is-in-one-position"),
    ],
)
def test_who_cannot_be_healed(patient, code):
    fray = fight(band(0, cures=(SALVE,)), patient, band(1))
    assert outcome(fray, heal(1, patient.start)) == code


@pytest.mark.parametrize(
    ("throw", "hit_dice"),
    [
        (12, "1/2 1/4 98/99 0 0+1 0-1 0/0"),
        (11, "1-1 1-3"),
        (10, "1 01 1+0 1-0 2/2 1/0"),
        (9, "1+1 1+4 2 2-1 3/2 4/2"),
        (6, "4+1 5"),
        (-89, "99+99"),
    ],
)
def test_a_soldiers_attack_throw(throw, hit_dice):
    assert {attack_throw(each) for each in hit_dice.split()} == {throw}


def test_a_soldier_comes_from_the_troop_table():
    for key, troop in RULES.troops.items():
        made = soldiers(1, key, 5, None, OPEN, RULES)
        sheet = made.sheet
        assert (sheet.hp, sheet.ac, sheet.save, made.morale) == (
            troop.hp,
            troop.ac,
            16,
            troop.morale,
        )
        assert {weapon.damage for weapon in sheet.weapons} == {(1, 6, troop.damage_bonus)}
        assert (made.start, len(sheet.weapons)) == ((THEIRS, 2) if troop.missile else (FRONT, 1))
    assert soldiers(1, "human-bowman", 5, None, Ground(room=True), RULES).start == FRONT


@pytest.mark.parametrize(
    ("men", "morale", "felled", "tests"),
    [
        (9, 9, 2, 0),
        (9, 9, 3, 1),
        (9, 9, 5, 3),
        (10, 9, 3, 0),
        (10, 9, 4, 1),
        (9, -9, 5, 1),
        (9, None, 5, 0),
        (1, 9, 1, 0),
    ],
)
def test_morale_is_tested_from_a_third_out_at_each_loss_until_it_fails(men, morale, felled, tests):
    bomb = Charge("", Amount(1, 2, 10), 1)
    thrower = band(0, 1, OURS, splashes=(bomb,), hp=1)
    for by_splash in (False, True):
        fray = fight(thrower if by_splash else band(0, felled), band(1, men, morale=morale, hp=1))
        for man in fray.arena.bands[1][felled:]:
            man.hp = 50
        for _ in range(1 if by_splash else felled):
            fray.take(splash(FRONT) if by_splash else strike(1, FRONT, 20, men=1))
        assert len(told(fray, MoraleTest)) == tests


@pytest.mark.parametrize(
    ("morale", "dice", "broke"),
    [(0, (2, 3), True), (0, (3, 3), False), (-1, (3, 3), True), (2, (2, 2), False)],
)
def test_they_break_on_5_or_less(morale, dice, broke):
    fray = fight(band(0), band(1, 3, morale=morale))
    fray.take(strike(1, FRONT, 15, 6, *dice))
    assert (1 in fray.arena.broken) == broke

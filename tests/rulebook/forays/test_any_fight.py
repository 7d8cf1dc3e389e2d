"""What holds in every fight: seeded sides on seeded ground, by the tactic and by random deeds."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from rulebook import codec
from rulebook.forays import log
from rulebook.forays.fray import Fray
from rulebook.forays.ground import AWAY, FLANKS, FRONT, Feature, GoingRound, Ground, Kind, rear
from rulebook.forays.options import options
from rulebook.forays.setup import MOST_MEN, Setup
from rulebook.forays.sheets import Amount, Reach, Weapon
from rulebook.forays.soldiers import soldiers
from rulebook.forays.steps import Deed, Squad, Step, Verb
from rulebook.forays.tactics import choose, play_on
from tests.rulebook.forays.staging import (
    BOW,
    CROSSBOW,
    D6,
    FIREBALL,
    FULL,
    OPEN,
    RULES,
    SALVE,
    SWORD,
    band,
    outcome,
    setup,
    told,
)

PLACES = [FRONT, AWAY, *FLANKS, *(rear(side, number) for side in (0, 1) for number in (1, 2, 3))]
MISSILES = [BOW, CROSSBOW, Weapon("", Reach.SNIPER, D6, 2), Weapon("", Reach.CLOSE, Amount(1, 4))]


def any_ground(chance):
    kinds = [{}, {}, {"corridor": True}, {"dead_end": chance.randrange(2)}, {"indoors": 2}]
    kinds.append({"room": True, "room_open": chance.random() < 0.5})
    ground = Ground(chance.choice(list(GoingRound)), **chance.choice(kinds))
    traits = [{"cover": True}, {"height": True}, {"storey": chance.randint(1, 4)}]
    places = [place for place in PLACES if ground.has(place) and chance.random() < 0.3]
    features = tuple(Feature(place, **chance.choice(traits)) for place in places)
    return replace(ground, features=features, lift=chance.random() < 0.3)


def any_band(chance, side):
    start = chance.choice([FRONT, FRONT, rear(side), rear(side, 2)])
    missile = chance.choice(MISSILES)
    kit = {"weapons": chance.choice([(SWORD,), (SWORD, missile), (missile,)])}
    kit |= {"splashes": (FIREBALL,) * (chance.random() < 0.2), "ac": chance.randint(0, 5)}
    kit |= {"cures": (SALVE,) * (chance.random() < 0.2), "nimble": chance.random() < 0.15}
    if chance.random() < 0.4:
        return band(side, 1, start, officer=1, hp=chance.randint(8, 24), attack=7, cleaves=2, **kit)
    return band(side, chance.randint(2, 7), start, morale=chance.randint(-2, 2), hp=4, **kit)


def any_setup(chance, rounds):
    bands = [any_band(chance, side) for side in (0, 1) for _ in range(chance.randint(1, 3))]
    return setup(*bands, ground=any_ground(chance), rounds=rounds)


def any_deed(chance, fray):
    target = Squad(chance.randint(-1, len(fray.arena.bands)), chance.choice(PLACES))
    dice = tuple(chance.randint(0, 7) for _ in range(chance.choice([0, 0, 0, 1, 2])))
    where = chance.choice([target, target, None]), chance.choice([*PLACES, None])
    men = chance.choice([None, None, 0, 1, 2])
    return Deed(chance.choice(list(Verb)), chance.choice([0, 0, 0, 1, -1]), *where, men, dice)


def play_at_random(chance, fray):
    while fray.acting:
        offered = options(fray)
        deed, bar = chance.choice(offered)
        if chance.random() < 0.15:
            outcome(fray, any_deed(chance, fray))
        elif bar and chance.random() < 0.2:
            assert outcome(fray, deed) == bar.code
        else:
            legal = chance.choice([each.deed for each in offered if not each.bar])
            fray.take(choose(fray) if chance.random() < 0.2 else legal)


class Judge:
    """Follows a fight from its log alone, and checks the rules of positions as it goes."""

    def __init__(self, setup):
        self.bands = [band for band in setup.bands for _ in range(band.men)]
        self.hp = [band.sheet.hp - band.wounds for band in self.bands]
        self.at = [band.start if setup.ground.has(band.start) else FRONT for band in self.bands]
        self.going, self.busy, self.acted, self.passed = {}, set(), set(), set()

    def read(self, entry):
        match entry:
            case log.Initiative():
                self.busy, self.acted = set(), set()
                self.passed = {n for n in self.passed if self.is_going_round(n)}
            case log.SetOut():
                for man in entry.men:
                    self.leave(man, entry)
            case log.Arrived():
                for man in entry.men:
                    move = self.going.pop(man)
                    assert (move.goal, move.round + move.actions) == (entry.place, entry.round)
                    assert self.hp[man]
                    self.at[man] = entry.place
                    self.passed -= {man} if move.round_about else set()
            case log.Struck():
                self.strike(entry)
            case log.Splashed():
                self.act(entry.man)
                assert [each.man for each in entry.caught] == self.standing(entry.place)
                for each in entry.caught:
                    self.hp[each.man] = max(0, self.hp[each.man] - each.lost)
            case log.Healed():
                self.act(entry.man, busy=True)
                assert self.hp[entry.target] and self.at[entry.man] == self.at[entry.target]
                self.hp[entry.target] += entry.gained
            case log.Paused():
                for man in entry.men:
                    self.act(man, busy=entry.verb is Verb.RELOAD)

    def is_going_round(self, man):
        return man in self.going and self.going[man].round_about

    def standing(self, place):
        return [man for man, at in enumerate(self.at) if at == place and self.hp[man]]

    def act(self, man, busy=False):
        assert self.hp[man] and man not in self.acted and man not in self.going
        self.acted.add(man)
        self.busy |= {man} if busy else set()

    def leave(self, man, move):
        band, origin = self.bands[man], move.origin
        assert self.at[man] == origin
        assert move.round_about == origin.faces(move.goal)
        if origin.kind in (Kind.FRONT, Kind.REAR) and not band.sheet.nimble:
            there = [n for n in self.standing(origin) if n not in self.going]
            ours = [n for n in there if self.bands[n].side == band.side]
            assert len(ours) > len(set(there) - set(ours) - self.busy)
        if move.actions:
            self.act(man)
            self.going[man] = move
            self.passed -= {man} if move.round_about else set()
        else:
            self.at[man] = move.goal

    def strike(self, blow):
        man, foe = blow.man, blow.target
        if not blow.cleave:
            self.act(man)
        assert self.hp[foe] and self.bands[man].side != self.bands[foe].side
        assert AWAY not in (self.at[man], self.at[foe])
        melee = self.bands[man].sheet.weapons[blow.weapon].reach is Reach.MELEE
        if melee and self.at[man] != self.at[foe]:
            assert self.at[man] == FRONT and foe not in self.passed
            assert self.at[foe] in FLANKS or self.is_going_round(foe)
            self.passed.add(foe)
        self.hp[foe] = max(0, self.hp[foe] - blow.lost)


def stored(kind, value):
    return codec.load(kind, json.loads(json.dumps(codec.dump(value))))


def check(fray, key):
    arena = fray.arena
    judge = Judge(arena.setup)
    for entry in arena.log:
        judge.read(entry)
    assert list(zip(judge.hp, judge.at, strict=True)) == [(m.hp, m.place) for m in arena.men]
    placed = Counter(man.number for place in (*arena.places(), AWAY) for man in arena.at(place))
    assert placed == Counter(man.number for man in arena.men if man.hp)
    assert arena.log[-1] == arena.end and arena.end.round <= arena.setup.rounds
    again = Fray(stored(Setup, arena.setup), key, stored(list[Step], fray.steps))
    assert again.arena.log == arena.log == stored(list[log.AnyEntry], arena.log)


@pytest.mark.parametrize("seed", range(4))
def test_random_deeds_keep_the_rules(seed):
    chance = random.Random(seed)
    for key in map(str, range(15)):
        fray = Fray(any_setup(chance, rounds=8), key)
        play_at_random(chance, fray)
        check(fray, key)


@pytest.mark.parametrize("seed", range(4))
def test_the_tactic_keeps_the_rules_and_fights_it_out(seed):
    chance = random.Random(seed)
    for key in map(str, range(50)):
        fray = Fray(any_setup(chance, rounds=100), key)
        play_on(fray)
        check(fray, key)
        assert fray.arena.end.cause is not log.Cause.TIME
        blows = [0, *(entry.round for entry in told(fray, (log.Struck, log.Splashed)))]
        assert max(b - a for a, b in zip(blows, [*blows[1:], fray.arena.round], strict=True)) <= 10


def test_identical_sides_win_equally_often():
    chance, wins = random.Random(1), Counter()
    for key in map(str, range(400)):
        ours = [any_band(chance, 0) for _ in range(2)]
        mirror = {FRONT: FRONT, rear(0): rear(1), rear(0, 2): rear(1, 2)}
        theirs = [replace(each, side=1, start=mirror[each.start]) for each in ours]
        fray = Fray(setup(*ours, *theirs, ground=chance.choice([OPEN, FULL])), key)
        play_on(fray)
        wins[fray.arena.end.winner] += 1
    assert min(wins[0], wins[1]) >= 170


def test_the_largest_sides_fight_it_out():
    kinds = ("human-heavy-infantry", "human-bowman")
    bands = [soldiers(s, k, MOST_MEN // 2, None, OPEN, RULES) for s in (0, 1) for k in kinds]
    fray = Fray(setup(*bands), "key")
    play_on(fray)
    assert fray.arena.end.winner is not None
    assert len(fray.steps) <= 20 * fray.arena.round

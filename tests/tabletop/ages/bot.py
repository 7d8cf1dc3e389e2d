"""A seeded player of both sides, who takes only legal actions.

The table's geometry is a toss: the armies close for two turns, and then each unit faces the
enemy that stands across from it. `python -m tests.tabletop.ages.bot` measures the defaults.
"""

import random
from collections import Counter
from itertools import product
from statistics import median

from msgspec.structs import replace

from rulebook.dice import Dice
from rulebook.tabletop.ages import rights
from rulebook.tabletop.ages.combat import Tick
from rulebook.tabletop.ages.deeds import Deed, bar_to_deed
from rulebook.tabletop.ages.ending import Pursue
from rulebook.tabletop.ages.fielding import FieldArmy
from rulebook.tabletop.ages.kinds import SHOOTERS
from rulebook.tabletop.ages.lists import Quality
from rulebook.tabletop.ages.melee import Fight, melee_ticks
from rulebook.tabletop.ages.morale import TakeTests, reform_ticks
from rulebook.tabletop.ages.movement import Move
from rulebook.tabletop.ages.omens import DrawOmen, PlayOmen, bar_to_omen
from rulebook.tabletop.ages.orders import GiveOrders, RollOrders
from rulebook.tabletop.ages.pursuit import Catch, bar_to_catching
from rulebook.tabletop.ages.samples import SAMPLES
from rulebook.tabletop.ages.sequence import Finish, awaited
from rulebook.tabletop.ages.shooting import Shoot, shooting_ticks
from rulebook.tabletop.ages.state import Battle, Disorder, Phase
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand

SHOOTS_FROM, CHARGES_FROM = 2, 3
CHANCES = {
    Deed.RETURN: 1,
    Deed.FLEE: 0.4,
    Deed.CHASE_OFF: 0.1,
    Deed.BREAK_OFF: 0.5,
    Deed.RETIRE: 0.1,
    Deed.LINE: 0.9,
    Deed.COLUMN: 0.02,
    Deed.OPEN: 0.05,
    Deed.CLOSE: 0.7,
    Deed.MANOEUVRE: 0.02,
    Deed.JOSTLED: 0.02,
    Deed.PASS: 0.03,
    Deed.FLANK: 0.04,
    Deed.CHARGE: 0.6,
}


class Bot:
    def __init__(self, seed, red, blue):
        self.luck, self.dice = random.Random(seed), Dice(str(seed)).stream(0, "table")
        self.armies, self.state, self.book = (red, blue), Battle(), Book("ages")

    def play(self):
        """Yields the hand of each action, once it is applied by the side that is awaited."""
        while not self.state.over:
            side = self.luck.choice(awaited(self.state, self.book))
            moment = self.state.moment
            for action in getattr(self, self.state.phase.value)(side):
                hand = Hand(self.book, side, isinstance(action, FieldArmy), self.dice)
                action.apply(self.state, hand)
                yield hand
                if self.state.moment != moment:
                    break

    def lists(self, side):
        yield FieldArmy(side, "Army", self.armies[side], free=True)

    def omens(self, side):
        yield DrawOmen(side)

    def orders(self, side):
        corps = self.state.army(side).corps
        bold = [self.luck.random() < 0.85 for _ in corps]
        pairs = zip(corps, bold, strict=True)
        orders = (wing.permitted[0] if b else self.luck.choice(wing.permitted) for wing, b in pairs)
        yield GiveOrders(side, tuple(orders))

    def command(self, side):
        yield RollOrders(side)

    def movement(self, side):
        state, troop = self.state, self.luck.choice(self.state.troops)
        if state.turn >= CHARGES_FROM and not bar_to_omen(state, side, troop, self.book):
            yield PlayOmen(side, troop.ref)
        for deed, chance in CHANCES.items():
            troops = [t for t in state.army(side).troops if self.luck.random() < chance]
            if deed in (Deed.CHARGE, Deed.FLANK):
                troops = [t for t in troops if self.eager(t)]
            if units := tuple(t.ref for t in troops if not bar_to_deed(state, t, deed)):
                yield Move(deed, units)
        yield Finish((side,))

    def eager(self, troop):
        fit = troop.unit.kind not in SHOOTERS and troop.disorder < Disorder.DISORGANISED
        return fit and self.state.turn >= CHARGES_FROM

    def shooting(self, side):
        state, aims = self.state, {}
        targets = [t for t in state.army(1 - side).troops if not rights.bar_to_target(state, t)]
        for troop in state.army(side).troops:
            if troop.volley is not None and state.turn >= SHOOTS_FROM and self.luck.random() < 0.7:
                aims.setdefault(self.facing(troop, targets).number, []).append(troop)
        for number, shooters in aims.items():
            target = state.army(1 - side).troops[number - 1]
            ticks = self.ticks(shooting_ticks(shooters, target), 0.25)
            yield Shoot(tuple(troop.ref for troop in shooters), target.ref, ticks)
        yield Finish((side,))

    def melee(self, side):
        state = self.state
        for troop in state.army(side).troops:
            foes = [t for t in rights.enemies(state, troop) if not rights.bar_to_fighting(t)]
            if not (foes and rights.seeks_melee(state, troop)):
                continue
            held = [t for t in foes if rights.locked(state, troop) and t.number in troop.foes]
            troops = [troop, *(held or [self.facing(troop, foes)])]
            friends = [t for t in state.army(side).troops if rights.seeks_melee(state, t)]
            troops += [t for t in friends if t.number == troop.number + 1][: self.luck.randrange(2)]
            ticks = self.ticks(melee_ticks(state, troops), 0.1)
            yield Fight(tuple(t.ref for t in troops), ticks)
            if not bar_to_catching(state, troop, troops[1]) and self.luck.random() < 0.5:
                yield Catch(troop.ref, troops[1].ref)
        yield Finish((side,))

    def tests(self, side):
        yield TakeTests(side, self.ticks(reform_ticks(self.state, side), 0.4))

    def pursuit(self, side):
        yield Pursue()

    def facing(self, troop, enemies):
        def across(each):
            return each.number / len(self.state.army(each.side).troops)

        return min(enemies, key=lambda e: abs(across(e) - across(troop)) + self.luck.random() / 8)

    def ticks(self, offered, chance):
        """A commander or a general is with one unit of a side at most."""
        chosen = {}
        for ref, ticks in offered.items():
            for tick in (tick for tick in ticks if self.luck.random() < chance):
                once = tick in (Tick.COMMANDER, Tick.GENERAL)
                chosen[ref[0] if once else ref, tick] = (ref, tick)
        return tuple(chosen.values())


def finished(seed, red, blue):
    bot = Bot(seed, red, blue)
    for _hand in bot.play():
        assert bot.state.turn < 60
    assert bot.state.phase is Phase.OVER
    return bot.state


def trained_as(quality):
    army = SAMPLES["republic"]()
    for corps in army.corps:
        corps.units = [replace(unit, quality=quality) for unit in corps.units]
    return army


def measure():
    pairs = list(product(SAMPLES.values(), repeat=2)) * 5
    games = [finished(seed, red(), blue()) for seed, (red, blue) in enumerate(pairs)]
    turns = sorted(game.turn for game in games)
    usual = sum(5 <= count <= 10 for count in turns) / len(turns)
    print(f"{len(turns)} games: turns {turns[0]} to {turns[-1]}, median {median(turns)}")
    print(f"5 to 10 turns: {usual:.0%}", Counter(str(game.degree) for game in games))
    for better, worse in ((Quality.VETERAN, Quality.TRAINED), (Quality.TRAINED, Quality.RAW)):
        ends = [finished(seed, trained_as(better), trained_as(worse)) for seed in range(100)]
        print(f"{better} (0) against {worse} (1):", Counter(end.winner for end in ends))


if __name__ == "__main__":
    measure()

"""Whatever is tried, in whatever order, a fight stays sound."""

from copy import deepcopy
from random import Random

import pytest

from rulebook import codec
from rulebook.dice import Dice
from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import Line
from rulebook.tabletop.shturm.arms import Arm
from rulebook.tabletop.shturm.course import NextTurn
from rulebook.tabletop.shturm.landscaping import RemoveObject
from rulebook.tabletop.shturm.lists import Bonus, Fitting, Gun, Plane, Weapon
from rulebook.tabletop.shturm.marking import MarkMachine, MarkMen, MarkStructure, Station
from rulebook.tabletop.shturm.morale import Morale
from rulebook.tabletop.shturm.state import Fight, Health, Stance
from rulebook.tabletop.shturm.structures import shelter, structures
from rulebook.tabletop.shturm.support import LaySmoke, Treat
from sunset.words.refusals import explain
from sunset.words.tabletop import sentence
from tabletop.playing import act
from tests.tabletop.shturm.fighting import (
    ARMOUR,
    DRIVER,
    GUN,
    GUNNER,
    MEDIC,
    PLANE,
    PRIVATE,
    RADIO,
    SCOUT,
    SERGEANT,
    SQUAD,
    STRIKE,
    TANK,
    TANKER,
    attack,
    company,
    fight,
    shelling,
)
from tests.tabletop.support import REFEREE, laid, state_of


def any_fight(random):
    def any_company():
        return company(
            random.sample(list(Weapon), 4),
            random.sample(list(Bonus), 3),
            random.random() < 0.5,
            random.choice(list(Plane)),
            gun=random.choice(list(Gun)),
            armour_mm=random.choice(list(ARMOUR.values())),
            fittings=random.sample(list(Fitting), 1),
        )

    return fight(any_company(), any_company())


def any_action(random, state):
    def maybe(*options):
        return random.choice(options) if random.random() < 0.3 else None

    def some(options, least=1):
        return tuple(random.sample(options, random.randint(least, 3)))

    men = [SERGEANT, PRIVATE, MEDIC, RADIO, SCOUT, TANKER, DRIVER, GUNNER]
    models, side = [*men, TANK, GUN, PLANE], random.randrange(2)
    built, flag = random.randint(1, 6), maybe(True, False)
    arm = maybe(*state.forces[side].company.squads[0].men[0].weapons, *list(Arm)[-4:])
    more = {"side": side, "spotter": maybe(*models), "caught": maybe(some(men)) or ()}
    by = some([*models, SERGEANT, STRIKE])
    return random.choice(
        [
            *[attack(by, some(models), arm, **more)] * 8,
            *[shelling(by, built, arm, side=side)] * 3,
            *[Station(side, some(men), maybe(built), maybe(TANK, GUN), bool(flag))] * 3,
            *[MarkMen(side, some(men), maybe(*Health) or Health.FIT, maybe(*Stance), flag)] * 3,
            MarkMachine(side, random.choice(models), maybe(0, 1, 2, 3), flag, maybe(False)),
            MarkStructure(built, random.randrange(7), bool(flag)),
            Morale(side, random.choice([SQUAD, TANK, GUN]), bool(flag), maybe(*men)),
            Treat(side, MEDIC, random.choice(men)),
            LaySmoke(side),
            NextTurn(state.turn + 1),
            maybe(RemoveObject(built)) or NextTurn(0),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_random_actions_never_crash_and_every_state_is_stored_whole(seed):
    random, taken = Random(seed), 0
    state = any_fight(random)
    for number in range(120):
        hand = Hand(Book("shturm"), None, True, Dice(str(seed)).stream(number, "table"))
        after = deepcopy(state)
        try:
            any_action(random, state).apply(after, hand)
        except Refusal as refused:
            assert "%(" not in explain(refused)
            continue
        state, taken = codec.load(Fight, codec.dump(after)), taken + 1
        assert state == after
        lines = codec.load(list[Line], codec.dump(hand.lines))
        assert lines and all("%(" not in sentence(line) for line in lines)
        assert all(0 <= each.harm.damage <= each.falls_at for each in structures(state))
        for force in state.forces:
            assert force.strikes_spent <= 1 and force.smoke_spent <= 1
            inside = [man.inside for man in force.soldiers if man.fighting and man.inside]
            assert all(shelter(state, serial) for serial in inside)
    assert taken >= 30


@pytest.mark.django_db
def test_a_refused_action_stores_nothing():
    random, refused = Random(0), 0
    table = laid("shturm", state=codec.dump(any_fight(random)), seed="random")
    for _action in range(60):
        before = state_of(table), table.version, table.steps.count()
        try:
            act(table.pk, REFEREE, any_action(random, before[0]))
        except Refusal:
            refused += 1
            assert (state_of(table), table.version, table.steps.count()) == before
    assert 10 <= refused <= 50

"""A person at the controls: whatever he sends is played or refused, and breaks nothing."""

from random import Random

from hypothesis import given

from rulebook.battle.aftermath import reckon
from rulebook.battle.checks import check
from rulebook.battle.choices import Ask, Deployment, Orders, Pick
from rulebook.battle.machine import Machine
from rulebook.battle.setup import OFF_FIELD
from rulebook.battle.tactics import Tactician
from rulebook.refusal import Refusal
from tests.rulebook.battle.musters import clashes, keys
from tests.rulebook.builders import quick

CODES = {
    *("not-a-choice", "not-on-the-field", "zone-denied", "front-empty", "zone-needs-commander"),
    *("zone-overfull", "shaken-cannot-move", "foot-via-reserve", "too-many-moves"),
    *("losses-too-few", "losses-too-many", "wrong-number-caught"),
}


def plausible(chance, field, asked, planned):
    """An answer of the right kind, which is often legal."""
    wing = field.wings[asked.side]

    def some(things, most):
        return tuple(chance.sample(things, chance.randint(0, min(most, len(things)))))

    if asked.ask is Ask.DEPLOY:
        zones, mounts = list(planned.zones), list(planned.mounts)
        for unit in some([n for n, zone in enumerate(zones) if zone != OFF_FIELD], 3):
            zones[unit] = chance.randrange(4)
        for officer in some(range(len(mounts)), 1):
            mounts[officer] = chance.randrange(len(zones))
        return Deployment(tuple(zones), tuple(mounts))
    if asked.ask is not Ask.ORDERS:
        return Pick(some(asked.options, len(asked.options)))
    units = [fighter.index for fighter in wing.on_field()]
    officers = [number for fighter in wing.on_field() for number in fighter.officers]
    return Orders(
        moves=tuple((unit, chance.randrange(4)) for unit in some(units, 2)),
        regroup=some(planned.regroup, 2),
        mounts=tuple((officer, chance.choice(units)) for officer in some(officers, 2)),
        call=chance.choice([None, *(fighter.index for fighter in wing.waiting)]),
        withdraw=chance.random() < 0.05,
    )


def wild(chance):
    def numbers():
        return tuple(chance.choice([-9, -1, 0, 1, 2, 3, 4, 99]) for _ in range(chance.randrange(4)))

    def pairs():
        return tuple(zip(numbers(), numbers(), strict=False))

    orders = Orders(pairs(), numbers(), pairs(), chance.choice([None, *numbers()]))
    return chance.choice([Deployment(numbers(), numbers()), Pick(numbers()), orders])


def is_legal(field, asked, answer):
    before = field.picture(), len(field.log)
    try:
        check(field, asked, answer)
    except Refusal as refusal:
        assert refusal.code in CODES
        return False
    finally:
        assert (field.picture(), len(field.log)) == before
    return True


def assert_in_order(wing):
    gone = [f for f in wing.fighters if f.bearing in ("routed", "destroyed")]
    assert sorted(f.index for f in (*wing.on_field(), *wing.waiting, *gone)) == [
        *range(len(wing.fighters))
    ]
    assert all(f.zone == zone for zone, units in enumerate(wing.zones) for f in units)
    assert (wing.broken, wing.broken_points) == (len(gone), sum(f.points for f in gone))
    assert wing.scattered == sum(f.bearing in ("disordered", "fled") for f in wing.fighters)
    riders = {officer: f for f in wing.fighters for officer in f.officers}
    assert riders == {officer: f for officer, f in enumerate(wing.mounts) if f}


@quick(100)
@given(clashes(), keys)
def test_any_answer_is_refused_or_played_and_a_plan_can_take_over_at_any_time(clash, key):
    chance, field = Random(key), clash.field(key)
    machine, tacticians = Machine(field), [Tactician(plan) for plan in clash.plans]
    while machine.questions:
        answers = []
        for asked in machine.questions:
            planned = tacticians[asked.side].answer(field, asked)
            assert is_legal(field, asked, planned)
            tries = [wild(chance), *(plausible(chance, field, asked, planned) for _ in range(6))]
            answers.append(next((a for a in tries if is_legal(field, asked, a)), planned))
        machine.answer(answers)
        for wing in field.wings:
            assert_in_order(wing)
    assert field.round <= 60
    for host, bill in zip(clash.setup.hosts, reckon(field).bills, strict=True):
        assert all(paid.absent <= t.men for t, paid in zip(host.troops, bill.tolls, strict=True))

"""Armies to the table and back, in the rulebook alone."""

import random
from dataclasses import replace

import pytest

from rulebook.armies import Named, Officer
from rulebook.battle.log import Bearing
from rulebook.battle.setup import Captain, Edge, Host, Setup, Troop
from rulebook.refusal import Refusal
from rulebook.tables import rules_for
from rulebook.tabletop.ages.checks import unpriced_faults
from rulebook.tabletop.ages.kinds import misfits, traits
from rulebook.tabletop.ages.lists import MAX_UNITS
from rulebook.tabletop.ages.outcome import End, Outcome, SideOutcome
from rulebook.tabletop.ages.state import Fate
from rulebook.tabletop.bridge.homecoming import homecoming
from rulebook.tabletop.bridge.muster import muster
from rulebook.tabletop.bridge.types import commander_for, unit_for
from rulebook.terms import BattleType, Stance

RULES = rules_for()
FOOT, BOWS, HORSE = "human-heavy-infantry", "human-bowman", "human-medium-cavalry"


def host(domain, *divisions, off=(), strength=1, **more):
    """Each division is a list of troop types. Commander n has strategy n, and the first leads."""
    troops, captains, army = [], [], Named(domain, "Army")
    for number, kinds in enumerate(divisions):
        division = Named(domain * 100 + number, f"Division {number}")
        officer = Officer(domain * 10_000 + number, f"Officer {number}", 4, number, 0)
        captains.append(Captain(officer, len(troops), division.serial))
        for kind in kinds:
            serial, men = domain * 1000 + len(troops), int(RULES.full_unit(kind) * strength)
            figures = (120, False, False, False, "other-infantry", 0, 0, 1, 1, number not in off)
            troops.append(Troop(serial, army, division, kind, men, *figures))
    plain = Host(domain, Stance.DEFENSIVE, False, False, (), False, tuple(troops), (), Edge())
    return replace(plain, captains=tuple(captains), **more)


def battle(first, second):
    return Setup(BattleType.PITCHED_BATTLE, (first, second), 10)


def shapes(mustered):
    return [[[len(p.troops) for p in c.pieces] for c in a.commands] for a in mustered.arrays]


def described(troop):
    unit = unit_for(troop)
    return " ".join([unit.kind, *traits(unit)])


@pytest.mark.parametrize(
    ("troop", "unit"),
    [
        ("human-untrained-levy", "rabble raw no-shields no-armour"),
        ("human-light-infantry", "foot-skirmishers"),
        ("human-light-infantry-b", "adaptable-foot"),
        ("human-heavy-infantry", "massed-foot heavy-armour"),
        ("human-veteran-heavy-infantry-b", "massed-foot veteran"),
        ("human-bowman", "archers no-shields no-armour"),
        ("human-crossbowman", "archers no-shields"),
        ("human-slinger", "foot-skirmishers no-shields no-armour"),
        ("human-light-cavalry", "horse-skirmishers"),
        ("human-horse-archers", "horse-skirmishers no-shields no-armour"),
        ("human-camel-lancers", "massed-cavalry shock no-shields"),
        ("human-camel-archers", "horse-skirmishers no-shields no-armour"),
        ("human-heavy-cavalry", "massed-cavalry shock heavy-armour"),
        ("human-cataphract-cavalry", "cataphracts shock no-shields heavy-armour horse-armour"),
        ("human-war-elephants", "elephants no-shields heavy-armour"),
        ("dwarf-mounted-crossbowman", "massed-cavalry veteran shock no-shields heavy-armour"),
        ("elf-longbowman", "archers veteran no-shields"),
        ("goblin-light-infantry", "adaptable-foot raw"),
        ("goblin-wolf-riders", "massed-cavalry shock"),
        ("kobold-light-infantry", "rabble raw no-armour"),
        ("orc-heavy-infantry", "massed-foot"),
        ("bugbear-heavy-infantry", "massed-foot veteran shock"),
        ("ogre-light-infantry", "elephants veteran no-shields"),
    ],
)
def test_a_troop_becomes_a_sensible_unit(troop, unit):
    assert described(RULES.troops[troop]) == unit


@pytest.mark.parametrize(
    ("base", "changes", "unit"),
    [
        (FOOT, {"name": "Swiss pikemen"}, "pikes heavy-armour"),
        (FOOT, {"name": "Spiked guard"}, "massed-foot heavy-armour"),
        (HORSE, {"name_ru": "Боевые колесницы"}, "chariots shock heavy-armour"),
        (BOWS, {"company_size": 6, "ac": 9}, "artillery no-shields"),
        (FOOT, {"company_size": 1, "hp": 90}, "elephants veteran no-shields heavy-armour"),
        (FOOT, {"morale": -4, "ac": 9}, "rabble raw"),
    ],
)
def test_a_gms_own_troop_goes_by_its_figures(base, changes, unit):
    assert described(replace(RULES.troops[base], **changes)) == unit


def test_every_troop_becomes_a_legal_unit():
    assert [key for key, troop in RULES.troops.items() if misfits(unit_for(troop))] == []


def test_strategy_gives_the_grade():
    grades = [commander_for(Officer(1, "Name", 4, skill, 0)).grade for skill in (-1, 0, 1, 2)]
    assert grades == ["political", "ordinary", "ordinary", "veteran"]


def test_small_armies_go_unit_for_unit_in_the_order_of_their_domains():
    mustered = muster(battle(host(2, [FOOT, BOWS], [HORSE]), host(1, [FOOT])), RULES)
    assert (mustered.scale, shapes(mustered)) == (1, [[[1]], [[1, 1], [1]]])
    assert [array.host for array in mustered.arrays] == [1, 0]


def test_big_armies_are_grouped_at_one_scale_with_like_units_together():
    big = host(1, *[[FOOT, BOWS, FOOT, FOOT, BOWS, FOOT, FOOT, BOWS, FOOT]] * 5)
    mustered = muster(battle(big, host(2, [FOOT] * 7 + [HORSE])), RULES)
    assert mustered.scale == 3
    assert shapes(mustered) == [[[3] * 6, [3] * 6, [3] * 3], [[3, 4, 1]]]
    assert [command.officer % 10 for command in mustered.arrays[0].commands] == [3, 4, 2]
    assert [unit.quality for unit in mustered.arrays[1].army.units] == ["trained", "trained", "raw"]


def test_those_off_the_field_stay_out_unless_the_gm_brings_them():
    setup = battle(host(1, [FOOT], [HORSE] * 2, off=[1]), host(2, [FOOT], [BOWS], off=[1]))
    assert shapes(muster(setup, RULES)) == [[[1]], [[1]]]
    assert shapes(muster(setup, RULES, reserves=[0])) == [[[1], [1, 1]], [[1]]]


@pytest.mark.parametrize("size", [5, 61])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(Refusal, match="bridge-size"):
        muster(battle(host(1, [FOOT]), host(2, [FOOT])), RULES, size)


def test_any_armies_make_legal_lists_that_hold_every_troop_once():
    luck, keys = random.Random(8), sorted(RULES.troops)
    for _ in range(25):
        kinds, widest = luck.sample(keys, luck.choice([1, 4, 60])), luck.choice([1, 5, 25])
        sides = (
            [luck.choices(kinds, k=luck.randint(1, widest)) for _ in range(luck.randint(1, 14))]
            for _ in range(2)
        )
        setup = battle(*(host(n, *divisions) for n, divisions in enumerate(sides, 1)))
        size = luck.randint(6, MAX_UNITS)
        for array in muster(setup, RULES, size).arrays:
            assert unpriced_faults(array.army) == []
            held = [s for c in array.commands for piece in c.pieces for s in piece.troops]
            assert sorted(held) == [troop.serial for troop in setup.hosts[array.host].troops]
            assert len(array.army.units) <= size or len(kinds) > 1


def come_home(setup, winner, ends, fates, size=18):
    """`ends` and `fates` are Blue's, who is the first host. Red loses nothing."""
    mustered = muster(setup, RULES, size)
    safe = tuple((End.STANDING,) * len(c.pieces) for c in mustered.arrays[0].commands)
    red = SideOutcome(safe, (Fate.SAFE,) * len(safe), Fate.SAFE)
    outcome = Outcome(winner, None, 3, (red, SideOutcome(ends, fates, Fate.SAFE)))
    return homecoming(setup, mustered, outcome, 0, RULES.battle, "key")


@pytest.mark.parametrize(
    ("winner", "host_that_won", "destroyed", "routed"),
    [
        (0, 1, (15, 0, 15, 0), (8, 0, 4, 4)),
        (1, 0, (15, 15, 0, 0), (8, 4, 0, 4)),
        (None, None, (15, 15, 0, 0), (8, 4, 0, 4)),
    ],
)
def test_units_pay_the_ordinary_tolls(winner, host_that_won, destroyed, routed):
    setup = battle(host(2, [FOOT] * 3, [FOOT], off=[1]), host(1, [FOOT]))
    ends = ((End.DESTROYED, End.ROUTED, End.STANDING),)
    aftermath, dice = come_home(setup, winner, ends, (Fate.FLED,))
    tolls = aftermath.bills[0].tolls
    paid = [(t.dead, t.wounded, t.prisoners, t.deserters) for t in tolls]
    assert paid == [destroyed, routed, (0,) * 4, (0,) * 4]
    assert [toll.fielded for toll in tolls] == [True, True, True, False]
    assert (aftermath.winner, dice) == (host_that_won, ())


def test_a_group_shares_its_fate_and_officers_in_peril_roll():
    setup = battle(host(2, *[[FOOT] * 2] * 4), host(1, [FOOT]))
    ends = ((End.DESTROYED, End.STANDING), (End.STANDING,), (End.ROUTED,))
    aftermath, dice = come_home(setup, 0, ends, (Fate.SAFE, Fate.LOST, Fate.SAFE), size=6)
    gone = [toll.bearing is not Bearing.STEADY for toll in aftermath.bills[0].tolls]
    assert gone == [True, True, False, False, True, True, False, False]
    # The general is safe though his division is not; 1 fell, and 2 lost his whole corps.
    assert [(each.officer, each.total - each.die) for each in dice] == [(1, -4), (2, -4)]
    assert [fate != "unhurt" for fate in aftermath.bills[0].fates] == [False, True, True, False]


def test_a_cornered_loser_surrenders():
    setup = battle(host(2, [FOOT], cornered=True), host(1, [FOOT]))
    bill = come_home(setup, 0, ((End.STANDING,),), (Fate.SAFE,))[0].bills[0]
    assert (bill.surrendered, bill.tolls[0].prisoners, bill.fates) == (True, 30, ("captured",))

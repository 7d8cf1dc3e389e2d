from dataclasses import replace

import pytest

from rulebook.allegiance import Enrolment
from rulebook.armies import Rations
from rulebook.battle.setup import recast, set_up, staged
from rulebook.events import Aside, Tidings
from rulebook.gifts import hand_over, promise
from rulebook.organisation import merge, split
from rulebook.realm.costs import weekly_supplies
from rulebook.realm.estates import Estate
from rulebook.realm.forage import forage
from rulebook.realm.lines import bases_of
from rulebook.realm.sieges import Siege
from rulebook.realm.state import Realm
from rulebook.realm.strongholds import Keep
from rulebook.realm.supply import unchecked
from rulebook.realm.switches import Switches
from rulebook.tables import rules_for
from rulebook.terms import BattleType, Foraging, Quarters, Want
from rulebook.treaties import Pact, Treaties
from rulebook.wounded import Convalescent
from tests.rulebook.builders import (
    BLUE,
    FOOT,
    FORCED,
    HORSE,
    RED,
    RULES,
    SATURDAY,
    army,
    at,
    events_of,
    find,
    plain,
    play_day,
    play_week,
    sent,
    world,
)

STRIP = plain("grassland", 1, 60)
HOME = Keep(at(1), "Home", RED, 10_000)
ALLIED, AT_PEACE = (Treaties({(RED, BLUE): pact}) for pact in (Pact.ALLIANCE, Pact.PEACE))
KINDS = {"went-hungry", "foraged", "supplied-again", "land-looted", "land-requisitioned"}


def realm(keeps=(HOME,), supply=True, gold=None, **rest):
    return Realm(Switches(gold is not None, supply), {RED: gold or 0}, keeps=keeps, **rest)


def saturday(*armies, treaties=None, owners=None, **terms):
    rest = {"treaties": treaties or Treaties(), "owners": owners or {}}
    return play_day(world(*armies, day=SATURDAY, land=STRIP, realm=realm(**terms), **rest))


def heard(outcome, domain):
    own = [event for event in events_of(outcome, Tidings) if event.domain == domain]
    return [(event.kind, event.particulars) for event in own if event.kind in KINDS]


def rationed(who, **rations):
    return replace(who, rations=Rations(**rations))


@pytest.mark.parametrize(
    ("scale", "foot", "horse", "gp"),
    [("platoon", 1, 0, 15), ("platoon", 0, 1, 60), ("brigade", 12, 4, 26_880)],
)
def test_the_weekly_cost(scale, foot, horse, gp):
    rules = rules_for(scale=scale)
    units = army(11, at(1), troops=[FOOT] * foot + [HORSE] * horse).units
    assert weekly_supplies([replace(u, men=rules.full_unit(u.type)) for u in units], rules) == gp


def test_a_line_may_be_sixteen_long():
    outcome = saturday(army(11, at(17)), army(12, at(18)))
    assert find(outcome, 11).rations == Rations(base=at(1), line=tuple(map(at, range(16, 0, -1))))
    assert find(outcome, 12).rations == Rations(1, want=Want.TOO_FAR)


@pytest.mark.parametrize(
    ("quarters", "treaties", "want"),
    [
        (Quarters.FIELD, None, Want.CUT),
        (Quarters.GARRISON, None, Want.CUT),
        (Quarters.LAIR, None, None),
        (Quarters.FIELD, AT_PEACE, None),
        (Quarters.FIELD, ALLIED, None),
    ],
)
def test_who_cuts_a_line(quarters, treaties, want):
    between = replace(army(21, at(4)), quarters=quarters)
    keeps = (HOME, Keep(at(4), "Theirs", BLUE, 1, hidden=True))
    assert (
        find(saturday(army(11, at(9)), between, treaties=treaties, keeps=keeps), 11).rations.want
        is want
    )


def test_only_the_gm_learns_who_cut_it_and_where():
    near, far = (saturday(army(11, at(9)), army(21, at(row))) for row in (4, 6))
    assert heard(near, RED) == heard(far, RED) != []
    [aside] = [event for event in events_of(near, Aside) if event.kind == "line-cut"]
    assert [name for name, _domain, _place in aside.particulars["by"]] == ["Army 21"]


@pytest.mark.parametrize(
    ("owner", "hidden", "treaties", "blockaded", "fed"),
    [
        (RED, True, None, False, True),
        (RED, False, None, True, False),
        (BLUE, False, ALLIED, False, True),
        (BLUE, True, ALLIED, False, False),
        (BLUE, False, ALLIED, True, False),
        (BLUE, False, AT_PEACE, False, False),
        (BLUE, False, None, False, False),
    ],
)
def test_which_strongholds_are_bases(owner, hidden, treaties, blockaded, fed):
    keep = replace(HOME, domain=owner, hidden=hidden)
    bases = bases_of(RED, [keep], {at(1)} if blockaded else (), treaties or Treaties())
    assert bases == ({at(1)} if fed else set())


@pytest.mark.parametrize(
    ("chosen", "lord", "treaties", "why"),
    [
        (Foraging.NONE, BLUE, None, ""),
        (Foraging.LOOT, None, None, "unowned"),
        (Foraging.LOOT, BLUE, AT_PEACE, "peace"),
        (Foraging.LOOT, BLUE, ALLIED, "requisition"),
        (Foraging.LOOT, BLUE, None, "loot"),
    ],
)
def test_a_hungry_army_is_told_why_it_could_not_forage(chosen, lord, treaties, why):
    far = replace(army(11, at(40)), rations=Rations(foraging=chosen))
    outcome = saturday(far, treaties=treaties, owners={at(40): lord} if lord else {})
    [(kind, told)] = heard(outcome, RED)
    assert (kind, told["unfed"]) == ("went-hungry", why)


def test_the_treasury_pays_for_whole_armies_in_one_line():
    outcome = saturday(army(11, at(2)), army(12, at(2), units=3), army(13, at(2)), gold=40)
    assert [(e.amount, e.particulars) for e in outcome.entries] == [(-30, {"armies": 2})]
    [(kind, told)] = heard(outcome, RED)
    assert (kind, told["army"], told["cost_gp"], told["missing_gp"]) == (
        "went-hungry",
        "Army 12",
        45,
        20,
    )


@pytest.mark.parametrize(
    ("taken", "need", "way", "day", "haul"),
    [
        (0, 350, "requisition", 7, (350, 0, 0)),
        (0, 351, "requisition", 7, None),
        (0, 351, "loot", 7, (350, 1, 1)),
        (350, 150, "loot", 370, (0, 150, 10)),
        (350, 151, "loot", 370, None),
        (350, 150, "loot", 371, (150, 0, 0)),
        (0, 15, "none", 7, None),
    ],
)
def test_what_ten_families_give(taken, need, way, day, haul):
    estate = Estate(BLUE, 10, requisitioned=taken, requisitioned_on=7)
    found = forage(estate, need, Foraging(way), day, RULES.supply)
    assert (found and found[:3]) == haul
    assert not found or found.left.families == 10 - found.families


@pytest.mark.parametrize(
    ("lord", "treaties", "units", "families", "blue_hears"),
    [
        (BLUE, None, 4, 2, []),
        (BLUE, None, 5, 1, ["land-looted"]),
        (RED, None, 5, 1, []),
        (BLUE, ALLIED, 4, 2, ["land-requisitioned"]),
        (BLUE, ALLIED, 5, None, []),
        (BLUE, AT_PEACE, 1, None, []),
    ],
)
def test_whose_land_feeds_a_forager(lord, treaties, units, families, blue_hears):
    forager = rationed(army(11, at(30), units=units), foraging=Foraging.LOOT)
    land = {"owners": {at(30): lord}, "estates": (Estate(lord, 2),)}
    outcome = saturday(forager, treaties=treaties, **land)
    after, [estate] = find(outcome, 11), outcome.state.realm.estates
    assert (after.rations.foraged, after.hungry) == (bool(families), not families)
    assert (estate.families, bool(estate.requisitioned)) == (families or 2, bool(families))
    assert [kind for kind, _told in heard(outcome, BLUE)] == blue_hears


@pytest.mark.parametrize(
    ("rations", "pace", "row"),
    [({}, {}, 17), ({"foraged": True}, {}, 9), ({"hungry_weeks": 1}, {"pace": FORCED}, 17)],
)
def test_a_weeks_march(rations, pace, row):
    host = sent(rationed(army(11, at(1)), **rations), at(60), land=STRIP, **pace)
    after = find(play_week(world(host, land=STRIP, realm=realm())), 11)
    assert (after.hex, after.condition.fatigue) == (at(row), 0)


def test_the_wounded_wait_until_their_army_is_fed():
    host = rationed(army(11, at(2), men=20), hungry_weeks=2)
    unit, division = replace(host.units[0], men=10), host.divisions[0].named
    hurt = Convalescent(RED, 1, unit, host.named, division, host.hex, 99, host.leader)
    first = play_week(world(host, land=STRIP, realm=realm(), wounded=(hurt,)))
    assert (find(first, 11).men, heard(first, RED)) == (
        20,
        [("supplied-again", {"army": "Army 11"})],
    )
    assert find(play_day(first.state), 11).men == 30


def test_with_supply_off_only_a_blockade_keeps_hunger():
    host = rationed(army(11, at(1)), hungry_weeks=2, foraged=True)
    assert find(play_day(world(host, land=STRIP)), 11).rations == Rations()
    inside = replace(host, quarters=Quarters.GARRISON)
    for blockaded in (True, False):
        sieges = {at(1): Siege(at(1), BLUE, 1, blockaded=blockaded)}
        assert unchecked(inside, sieges).hungry is blockaded


def test_regrouping_washes_nothing_away():
    starving = rationed(army(11, at(1), divisions=2), hungry_weeks=2, foraged=True, base=at(9))
    fresh, serial = army(12, at(1)), iter(range(1, 99)).__next__
    going = starving.divisions[1]
    gift = promise(starving, {unit.serial for unit in starving.units}, "Gift", None, RULES)
    given = [
        hand_over(starving, gift, BLUE, serial, RULES)[1],
        Enrolment(BLUE, serial, RULES).army(starving),
    ]
    parts = split(starving, {going.units[0].serial}, "New", going.commander.serial, serial, RULES)
    for each in (*given, *parts, merge(fresh, starving, fresh.leader.serial, RULES)):
        assert (each.rations.hungry_weeks, each.rations.foraged) == (2, True)
    assert [each.rations.base for each in given] == [None, None]


def test_a_battle_keeps_the_hunger_of_its_day():
    fed = {11: army(11, at(1)), 21: army(21, at(1))}
    meeting = staged(
        [rationed(fed[11], hungry_weeks=1)], [fed[21]], BattleType.PITCHED_BATTLE, RULES
    )
    for met in (meeting, recast(meeting, BattleType.AMBUSH, 0, fed, RULES)):
        assert [h.troops[0].hunger for h in set_up(met, fed, "grassland", RULES).hosts] == [-1, 0]

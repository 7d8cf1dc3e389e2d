"""How a plan plays, and above all the default one."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.battle.choices import Ask, Orders, Pick
from rulebook.battle.setup import CENTRE as C
from rulebook.battle.setup import LEFT as L
from rulebook.battle.setup import OFF_FIELD as OFF
from rulebook.battle.setup import RESERVE as BACK
from rulebook.battle.setup import RIGHT as R
from rulebook.plans import Commit, Mark, Plan, Sacrifice, Share, Weight, joint_plan
from tests.rulebook.battle.staging import (
    ACKS,
    HIT,
    SL,
    WITHDRAW,
    Bout,
    faces,
    horse,
    rider,
    side,
    unit,
)
from tests.rulebook.builders import EVASIVE, quick

ENEMY = side(unit(40))


def deployed(units, leaderships, rules=SL, denied=(), **plan):
    """How many units the plan puts in the left, the centre, the right and the reserve."""
    officers = [rider(0, leadership, division=n + 1) for n, leadership in enumerate(leaderships)]
    bout = Bout(side(*[unit()] * units, officers=officers, denied=denied), ENEMY, rules, Ask.DEPLOY)
    answer = bout.planned(0, **plan)
    assert bout.refusal(0, answer) is None
    return [answer.zones.count(zone) for zone in (L, C, R, BACK)]


@pytest.mark.parametrize(
    ("units", "leaderships", "denied", "sunset_lands", "acks"),
    [
        (1, [4, 4, 4], (), [0, 1, 0, 0], [0, 1, 0, 0]),
        (3, [4], (), [0, 3, 0, 0], [1, 1, 1, 0]),
        (6, [4], (), [0, 4, 0, 2], [2, 2, 2, 0]),
        (6, [4, 4], (), [3, 3, 0, 0], [2, 2, 2, 0]),
        (3, [4, 4, 4], (), [1, 1, 1, 0], [1, 1, 1, 0]),
        (15, [4, 4, 4], (), [4, 4, 4, 3], [4, 4, 4, 3]),
        (15, [4, 4, 4], (R,), [4, 8, 0, 3], [4, 8, 0, 3]),
        (15, [4, 4, 4], (L, R), [0, 12, 0, 3], [0, 12, 0, 3]),
    ],
)
def test_it_fills_all_the_zones_it_can(units, leaderships, denied, sunset_lands, acks):
    assert deployed(units, leaderships, SL, denied) == sunset_lands
    assert deployed(units, leaderships, ACKS, denied) == acks


@pytest.mark.parametrize(
    ("plan", "wanted"),
    [
        ({"weight": Weight.CENTRE}, [3, 6, 3, 0]),
        ({"weight": Weight.LEFT}, [6, 3, 3, 0]),
        ({"weight": Weight.RIGHT}, [3, 3, 6, 0]),
        ({"held_back": Share.QUARTER}, [3, 3, 3, 3]),
        ({"held_back": Share.HALF}, [2, 2, 2, 6]),
        ({"posts": ((1, R),)}, [0, 0, 12, 0]),
        ({"posts": ((1, BACK),)}, [4, 4, 4, 0]),
    ],
)
def test_other_ways_to_deploy(plan, wanted):
    assert deployed(12, [8, 8, 8], **plan) == wanted


def test_the_strongest_stand_in_front_and_the_officer_rides_with_one_that_holds_its_ground():
    red = side(unit(1), unit(3, loose=True), unit(2), officers=[rider(0, leadership=2)])
    answer = Bout(red, ENEMY, until=Ask.DEPLOY).planned(0)
    assert (answer.zones, answer.mounts) == ((BACK, C, C), (2,))


def under_fire(hits, units, led=()):
    red = side(*units, officers=[rider(number) for number in led])
    return Bout(red, ENEMY, until=Ask.LOSSES, blue_attack=[HIT] * hits)


@pytest.mark.parametrize(
    ("way", "hits", "ratings", "led", "wanted"),
    [
        (Sacrifice.LEAST_BR, 4, [1, 2.5, 3, 6], [], {0, 2}),
        (Sacrifice.WEAKEST, 3, [1, 2.5, 3, 6], [], {0, 1}),
        (Sacrifice.FEWEST, 4, [1, 2.5, 3, 6], [], {3}),
        (Sacrifice.FEWEST, 2, [1, 2.5, 3, 6], [], {1}),
        *((way, 1, [1, 6], [0], {1}) for way in Sacrifice),
        (Sacrifice.LEAST_BR, 4, [3, 1, 1.5, 0.75, 0.5], [0], {0, 1}),
        (Sacrifice.LEAST_BR, 3, [2.5, 3, 2], [0, 1], {1}),
        (Sacrifice.LEAST_BR, 2, [1, 1, 3], [0, 1, 2], {2}),
    ],
)
def test_which_units_take_hits(way, hits, ratings, led, wanted):
    bout = under_fire(hits, [unit(br) for br in ratings], led)
    assert set(bout.planned(0, sacrifice=way).chosen) == wanted


@quick(300)
@given(
    st.lists(st.tuples(st.integers(1, 16), st.booleans(), st.booleans()), min_size=2, max_size=7),
    st.data(),
)
def test_no_legal_choice_loses_fewer_officers_or_less_br(drawn, data):
    units = [unit(quarters / 4, loose=loose) for quarters, loose, _led in drawn]
    units.append(unit(2))
    led = [number for number, (_quarters, _loose, led) in enumerate(drawn) if led]
    values = sorted(troop.br / (2 if troop.loose else 1) for troop, _zone in units)
    bout = under_fire(data.draw(st.integers(1, int(sum(values[1:])))), units, led)

    def cost(chosen):
        dead = [number for number in chosen if not units[number][0].loose]
        officers = len({*dead} & {*led}), len({*chosen} & {*led})
        return *officers, sum(units[number][0].br for number in dead)

    choices = [c for n in range(len(units)) for c in combinations(range(len(units)), n + 1)]
    legal = [chosen for chosen in choices if bout.refusal(0, Pick(chosen)) is None]
    assert cost(bout.planned(0).chosen) == min(map(cost, legal))
    for way in Sacrifice:
        assert tuple(sorted(bout.planned(0, sacrifice=way).chosen)) in legal


@pytest.mark.parametrize(
    ("mark", "zone"), [(Mark.WEAKER_FLANK, R), (Mark.STRONGER_FLANK, L), (Mark.RESERVE, BACK)]
)
def test_where_hits_on_an_empty_centre_go(mark, zone):
    blue = side(unit(3, L), unit(2, R), unit(1, BACK))
    assert Bout(ENEMY, blue, until=Ask.AIM, red_attack=[HIT]).planned(0, mark=mark) == Pick((zone,))


def breached(rules=SL, officers=(2, 4)):
    """Red has just lost its left, and has two units in reserve."""
    units = unit(1, L), unit(), unit(), unit(2, BACK), unit(1, BACK)
    red = side(*units, officers=[rider(number) for number in officers])
    return Bout(red, side(unit(1, R)), rules, blue_attack=[HIT])


@pytest.mark.parametrize(
    ("commit", "moves"),
    [(Commit.AT_ONCE, ((3, L), (4, C))), (Commit.BROKEN_ZONES, ((3, L),)), (Commit.LAST, ())],
)
def test_when_the_reserve_goes_forward(commit, moves):
    assert breached().planned(0, commit=commit).moves == moves


@pytest.mark.parametrize(
    ("rules", "officers", "filled"),
    [(SL, (2, 4), {L, C}), (SL, (1, 2), {L, C}), (SL, (2,), {C}), (ACKS, (2,), {L, R})],
)
def test_it_refills_a_broken_zone_if_somebody_can_command_it(rules, officers, filled):
    bout = breached(rules, officers)
    answer = bout.planned(0)
    assert bout.refusal(0, answer) is None
    assert {zone for _unit, zone in answer.moves} == filled


@pytest.mark.parametrize(("leadership", "regroup"), [(1, (3,)), (2, (3, 2)), (4, (3, 2))])
def test_it_regroups_and_first_those_who_fled(leadership, regroup):
    red = side(unit(), unit(), unit(3), unit(2), unit(9), officers=[rider(4, leadership)])
    bout = Bout(red, side(unit(2)), blue_attack=[HIT] * 2, red_morale=faces(9, 6, 12))
    assert bout.planned(0) == Orders(regroup=regroup)


def test_it_calls_its_strongest_reinforcement():
    assert Bout(side(unit(), unit(1, OFF), unit(2, OFF)), ENEMY).planned(0).call == 2


@pytest.mark.parametrize(
    ("lost", "away", "enemy", "plan", "withdraws"),
    [
        (1, 0, [unit(9)], {}, False),
        (2, 0, [unit(9)], {}, True),
        (2, 1, [unit(9)], {}, False),
        (2, 0, [unit(2)], {}, False),
        (2, 0, [unit(2), unit(0.25, BACK)], {}, True),
        (2, 0, [unit(2), unit(9, OFF)], {}, False),
        (1, 0, [unit(9)], {"withdraw_at": Share.QUARTER}, True),
        (2, 0, [unit(9)], {"withdraw_at": Share.TWO_THIRDS}, False),
        (3, 0, [unit(9)], {"withdraw_at": Share.NONE}, False),
    ],
)
def test_it_withdraws_once_half_is_lost_and_the_enemy_has_more(lost, away, enemy, plan, withdraws):
    red = side(*[unit(morale=9)] * 4, *[unit(1, OFF)] * away)
    bout = Bout(red, side(*enemy), blue_attack=[HIT] * lost)
    assert bout.planned(0, **plan).withdraw is withdraws


@pytest.mark.parametrize(
    ("lost", "slip_away", "withdraws"), [(1, True, False), (2, True, True), (2, False, False)]
)
def test_an_evader_withdraws_once_it_has_tested(lost, slip_away, withdraws):
    bout = Bout(side(*[unit(morale=9)] * 6, stance=EVASIVE), ENEMY, blue_attack=[HIT] * lost)
    assert bout.planned(0, slip_away=slip_away).withdraw is withdraws


@pytest.mark.parametrize(("pursue", "chosen"), [(True, (0,)), (False, ())])
def test_whether_to_pursue(pursue, chosen):
    bout = Bout(ENEMY, ENEMY).orders(blue=WITHDRAW, until=Ask.PURSUE)
    assert bout.planned(0, pursue=pursue) == Pick(chosen)


@pytest.mark.parametrize(("last", "chooser", "victim"), [(unit(3), 0, 0), (horse(3), 1, 1)])
def test_a_winner_hunts_officers_and_a_loser_gives_up_his_weakest(last, chooser, victim):
    bout = Bout(side(horse()), side(unit(), unit(2), last, officers=[rider(0)]), red_pursuit=[20])
    assert bout.orders(blue=WITHDRAW, until=Ask.VICTIMS).planned(chooser) == Pick((victim,))


def test_a_side_follows_its_first_armys_plan_with_everybodys_posts():
    plans = [Plan(pursue=False, posts=((1, L),)), Plan(weight=Weight.LEFT, posts=((2, R),))]
    assert joint_plan(plans) == Plan(pursue=False, posts=((1, L), (2, R)))

"""Which deployments are legal, and who deploys when."""

import pytest

from rulebook.battle.choices import Ask, Deployment, Orders, Pick
from rulebook.battle.setup import CENTRE as C
from rulebook.battle.setup import LEFT as L
from rulebook.battle.setup import OFF_FIELD as OFF
from rulebook.battle.setup import RESERVE as BACK
from rulebook.battle.setup import RIGHT as R
from tests.rulebook.battle.staging import ACKS, SL, Bout, rider, side, unit

ENEMY = side(unit())
UNITS = [*[unit()] * 4, unit(1, OFF)]
OFFICERS = [rider(0, leadership=2), rider(1, leadership=1), rider(4, leadership=8)]


def refusal(zones, mounts, rules=SL, **terms):
    bout = Bout(side(*UNITS, officers=OFFICERS, **terms), ENEMY, rules, Ask.DEPLOY)
    return bout.refusal(0, Deployment(zones, mounts))


@pytest.mark.parametrize(
    ("zones", "mounts", "sunset_lands", "acks"),
    [
        ((C, L, C, BACK, OFF), (0, 1, 4), None, None),
        ((C, C, C, BACK, OFF), (0, 0, 4), None, None),
        ((R, BACK, BACK, BACK, OFF), (1, 0, 4), None, None),
        ((C, C, C, C, OFF), (0, 1, 4), "zone-overfull", "zone-overfull"),
        ((C, L, L, BACK, OFF), (0, 1, 4), "zone-overfull", None),
        ((C, L, R, R, OFF), (0, 1, 4), "zone-needs-commander", None),
        ((BACK, BACK, C, BACK, OFF), (0, 1, 4), "zone-needs-commander", None),
        ((C, L, L, L, OFF), (0, 1, 4), "zone-overfull", "zone-overfull"),
        ((BACK, BACK, BACK, BACK, OFF), (0, 1, 4), "front-empty", "front-empty"),
    ],
)
def test_commanders_and_room(zones, mounts, sunset_lands, acks):
    assert (refusal(zones, mounts), refusal(zones, mounts, ACKS)) == (sunset_lands, acks)


@pytest.mark.parametrize(
    ("zones", "mounts", "code"),
    [
        ((C, L, C, BACK, BACK), (0, 1, 4), "not-on-the-field"),
        ((C, L, C, OFF, OFF), (0, 1, 4), "not-on-the-field"),
        ((C, L, C, 4, OFF), (0, 1, 4), "not-on-the-field"),
        ((C, L, C, BACK, OFF), (0, 1, 0), "not-on-the-field"),
        ((C, C, BACK, BACK, OFF), (0, 4, 4), "not-on-the-field"),
        ((C, C, BACK, BACK, OFF), (0, -2, 4), "not-on-the-field"),
        ((C, C, BACK, BACK, OFF), (0, 5, 4), "not-on-the-field"),
        ((C, L, C, BACK), (0, 1, 4), "not-a-choice"),
        ((C, L, C, BACK, OFF), (0, 1), "not-a-choice"),
    ],
)
def test_everybody_on_the_field_is_placed_and_nobody_else(zones, mounts, code):
    assert refusal(zones, mounts) == code


@pytest.mark.parametrize(("zone", "code"), [(L, None), (R, "zone-denied")])
def test_a_denied_zone(zone, code):
    assert refusal((C, zone, BACK, BACK, OFF), (0, 1, 4), denied=(R,)) == code


@pytest.mark.parametrize("answer", [Orders(), Pick(()), Pick((0,))])
def test_only_a_deployment_will_do(answer):
    assert Bout(ENEMY, ENEMY, until=Ask.DEPLOY).refusal(0, answer) == "not-a-choice"


def test_secret_deployments_are_asked_for_together():
    bout = Bout(ENEMY, ENEMY, until=Ask.DEPLOY)
    assert [asked.side for asked in bout.questions] == [0, 1]
    assert bout.red.on_field() == bout.blue.on_field() == []


def test_a_surprised_side_deploys_first_and_is_seen():
    caught = side(unit(1, L), officers=[rider(0)], surprised=True)
    bout = Bout(ENEMY, caught, until=Ask.DEPLOY)
    assert [asked.side for asked in bout.questions] == [1]
    bout.answer(caught[1], until=Ask.DEPLOY)
    assert ([asked.side for asked in bout.questions], len(bout.blue.zones[L])) == ([0], 1)

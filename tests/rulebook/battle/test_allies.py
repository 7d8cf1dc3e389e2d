"""An allied side's aftermath is settled by each army's own domain."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given

from rulebook.battle.aftermath import reckon, share_spoils
from rulebook.battle.setup import recast
from rulebook.terms import BattleType
from tests.rulebook.battle.musters import BOWS, HERE, RIDERS, SPEARS, clash, clashes, host, keys
from tests.rulebook.battle.staging import SL
from tests.rulebook.battle.test_settlement import applied, settled
from tests.rulebook.builders import BLUE, GREEN, GREY, RED, quick
from tests.rulebook.test_treaties import agreed

LEAD, FOE = host(11, [SPEARS] * 3, [RIDERS]), host(21, [SPEARS] * 4)
ALLY = host(31, [BOWS] * 2, staff=[(4, 0, 0)])
BATTLE = clash([LEAD, ALLY], FOE)
ALLYS_UNITS, ALLYS_LEADER = [4, 5], (0, 2)


def test_each_domain_has_its_own_wounded_and_its_officers_their_own_experience():
    done = settled(BATTLE, red=[0, 4], blue=[0, 1, 2, 3])
    assert [(w.domain, w.army.serial) for w in done.wounded] == [(RED, 11), (GREEN, 31)]
    assert [(army.domain, army.leader.xp > 0) for army in done.armies] == [
        (RED, True),
        (GREEN, True),
    ]


def test_a_beaten_side_retreats_together_and_its_captives_stay_their_own_domains():
    done = settled(BATTLE, winner=1, red=[4], fates={ALLYS_LEADER: "captured"})
    assert done.captives == [(GREEN, BLUE, ALLY.leader)]
    [place] = {army.hex for army in done.armies if army.domain != BLUE}
    assert place.distance(HERE) == 1


def test_the_officers_of_an_ally_who_is_wiped_out_go_home_and_do_not_change_sides():
    done = settled(BATTLE, red=ALLYS_UNITS)
    assert done.armies[0].officers == LEAD.officers
    assert {wounded.officer for wounded in done.wounded} == {ALLY.leader}
    assert done.captives == [(GREEN, None, ALLY.staff[0])]


def test_each_domain_gets_a_report_on_each_banner_and_absent_allies_a_copy():
    done = settled(BATTLE, BATTLE.state(treaties=agreed("r+g r+y g+y")))
    assert [
        (r.reader, r.sighting.domain, r.sighting.source, [s.serial for s in r.sighting.scouts])
        for r in done.reports
    ] == [
        (RED, BLUE, None, [11]),
        (GREEN, BLUE, None, [31]),
        (GREY, BLUE, RED, []),
        (BLUE, RED, None, [21]),
        (BLUE, GREEN, None, [21]),
    ]


@pytest.mark.parametrize(
    ("gold", "shares"), [(1650, (1050, 600)), (100, (64, 36)), (1, (1, 0)), (0, (0, 0))]
)
def test_spoils_go_by_the_men_brought(gold, shares):
    assert share_spoils(gold, BATTLE.meeting.sides[0]) == dict(
        zip((RED, GREEN), shares, strict=True)
    )


def test_another_type_of_battle_keeps_whose_armies_they_are():
    armies = {army.serial: army for army in BATTLE.armies}
    again = recast(BATTLE.meeting, BattleType.AMBUSH, 1, armies, SL)
    assert [side.owners for side in again.sides] == [{11: RED, 31: GREEN}, {21: BLUE}]


@quick(60)
@given(clashes(), keys)
def test_no_man_and_no_officer_passes_to_an_ally(plain, key):
    red, blue = (
        [replace(army, domain=army.serial) for army in plain.armies if army.domain == domain]
        for domain in (RED, BLUE)
    )
    battle = clash(red, blue, plain.meeting.type, plain.rules)
    aftermath = reckon(battle.fight(key)[0])
    done = applied(battle, aftermath)
    gone = Counter()
    for side, bill in zip(battle.setup.hosts, done.aftermath.bills, strict=True):
        for troop, paid in zip(side.troops, bill.tolls, strict=True):
            gone[troop.army.serial] += paid.absent - paid.wounded
    for army in battle.armies:
        fit = sum(each.men for each in done.armies if each.domain == army.domain)
        hurt = sum(each.unit.men for each in done.wounded if each.domain == army.domain)
        assert fit + hurt + gone[army.serial] == army.men
    served = {officer.serial: army.domain for army in battle.armies for officer in army.officers}
    held = [(army.domain, officer) for army in done.armies for officer in army.officers]
    held += [(owner, officer) for owner, _captor, officer in done.captives]
    held += {(wounded.domain, wounded.officer) for wounded in done.wounded}
    assert all(served.get(officer.serial, domain) == domain for domain, officer in held)
    assert len({officer.serial for _domain, officer in held}) == len(held)

"""The bots' deeds in battle, on walls and in a dungeon, where a short war may never take them."""

from collections import Counter
from random import Random

import pytest

from armies.store import load_armies
from tests.battles.storms import assault, descent
from tests.battles.support import EAST, WEST, the_fight
from tests.drills.bots.deeds import battles
from tests.drills.bots.ledger import Ledger
from tests.drills.bots.war import War
from tests.support import Visitor

pytestmark = pytest.mark.django_db


class Storm(War):
    def __init__(self, campaign, seed):
        self.campaign, self.key, self.gm = campaign, campaign.key, Visitor(campaign, "gm")
        self.luck, self.ledger, self.done = Random(seed), Ledger(), Counter()
        sides = {WEST: "West", EAST: "East"}
        self.players = {n: Visitor(campaign, name.lower(), name) for n, name in sides.items()}
        for army in load_armies(campaign):
            for unit in army.units:
                self.ledger.note("raised", army.domain, unit.type, unit.men)


@pytest.mark.parametrize("stage", [assault, descent])
def test_the_bots_fight_it_and_no_man_is_mislaid(stage):
    war = Storm(stage(), seed=1)
    assert battles.fight_again(war)
    assert battles.choose_by_hand(war)
    assert the_fight(war.campaign).machine.field.round
    battles.leave_to_the_plans(war)
    assert all(do(war) for do in (battles.amend, battles.publish, battles.read_a_report))
    war.ledger.audit(war.campaign)


def test_the_ledger_follows_a_stronghold_that_falls_at_a_table():
    war = Storm(assault(), seed=1)
    war.pick = lambda things: next(iter(things))
    assert battles.void_or_enter_a_result(war)
    assert [army.domain for army in load_armies(war.campaign)] == [WEST]
    war.ledger.audit(war.campaign)

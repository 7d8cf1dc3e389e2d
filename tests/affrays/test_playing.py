"""A stored fight: who sees it, who is called, and what a rewind and an archive keep of it."""

import pytest

from tests.affrays.support import begin, fighter, stored_bout
from tests.support import Visitor, army, domain, found, scenario

WEST, EAST, NORTH = 1, 2, 3


@pytest.fixture
def campaign(db):
    names = ("West", "East", "North")
    sides = (domain(n, n.lower(), army(n, f"0{2 * i + 1}01")) for i, n in enumerate(names))
    return found(scenario(*sides))


def test_only_its_parties_and_the_gm_find_a_fight(campaign):
    key = begin(campaign, fighter(0, WEST), fighter(1, EAST))
    assert stored_bout(campaign, key).waits_for is not None
    for who, status in (("West", 200), ("East", 200), (None, 200), ("North", 404)):
        visitor = Visitor(campaign, (who or "gm").lower(), who)
        assert visitor.get("fight", key).status_code == status
        assert (key in visitor.get("fights").content.decode()) == (status == 200)

import pytest

from tests.support import Visitor, army, division, domain, found, scenario


@pytest.fixture
def campaign(db):
    """West's Host is on the march, with a rated commander. Hex 0909 is water."""
    foot = division("Foot", commander={"name": "Aldric", "strategy": 3})
    horse = division("Horse", "human-light-cavalry", 1, commander={"name": "Berta", "morale": 2})
    host = army("Host", "0205", foot, horse, route=["0605"], stance="offensive")
    sides = domain("West", "west", host), domain("East", "east", army("Дружина", "2205"))
    document = scenario(*sides)
    document["map"]["hexes"] = {"0909": "water"}
    return found(document)


@pytest.fixture
def gm(campaign):
    return Visitor(campaign, "gm")


@pytest.fixture
def west(campaign):
    return Visitor(campaign, "west", "West")

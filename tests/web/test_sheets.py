"""The figures on an army's sheet."""

import pytest

from tests.support import army, division, domain, found, scenario
from tests.web.reading import text

OSRIC = {"name": "Osric", "leadership": 5, "strategy": 1, "morale": -1}


@pytest.fixture
def campaign():
    worn = {"name": "Bows", "units": [{"type": "human-crossbowman", "men": 22}]}
    riders = division("Riders", "human-light-cavalry", commander=OSRIC)
    return found(scenario(domain("West", "west", army("Host", "0205", riders, worn))))


@pytest.fixture
def sheet(west):
    return text(west.get("sheet", west.key("Host")))


def test_strength_counts_a_weak_unit_at_its_share(sheet):
    assert "52 men, BR 8.25" in sheet
    assert "Human crossbowman 22 /30 2.25 18" in sheet


def test_speed_is_in_miles_and_hexes_a_day_and_a_week_and_names_the_slowest(sheet):
    assert "4 days a week 18 3 72 12" in sheet
    assert "7 days a week 27 4.5 189 31.5" in sheet
    assert "The slowest unit sets it: Human crossbowman" in sheet


def test_officers_and_the_limit_on_divisions_are_shown(sheet):
    assert "Osric (leadership 5, strategy +1, morale −1)" in sheet
    assert "2 of at most 5" in sheet


def test_a_russian_reader_gets_russian_troops_and_decimal_commas(west):
    west.user.language = "ru"
    west.user.save()
    sheet = text(west.get("sheet", west.key("Host")))
    assert "Арбалетчики (люди) 22 /30 2,25 18" in sheet

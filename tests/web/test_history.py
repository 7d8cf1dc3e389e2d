"""Stepping back through earlier turns."""

import pytest

from tests.support import army, division, domain, found, play, scenario, scouts_get
from tests.web.reading import Page, send, text


@pytest.fixture
def campaign():
    host = army("Host", "0205", division(troop="human-heavy-infantry"), route=["1005", "1805"])
    war = found(
        scenario(
            domain("West", "west", host), domain("East", "east", army("Дружина", "1806")), week=40
        )
    )
    with scouts_get("major"):
        play(war)
        play(war)
    return war


def test_each_turn_shows_the_armies_and_the_reports_of_its_time(west):
    send(west.get("rename", west.key("Host")), name="Renamed")
    first, second = west.get("history", 40), west.get("history", 41)
    assert "Host 0205 → 1005" in text(first)
    assert "Host 1005 → 1805" in text(second)
    assert "Saturday, week 41" in text(second)
    assert [len(page.context["scene"].reports) for page in (first, second)] == [0, 1]


def test_the_steps_end_at_the_first_and_the_last_turn_played(west):
    def steps(number):
        links = Page(west.get("history", number)).links
        return {link for link in links if "/history/" in link}

    assert steps(40) == {west.url("history", 41)}
    assert steps(41) == {west.url("history", 40)}
    assert [west.get("history", number).status_code for number in (39, 42)] == [404, 404]


def test_the_gm_sees_every_army_and_a_player_only_his_own(west, gm):
    assert "Дружина" in text(gm.get("history", 40))
    assert "Дружина" not in west.get("history", 41).content.decode()

"""Weather, scouting modifiers and the GM's own reports, through his pages."""

import pytest

from armies.models import Report
from sunset.exchange.turn_json import turn_json
from tests.battles.support import nothing_changes
from tests.support import army, domain, found, play, scenario, scouts_get, stored_army
from tests.umpire.support import exported, go_back, without
from tests.web.reading import send, text

ODD_NAME = "Шпион Ёжика ⚔️ <b>=1+1"
MARCH = {"waypoints": "2205", "pace": "normal", "stance": "evasive"}


@pytest.fixture
def campaign():
    sides = (
        domain("West", "west", army("Host", "0205")),
        domain("East", "east", army("Foe", "0208")),
    )
    return found(scenario(*sides))


def declare(gm, **fields):
    fields = {f"weather-{name}": value for name, value in fields.items()}
    return send(gm.get("conditions"), declare="", **fields)


def give(gm, **fields):
    fields = {f"favour-{name}": value for name, value in {"name": ODD_NAME, **fields}.items()}
    return send(gm.get("conditions"), give="", **fields)


def plant(gm, east, **fields):
    told = {"scouts": gm.key("Host"), "domain": east.side, "hex": "1008", "level": "5"}
    return send(gm.get("plant"), **told | fields)


def test_the_weather_is_told_foreseen_and_marched_through(campaign, gm, west):
    def preview():
        return west.get("preview", west.key("Host"), **MARCH).context["route"]

    fair = preview()
    declare(gm, kind="snow")
    declare(gm, kind="snow")
    assert text(west.get("inbox")).count("Weather: snow, everywhere") == 1
    assert "speed ×1/2" in text(west.get("map"))
    slow = preview()
    assert slow.turn_ends_in[:2] == "10" and fair.turn_ends_in[:2] == "18"
    west.post("order", west.key("Host"), **MARCH)
    play(campaign)
    assert stored_army(campaign, "Host").hex.column == 10
    assert "speed ×" not in text(west.get("map"))


def test_weather_can_be_called_off(campaign, gm, west):
    page = declare(gm, centre="0205", radius="2")
    assert "within 2 hexes of 0205" in text(page)
    assert "The weather is fair" in text(send(page, end=page.context["weather"][0].key))


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"centre": "9999"}, "off the map"),
        ({"first_day": "5", "last_day": "2"}, "cannot come before"),
        ({"radius": "-1"}, "greater than or equal"),
    ],
)
def test_bad_weather_is_refused(gm, fields, said):
    with nothing_changes():
        assert said in text(declare(gm, **fields))


def test_a_modifier_counts_for_its_domain_until_its_last_day(campaign, gm, west):
    give(gm, value="3", observer=west.side)
    rolls = turn_json(play(campaign))["scouting"]
    given = {roll["observer"]["domain"]: roll["modifiers"].get(f"gm:{ODD_NAME}") for roll in rolls}
    assert given == {"West": 3, "East": None}
    assert f"+3 {ODD_NAME}" in text(gm.get("turn", 1))
    assert "Ёжика" not in text(west.get("inbox")) + text(west.get("turn", 1))
    assert ODD_NAME not in str(turn_json(play(campaign)))
    assert "None is in force" in text(gm.get("conditions"))


def test_a_report_planted_at_once_arrives_once_even_before_any_turn(gm, west, east):
    for _twice in range(2):
        plant(gm, east, when="now", count0="6", divisions="2", heading="north")
    assert text(west.get("inbox")).count("A new report") == 1
    [report] = west.get("reports").context["page"]
    said = text(west.get("report", report.turn, report.key))
    assert "In hex 1008" in said and "2 divisions" in said and "moved north" in said
    assert "false report" in text(gm.get("all-reports"))


def test_a_report_planted_for_saturday_comes_with_the_rest_and_is_counted(campaign, gm, west, east):
    assert "To arrive next Saturday" in text(plant(gm, east))
    assert "Found: 0" in text(west.get("reports"))
    with scouts_get("failure"):
        play(campaign)
        play(campaign)
    assert "Scouting reports: 1" in text(west.get("inbox"))
    assert list(Report.objects.values_list("day", "turn", "true")) == [(7, 1, False)]


def test_one_that_waits_can_be_taken_back(campaign, gm, east):
    page = plant(gm, east)
    send(page, unplant=page.context["waiting"][0].key)
    assert exported(campaign)["campaign"]["planted"] == []


def test_a_report_of_a_real_army_is_true(gm, east):
    plant(gm, east, when="now", seen=gm.key("Foe"), hex="")
    report = Report.objects.get()
    assert report.true and report.covered and report.sighting["hex"] == [2, 8]


@pytest.mark.parametrize(
    ("fields", "said"),
    [({"hex": ""}, "Say where"), ({"count0": "1", "divisions": "3"}, "one unit for each")],
)
def test_a_bad_report_is_refused(gm, east, fields, said):
    with nothing_changes():
        assert said in text(plant(gm, east, **fields))


def test_scouts_do_not_report_their_own(gm, west):
    with nothing_changes():
        assert "other domains only" in text(plant(gm, west))


def test_a_report_is_corrected_in_place_withdrawn_and_brought_back_by_a_rewind(campaign, gm, west):
    with scouts_get("major"):
        play(campaign)
    before = exported(campaign)
    with scouts_get("failure"):
        play(campaign)
    [old] = west.get("reports").context["page"]
    send(gm.get("correct", 1, old.key), hex="1111", level="4")
    [new] = west.get("reports").context["page"]
    assert (new.key, new.day, new.scouts, new.hex) == (old.key, old.day, old.scouts, "1111")
    assert "has corrected one of your reports" in text(west.get("inbox"))
    [logged] = gm.get("orders").context["edits"]
    assert ("Where", old.place, "in hex 1111") in logged.changes
    send(gm.get("correct", 1, old.key), withdraw="")
    assert west.get("report", 1, old.key).status_code == 404
    go_back(campaign, 2)
    assert west.get("reports").context["page"][0].hex == old.hex
    unread = ("rewinds", "messages")
    assert without(exported(campaign), *unread) == without(before, *unread)

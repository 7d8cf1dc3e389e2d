"""The map as a file of its own."""

import re
from pathlib import Path

import pytest
from defusedxml import ElementTree
from django.conf import settings

from accounts.people import set_preferences
from campaign.models import Seat
from campaign.notes import pin_gm_notes
from rulebook.hexes import Hex
from sunset.web.drawing.sheet import INKS, Ink
from tests.battles.support import war
from tests.map_editor.support import opened, save
from tests.support import Visitor, found, scenario
from tests.web.reading import Page

THINGS = {"Host", "Keep", "Дружина", "Den"}


def drawing(reader):
    return ElementTree.fromstring(reader.get("map-svg").content)


def words(reader):
    return {text.strip() for text in drawing(reader).itertext()}


def test_each_reader_gets_what_he_knows(campaign, gm, west, east):
    pin_gm_notes(campaign, {Hex(1, 1): "A dragon sleeps"})
    watcher = Visitor(campaign, "watcher")
    watcher.side = "watch"
    Seat.objects.create(campaign=campaign, user=watcher.user)
    assert words(gm) & THINGS == THINGS
    assert words(west) & THINGS == {"Host", "Keep"}
    assert words(east) & THINGS == {"Дружина", "Keep", "Den"}
    assert words(watcher) & THINGS == {"Keep"}
    assert words(Visitor(campaign, "gm", "West")) == words(west)
    for reader in (gm, west, watcher):
        assert reader.url("map-svg") in Page(reader.get("map")).links
        assert b"dragon" not in reader.get("map-svg").content


@pytest.mark.parametrize(("language", "legend"), [("en", "Grassland"), ("ru", "Крепость")])
def test_it_needs_nothing_outside_itself(language, legend):
    west = Visitor(war(), "west", "West")
    set_preferences(west.user, language, "UTC")
    answer = west.get("map-svg")
    assert answer["Content-Disposition"] == 'attachment; filename="test-map-turn-2.svg"'
    source = answer.content.decode()
    wanted = set(re.findall(r'(?:href="|url\()([^")]*)', source))
    assert wanted <= {f"#{each.get('id')}" for each in drawing(west).iter()}
    assert "var(" not in source
    assert {"0101", "2412", legend} <= words(west)
    assert any(text.startswith("East, ") for text in words(west)), "his report"


def test_names_stay_text(gm):
    name = "«Дружина Ёжика ⚔️» <b>=1+1 &amp; ]]>"
    save(gm, opened(gm) | {"labels": [{"hex": [1, 1], "text": name + "\uffff"}]})
    assert name in words(gm)


def test_its_colours_are_the_sites():
    styles = (Path(settings.STATICFILES_DIRS[0]) / "css/terrain.css").read_text(encoding="utf-8")
    light = re.findall(r"^\.t-(\w+) \{(.*)\}", styles, re.MULTILINE)
    assert {kind: Ink(*re.findall(r"#\w+", colours)) for kind, colours in light} == INKS


def test_only_crowded_labels_are_set_small_in_short_lines():
    labels = {"0305": "Upper Wolf Ford", "0505": "Lower Elk Mill", "1505": "The Lonely Tower"}
    land = {"columns": 24, "rows": 12, "terrain": "grassland", "labels": labels}
    texts = drawing(Visitor(found(scenario(map=land)), "gm")).iterfind(".//*[@font-style]")
    assert {text.text: text.get("font-size") for text in texts} == {
        "Upper Wolf": "6",
        "Ford": "6",
        "Lower Elk": "6",
        "Mill": "6",
        "The Lonely Tower": "11",
    }

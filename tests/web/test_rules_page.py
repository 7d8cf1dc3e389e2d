"""The rules that a player reads are the campaign's own."""

import pytest

from tests.support import Visitor, found, scenario
from tests.web.reading import text


def reader(**choices):
    return Visitor(found(scenario(**choices)), "west", "West")


@pytest.mark.parametrize(
    ("preset", "named", "when_both_defend"),
    [("sunset-lands", "Sunset Lands", "meeting engagement"), ("acks", "ACKS II", "no battle")],
)
def test_the_tables_follow_the_preset(preset, named, when_both_defend):
    page = text(reader(rules=preset).get("rules"))
    assert f"Rules: {named}." in page
    neither = page.partition("Neither is aware")[2].partition("The row is aware")[0]
    assert f"defensive meeting engagement {when_both_defend} no battle" in neither.lower()


@pytest.mark.parametrize(("scale", "men"), [("platoon", 30), ("company", 120), ("brigade", 1920)])
def test_the_troops_follow_the_scale(scale, men):
    west = reader(scale=scale)
    assert f"A unit is a {scale}." in text(west.get("rules"))
    page = west.get("troops")
    assert {row.key: row.men for row in page.context["troops"]}["human-bowman"] == men
    assert f" {men} " in text(page)

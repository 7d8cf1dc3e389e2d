"""Diplomacy in the chronicle, and once the campaign has ended."""

from tests.diplomacy.support import WEST, agree, propose
from tests.web.reading import text


def news(reader):
    return text(reader.get("chronicle", kind="news"))


def test_a_domain_reads_its_own_steps_and_a_third_reads_none(west, east, north):
    agree(west, east, "peace")
    east.post("diplomacy", to=west.side, end="peace")
    assert "“West” made “East” an offer: peace." in news(west)
    assert "“East” has accepted: you are at peace." in news(west)
    assert "“East” accepted the offer of “West”: peace." in news(east)
    assert "“East” ended its treaty with “West”" in news(east)
    assert "“East” ended its treaty" not in news(west)
    assert "peace" not in news(north)


def test_the_whole_chronicle_tells_each_step_once(gm, west, east):
    agree(west, east, "peace")
    assert news(gm).count("peace.") == 2
    assert "you are at peace" not in text(gm.get("chronicle"))


def test_an_ended_campaign_shows_its_treaties_and_offers_nothing(gm, west, east, north):
    agree(west, east, "alliance")
    propose(north, WEST, "peace")
    gm.post("ending", step="end")
    page = west.get("diplomacy")
    assert "✓ alliance" in text(page)
    for name in ("propose", "end", "accept"):
        assert f'name="{name}"' not in page.content.decode()

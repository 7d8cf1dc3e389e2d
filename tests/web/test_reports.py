"""Reading, searching and sorting the scouts' reports."""

import pytest

from tests.support import army, division, domain, found, play, scenario, scouts_get
from tests.web.reading import text

LUCK = {"Raiders": "major", "Horde": "marginal", "Ghosts": "failure"}


@pytest.fixture
def campaign():
    war = found(
        scenario(
            domain("West", "west", army("Host", "0505")),
            domain("East", "east", army("Raiders", "0506", division(troop="human-bowman"))),
            domain("Ёлкино", None, army("Horde", "1305", division(count=30))),
            domain("South", None, army("Ghosts", "0504", division(count=200))),
        )
    )
    with scouts_get(lambda _observer, target: LUCK.get(target.largest.name, "major")):
        play(war)
        play(war)
    return war


def listed(visitor, **query):
    page = visitor.get("reports", **query)
    reports = [(report.domain.name, report.turn) for report in page.context["page"]]
    assert f"Found: {len(reports)}." in text(page)
    return reports


@pytest.mark.parametrize("words", ["Raiders", "Ghosts", "South", "1305", "light infantry", "900"])
def test_s2_a_search_finds_nothing_by_what_was_not_reported(west, words):
    assert listed(west, words=words) == []


def test_s2_a_search_finds_what_was_reported_in_any_letter_case(west):
    assert listed(west, words="BOWMAN 0506") == [("East", 2), ("East", 1)]
    assert listed(west, words="елкино") == [("Ёлкино", 2), ("Ёлкино", 1)]


def test_s2_filters_and_sorting_use_only_the_reports(campaign, west):
    assert listed(west, domain=campaign.key("domain", 4)) == []
    assert listed(west, domain=campaign.key("domain", 2), order="oldest") == [
        ("East", 1),
        ("East", 2),
    ]
    assert [name for name, _turn in listed(west, order="size")] == [*["Ёлкино"] * 2, *["East"] * 2]
    assert [name for name, _turn in listed(west, order="detail")][:2] == ["East"] * 2


def test_a_report_says_how_old_it_is(west):
    assert "7 days old" in text(west.get("turn", 1))
    assert "7 days old" not in text(west.get("turn", 2))

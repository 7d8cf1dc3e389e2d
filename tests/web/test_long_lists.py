"""A list that is read a part at a time still has everything, once and in order."""

from datetime import timedelta

import pytest

from battles.models import Battle
from campaign.log import record_edit
from sunset.knowledge import battles, chronicle, reports
from sunset.notify.letters import Draft, write
from sunset.turns.rewind import rewind
from tests.support import army, division, domain, found, play, scenario, scouts_get
from tests.web.reading import Page


@pytest.fixture
def campaign():
    """West's guards are attacked in columns 9 and 10, which sort the other way round as text."""
    guards = (army(f"Guard {place}", place) for place in ("0902", "1005", "1008"))
    raiders = (
        army(goal, start, division(count=count), stance="offensive", route=[goal])
        for start, goal, count in (("0901", "0902", 2), ("1004", "1005", 30), ("1009", "1008", 9))
    )
    war = found(scenario(domain("West", "west", *guards), domain("East", "east", *raiders)))
    with scouts_get("major"):
        play(war)
        play(war)
    return war


def leafed(visitor, route, **query):
    """The entries of every page, by following the links to the next."""
    answer, number = visitor.get(route, **query), 1
    while True:
        yield from answer.context["page"]
        number += 1
        following = [link for link in Page(answer).links if f"page={number}" in link]
        if not following:
            return
        answer = visitor.client.get(visitor.url(route) + following[0])


@pytest.mark.parametrize(("who", "route"), [("west", "armies"), ("gm", "battles")])
def test_published_battles(campaign, request, monkeypatch, who, route):
    monkeypatch.setattr(battles, "PAGE", 1)
    assert Battle.objects.filter(closed_turn=2).count() == 3
    listed = leafed(request.getfixturevalue(who), route)
    assert [head.hex for head in listed] == ["0902", "1005", "1008"]


def test_reports_with_and_without_words(campaign, west, monkeypatch):
    whole = list(west.get("reports").context["page"])
    assert [report.days_old for report in whole] == sorted(report.days_old for report in whole)
    monkeypatch.setattr(reports, "PAGE", len(whole) // 3)
    assert list(leafed(west, "reports")) == whole
    assert list(leafed(west, "reports", words="east", order="oldest")) == whole[::-1]


def test_the_chronicle_is_the_same_however_many_turns_are_read_at_once(
    campaign, gm, west, clock, monkeypatch
):
    def go_on(weeks):
        for _week in range(weeks):
            clock.shift(timedelta(days=1))
            write(campaign.pk, 1, 2, Draft(west.user, f"Before turn {campaign.turn}"))
            record_edit(campaign, "gm", "battle-settings", hours=campaign.turn)
            clock.shift(timedelta(days=6))
            play(campaign)

    def read(batch):
        monkeypatch.setattr(chronicle, "FIRST_BATCH", batch)
        return [each.get("chronicle").context["chronicle"] for each in (gm, west)]

    go_on(3)
    rewind(campaign.pk, 4, "gm", "Again")
    campaign.refresh_from_db()
    go_on(2)
    monkeypatch.setattr(chronicle, "PAGE", 1000)
    at_once = read(100)
    letters = [e for c in at_once[1].chapters for e in c.entries if e.written.startswith("Before")]
    assert len(letters) == 5
    assert [read(batch) for batch in (1, 2, 3)] == [at_once] * 3

"""The chronicle: each reader's share, its order, and searching it."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.people import set_preferences
from armies.store import load_reports, save_reports
from campaign import seats
from campaign.log import record_edit
from sunset.knowledge.chronicle import PAGE
from sunset.notify import inbox
from sunset.notify.letters import Draft, announce, write
from sunset.turns.controls import set_paused
from sunset.turns.rewind import rewind
from tests.support import Visitor, act, army, domain, found, play, scenario, scouts_get
from tests.web.reading import Page, text
from tests.web.worlds import last_stage

WEST, EAST = 1, 2
HEDGEHOG, MARKUP = "Дружина Ёжика ⚔️", "<b>=1+1"


@pytest.fixture
def campaign():
    west = domain(
        "West", "west", army(HEDGEHOG, "0205", route=["0505"]), army(MARKUP, "0202", route=["0302"])
    )
    return found(scenario(west, domain("East", "east", army("Wolves", "0905", route=["0705"]))))


def spectator_of(campaign):
    visitor = Visitor(campaign, "onlooker")
    seats.seat_spectator(campaign, visitor.user)
    visitor.side = "watch"
    return visitor


def entries(visitor, **query):
    chapters = visitor.get("chronicle", **query).context["chronicle"].chapters
    return [(chapter.turn, entry) for chapter in chapters for entry in chapter.entries]


def said(visitor, **query):
    return [(turn, entry.written or entry.text) for turn, entry in entries(visitor, **query)]


def test_each_reader_has_his_own_share(campaign, west, east, gm):
    write(campaign.pk, EAST, None, Draft(east.user, "A private question"))
    announce(campaign.pk, Draft(gm.user, "Welcome all"))
    with scouts_get("success"):
        play(campaign)
    set_paused(act(campaign), True)
    record_edit(campaign, "gm", "battle-settings", hours=7)
    inbox.send([inbox.message(campaign, campaign.domains.get(serial=WEST), "report-corrected")])
    readers = {"west": west, "east": east, "gm": gm, "spectator": spectator_of(campaign)}
    pages = {name: text(visitor.get("chronicle")) for name, visitor in readers.items()}
    for words, who in {
        f"“{HEDGEHOG}” marched from 0205 to 0505.": "west gm",
        "“Wolves” arrived in 0705.": "east gm",
        "Troops of “East” reported": "west gm",
        "A private question": "east gm",
        "corrected one of your reports": "west gm",
        "Hours for a choice: 7": "gm",
        "Welcome all": "west east gm spectator",
        "The campaign paused.": "west east gm spectator",
        "The GM has paused": "",
    }.items():
        assert [name for name, page in pages.items() if words in page] == who.split(), words


def test_a_public_edit_shows_a_player_its_words_alone(campaign, west, gm):
    favour = {"name": "Spy", "value": 4, "observer": None, "target": None}
    favour |= {"first_day": 1, "last_day": 7}
    record_edit(campaign, "gm", "favour-given", after=favour, public=True, name="Spy")
    assert [entry.details for _turn, entry in entries(west)] == [()]
    assert said(west, words="+4") == []
    assert said(gm, words="+4") == said(west)


def test_only_the_gm_is_told_that_a_report_is_false(campaign, west, gm):
    with scouts_get("catastrophe"):
        play(campaign)
    assert entries(west, kind="reports")
    assert entries(west, words="false") == entries(west, words="truth") == []
    lies = [entry for _turn, entry in entries(gm, words="false report")]
    assert any("In truth, in 0705: “Wolves”" in line for lie in lies for line in lie.details)


def test_a_report_that_was_passed_on_says_by_whom(campaign, west):
    with scouts_get("success"):
        play(campaign)
    own = next(report for report in load_reports(campaign, 1) if report.reader == WEST)
    save_reports(
        campaign, 1, [replace(own, sighting=replace(own.sighting, scouts=(), source=EAST))]
    )
    [(_turn, passed)] = entries(west, words="passed on by east")
    assert not any("scouts" in line for line in passed.details)


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("дружина", 2),
        ("ЕЖИКА ⚔️", 2),
        ("0505 ёжика MARCHED", 1),
        (MARKUP, 2),
        ("wolves", 0),
        ("%", 0),
    ],
)
def test_p3_a_search_minds_no_case_and_finds_names_as_text(campaign, west, words, count):
    with scouts_get("failure"):
        play(campaign)
    assert len(entries(west, words=words)) == count
    assert MARKUP.encode() not in west.get("chronicle", words=words).content


def test_a_search_is_of_the_words_in_the_readers_language(campaign, west):
    play(campaign)
    assert said(west, words="arrived", kind="armies")
    assert not said(west, words="неделя")
    set_preferences(west.user, "ru", "UTC")
    assert said(west, words="НЕДЕЛЯ")
    assert not said(west, words="arrived")


def test_filters_by_kind_domain_and_turn(campaign, west, gm):
    write(campaign.pk, WEST, EAST, Draft(west.user, "Before"))
    play(campaign)
    write(campaign.pk, WEST, None, Draft(west.user, "After one"))
    play(campaign)
    write(campaign.pk, WEST, EAST, Draft(west.user, "After two"))
    east = campaign.key("domain", EAST)
    assert said(west, kind="letters") == [(2, "After two"), (1, "After one"), (0, "Before")]
    assert said(west, kind="letters", turn=1) == [(1, "After one"), (0, "Before")]
    assert said(gm, kind="letters", domain=east) == [(2, "After two"), (0, "Before")]


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ({"words": "a\x00"}, "Null characters"),
        ({"words": "a" * 201}, "at most 200"),
        ({"kind": "orders"}, "no longer open"),
        ({"turn": "9"}, "no longer open"),
        ({"page": "99999999"}, "Nothing matches"),
        ({"page": "-1"}, "Nothing has happened yet"),
    ],
)
def test_an_odd_search_gets_a_plain_answer(west, query, answer):
    assert answer in text(west.get("chronicle", **query))


def test_pages_run_on_with_nothing_lost_or_repeated(campaign, west):
    count = 0
    for _turn in range(3):
        for _edit in range(PAGE - 10):
            record_edit(campaign, "gm", "battle-settings", public=True, hours=(count := count + 1))
        play(campaign)
    pages = [said(west, kind="changes", page=page) for page in (1, 2, 3, 4)]
    hours = [int(words.split()[-1].rstrip(".")) for page in pages for _turn, words in page]
    assert hours == list(range(count, 0, -1))
    assert "?kind=changes&page=2" in Page(west.get("chronicle", kind="changes")).links


def test_a_rewind_is_marked_and_what_outlived_it_stays_in_its_place(campaign, west, gm, clock):
    def later(step, *args):
        clock.shift(timedelta(minutes=1))
        step(campaign if step is play else campaign.pk, *args)

    for _turn in range(3):
        later(play)
    later(write, WEST, EAST, Draft(west.user, "Written in a lost week"))
    later(rewind, 2, "gm", "A wrong ruling")
    later(play)
    later(play)
    for reader in (west, spectator_of(campaign)):
        page = text(reader.get("chronicle"))
        assert page.count("A wrong ruling") == 1
        assert "Turns 2–3 were abandoned" in page
        assert "See what was abandoned" not in page
    assert said(west, turn=1)[:2] == [(1, "A wrong ruling"), (1, "Written in a lost week")]
    assert gm.url("abandoned", 1) in Page(gm.get("chronicle")).links


def test_a_search_of_many_turns_makes_few_queries(campaign, gm):
    def queries():
        with CaptureQueriesContext(connection) as made:
            gm.get("chronicle", words="nowhere")
        return len(made)

    def go_on(turns):
        for _turn in range(turns):
            write(campaign.pk, WEST, EAST, Draft(gm.user, "Again"))
            record_edit(campaign, "gm", "battle-settings", hours=7)
            with scouts_get("catastrophe"):
                play(campaign)

    go_on(6)
    early = queries()
    go_on(6)
    assert queries() == early


class TestAWholeWar:
    @pytest.fixture
    def campaign(self):
        return last_stage(other=True)

    def test_every_kind_of_link_leads_somewhere(self, west, gm):
        for reader in (gm, west):
            told = [entry for page in (1, 2, 3) for _turn, entry in entries(reader, page=page)]
            links = {entry.link.route: entry.link.url for entry in told if entry.link}
            assert {"battle", "conversation"} <= links.keys()
            assert {reader.client.get(url).status_code for url in links.values()} == {200}

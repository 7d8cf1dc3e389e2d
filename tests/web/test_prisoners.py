"""Prisoners' words on the pages, and the GM's hand in them."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from django.utils import translation

from armies.models import Report
from campaign.models import Campaign
from rulebook.realm.lies import Liar
from rulebook.realm.switches import Switches
from rulebook.testimony import Topic
from sunset.desk.switches import set_switches
from sunset.diplomacy.reports import pass_report
from sunset.exchange.archive import export_campaign
from sunset.knowledge import reports
from sunset.knowledge.dispatches.digests import digest
from sunset.knowledge.viewer import Viewer
from sunset.notify.models import Message
from sunset.turns.rewind import rewind
from tests.prisoners import prisoners_answer
from tests.support import (
    Visitor,
    act,
    army,
    division,
    domain,
    found,
    play,
    scenario,
    scouts_get,
    undone,
)
from tests.umpire.support import imported
from tests.web.reading import text

CHIEF, AIDE = "<b>Cato</b> %(x)s", "Бран"


def war(answer, *knows, leader=CHIEF, aide=AIDE, supply=False):
    """West's scouts take a valuable prisoner from East's Raiders."""
    raiders = army("Raiders", "0506", division(commander={"name": leader}))
    campaign = found(
        scenario(
            domain("West", "west", army("Host", "0505")),
            domain("East", "east", raiders | {"officers": [{"name": aide}]}),
            domain("North", "north", army("Far", "2201")),
            options={"supply": supply},
        )
    )
    Campaign.objects.filter(pk=campaign.pk).update(key_salt="the same in both")
    luck = scouts_get(lambda observer, _target: "major" if observer.domain == 1 else "failure")
    with luck, prisoners_answer(answer, *knows):
        play(campaign)
    return campaign


def viewer_of(campaign, name="West"):
    own = campaign.domains.get(name=name)
    seat = campaign.seats.get(domain=own)
    return Viewer(seat.user, campaign.slug, campaign.key("domain", own.serial))


def key_of(campaign):
    return reports.of_turn(viewer_of(campaign), 1)[0].key


def read_by_west(campaign):
    west, viewer = Visitor(campaign, "west", "West"), viewer_of(campaign)
    pages = [
        west.get("reports"),
        west.get("reports", words="cato"),
        west.get("report", 1, key_of(campaign)),
        west.get("turn", 1),
        west.get("chronicle"),
        west.get("chronicle", words="cato"),
    ]
    row = Message.objects.get(domain=viewer.domain, particulars__turn=1)
    return [*map(text, pages), " ".join(digest(viewer, row)[:3])]


def test_his_words_are_wherever_the_report_is_and_names_stay_text():
    campaign = war("all", Topic.OFFICERS)
    for page in read_by_west(campaign):
        assert f"A valuable prisoner says: Its leader is “{CHIEF}”. Officers in all: 2." in page
    assert b"<b>Cato" not in Visitor(campaign, "west", "West").get("reports").content
    with translation.override("ru"):
        [report] = reports.of_turn(viewer_of(campaign), 1)
    assert report.prisoner.text.startswith(f"Ценный пленный говорит: Командир армии — «{CHIEF}».")


def test_every_topic_is_worded():
    campaign = war("all", *Topic, *Topic, supply=True)
    [report] = reports.of_turn(viewer_of(campaign), 1)
    assert report.prisoner.lines[1:] == (
        "No supplies reach it.",
        "Its leader's morale modifier is 0. The worst commander's is 0. The best commander's is 0.",
        "Its stance is defensive. It has no siege engines. "
        "Its vanguard: 1 division, 2 units. Its rear guard: 1 division, 2 units.",
        "1 division of 2 units: 2 × Human light infantry, 30 men each.",
        "It has no orders to march.",
    )


def test_s2_a_truth_and_a_lie_read_the_same():
    with undone():
        truth = read_by_west(war("one", Topic.OFFICERS))
    twist = Liar._officers
    # Of the numbers of officers that he might give, he happens on the true one.
    same_count = patch.object(Liar, "_officers", lambda *a: replace(twist(*a), officers=2))
    with same_count:
        campaign = war("lie", Topic.OFFICERS, leader=AIDE, aide=CHIEF)
    assert read_by_west(campaign) == truth

    exposed = f"The prisoner lied. The truth: Its leader is “{AIDE}”."
    gm, west = Visitor(campaign, "gm"), Visitor(campaign, "west", "West")
    for page in (gm.get("all-reports"), gm.get("turn", 1, only="lie"), gm.get("chronicle")):
        assert exposed in text(page)
    assert text(gm.get("turn", 1, only="lie")).count("weekly roll") == 1
    assert "Questioning:" in text(gm.get("turn", 1))
    assert CHIEF not in text(west.get("chronicle", words="lied"))
    Campaign.objects.filter(pk=campaign.pk).update(ended=True, opened=True)
    assert exposed in text(Visitor(campaign, "north", "North").get("chronicle"))


def test_a_passed_lie_is_still_a_lie_which_only_the_gm_knows():
    campaign = war("lie", Topic.OFFICERS)
    pass_report(act(campaign, 1), 1, 1, 3)
    page = text(Visitor(campaign, "north", "North").get("reports"))
    assert f"Its leader is “{AIDE}”" in page
    assert CHIEF not in page
    assert text(Visitor(campaign, "gm").get("all-reports")).count("The prisoner lied.") == 2


def test_turning_supply_off_hides_what_he_said_of_it():
    campaign = war("one", Topic.SUPPLY, supply=True)
    assert all("No supplies reach it." in read_by_west(campaign)[n] for n in (0, 2, 4))
    set_switches(act(campaign), Switches())
    pages = read_by_west(campaign)
    assert "A valuable prisoner said nothing." in pages[0]
    assert not any("No supplies reach it." in page for page in pages)
    assert "suppl" not in pages[0] + text(Visitor(campaign, "gm").get("all-reports"))


def test_a_report_stored_with_no_prisoner_still_reads():
    campaign = war("all")
    row = Report.objects.get()
    del row.sighting["prisoner"]
    row.questioning = None
    row.save()
    pages = [*read_by_west(campaign), text(Visitor(campaign, "gm").get("all-reports"))]
    assert "hex 0506" in pages[0]
    assert not any("prisoner" in page for page in pages)


def test_a_rewind_and_an_archive_keep_the_lie():
    campaign = war("lie", Topic.OFFICERS)
    stored = Report.objects.values_list("sighting", "questioning")
    before = list(stored)
    assert before[0][1]["truth"]
    with undone():
        copy = imported(export_campaign(campaign.pk))
        assert list(stored.filter(reader__campaign=copy)) == before
    with scouts_get("failure"):
        play(campaign)
    correct(campaign, prisoner="nothing")
    assert list(stored.filter(turn=1)) != before
    rewind(campaign.pk, 2, "gm")
    assert list(stored.all()) == before


def tale(campaign, gm, **fields):
    return {
        "seen": gm.key("Raiders"),
        "level": 5,
        "domain": campaign.key("domain", 2),
        "heading": "still",
        "divisions": 1,
        **fields,
    }


def correct(campaign, **fields):
    gm = Visitor(campaign, "gm")
    answer = gm.post("correct", 1, key_of(campaign), **tale(campaign, gm, **fields))
    assert "The report is corrected." in text(answer)
    return reports.of_turn(viewer_of(campaign), 1)[0].prisoner, Report.objects.get(
        turn=1
    ).questioning


def test_a_correction_keeps_his_words_while_they_fit():
    campaign = war("lie", Topic.OFFICERS)
    said, asked = correct(campaign, prisoner="same")
    assert (AIDE in said.text, asked["answer"]) == (True, "lie")
    with prisoners_answer("one", Topic.STANCE):
        said, asked = correct(campaign, prisoner="same", level=4)
    assert (said.text, asked["answer"]) == (
        "A common prisoner says: Its stance is defensive.",
        "one",
    )
    assert correct(campaign, prisoner="same", level=3) == (None, None)


@pytest.mark.parametrize(
    ("choice", "told", "lied"),
    [("roll", "defensive", False), ("nothing", "said nothing", False), ("lie", "stance is", True)],
)
def test_the_gm_chooses_what_a_planted_prisoner_does(choice, told, lied):
    campaign = war("all", Topic.MORALE)
    gm = Visitor(campaign, "gm")
    fields = tale(campaign, gm, scouts=gm.key("Far"), when="now", prisoner=choice)
    with prisoners_answer("one", Topic.STANCE):
        gm.post("plant", **fields)
        gm.post("plant", **fields)
    [report] = reports.recent(viewer_of(campaign, "North"))
    assert told in report.prisoner.text
    assert not (lied and "defensive" in report.prisoner.text)
    assert ("The truth: Its stance is defensive." in text(gm.get("all-reports"))) == lied

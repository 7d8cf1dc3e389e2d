"""The log of changes."""

import pytest

from sunset.knowledge.gm.edits import EDITS_A_PAGE
from tests.editor.support import domain_key, key_of, latest_changes, page_of, save
from tests.support import Visitor, play, stored_army
from tests.web.reading import send, text


def listed(gm, **query):
    return [edit.text for edit in gm.get("changes", **query).context["edits"]]


def test_the_log_is_filtered_by_turn_domain_and_person(campaign, gm, west):
    assert "Nothing has been changed yet" in text(gm.get("changes"))
    send(west.get("rename", west.key("Scouts")), name="Eyes")
    play(campaign)
    save(page_of(gm, "edit-army", "Дружина"), fatigue=1)
    send(page_of(gm, "give-army", "Eyes"), give="", domain=domain_key(campaign, "East"))
    given, changed, renamed = listed(gm)
    assert given == "“Eyes” (West) given to “East”."
    assert listed(gm, turn=1) == listed(gm, actor="west") == [renamed]
    assert listed(gm, domain=west.side) == [given, renamed]
    assert listed(gm, domain=domain_key(campaign, "East"), turn=2) == [given, changed]
    assert "No change fits" in text(gm.get("changes", turn=1, actor="gm"))


@pytest.mark.parametrize("name", ["turn", "domain", "actor", "page"])
@pytest.mark.parametrize("value", ["\x00", "9" * 30, "-1"])
def test_an_odd_filter_is_passed_over(gm, name, value):
    save(page_of(gm, "edit-army", "Host"), fatigue=1)
    assert len(listed(gm, **{name: value})) == 1


def test_the_log_is_paged(campaign, gm, west):
    for _ in range(EDITS_A_PAGE + 1):
        west.post("order", west.key("Host"), hold="", stance="evasive")
    assert (len(listed(gm)), len(listed(gm, page=2))) == (EDITS_A_PAGE, 1)


def test_the_gms_acts_as_a_domain_have_before_and_after(campaign, gm):
    disguised = Visitor(campaign, "gm", "West")
    page = disguised.get("officers", gm.key("Host"))
    send(page, waive="1")
    assert latest_changes(gm) == [("The limit on divisions", "", "waived")]
    send(page, name="Edda")
    assert latest_changes(gm) == [("Officer", "", "Edda (leadership 4, strategy 0, morale 0)")]


def test_a_split_shows_both_armies(campaign, gm, west):
    rear = stored_army(campaign, "Host").divisions[2]
    going = {key_of(campaign, unit): "on" for unit in rear.units}
    west.post(
        "split", west.key("Host"), name="Horse", leader=key_of(campaign, rear.commander), **going
    )
    assert {("Host · Men", "150", "120"), ("Horse · Men", "", "30")} <= set(latest_changes(gm))

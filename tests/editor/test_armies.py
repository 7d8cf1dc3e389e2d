"""Raising, changing, giving away and removing armies, through the pages."""

import pytest

from armies.store import load_armies
from rulebook.armies import Order
from rulebook.editing import Levy
from rulebook.hexes import Hex
from rulebook.plans import Plan
from rulebook.refusal import Refusal
from sunset.desk import troops
from tests.editor.support import (
    BOWS,
    STALE,
    check_sound,
    domain_key,
    latest_changes,
    page_of,
    save,
    seen,
)
from tests.support import Visitor, act, everything_stored, play, stored_army
from tests.web.reading import Page, landed_on, send, text, typed


def raising(gm, **changes):
    page = gm.get("raise-army", domain=domain_key(gm.campaign, "East"), at="1005")
    return send(page, **{"raise": "", "name": "Levy", "type": BOWS, **changes})


def test_an_army_is_raised_and_its_domain_told(campaign, gm, east):
    assert landed_on(raising(gm, count=3, men=20, leader="Ёжик")) == "edit-army"
    levy = stored_army(campaign, "Levy")
    assert (levy.domain, levy.hex, levy.leader.name) == (2, Hex(10, 5), "Ёжик")
    assert [(unit.type, unit.men) for unit in levy.units] == [(BOWS, 20)] * 3
    assert "The GM has given you an army: “Levy”" in text(east.get("inbox"))
    assert ("Hex", "", "1005") in latest_changes(gm)
    check_sound(campaign)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": "дружина"}, "“East” already has an army named"),
        ({"name": "a\x00b"}, "Null characters"),
        ({"name": "x" * 81}, "80 characters"),
        ({"hex": "0101"}, "is water"),
        ({"hex": "9999"}, "off the map"),
        ({"men": "31"}, "from 1 to 30 men, not 31"),
        ({"count": "4001"}, "4000"),
        ({"leader": "a\tb"}, "control characters"),
    ],
)
def test_a_bad_army_is_refused_and_what_was_typed_is_kept(gm, changes, message):
    before = everything_stored()
    page = raising(gm, **changes)
    assert message in text(page)
    assert all(typed(page, name) == value for name, value in changes.items())
    assert everything_stored() == before


def test_a_retired_type_is_neither_offered_nor_taken(campaign, gm):
    campaign.rule_changes = {"troops": {BOWS: {"retired": True}}}
    campaign.save()
    assert f'"{BOWS}"' not in gm.get("raise-army").content.decode()
    van = stored_army(campaign, "Host").divisions[0].serial
    with pytest.raises(Refusal, match="troop-not-offered"):
        troops.add_units(act(campaign), seen(campaign, "Host"), van, Levy(BOWS))


def test_a_moved_army_still_makes_for_its_goal(campaign, gm):
    save(page_of(gm, "edit-army", "Host"), name="Host ⚔️", hex="507", stance="evasive", fatigue=3)
    host = stored_army(campaign, "Host ⚔️")
    assert (host.hex, host.order.route[-1], host.hex.distance(host.order.route[0])) == (
        *(Hex(5, 7), Hex(8, 5), 1),
    )
    assert latest_changes(gm) == [
        ("Name", "Host", "Host ⚔️"),
        ("Hex", "0205", "0507"),
        ("Stance", "defensive", "evasive"),
        ("Fatigue", "", "3"),
    ]


def test_an_order_is_cleared(campaign, gm):
    save(page_of(gm, "edit-army", "Host"), clear_order="on")
    assert stored_army(campaign, "Host").order == Order()
    assert latest_changes(gm) == [("Order", "0805", "")]


def test_saving_with_no_change_logs_nothing(gm):
    before = everything_stored()
    save(page_of(gm, "edit-army", "Host"))
    assert everything_stored() == before


def test_a_stale_form_is_refused_and_sent_again_spares_the_other_change(campaign, gm, west):
    page = page_of(gm, "edit-army", "Host")
    west.post("order", west.key("Host"), hold="", stance="offensive")
    before = everything_stored()
    page = save(page, name="Great Host")
    assert STALE in text(page)
    assert everything_stored() == before
    assert (typed(page, "name"), typed(page, "stance")) == ("Great Host", "offensive")
    save(page)
    assert stored_army(campaign, "Great Host").stance == "offensive"


def test_the_edition_is_checked_under_the_lock_too(campaign, gm):
    old, van = seen(campaign, "Host"), stored_army(campaign, "Host").divisions[0].serial
    troops.add_units(act(campaign), old, van, Levy(BOWS))
    with pytest.raises(Refusal, match="changed-meanwhile"):
        troops.add_units(act(campaign), old, van, Levy(BOWS))


def test_a_form_from_before_the_turn_is_refused(campaign, gm):
    page = page_of(gm, "edit-army", "Scouts")
    play(campaign)
    assert "opened for turn 1" in text(save(page, hex="0909"))
    assert stored_army(campaign, "Scouts").hex == Hex(3, 5)


def test_an_army_is_removed_once(campaign, gm, west):
    page = page_of(gm, "edit-army", "Host")
    assert "data-confirm" in page.content.decode()
    assert landed_on(send(page, remove="")) == "domains"
    assert "editing has been removed" in text(send(page, remove=""))
    assert [army.name for army in load_armies(campaign)] == ["Scouts", "Дружина"]
    assert ("Rear · Human light cavalry", "2 × 15 men", "") in latest_changes(gm)
    assert "has removed your army “Host”" in text(west.get("inbox"))


def test_a_given_army_shares_no_key_order_or_plan_with_its_old_self(campaign, gm, west, east):
    old = stored_army(campaign, "Host")
    page = page_of(gm, "give-army", "Host")
    assert "required" in text(send(page, give=""))
    assert "already has an army" in text(send(page, give="", domain=east.side, name="Дружина"))
    send(page, give="", domain=east.side)
    new = stored_army(campaign, "Host")
    assert (new.domain, new.hex, new.men) == (2, old.hex, old.men)
    assert (new.order, new.plan) == (Order(), Plan())
    assert [officer.name for officer in new.officers] == ["Aldric", "Berta", "Conn"]
    check_sound(campaign)
    assert latest_changes(gm) == [("Domain", "West", "East"), ("Order", "0805", "")]
    assert west.get("sheet", campaign.key("army", old.serial)).status_code == 404
    assert east.get("sheet", east.key("Host")).status_code == 200
    assert "East" not in text(west.get("inbox"))
    assert "West" not in text(east.get("inbox"))


def test_many_edits_are_one_message_until_it_is_read(gm, west):
    for fatigue in (1, 2, 3):
        save(page_of(gm, "edit-army", "Host"), fatigue=fatigue)
    assert len(west.get("inbox").context["letters"]) == 1
    save(page_of(gm, "edit-army", "Host"), fatigue=4)
    assert len(west.get("inbox").context["letters"]) == 2


def test_the_editor_is_reached_from_the_list_the_map_and_the_sheet(campaign, gm, west):
    key = gm.key("Host")
    editor, disguised = gm.url("edit-army", key), Visitor(campaign, "gm", "West")
    for page in (gm.get("domains"), gm.get("hex", at="0205"), disguised.get("sheet", key)):
        assert editor in Page(page).links
    for page in (west.get("hex", at="0205"), west.get("sheet", key)):
        assert editor not in Page(page).links
    assert gm.url("raise-army") + "?at=0205" in Page(gm.get("hex", at="0205")).links

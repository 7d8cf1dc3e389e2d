"""Founding, changing, removing and restoring domains."""

from dataclasses import replace

import pytest

from armies.store import load_armies
from campaign import seats
from campaign.maps import land_of
from campaign.models import Offer
from campaign.treaties import in_force, sign
from rulebook.armies import Order
from rulebook.hexes import Hex
from rulebook.treaties import Pact
from sunset.desk.land import replace_map
from sunset.turns.rewind import rewind
from tests.editor.support import FOOT, STALE, check_sound, domain_key, latest_changes, page_of, save
from tests.rulebook.builders import painted
from tests.support import everything_stored, play, stored_army
from tests.web.reading import Page, send, text, typed


def remove(gm, name):
    return send(gm.get("remove-domain", domain_key(gm.campaign, name)), remove="")


def capture(gm, army, captor):
    page = page_of(gm, "edit-officer", army, stored_army(gm.campaign, army).leader)
    save(page, to=domain_key(gm.campaign, captor))


def test_a_domain_is_founded_once(campaign, gm, west):
    page = gm.get("domains")
    send(page, found="", name="Дружина Ёжика ⚔️", colour="#AABBCC")
    assert "already a domain named" in text(send(page, found="", name="дружина ежика ⚔️"))
    assert list(campaign.domains.values_list("name", "colour"))[2:] == [
        ("Дружина Ёжика ⚔️", "#aabbcc")
    ]
    assert "Дружина Ёжика ⚔️" in text(west.get("inbox"))


@pytest.mark.parametrize("colour", ["red", "#12", '"><b>', "#12345g"])
def test_only_a_colour_is_taken_for_one(gm, colour):
    page = send(gm.get("domains"), found="", name="North", colour=colour)
    assert "Write a colour like" in text(page)
    assert typed(page, "name") == "North"


def test_the_guided_start_is_offered_only_while_setting_up(campaign, gm):
    assert gm.url("setup") not in Page(gm.get("domains")).links
    campaign.setting_up = True
    campaign.save()
    assert gm.url("setup") in Page(gm.get("domains")).links


def test_a_domain_is_renamed_and_recoloured(campaign, gm, west):
    page = gm.get("edit-domain", domain_key(campaign, "East"))
    assert "already a domain named" in text(save(page, name="west"))
    save(page, name="Orient", colour="#000000")
    assert latest_changes(gm) == [("Name", "East", "Orient"), ("Colour", "#2f6690", "#000000")]
    assert "“East” is now named “Orient”" in text(west.get("inbox"))
    assert STALE in text(save(page, name="Levant"))


def test_removal_does_what_its_page_says(campaign, gm, west, east):
    capture(gm, "Scouts", "East")
    capture(gm, "Дружина", "West")
    ours, theirs = campaign.domains.all()
    Offer.objects.create(
        campaign=campaign, sender=theirs, recipient=ours, number=1, turn=1, kind="peace"
    )
    seats.offer(campaign, seats.Offer(domain=2))
    told = text(gm.get("remove-domain", east.side))
    assert all(words in told for words in ("Дружина (60 men)", "Eastburg", "home: Dara", ": east."))
    remove(gm, "East")
    assert [army.name for army in load_armies(campaign)] == ["Host", "Scouts"]
    assert [officer.name for officer in stored_army(campaign, "Host").staff] == ["Dara"]
    assert west.get("armies").context["captives"] == []
    assert (Offer.objects.get().status, campaign.invitations.count()) == ("void", 0)
    assert not {"East", "Eastburg"} & set(text(west.get("hex", at="2205")).split())
    assert east.get("map").status_code == 404
    assert "“East” has left the campaign" in text(west.get("inbox"))
    check_sound(campaign)


def test_removal_is_refused_if_the_domain_has_changed_since(campaign, gm, east):
    page = gm.get("remove-domain", east.side)
    send(page_of(gm, "give-army", "Scouts"), give="", domain=east.side)
    before = everything_stored()
    assert STALE in text(send(page, remove=""))
    assert everything_stored() == before


def test_a_restored_domain_has_its_armies_captives_and_player_again(campaign, gm, west, east):
    capture(gm, "Scouts", "East")
    armies = load_armies(campaign, 1)
    remove(gm, "West")
    play(campaign)
    send(gm.get("edit-domain", west.side), restore="")
    assert load_armies(campaign, 1) == [replace(army, order=Order()) for army in armies]
    assert "Dara" in text(east.get("captives"))
    assert west.get("map").status_code == 200
    check_sound(campaign)


def test_a_restored_domain_yields_the_name_and_the_land_taken_since(campaign, gm, east):
    remove(gm, "East")
    send(gm.get("domains"), found="", name="East")
    campaign.domains.filter(serial=3).update(hexes=[[22, 6]])
    page = send(gm.get("edit-domain", east.side), restore="")
    assert "already a domain named" in text(page)
    send(page, restore="", name="Old East")
    assert campaign.domains.get(name="Old East").hexes == [[22, 5]]


def test_a_restored_army_fits_the_map_and_the_rules_of_today(campaign, gm, east):
    remove(gm, "East")
    land = painted(land_of(campaign), {Hex(22, 5): "water"})
    replace_map(campaign, "gm", land, [])
    campaign.rule_changes = {"troops": {FOOT: {"company_size": 80}}}
    campaign.save()
    send(gm.get("edit-domain", east.side), restore="")
    army = stored_army(campaign, "Дружина")
    assert (army.hex.distance(Hex(22, 5)), [u.men for u in army.units]) == (1, [20, 10, 20, 10])
    assert campaign.domains.get(serial=2).last_serial == max(unit.serial for unit in army.units)


@pytest.mark.parametrize(("last_turn", "returns"), [(None, True), (1, False)])
def test_a_treaty_sleeps_while_a_party_is_removed(campaign, gm, east, last_turn, returns):
    sign(campaign, *campaign.domains.all(), Pact.ALLIANCE)
    in_force(campaign).update(last_turn=last_turn)
    remove(gm, "East")
    assert not in_force(campaign).exists()
    play(campaign)
    send(gm.get("edit-domain", east.side), restore="")
    assert in_force(campaign).exists() == returns


def test_a_domain_can_return_with_nothing(campaign, gm, east):
    remove(gm, "East")
    send(gm.get("edit-domain", east.side), restore="", with_estate=[])
    assert (campaign.live_domains.count(), load_armies(campaign, 2)) == (2, [])


def test_a_rewind_brings_a_domain_back_with_its_player(campaign, gm, east):
    armies = load_armies(campaign)
    play(campaign)
    remove(gm, "East")
    rewind(campaign.pk, 1, "gm")
    assert load_armies(campaign) == armies
    assert "Eastburg" in text(east.get("hex", at="2205"))


def test_a_domain_that_a_rewind_unfounded_can_be_restored(campaign, gm):
    play(campaign)
    send(gm.get("domains"), found="", name="North")
    rewind(campaign.pk, 1, "gm")
    send(gm.get("edit-domain", domain_key(campaign, "North")), restore="")
    assert campaign.live_domains.count() == 3


def test_a_campaign_with_no_domain_left_still_plays(campaign, gm):
    remove(gm, "West")
    assert "There are no domains yet" in text(remove(gm, "East"))
    assert play(campaign).turn.number == 1

"""Captives and the wounded."""

import pytest

from armies.store import load_armies, load_wounded
from battles.models import Captive
from tests.editor.support import (
    BOWS,
    STALE,
    check_sound,
    domain_key,
    key_of,
    latest_changes,
    page_of,
    save,
)
from tests.support import everything_stored, play, stored_army
from tests.web.reading import send, text


@pytest.fixture
def campaign(fought):
    yield fought
    check_sound(fought)


def wounded_of(campaign, domain):
    return [each for each in load_wounded(campaign) if each.domain == domain]


def men_of(campaign, domain):
    fit = sum(army.men for army in load_armies(campaign, domain))
    return fit + sum(each.unit.men for each in wounded_of(campaign, domain))


def ward(gm):
    return gm.get("edit-wounded", domain_key(gm.campaign, "West"))


def captive_page(gm):
    """Of the leader of North's army, whom East takes."""
    chief = stored_army(gm.campaign, "Watch").leader
    page = page_of(gm, "edit-officer", "Watch", chief)
    save(page, name="Ulf", to=domain_key(gm.campaign, "East"))
    return gm.get("edit-captive", gm.campaign.key("captive", chief.serial))


def test_a_captive_changes_hands_and_his_terms_lapse(campaign, gm, west, east):
    page = captive_page(gm)
    assert "Ulf" in text(east.get("captives"))
    Captive.objects.update(ransom=100)
    save(page, captor=domain_key(campaign, "West"))
    assert "Ulf" in text(west.get("captives"))
    assert "Ulf" not in text(east.get("captives"))
    assert Captive.objects.get(owner__name="North").ransom is None
    assert latest_changes(gm) == [("Held by", "East", "West")]
    assert STALE in text(save(page, name="Olaf"))


def test_a_captive_is_renamed_and_sent_home(campaign, gm):
    save(captive_page(gm), name="Olaf", captor="")
    assert [officer.name for officer in stored_army(campaign, "Watch").staff] == ["Olaf"]


def test_a_captive_is_removed(gm):
    send(captive_page(gm), remove="")
    assert not Captive.objects.filter(owner__name="North").exists()


def test_the_wounded_are_changed_and_struck_off(campaign, gm):
    first, second, *rest = wounded_of(campaign, 1)
    keys = [campaign.key("wounded", each.spare_serial) for each in (first, second)]
    page, before = ward(gm), everything_stored()
    assert "not 31" in text(save(page, **{keys[0]: 31}))
    assert everything_stored() == before
    save(page, **{keys[0]: 1, keys[1]: 0})
    assert [e.unit.men for e in wounded_of(campaign, 1)] == [1, *(e.unit.men for e in rest)]
    assert [bool(after) for _label, _before, after in latest_changes(gm)] == [True, False]
    assert STALE in text(save(page))


def test_the_wounded_return_at_once(campaign, gm):
    men, first = men_of(campaign, 1), wounded_of(campaign, 1)[0]
    save(ward(gm), **{campaign.key("ward", first.army.serial, first.day): "now"})
    assert (wounded_of(campaign, 1), stored_army(campaign, "Host").men) == ([], men)


def test_added_wounded_rejoin_on_their_day(campaign, gm):
    watch = stored_army(campaign, "Watch")
    page = gm.get("edit-wounded", domain_key(campaign, "North"))
    send(page, add="", unit=key_of(campaign, watch.units[0]), men=12)
    play(campaign)
    assert stored_army(campaign, "Watch").men == watch.men + 12


def test_a_removed_army_does_not_rise_again_from_its_wounded(campaign, gm):
    assert wounded_of(campaign, 1)
    send(page_of(gm, "edit-army", "Host"), remove="")
    play(campaign)
    assert men_of(campaign, 1) == 0


def test_the_wounded_follow_a_given_army(campaign, gm):
    men = men_of(campaign, 1)
    assert men > stored_army(campaign, "Host").men
    send(page_of(gm, "give-army", "Host"), give="", domain=domain_key(campaign, "North"))
    check_sound(campaign)
    play(campaign)
    assert (men_of(campaign, 1), stored_army(campaign, "Host").men) == (0, men)


def test_the_wounded_do_not_undo_a_change_of_type(campaign, gm):
    units = [key_of(campaign, unit) for unit in stored_army(campaign, "Host").units]
    save(page_of(gm, "edit-units", "Host"), units=units, type=BOWS)
    check_sound(campaign)
    standing = {unit.serial for unit in stored_army(campaign, "Host").units}
    play(campaign)
    assert {u.type for u in stored_army(campaign, "Host").units if u.serial in standing} == {BOWS}

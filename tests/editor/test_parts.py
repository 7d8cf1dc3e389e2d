"""Divisions, units and officers, through the pages."""

from dataclasses import replace

import pytest

from armies.refit import set_plan
from armies.store import load_armies
from rulebook.plans import Plan
from sunset.words import terms
from tests.editor.support import (
    BOWS,
    FOOT,
    HORSE,
    STALE,
    check_sound,
    key_of,
    latest_changes,
    page_of,
    save,
)
from tests.support import act, everything_stored, stored_army
from tests.web.reading import send, text, typed


@pytest.fixture(autouse=True)
def _left_sound(campaign):
    yield
    check_sound(campaign)


@pytest.fixture
def host(campaign):
    return stored_army(campaign, "Host")


def roles(army):
    return [terms.roles(division.roles) for division in army.divisions]


def ticks(campaign, units):
    return [key_of(campaign, unit) for unit in units]


def test_units_are_added_several_at_once_and_only_once(campaign, gm, host):
    page = page_of(gm, "add-units", "Host", host.divisions[0])
    send(page, add="", type=BOWS, count=4)
    assert STALE in text(send(page, add="", type=BOWS, count=4))
    assert stored_army(campaign, "Host").men == host.men + 120
    assert latest_changes(gm) == [("Men", "150", "270"), ("Van · Human bowman", "", "4 × 30 men")]


@pytest.mark.parametrize(
    ("changes", "kind", "men"),
    [({"men": 7}, FOOT, 7), ({"type": HORSE}, HORSE, 15), ({"type": HORSE, "men": 9}, HORSE, 9)],
)
def test_a_units_type_and_men_change(campaign, gm, host, changes, kind, men):
    save(page_of(gm, "edit-unit", "Host", host.units[0]), **changes)
    assert stored_army(campaign, "Host").units[0] == replace(host.units[0], type=kind, men=men)


def test_an_emptied_division_is_dissolved_with_its_place_in_the_plan(campaign, gm, host):
    van, main, rear = host.divisions
    set_plan(act(campaign, 1), host.serial, Plan(posts=((van.serial, 0), (rear.serial, 2))))
    page = page_of(gm, "edit-units", "Host")
    page = save(page, units=ticks(campaign, van.units), billet=key_of(campaign, main))
    now = stored_army(campaign, "Host")
    assert [(d.name, len(d.units)) for d in now.divisions] == [("Main", 4), ("Rear", 2)]
    assert now.plan.posts == ((rear.serial, 2),)
    assert "Roles were changed" in text(page)


def test_a_unit_moves_to_a_new_division(campaign, gm, host):
    save(page_of(gm, "edit-unit", "Host", host.units[0]), billet="new")
    assert stored_army(campaign, "Host").divisions[-1].units == (host.units[0],)


@pytest.mark.parametrize(("to", "same_serial"), [("Scouts", True), ("Дружина", False)])
def test_a_unit_moves_to_another_army(campaign, gm, host, to, same_serial):
    unit, home = host.units[-1], stored_army(campaign, to).divisions[0]
    save(page_of(gm, "edit-unit", "Host", unit), billet=key_of(campaign, home))
    arrived = stored_army(campaign, to).units[-1]
    assert (arrived.type, arrived.serial == unit.serial) == (HORSE, same_serial)
    assert stored_army(campaign, "Host").units == host.units[:-1]


def test_an_army_that_sends_every_unit_sends_its_officers_too(campaign, gm, host):
    page, units = page_of(gm, "edit-units", "Scouts"), stored_army(campaign, "Scouts").units
    save(page, units=ticks(campaign, units), billet=key_of(campaign, host.divisions[0]))
    assert [army.name for army in load_armies(campaign)] == ["Host", "Дружина"]
    assert [officer.name for officer in stored_army(campaign, "Host").staff] == ["Dara"]


def test_removing_no_unit_or_every_unit_is_refused_with_the_ticks_kept(campaign, gm, host):
    page, before = page_of(gm, "edit-units", "Host"), everything_stored()
    assert "Tick at least one unit" in text(send(page, remove=""))
    refused = send(page, remove="", units=ticks(campaign, host.units))
    assert "Remove the army instead" in text(refused)
    assert typed(refused, "units") == ticks(campaign, host.units)
    assert everything_stored() == before


def test_a_unit_that_a_player_disbanded_meanwhile_is_reported_gone(campaign, gm, west, host):
    page = page_of(gm, "edit-unit", "Host", host.units[0])
    west.post("refit", west.key("Host"), disband="", **{key_of(campaign, host.units[0]): "on"})
    assert "editing has been removed" in text(save(page, men=5))


def test_a_fifth_division_waives_the_limit_and_says_so(campaign, gm):
    fourth = send(page_of(gm, "add-division", "Host"), add="", name="Fourth")
    assert "waived" not in text(fourth)
    fifth = send(page_of(gm, "add-division", "Host"), add="", name="Fifth")
    assert "so the limit is waived" in text(fifth)
    assert stored_army(campaign, "Host").limit_waived


def test_a_renamed_division_is_one_line_in_the_log(gm, host):
    save(page_of(gm, "edit-division", "Host", host.divisions[0]), name="<b>=1+1")
    assert latest_changes(gm) == [("<b>=1+1 · Name", "Van", "<b>=1+1")]
    assert "<b>=1" not in gm.get("changes").content.decode()


def test_divisions_change_places_in_role_and_in_commander(campaign, gm, host):
    van, _main, rear = host.divisions
    page = page_of(gm, "edit-division", "Host", van)
    save(page, role="rear", commander=key_of(campaign, rear.commander))
    now = stored_army(campaign, "Host")
    assert roles(now) == ["rear guard", "main body", "vanguard"]
    assert [d.commander.name for d in now.divisions] == ["Conn", "Berta", "Aldric"]


@pytest.mark.parametrize(
    ("role", "other"),
    [
        ("rear", "vanguard, main body"),
        ("main-vanguard", "rear guard"),
        ("main-rear-vanguard", "vanguard, main body, rear guard"),
    ],
)
def test_of_two_divisions_the_other_takes_what_is_left(campaign, gm, host, role, other):
    send(page_of(gm, "edit-division", "Host", host.divisions[2]), remove="")
    save(page_of(gm, "edit-division", "Host", host.divisions[0]), role=role)
    assert roles(stored_army(campaign, "Host"))[1] == other


def test_an_officer_is_changed_in_every_post_that_he_holds(campaign, gm, host):
    save(page_of(gm, "edit-officer", "Host", host.leader), name="Alaric", strategy=3, xp=500)
    now = stored_army(campaign, "Host")
    assert now.leader == now.divisions[0].commander
    assert now.leader == replace(host.leader, name="Alaric", strategy=3, xp=500)
    assert latest_changes(gm)[-1] == (
        "Officer",
        "Aldric (leadership 4, strategy 0, morale 0)",
        "Alaric (leadership 4, strategy +3, morale 0, 500 XP)",
    )


def test_a_new_officer_takes_the_lead(campaign, gm):
    send(page_of(gm, "add-officer", "Host"), add="", name="Edda", leads="on")
    assert stored_army(campaign, "Host").leader.name == "Edda"


def test_the_leader_is_not_offered_the_post_that_he_holds(gm, host):
    offer = "If he moves, he leads his new army"
    assert offer in text(page_of(gm, "edit-officer", "Host", host.leader))
    assert offer not in text(page_of(gm, "edit-officer", "Host", host.officers[1]))


def test_a_removed_leader_is_followed_as_after_a_battle(campaign, gm, host):
    send(page_of(gm, "edit-officer", "Host", host.leader), remove="")
    now = stored_army(campaign, "Host")
    assert (now.leader.name, now.divisions[0].commander.name) == ("Berta", "")


@pytest.mark.parametrize("to", ["Scouts", "Дружина"])
def test_an_officer_moves_to_lead_another_army(campaign, gm, host, to):
    save(page_of(gm, "edit-officer", "Host", host.officers[1]), to=gm.key(to), leads="on")
    assert stored_army(campaign, to).leader.name == "Berta"
    assert "Berta" not in [officer.name for officer in stored_army(campaign, "Host").officers]

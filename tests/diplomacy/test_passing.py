"""Handing over units and passing reports, through the pages."""

from dataclasses import replace

import pytest

from armies.models import Report
from armies.store import add_wounded, load_armies, remove_armies, save_armies
from rulebook.hexes import Hex
from rulebook.refit import with_strengths
from rulebook.terms import Stance
from rulebook.wounded import Convalescent
from sunset.desk import reports as planting
from sunset.knowledge.gm.edits import edits
from sunset.knowledge.viewer import Viewer
from sunset.turns.rewind import rewind
from tests.battles.support import nothing_changes, unit_keys
from tests.diplomacy.support import EAST, NORTH, WEST, agree, button, inbox, key_of
from tests.support import act, play, scouts_get, stored_army
from tests.web.reading import send, text, typed


def offer(west, to=EAST, name="Present", units=None):
    """The whole of Host or, under the Aide, that many of its units."""
    page, chosen = west.get("hand-over", west.key("Host")), {"whole": "on"}
    if units:
        aide = stored_army(west.campaign, "Host").staff[0].serial
        chosen = dict.fromkeys(unit_keys(west.campaign, "Host")[:units], "on")
        chosen["leader"] = west.campaign.key("officer", aide)
    return send(page, name=name, to=key_of(west, to), **chosen)


def men(campaign):
    return [sum(army.men for army in load_armies(campaign, serial)) for serial in (WEST, EAST)]


@pytest.mark.parametrize(("units", "after"), [(None, [0, 240]), (1, [150, 90]), (3, [90, 150])])
def test_units_change_sides_once_and_only_then_is_their_hex_known(
    campaign, west, east, units, after
):
    offer(west, units=units)
    with nothing_changes():
        offer(west, units=units)
    seen = text(east.get("diplomacy")) + inbox(east)
    assert "Present" in seen
    assert "0205" not in seen
    assert "Host" not in seen
    assert men(campaign) == [180, 60]
    accept = button(east, "accept")
    assert "“Present” is now your army. It stands in 0205" in text(accept())
    with nothing_changes():
        assert "already been answered" in text(accept())
    assert men(campaign) == after
    assert east.get("sheet", east.key("Present")).status_code == 200
    assert west.get("sheet", east.key("Present")).status_code == 404


def test_a_handover_is_logged_and_the_giver_is_told_of_new_roles(campaign, gm, west, east):
    offer(west, units=2)
    button(east, "accept")()
    assert "divisions of “Host” have new roles" in inbox(west)
    assert edits(Viewer(gm.user, campaign.slug, "gm"), 1)[1].changes == (
        ("Host (West)", "180 men, 0205", "120 men, 0205"),
        ("Present (East)", "", "60 men, 0205"),
    )


def into_battle(campaign, host):
    save_armies(campaign, [replace(host, hex=Hex(2, 7), stance=Stance.OFFENSIVE)])
    with scouts_get("marginal"):
        assert play(campaign).outcome.new_battles


def weakened(campaign, host):
    strengths = {unit.serial: 20 for unit in host.units}
    save_armies(campaign, [with_strengths(host, strengths, campaign.rules)])


def removed(campaign, host):
    remove_armies(campaign, [host.serial])


@pytest.mark.parametrize("change", [into_battle, weakened, removed])
def test_a_stale_offer_moves_nobody_gives_no_reason_and_is_tried_once(
    campaign, west, north, change
):
    offer(west, NORTH)
    offered = north.get("diplomacy").context["state"]
    change(campaign, stored_army(campaign, "Host"))
    assert north.get("diplomacy").context["state"] == offered
    assert "Accepting now would only void the offer." in text(west.get("diplomacy"))
    armies, accept = load_armies(campaign), button(north, "accept")
    assert "“West” can no longer hand over those units as they were offered" in text(accept())
    assert "already been answered" in text(accept())
    assert load_armies(campaign) == armies
    assert "The offer is void" in inbox(west)


def test_a_unit_is_promised_to_one_domain_at_a_time_and_a_refusal_keeps_the_form(west):
    offer(west, units=1)
    refused = offer(west, NORTH, name="Second")
    assert "already offered to “East”" in text(refused)
    assert (typed(refused, "name"), typed(refused, "to")) == ("Second", key_of(west, NORTH))


@pytest.mark.parametrize(
    ("name", "becomes"), [("дружина", "дружина 2"), ("<b>=1+1 Ёжика ⚔️", "<b>=1+1 Ёжика ⚔️")]
)
def test_p3_any_name_will_do_even_one_that_the_other_has(campaign, west, east, name, becomes):
    offer(west, name=name)
    assert name in text(east.get("diplomacy"))
    assert becomes in text(button(east, "accept")())
    assert stored_army(campaign, becomes).domain == EAST


def test_the_wounded_of_an_army_given_away_return_to_the_giver(campaign, west, east):
    host = stored_army(campaign, "Host")
    unit, van = replace(host.units[0], men=10), host.divisions[0].named
    nurse = replace(host.leader, serial=1_000_900)
    add_wounded(
        campaign, [Convalescent(WEST, 2, unit, host.named, van, Hex(9, 9), 1_000_901, nurse)]
    )
    offer(west)
    button(east, "accept")()
    play(campaign)
    assert men(campaign) == [10, 240]


def test_p4_a_rewind_takes_a_handover_back(campaign, west, east):
    offer(west)
    before = load_armies(campaign)
    play(campaign)
    button(east, "accept")()
    rewind(campaign.pk, 1, "gm")
    assert load_armies(campaign) == before
    button(east, "accept")()
    assert men(campaign) == [0, 240]


def scout(campaign, result):
    with scouts_get(lambda observer, _target: result if observer.domain == WEST else "failure"):
        play(campaign)


def pass_on(visitor, to):
    [report] = visitor.get("reports").context["page"]
    return send(visitor.get("report", report.turn, report.key), to=key_of(visitor, to))


@pytest.mark.parametrize(("result", "true"), [("marginal", True), ("catastrophe", False)])
def test_a_passed_report_names_who_passed_it_and_arrives_once(campaign, west, north, result, true):
    scout(campaign, result)
    assert "The report is passed to “North”." in text(pass_on(west, NORTH))
    with nothing_changes():
        assert "“North” already has this report." in text(pass_on(west, NORTH))
        assert "“West” already has this report." in text(pass_on(north, WEST))
    [ours], [theirs] = (each.get("reports").context["page"] for each in (west, north))
    assert replace(theirs, key=ours.key, scouts=ours.scouts, source=None) == ours
    assert "passed on by “West”" in text(north.get("reports", words="west"))
    assert "Passed on by “West”" in text(north.get("chronicle"))
    assert "Host" not in text(north.get("report", 1, theirs.key))
    assert "“West” has passed you a report on “East”" in inbox(north)
    assert Report.objects.get(reader__serial=NORTH).true == true


def test_an_ally_has_a_report_already_and_passes_it_on_under_his_own_name(
    campaign, west, east, north
):
    agree(west, north, "alliance")
    scout(campaign, "success")
    assert "“North” already has this report." in text(pass_on(west, NORTH))
    pass_on(north, EAST)
    [report] = east.get("reports").context["page"]
    assert report.source.name == "North"


def test_a_copy_that_the_gm_corrects_still_says_who_passed_it(campaign, west, north):
    scout(campaign, "success")
    pass_on(west, NORTH)
    tale = planting.Tale(stored_army(campaign, "Trolls").serial, 4)
    planting.correct(act(campaign), planting.Filing(NORTH, 1, 1), tale, tell=False)
    [report] = north.get("reports").context["page"]
    assert (report.domain.name, report.source.name) == ("Wilds", "West")
    assert "already has this report" in text(pass_on(west, NORTH))

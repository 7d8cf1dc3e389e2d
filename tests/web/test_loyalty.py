from dataclasses import replace

import pytest

from armies.store import LEAVERS, add_wounded, load_armies, load_wounded, save_armies
from battles import umpiring
from battles.store import key_of, open_battles
from rulebook.armies import Battery, Officer, Temper
from rulebook.terms import Calamity
from rulebook.verdicts import Verdict
from rulebook.wounded import Convalescent
from sunset.desk.rosters import import_roster
from sunset.exchange.archive import export_campaign
from sunset.exchange.reading import FaultyFile
from sunset.turns.rewind import rewind
from tests.editor.support import FOOT, check_sound, latest_changes, page_of, save
from tests.rosters.support import sheet
from tests.support import (
    Visitor,
    act,
    army,
    domain,
    everything_stored,
    found,
    play,
    scenario,
    scouts_get,
    step_in,
    stored_army,
    undone,
)
from tests.umpire.support import imported
from tests.web.reading import text


def troops(name, *loyalties, **more):
    units = [{"type": FOOT, "loyalty": each, **more} for each in loyalties]
    return {"name": name, "commander": {"name": f"Chief of {name}"}, "units": units}


def famine(*armies, supply=True):
    """Nobody has a stronghold, so everybody starves."""
    east = domain("East", "east", army("Foe", "2205", troops("Foes", 10)))
    campaign = found(scenario(domain("West", "west", *armies), east, options={"supply": supply}))
    return campaign, Visitor(campaign, "west", "West"), Visitor(campaign, "gm")


def bring_back(gm, leavers):
    keys = [gm.campaign.key("leaver", each.unit.serial, each.day) for each in leavers]
    return gm.post("leavers", undo="", units=keys)


def test_a_departure_is_reported_and_undone_once():
    campaign, west, gm = famine(army("Host", "0205", troops("Van", 10), troops("Rear", -10)))
    host = stored_army(campaign, "Host")
    spare, rear = campaign.domains.get(name="West"), host.divisions[1]
    spare.last_serial += 2
    spare.save()
    nurse, hurt = (
        Officer.deputy(spare.last_serial - 1, campaign.rules),
        replace(rear.units[0], men=4),
    )
    ward = Convalescent(1, 40, hurt, host.named, rear.named, host.hex, spare.last_serial, nurse)
    add_wounded(campaign, [ward])
    play(campaign)
    report = text(west.get("turn", 1))
    assert "a week without supply. 1 unit left (30 men)." in report
    assert "−10 loyalty" in report and "No unit is left in “Rear”" in report
    assert "−10 loyalty" in text(gm.get("turn", 1))
    assert "Units have left the service of “West”: “Host” (1)." in text(gm.get("inbox"))
    assert "wounded: 4" in text(gm.get("leavers")) and not load_wounded(campaign)
    assert "Tick the units" in text(bring_back(gm, []))
    leavers = LEAVERS.load(campaign)
    assert "No unit has left lately" in text(bring_back(gm, leavers))
    assert stored_army(campaign, "Host").divisions[1].commander == rear.commander
    assert (stored_army(campaign, "Host").units, load_wounded(campaign)) == (host.units, [ward])
    assert "brought back troops that had left: 34 men" in text(west.get("inbox"))
    stored = everything_stored()
    assert "already been brought back" in text(bring_back(gm, leavers))
    assert everything_stored() == stored
    check_sound(campaign)


@pytest.mark.parametrize("others", [[], [army("Rest", "0909", troops("True", 10))]])
def test_an_army_that_melted_away_is_raised_again(others):
    host = army(
        "Host",
        "0205",
        troops("Van", -10),
        troops("Rear", -10),
        route=["1212", "0112", "1201", "0101"],
    )
    campaign, west, gm = famine(host, *others)
    engines = (Battery("light-catapult", 2),)
    save_armies(campaign, [before := replace(stored_army(campaign, "Host"), engines=engines)])
    play(campaign)
    assert "“Host” has melted away" in text(west.get("turn", 1))
    assert west.get("map").status_code == 200
    assert "This army is no more" in text(gm.get("leavers"))
    for leaver in LEAVERS.load(campaign):
        bring_back(gm, [leaver])
    after = stored_army(campaign, "Host")
    assert (after.units, after.officers, after.engines) == (before.units, before.officers, engines)
    assert after.order.waypoints[-1] == before.order.waypoints[-1] and after.hungry
    check_sound(campaign)


def test_an_archive_and_a_rewind():
    campaign, _west, _gm = famine(army("Host", "0205", troops("Van", 9, -10, grumbling=True)))
    before = load_armies(campaign), ()
    play(campaign)
    after = load_armies(campaign), LEAVERS.load(campaign)
    with undone():
        copy = imported(export_campaign(campaign.pk))
        assert (load_armies(copy), LEAVERS.load(copy)) == after
    rewind(campaign.pk, 1, "gm")
    assert (load_armies(campaign), LEAVERS.load(campaign)) == before
    assert len(after[1]) == 1


@pytest.mark.parametrize("supply", [True, False])
def test_a_table_result_is_a_calamity_and_without_the_switches_there_is_no_trace(supply):
    host = army("Host", "2105", troops("Van", 10, 10), stance="offensive", route=["2205"])
    campaign, west, gm = famine(host, supply=supply)
    with scouts_get("major"):
        play(campaign)
    [battle], host = open_battles(campaign), stored_army(campaign, "Host")
    verdict = Verdict(1, {host.units[0].serial: 8, host.units[1].serial: 7}, {})
    step_in(campaign, key_of(campaign, battle), umpiring.enter_result, verdict, "")
    suffered = [unit.temper.calamities for unit in stored_army(campaign, "Host").units]
    assert suffered == ([("hunger", "losses"), ("hunger",)] if supply else [(), ()])
    pages = [west.get("sheet", west.key("Host")), west.get("rules"), west.get("turn", 1)]
    pages += gm.get("desk"), gm.get("house-rules"), page_of(gm, "edit-unit", "Host", host.units[0])
    assert ["loyalty" in text(page).lower() for page in pages] == [supply] * len(pages)


def test_the_gm_sets_tempers():
    campaign, west, gm = famine(army("Host", "0205", troops("Van", 0, 2)))
    first, _second = stored_army(campaign, "Host").units
    assert "10" in text(save(page_of(gm, "edit-unit", "Host", first), loyalty="11"))
    assert stored_army(campaign, "Host").units[0] == first
    save(page_of(gm, "edit-unit", "Host", first), loyalty="-1", grumbled="on", routed="on")
    assert stored_army(campaign, "Host").units[0].temper == Temper(-1, True, (Calamity.ROUTED,))
    assert "loyalty −1, grumbles, a rout" in str(latest_changes(gm))
    assert "loyalty −1 grumbles roll due: a rout" in text(west.get("sheet", west.key("Host")))
    keys = [campaign.key("unit", unit.serial) for unit in stored_army(campaign, "Host").units]
    save(page_of(gm, "edit-units", "Host"), units=keys, men="20")
    assert stored_army(campaign, "Host").units[0].temper.grumbled
    save(page_of(gm, "edit-units", "Host"), units=keys, temper="calm")
    assert [u.temper for u in stored_army(campaign, "Host").units] == [Temper(-1), Temper(2)]


def test_odd_input_changes_nothing():
    campaign, west, gm = famine(army("Host", "0205", troops("Van", 10, -10)))
    play(campaign)
    [unit], stored = stored_army(campaign, "Host").units, everything_stored()
    one, several = page_of(gm, "edit-unit", "Host", unit), page_of(gm, "edit-units", "Host")
    for odd in ("a\0b", "9" * 3000, "1.5"):
        assert gm.get("leavers", page=odd).status_code == 200
        assert "Nothing was changed" in text(gm.post("leavers", undo="", units=odd))
        assert save(one, loyalty=odd).context["forms"]["save"].errors.keys() == {"loyalty"}
        sent = save(several, units=campaign.key("unit", unit.serial), temper=odd)
        assert sent.context["forms"]["save"].errors.keys() == {"temper"}
    assert west.client.post(gm.url("leavers"), {"undo": "", "turn": 2}).status_code == 404
    assert everything_stored() == stored


def test_a_roster_keeps_tempers_even_of_a_unit_that_it_moves():
    campaign, _west, _gm = famine(army("Host", "0205", troops("Van", -3, 2)))
    rows = f"West,Host,0205,Van,{FOOT},25,1", f"West,New,0205,Wing,{FOOT},30,1"
    import_roster(act(campaign), sheet(*rows))
    assert [a.units[0].temper for a in load_armies(campaign, 1)] == [Temper(-3), Temper(2)]


def test_a_scenarios_loyalty_has_limits():
    with pytest.raises(FaultyFile, match="loyalty"):
        famine(army("Host", "0205", troops("Van", 11)))

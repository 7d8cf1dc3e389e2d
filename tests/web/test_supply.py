import pytest

from campaign.shelves import ESTATES
from rulebook.armies import Rations
from rulebook.hexes import Hex
from rulebook.realm.estates import Estate
from rulebook.realm.switches import Switches
from sunset.desk import hosts
from sunset.desk.switches import set_switches
from sunset.exchange.archive import export_campaign
from sunset.exchange.turn_json import turn_json
from sunset.turns.rewind import rewind
from tests.editor.support import seen
from tests.support import (
    Visitor,
    act,
    army,
    domain,
    found,
    play,
    scenario,
    scouts_get,
    stored_army,
    undone,
)
from tests.umpire.support import imported
from tests.web.reading import text


def valley(host="0109", foe="0140", supply=True, **more):
    """One column of grassland, with West's keep at its head."""
    west = domain(
        "West",
        "west",
        army("Host", host, **more),
        strongholds=[{"name": "Home", "hex": "0101"}],
    )
    east = domain(
        "East",
        "east",
        army("Foe", foe, stance="evasive"),
        hexes=[f"01{row}" for row in range(20, 41)],
        strongholds=[{"name": "Far", "hex": "0140"}],
    )
    land = {"columns": 1, "rows": 40, "terrain": "grassland"}
    campaign = found(scenario(west, east, map=land, options={"supply": supply}))
    campaign.key_salt = "one"
    campaign.save()
    return campaign, Visitor(campaign, "west", "West")


def preview(west, to, pace="normal"):
    return west.get("preview", west.key("Host"), waypoints=to, pace=pace)


def test_the_line_and_the_area_are_on_the_map():
    _campaign, west = valley()
    page = west.get("order", west.key("Host"))
    assert "Base: “Home”, line 8 of 16. 30 gp a week." in text(page)
    assert page.content.count(b'class="supply-line"') == page.content.count(b"supply-area") == 1


def test_with_supply_off_there_is_no_trace():
    campaign, west = valley("0130", supply=False)
    key = west.key("Host")
    assert "supplied" not in turn_json(play(campaign))["armies"][0]
    pages = [west.get("map"), west.get("rules"), west.get("order", key), west.get("sheet", key)]
    for page in (*pages, preview(west, "0135")):
        assert not any(word in text(page).lower() for word in ("supply", "hung", "forag"))
    assert west.get("supply", key).status_code == 404


@pytest.mark.parametrize(
    ("to", "warning"),
    [("0117", ""), ("0118", "week 1, in 0118."), ("0139", "week 1, in 0125.")],
)
def test_the_preview_warns_of_the_first_saturday_out_of_supply(to, warning):
    said = text(preview(valley()[1], to))
    assert ("Out of supply" in said) == bool(warning)
    assert warning in said


def test_the_forecast_counts_the_slowness_of_foraging():
    campaign, west = valley(foraging="requisition", route=["0139"])
    ESTATES.store(campaign, [Estate(2, 100)])
    said = text(preview(west, "0139"))
    assert "It will try to forage." in said
    for row in (25, 33):
        play(campaign)
        assert stored_army(campaign, "Host").hex == Hex(1, row)
    assert "week 3" in said
    assert "lived off the land in 0125" in text(west.get("turn", 1))
    assert "its speed is ×1/2" in text(west.get("sheet", west.key("Host")))


def test_s1_an_unseen_army_changes_no_plan_and_a_cut_has_no_place():
    before, after = [], []
    for foe in ("0140", "0103", "0106"):
        with undone(), scouts_get("failure"):
            campaign, west = valley(foe=foe)
            before.append((preview(west, "0112").content, text(west.get("map"))))
            play(campaign)
            after.append((text(west.get("turn", 1)), text(west.get("order", west.key("Host")))))
            gm = Visitor(campaign, "gm")
            for page in (gm.get("map"), gm.get("turn", 1)):
                assert (f"cut by: “Foe” (East), {foe}" in text(page)) == (foe != "0140")
    assert before[0] == before[1] == before[2]
    assert after[1] == after[2]
    assert "“Host” is hungry in 0109. Its supply line is cut." in after[1][0]


def test_a_reported_enemy_cuts_the_planned_line():
    campaign, west = valley(foe="0108")
    with scouts_get("major"):
        play(campaign)
    assert "The line to “Home” is cut by: East, 0108." in text(west.get("map"))


def test_hunger_forbids_a_forced_march_until_the_gm_or_the_switch_ends_it():
    campaign, west = valley("0130")
    assert [each["supplied"] for each in turn_json(play(campaign))["armies"]] == [False, True]
    order = {"waypoints": "0101", "pace": "forced", "stance": "evasive"}
    assert "cannot make a forced march" in text(west.post("order", west.key("Host"), **order))
    host = stored_army(campaign, "Host")
    details = hosts.Details(host.name, host.hex, host.stance, hungry_weeks=5)
    hosts.change_army(act(campaign), seen(campaign, "Host"), details)
    assert "hungry for 5 weeks" in text(west.get("armies"))
    set_switches(act(campaign), Switches())
    assert stored_army(campaign, "Host").rations == Rations()


def test_looting_through_a_turn_an_archive_and_a_rewind():
    campaign, west = valley("0130")
    ESTATES.store(campaign, [Estate(2, 10, requisitioned=340, requisitioned_on=1)])
    west.post("supply", west.key("Host"), foraging="loot")
    before = stored_army(campaign, "Host").rations, ESTATES.load(campaign)
    play(campaign)
    report = text(west.get("turn", 1))
    assert "Requisitioned: 10 gp. Looted: 20 gp; families ruined: 2." in report
    theirs = text(Visitor(campaign, "east", "East").get("turn", 1))
    assert "Troops of “West” looted your land in 0130. Families lost: 2." in theirs
    after = stored_army(campaign, "Host").rations, ESTATES.load(campaign)
    with undone():
        copy = imported(export_campaign(campaign.pk))
        assert (stored_army(copy, "Host").rations, ESTATES.load(copy)) == after
    rewind(campaign.pk, 1, "gm")
    assert (stored_army(campaign, "Host").rations, ESTATES.load(campaign)) == before != after

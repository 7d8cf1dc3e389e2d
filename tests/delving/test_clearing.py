"""A descent from the order to the treasure, however the battle ends."""

import pytest

from armies.store import load_armies
from battles import umpiring
from battles.models import Captive
from battles.realm import DUNGEONS
from campaign.ledger import balances
from campaign.models import LedgerLine
from rulebook import codec
from rulebook.realm.switches import Switches
from rulebook.terms import Quarters
from rulebook.verdicts import Verdict
from sunset.desk.switches import set_switches
from sunset.exchange.archive import export_campaign
from sunset.turns.rewind import rewind
from tests.delving.support import (
    DENIZENS,
    WEST,
    barrow,
    descend,
    dungeon_key,
    stored_dungeon,
)
from tests.support import (
    act,
    everything_stored,
    fight_out,
    play,
    scouts_get,
    step_in,
    stored_army,
    undone,
)
from tests.umpire.support import imported
from tests.web.reading import send, text

FOUND = "You found: 900 gp; “A crown”."


@pytest.fixture
def campaign():
    return barrow(options={"treasury": True})


def doors_known(campaign):
    return [door.name for door in stored_dungeon(campaign).entrances_known_to([WEST])]


def treasure_paid(campaign):
    lines = LedgerLine.objects.filter(domain__campaign=campaign, code="treasure")
    return [line.amount for line in lines.filter(domain__serial=WEST)]


def test_a_victory_gives_the_treasure_and_the_entrance_that_was_found(campaign, west, east, gm):
    page = text(west.get("dungeon", dungeon_key(campaign)))
    assert "Gate" in page
    assert not any(secret in page for secret in ("Well", "crown", "900", "Kobolds"))
    key = descend(west)
    step_in(campaign, key, umpiring.finish)
    assert (treasure_paid(campaign), doors_known(campaign)) == ([], ["Gate"])
    step_in(campaign, key, umpiring.publish)
    assert (treasure_paid(campaign), doors_known(campaign)) == ([900], ["Gate", "Well"])
    assert stored_dungeon(campaign).defenders(load_armies(campaign)) == []
    assert FOUND in text(west.get("inbox"))
    assert "“West” cleared “Barrow”, and found: 900 gp" in text(gm.get("inbox"))
    assert "A crown" in text(west.get("dungeon", dungeon_key(campaign)))
    assert "Barrow" not in text(east.get("inbox"))

    west.post("dungeon", dungeon_key(campaign), army=west.key("Host"))
    play(campaign)
    assert "Nobody defended “Barrow”. You found: no treasure." in text(west.get("turn", 2))
    assert treasure_paid(campaign) == [900]


def test_a_turn_that_winds_the_battle_up_an_archive_and_a_rewind(campaign, west):
    descend(west)
    before = DUNGEONS.load(campaign), balances(campaign)
    play(campaign)
    after = DUNGEONS.load(campaign), balances(campaign)
    assert (stored_dungeon(campaign).gold, treasure_paid(campaign)) == (0, [900])
    with undone():
        copy = imported(export_campaign(campaign.pk))
        assert (DUNGEONS.load(copy), balances(copy)) == after
        assert copy.domains.get(serial=DENIZENS).secret
    rewind(campaign.pk, 2, "gm")
    assert (DUNGEONS.load(campaign), balances(campaign)) == before
    assert stored_army(campaign, "Kobolds").quarters is Quarters.LAIR
    assert FOUND not in text(west.get("inbox"))


def test_with_the_treasury_off_the_gm_is_told_for_his_books(campaign, west, gm):
    set_switches(act(campaign), Switches())
    fight_out(campaign, descend(west))
    assert treasure_paid(campaign) == []
    assert FOUND in text(west.get("inbox"))
    assert "900 gp" in text(gm.get("inbox"))


@pytest.mark.parametrize(
    ("step", "paid"),
    [
        ((umpiring.enter_result, Verdict(WEST, {}, {})), [900]),
        ((umpiring.enter_result, Verdict(DENIZENS, {}, {})), []),
        ((umpiring.enter_result, Verdict(None, {}, {})), []),
        ((umpiring.void,), []),
    ],
    ids=["won", "lost", "drawn", "void"],
)
def test_only_a_win_at_the_table_clears_it(campaign, west, step, paid):
    step_in(campaign, descend(west), *step, "So it was")
    dungeon = stored_dungeon(campaign)
    assert treasure_paid(campaign) == paid
    assert dungeon.gold + sum(paid) == 900
    assert bool(dungeon.defenders(load_armies(campaign))) == (not paid)
    assert doors_known(campaign) == ["Gate"]
    assert stored_army(campaign, "Host").order.duty is None


def test_it_cannot_be_moved_stocked_or_removed_during_its_battle(campaign, west, gm):
    descend(west)
    page, before = gm.get("dungeon", dungeon_key(campaign)), everything_stored()
    stocking = {"stock": "", "type0": "orc-light-infantry"}
    for fields in ({"save": "", "hex": "0909"}, stocking, {"let_out": ""}, {"remove": ""}):
        assert "there is a battle in “Barrow”" in text(send(page, **fields))
    assert everything_stored() == before


def test_an_order_needs_a_known_entrance(campaign, west, east, gm):
    key = dungeon_key(campaign)
    assert east.get("dungeon", key).status_code == 404
    send(gm.get("dungeon", key), reveal="", **{f"{east.side}-0": "on"})
    refused = east.post("dungeon", key, army=east.key("Дружина"))
    assert "You know no entrance to “Barrow”." in text(refused)
    assert stored_army(campaign, "Дружина").order.duty is None


def test_the_best_of_scouts_learn_nothing_of_the_defenders(campaign, west):
    west.post("order", west.key("Host"), waypoints="0305", pace="normal", stance="offensive")
    with scouts_get("major"):
        play(campaign)
    assert stored_army(campaign, "Host").hex == stored_dungeon(campaign).hex
    pages = [west.get(route) for route in ("map", "reports", "diplomacy", "chronicle")]
    for page in (*pages, west.get("turn", 1), west.get("history", 1)):
        assert "Deep Folk" not in page.content.decode(), page.request["PATH_INFO"]


def test_a_captive_from_a_secret_domain_is_listed_under_its_name(campaign, west):
    folk, captor = (campaign.domains.get(serial=serial) for serial in (DENIZENS, WEST))
    chief = stored_army(campaign, "Kobolds").leader
    Captive.objects.create(
        owner=folk, captor=captor, serial=chief.serial, officer=codec.dump(chief)
    )
    assert "Deep Folk" in text(west.get("captives"))

"""A note to the GM, sent with an order."""

import pytest

from armies.orders import MAX_NOTE
from tests.support import play, stored_army
from tests.web.reading import send, text, typed

NOTE = "Burn the <b>mill</b> у реки"


def order(west, **fields):
    return send(west.get("order", west.key("Host")), **fields)


@pytest.mark.parametrize("fields", [{"waypoints": "0305"}, {"hold": ""}, {}], ids=str)
def test_the_gm_reads_it_before_the_turn_and_after(campaign, west, east, gm, fields):
    order(west, note=NOTE, **fields)
    assert typed(west.get("order", west.key("Host")), "note") == NOTE
    assert f"Note: {NOTE}" in text(gm.get("orders"))
    play(campaign)
    assert stored_army(campaign, "Host").order.note == ("" if "waypoints" in fields else NOTE)
    played = text(gm.get("turn", 1))
    assert f"Notes with the orders West Host {NOTE}" in played
    assert f"with the order of “Host” (West): {NOTE}" in played
    assert NOTE in text(west.get("chronicle"))
    assert NOTE not in text(east.get("chronicle"))


def test_a_long_march_carries_it_into_later_turns(campaign, west, gm):
    order(west, note=NOTE, waypoints="1212 0101 1212 0101")
    play(campaign)
    play(campaign)
    assert NOTE in text(gm.get("turn", 2))
    assert NOTE in text(gm.get("orders"))


def test_it_is_logged_once_and_can_be_cleared(campaign, west):
    order(west, note=NOTE, waypoints="0305")
    order(west, waypoints="0405")
    assert stored_army(campaign, "Host").order.note == NOTE
    order(west, note="")
    assert stored_army(campaign, "Host").order.note == ""
    assert campaign.edit_set.filter(code="order-note").count() == 1


@pytest.mark.parametrize("fields", [{"waypoints": "0305"}, {"hold": ""}], ids=str)
@pytest.mark.parametrize(
    ("note", "why"), [("n" * (MAX_NOTE + 1), "at most"), ("a\x00b", "Null")], ids=["long", "nul"]
)
def test_a_bad_note_saves_no_order_and_stays_in_the_box(campaign, west, fields, note, why):
    before = stored_army(campaign, "Host")
    answer = order(west, note=note, **fields)
    assert why in text(answer)
    assert typed(answer, "note") == note
    assert stored_army(campaign, "Host") == before

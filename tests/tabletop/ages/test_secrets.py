"""Two games that differ only in Blue's card and orders look the same to Red and to a watcher."""

import pytest

from accounts.people import account_named, set_preferences
from rulebook.tabletop.ages.ending import Concede
from rulebook.tabletop.ages.fielding import FieldArmy
from rulebook.tabletop.ages.omens import DECK, DrawOmen
from rulebook.tabletop.ages.orders import GiveOrders
from rulebook.tabletop.ages.sequence import Finish
from rulebook.tabletop.ages.state import Order
from tests.support import undone
from tests.tabletop.ages.staging import BOWS, army
from tests.tabletop.support import BLUE, RED, Phone, laid, state_of, take
from tests.web.transcripts import _whole, differences, fetch
from tests.web.visiting import Visit

pytestmark = pytest.mark.django_db

WORLDS = (("spades", 6, Order.ATTACK), ("hearts", 12, Order.WITHDRAW))
PAGES = ("ages-sheet", "ages-report", "table-log", "table-log-file")
STILL_PAGES = ("ages-reference", "table-seats", "table-values")


def stages(table, suit, rank, order):
    for actor in (RED, BLUE):
        take(table, FieldArmy(actor.side, actor.name, army([BOWS])), by=actor)
    take(table, DrawOmen(1, DECK.index(f"{suit}-{rank}")), by=BLUE)
    yield "drawn"
    take(table, DrawOmen(0, 1), by=RED)
    take(table, GiveOrders(1, (order,)), by=BLUE)
    yield "sealed"
    take(table, GiveOrders(1, (Order.HOLD,)), by=BLUE)
    take(table, GiveOrders(0, (Order.HOLD,)), by=RED)
    yield "revealed"
    take(table, Finish((0, 1)))
    yield "shooting"
    take(table, Finish((0, 1)))
    take(table, GiveOrders(1, (order,)), by=BLUE)
    take(table, Concede(0), by=RED)
    yield "over"


def visits(phone, stage):
    """Pages, and guesses at the first world's secrets from a page older than they are."""
    pages = (*PAGES, *STILL_PAGES) if stage == "sealed" else PAGES
    if stage == "revealed":
        step = phone.table.steps.latest("number").number
        yield Visit(phone.url("ages-sheet"), {"do": "undo", "step": step})
        return
    yield from (Visit(phone.url(route)) for route in pages)
    yield Visit(phone.url("ages-units") + "?unit=0-1")
    sheet = phone.url("ages-sheet")
    blue = {"side": 1, "version": 0, "moment": state_of(phone.table).moment}
    if stage == "drawn":
        yield Visit(sheet, {"do": "card", "suit": "spades", "rank": 6, **blue})
        yield Visit(sheet, {"do": "card", "suit": "spades", "rank": 6, **blue, "side": 0})
    if stage == "shooting":
        shot = {"do": "shoot", "unit": "0-1", "target": "1-1", "die": 6}
        yield Visit(phone.url("ages-units"), blue | shot | {"version": phone.table.version})
    if stage == "sealed":
        yield Visit(sheet, {"do": "orders", "order-0": "attack", **blue})
        yield Visit(sheet, {"do": "omen", "unit": "0-1", **blue})


def heard(world, name, language):
    found = {}
    with undone():
        table = laid("ages", key="a" * 16, seed="seed", token="token")
        table.seats.create(user=account_named("watcher"))
        table.seats.filter(side=0).update(referee=name == "west")
        phone = Phone(table, name)
        set_preferences(phone.user, language, "UTC")
        for stage in stages(table, *world):
            for visit in visits(phone, stage):
                answers = fetch(phone, visit)
                assert answers[-1].status_code == 200
                assert answers[-1]["Content-Language"] == language
                found[stage, repr(visit)] = "\n".join(map(_whole, answers))
            if name == "east":
                break
    return found


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", ["west", "watcher"])
def test_neither_the_enemy_though_he_referees_nor_a_watcher_can_tell(name, language, clock):
    assert differences(*(heard(world, name, language) for world in WORLDS)) == {}


def test_the_comparison_sees_a_secret_where_it_is_shown(clock):
    assert differences(*(heard(world, "east", "en") for world in WORLDS))


def test_the_comparison_reaches_a_request_to_undo_and_the_page_that_asks_for_dice(clock):
    pages = "".join(heard(WORLDS[0], "west", "en").values())
    assert "Red asks to undo step" in pages and "Your throw" in pages

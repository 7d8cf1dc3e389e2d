"""The game sheet, as people use it."""

import re

import pytest

from rulebook import codec
from rulebook.tabletop.ages.lists import Kind, Unit
from rulebook.tabletop.ages.state import Confidence, Disorder, Fate, Mark, Phase, Place
from tabletop.models import Roster
from tests.tabletop.ages.staging import B1, BOWS, FOOT, R1, army, contact, put, staged, unit
from tests.tabletop.support import Phone, laid, state_of
from tests.web import reading

pytestmark = pytest.mark.django_db


def seated(state, name="west"):
    return Phone(laid("ages", state=codec.dump(state)), name)


def text(answer):
    assert answer.status_code == 200
    return answer.content.decode()


def send(phone, route, do, **fields):
    answer = phone.post(route, do, **fields)
    assert answer.status_code == 302, answer.context["errors"]
    return state_of(phone.table)


def inputs(page, name):
    """Each input's value, and whether it is checked or disabled."""
    found = re.findall(rf'name="{name}" value="([^"]*)"([^>]*)>', page)
    return {value: "".join(re.findall("checked|disabled", rest)) for value, rest in found}


def test_two_phones_play_from_the_lists_to_the_report():
    table = laid("ages")
    red, blue = Phone(table, "west"), Phone(table, "east")
    assert "nothing to report" in text(red.get("ages-report"))
    record = codec.dump(army([Unit(Kind.PIKES, "<i>Tenth</i>"), BOWS]))
    own = Roster.objects.create(
        game="ages", name="Mine", owner=red.user, priced_by=red.user, record=record
    )
    assert blue.post("ages-sheet", "field", side=1, army=own.key).context["errors"]
    send(red, "ages-sheet", "field", side=0, army=own.key)
    send(blue, "ages-sheet", "field", side=1, army="republic")
    send(blue, "ages-sheet", "draw", side=1)
    send(red, "ages-sheet", "card", side=0, suit="spades", rank=2)
    send(red, "ages-sheet", "orders", side=0, **{"order-0": "attack"})
    send(blue, "ages-sheet", "orders", side=1, **{f"order-{n}": "hold" for n in range(3)})
    assert "Play the omen 2♠" in text(red.get("ages-units", unit="0-1"))
    send(red, "ages-units", "omen", side=0, unit="0-1")
    send(red, "ages-units", "move", deed="charge", unit="0-1", die=6)
    send(red, "ages-sheet", "finish", side=0)
    assert "Finish moving" not in text(red.get("ages-sheet"))
    send(blue, "ages-sheet", "finish", side=1)
    send(red, "ages-units", "shoot", unit="0-2", target="1-1", tick="1-1:cover", die=[6, 1, 2])
    send(blue, "ages-sheet", "finish", side=1)
    assert "not fought yet: R1" in text(red.get("ages-sheet"))
    send(blue, "ages-units", "melee", unit=["0-1", "1-1"], die=[1, 1, 1, 1, 1, 1, 1])
    assert send(red, "ages-units", "catch", unit="0-1", target="1-1").phase is Phase.TESTS
    assert "Corps confidence: Corps 1" in text(blue.get("ages-sheet"))
    send(red, "ages-sheet", "tests", side=0, tick="0-1:commander-near", die=4)
    assert send(blue, "ages-sheet", "tests", side=1, die=1).moment == "2.orders"
    send(red, "ages-sheet", "offer", stands="on")
    assert "Accept the draw" in text(blue.get("ages-sheet"))
    send(blue, "ages-sheet", "concede", side=1)
    answer = blue.get("ages-report")
    for line in ("Red wins with “Mine”: a narrow victory.", "✕ B1 Massed foot: destroyed", "2♠"):
        assert line in answer.context["report"].text
    assert "<i>Tenth" not in text(answer) + text(blue.get("ages-sheet"))


def test_a_neutral_referee_acts_for_both_sides_on_one_phone():
    state = staged(Phase.COMMAND)
    state.army(1).corps[0].leader.fate = Fate.LOST
    put(state, B1, disorder=Disorder.ROUTING)
    gm = seated(state, "gm")
    assert "Blue: Roll for orders" in text(gm.get("ages-sheet"))
    send(gm, "ages-sheet", "leaderless", side=1)
    assert send(gm, "ages-units", "lose", side=0, corps="").army(0).general.fate is Fate.LOST
    assert send(gm, "ages-sheet", "finish", side=[0, 1]).phase is Phase.TESTS
    send(gm, "ages-sheet", "concede", side=1)
    assert "Let them go" in text(gm.get("ages-sheet"))
    assert unit(send(gm, "ages-sheet", "pursue", chase="on", die=[6] * 15), B1).gone


def test_orders_that_a_corps_may_not_take_are_shut_and_a_refusal_keeps_the_rest():
    state = staged(Phase.ORDERS)
    state.army(0).corps[0].confidence = Confidence.TIRED
    red = seated(state)
    orders = {"order-0": "attack", "order-1": "withdraw"}
    page = text(red.post("ages-sheet", "orders", side=0, **orders))
    assert "a corps that is tired cannot take the order “Attack”" in page
    assert inputs(page, "order-0") == {"attack": "disabled", "hold": "checked", "withdraw": ""}
    assert inputs(page, "order-1")["withdraw"] == "checked"
    assert state_of(red.table) == state


def test_a_unit_is_offered_only_what_it_may_do_and_is_told_why_not_the_rest():
    state = staged(Phase.MOVEMENT)
    state.army(0).corps[0].confidence = Confidence.TIRED
    red = seated(state)
    page = text(red.get("ages-units", unit="0-1"))
    assert set(inputs(page, "deed")) == {"pass", "column", "manoeuvre"}
    assert "a corps that is tired may not attack" in page
    assert "Move, cm: <b>10</b> <span" in page and "Correct the unit" not in page
    assert not inputs(text(red.get("ages-units", unit="1-1")), "deed")


@pytest.mark.parametrize(
    ("name", "units", "targets", "why"),
    [
        ("west", ["0-1", "1-1"], {"1-1"}, ""),
        ("gm", ["0-1", "1-1"], {"0-1", "1-1"}, ""),
        ("west", ["0-1"], set(), "exactly one enemy"),
        ("west", ["0-2", "1-1"], set(), "only archers"),
    ],
)
def test_the_tapped_units_say_who_shoots_at_whom(name, units, targets, why):
    page = text(seated(staged(Phase.SHOOTING, [BOWS], [BOWS]), name).get("ages-units", unit=units))
    assert set(inputs(page, "target")) == targets
    assert why in page


def test_a_refused_melee_keeps_its_ticks_and_a_flank_charge_is_ticked_already():
    state = contact(blue=[FOOT, FOOT])
    unit(state, R1).marks.append(Mark.FLANKED)
    red, units = seated(state), ["0-1", "1-1", "1-2"]
    assert inputs(text(red.get("ages-units", unit=units)), "tick")["0-1:flank"] == "checked"
    ticks = ["1-1:general", "1-2:general"]
    fields = {"do": "melee", "moment": state.moment, "unit": units, "tick": ticks}
    page = text(red.client.post(red.url("ages-units") + "?unit=0-1&unit=1-1&unit=1-2", fields))
    assert "fights with only one unit" in page
    assert [value for value, checked in inputs(page, "tick").items() if checked] == ticks
    assert state_of(red.table) == state


def test_the_referee_corrects_a_unit_and_its_corps_from_how_they_stand():
    state = staged(Phase.MOVEMENT)
    put(state, B1, place=Place.DESTROYED)
    gm = seated(state, "gm")
    assert '"destroyed" selected' in text(gm.get("ages-units", unit="1-1"))
    reading.send(gm.get("ages-units", unit="1-1"), disorder="shaken", place="table")
    assert unit(state_of(gm.table), B1).standing
    reading.send(gm.get("ages-units", unit="1-1"), confidence="tired", order="withdraw")
    wing = state_of(gm.table).army(1).corps[0]
    assert (wing.confidence, wing.order) == (Confidence.TIRED, "withdraw")
    assert "The referee corrects B1 Massed foot: destroyed → on the table." in text(
        gm.get("table-log")
    )


def test_a_watcher_sees_the_armies_and_nothing_to_press():
    watcher = seated(staged(Phase.MOVEMENT), "watcher")
    watcher.table.seats.create(user=watcher.user)
    for page in (text(watcher.get("ages-sheet")), text(watcher.get("ages-units", unit="0-1"))):
        assert "R1" in page and not inputs(page, "do") and not inputs(page, "unit")


def test_the_reference_tells_the_authors_numbers_from_ours():
    charts = seated(staged(Phase.MOVEMENT)).get("ages-reference").context["reference"].charts
    rows = [row for each in charts.values() for chart in each for row in chart.rows]
    assert [(row.label, row.value) for row in rows if row.source != "ours"] == [("8", "3")]


FORMS = {
    "ages-sheet": "field draw card omen orders leaderless finish tests concede",
    "ages-units": "move shoot melee catch lose correct_unit correct_corps",
}
FIELDS = "army suit rank unit target tick deed corps order-0 disorder place confidence"


@pytest.mark.parametrize("begun", [False, True])
def test_odd_input_in_any_form_is_refused_and_changes_nothing(begun):
    gm = seated(staged(Phase.MOVEMENT, [FOOT]), "gm") if begun else Phone(laid("ages"), "gm")
    before = state_of(gm.table)
    for route, codes in FORMS.items():
        for at, do in enumerate(codes.split()):
            odd = dict.fromkeys(FIELDS.split(), ("9" * 30, "\x00", "-1")[at % 3])
            side = "2" if do in ("finish", "concede") else "0"
            assert gm.post(route, do, side=side, **odd).context["errors"], do
    assert state_of(gm.table) == before
    assert "Tap at least one unit" in text(gm.get("ages-units", unit=["0-99", "\x00"]))

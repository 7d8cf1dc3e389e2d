"""The GM reads a turn whole."""

import pytest

from rulebook.events import Scouted
from sunset.words.terms import signed, term
from tests.support import Visitor, army, division, domain, found, play, scenario, scouts_get
from tests.web.reading import send, text


@pytest.fixture
def campaign():
    def host(name, place, prefix, **more):
        parts = (division(f"{prefix} {part}") for part in ("van", "main", "rear"))
        return army(name, place, *parts, **more)

    return found(
        scenario(
            domain("West", "west", host("Host", "0505", "Red", stance="offensive")),
            domain("East", "east", host("Foe", "0506", "Blue", stance="evasive"), hexes=["0506"]),
        )
    )


def attack(campaign, luck):
    west = Visitor(campaign, "west", "West")
    send(west.get("order", west.key("Host")), waypoints="0506")
    with scouts_get(luck):
        play(campaign)


def test_every_roll_shows_its_dice_modifiers_and_result(campaign, gm):
    rolls = [event.roll for event in play(campaign).outcome.events if isinstance(event, Scouted)]
    page = text(gm.get("turn", 1))
    assert len(rolls) == 2
    for roll in rolls:
        modifiers = [f"{signed(v)} {term(name, 'modifier')}" for name, v in roll.modifiers.items()]
        line = [*map(str, roll.dice), *modifiers, f"= {roll.total}, {term(roll.result, 'result')}"]
        assert " ".join(line) in page
    assert "−2 size +1 distance +1 terrain −1 home ground" in page


def test_a_false_report_is_marked_for_the_gm_and_not_for_its_reader(campaign, west, east, gm):
    with scouts_get(lambda observer, _target: "catastrophe" if observer.domain == 1 else "major"):
        play(campaign)
    assert "Scouting rolls: 2. False reports: 1." in text(gm.get("turn", 1))
    lies = gm.get("turn", 1, only="false")
    assert [roll.observer.armies for roll in lies.context["page"]] == ["Host"]
    assert "Truth 0506; 180 men, 3 divisions" in text(lies)
    of_east = gm.get("turn", 1, observer=east.side)
    assert [roll.false for roll in of_east.context["page"]] == [False]
    read = text(west.get("turn", 1))
    assert "seen by the scouts of “Host”" in read
    assert "false" not in read


def test_a_meeting_shows_stances_awareness_type_and_who_starts_on_the_field(campaign, gm):
    attack(campaign, lambda observer, _target: "success" if observer.domain == 1 else "failure")
    page = text(gm.get("turn", 1))
    for words in (
        "Rear guard envelopment",
        "Only “West” was aware. Stances: offensive against evasive.",
        "Aware: its roll was marginal or better. It marched in.",
        "Unaware: its roll failed, and no recent report",
        "Starts on the field: Red van, Red main, Red rear",
        "Starts on the field: Blue rear Not yet on the field: Blue van, Blue main",
        "May not use: right flank.",
        "0505 → 0506",
    ):
        assert words in page


def test_a_side_aware_by_an_earlier_report_is_said_to_be(campaign, gm):
    with scouts_get("success"):
        play(campaign)
    attack(campaign, "failure")
    why = "its roll failed, but a report placed this enemy in the region (Saturday, week 1)"
    assert why in text(gm.get("turn", 2))


def test_the_button_plays_the_turn_once_and_shows_it(campaign, gm):
    page = gm.get("clock")
    assert "Scouting rolls: 2." in text(send(page, keep="on"))
    assert "already been played" in text(send(page, keep="on"))
    assert campaign.turns.count() == 1

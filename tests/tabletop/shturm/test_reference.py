"""Distances and obstacles as the source gives them, and the reference that shows them."""

import pytest
from django.urls import reverse

from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Source
from rulebook.tabletop.shturm import distances
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.lists import Bonus, Man, Mount, Rank, Running
from rulebook.tabletop.shturm.obstacles import crossing
from sunset.knowledge.tabletop.shturm_objects import about_object
from sunset.knowledge.tabletop.shturm_reference import reference
from tests.tabletop.support import Phone, laid

BOOK = Book("shturm")
DECORATED = Man(1, Rank.SERGEANT, bonuses=[Bonus.MOVE, Bonus.COMMAND_DISTANCE])
DISTANCES = {
    "on foot": (distances.move(Man(1), BOOK), 10),
    "on horseback": (distances.move(Man(1, mount=Mount.HORSE), BOOK), 24),
    "an award adds 1 to a move": (distances.move(DECORATED, BOOK), 11),
    "command": (distances.command(Man(1, Rank.CAPTAIN)), 12),
    "one who has taken command": (distances.command(Man(1), commands=True), 12),
    "an award adds 1 to command": (distances.command(DECORATED), 13),
    "sight": (distances.sight(), 12),
    "a height adds 4": (distances.sight(on_a_height=True), 16),
}


@pytest.mark.parametrize("rule", DISTANCES)
def test_distances(rule):
    distance, inches = DISTANCES[rule]
    assert (distance.inches, distance.source) == (inches, Source.AUTHOR)


def test_only_an_officer_has_a_command_distance():
    assert distances.command(Man(1, Rank.JUNIOR)) is None


def test_the_move_on_skis_is_an_open_value():
    skier = Man(1, mount=Mount.SKIS)
    assert distances.move(skier, BOOK).source is Source.OURS
    entered = distances.move(skier, Book("shturm", {"shturm.move.skis": "20"}))
    assert (entered.inches, entered.source) == (20, Source.ENTERED)


# Infantry, wheels, half-tracks, tracks, and a towed gun.
CROSSINGS = {
    "house": "by-the-door barred barred barred barred",
    "bunker": "by-the-door barred barred barred barred",
    "light-cover": "free barred barred barred barred",
    "trench": "free barred barred halts-at-the-edge barred",
    "hill": "if-allowed barred barred barred may-stand",
    "low-fence": "halts-beyond barred crushes crushes barred",
    "high-fence": "barred barred barred barred barred",
    "water": "no-fire" + " barred-unless-allowed" * 4,
    "wire": "barred barred barred crushes barred",
    "trees": "free barred barred barred barred",
}


@pytest.mark.parametrize("kind", CROSSINGS)
def test_what_each_object_stops(kind):
    movers = (None, Running.WHEELS, Running.HALF_TRACKS, Running.TRACKS, Running.TOWED)
    assert [crossing(Kind(kind), mover) for mover in movers] == CROSSINGS[kind].split()


def test_the_reference_has_the_sources_numbers():
    found = reference(BOOK)
    ranges, moves = ([each.value for each in section.figures] for section in found.measures)
    assert ranges == ["12", "6", "12", "+4", "1", "2"]
    assert moves == ["10", "24", "14", "2", "12", "16", "24"]
    assert [" ".join(span for span, _meaning in test.faces) for test in found.tests] == [
        "1–10 11–19 20",
        "1–10 11–20",
        "1–12 13–19 20",
        "1–10 11–17 18–19 20",
        "1–10 11–15 16–20",
    ]
    _numbers, armour, calibre = zip(*found.classes, strict=True)
    assert armour == ("0–5", "6–25", "26–50", "51–80", "81–100", "101–150", "151+")
    assert calibre == ("Machine gun", "15–30", "31–50", *armour[3:])


def test_no_radius_or_other_measure_of_harm_is_passed_off_as_the_authors():
    sections = reference(Book("shturm", {"shturm.radius.grenade": "7"})).harm
    assert {"radii", "pierce", "wounds"} <= {each.code for each in sections if each.figures}
    radii = [figure for section in sections for figure in section.figures]
    assert [each.value for each in radii if each.source is Source.ENTERED] == ["7"]
    assert {each.source for each in radii} == {Source.OURS, Source.ENTERED}


def test_every_kind_of_object_says_what_becomes_of_everyone():
    for kind in Kind:
        movers = ", ".join(each.movers for each in about_object(kind, BOOK).passages)
        assert len(movers.split(", ")) == 5


def test_a_class_7_cannon_against_a_bunker_is_not_passed_off_as_the_authors():
    assert not any("7" in arm for arm, _source in about_object(Kind.BUNKER, BOOK).harmed_by)
    arms = about_object(Kind.BUNKER, Book("shturm", {"shturm.ruling.class-seven": "yes"})).harmed_by
    assert ["7" in arm for arm, source in arms if source is not Source.AUTHOR] == [True]


def test_both_pages_say_where_the_source_ends(db):
    west = Phone(laid("shturm"), "west")
    for address in (reverse("shturm-reference"), west.url("shturm-table-reference")):
        page = west.client.get(address).text
        assert "ends before its chapters on the turn, orders and weapons" in page
        assert "Damage 6 kills everyone inside" in page
        assert 'class="whose ours"' in page

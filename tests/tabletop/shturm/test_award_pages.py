"""Characters and awards through their pages, and what becomes of them afterwards."""

import pytest
from django.urls import reverse

from accounts.people import account_named
from rulebook.tabletop.shturm.honours import Ground, Honour
from rulebook.tabletop.shturm.lists import Bonus, Rank
from rulebook.tabletop.shturm.state import Health
from sunset.knowledge.tabletop.characters import own_characters
from tabletop import characters, honours
from tabletop.models import Award, Character
from tabletop.playing import standing, undo
from tabletop.tables import delete_table, set_closed
from tests.tabletop.shturm.honours import (
    LEADER,
    TANKER,
    begun,
    character,
    decorate,
    field,
    finished,
    led_by,
    seen,
    text,
)
from tests.tabletop.support import REFEREE, Phone, laid, state_of

pytestmark = pytest.mark.django_db
LIST = "/tables/characters/"


def award(table, ground, by="gm", **fields):
    sent = {"man": f"0-{LEADER}", "ground": ground, **fields}
    return Phone(table, by).post("shturm-awards", "award", **sent)


def undo_last(table):
    undo(table.pk, REFEREE, standing(table).last().number)


def delete(table):
    set_closed(table.pk, table.owner, True)
    delete_table(table.pk, table.owner)


def page(hero):
    return reverse("shturm-character", args=[hero.key])


@pytest.fixture
def west():
    return Phone(None, "west").client


def test_a_character_is_made_promoted_retired_and_deleted(west):
    assert "Make one here" in text(west.get(LIST))
    for _twice in range(2):
        west.post(LIST, {"name": "<b>Pavlov", "rank": "sergeant"})
    hero = Character.objects.get()
    assert "Sergeant &lt;b&gt;Pavlov" in west.get(LIST).content.decode()
    assert 'name="rank" value="lieutenant">Promote' in text(west.get(page(hero)))
    west.post(page(hero), {"name": "Pavlov", "rank": "lieutenant"})
    west.post(page(hero), {"do": "retire"})
    assert (seen(hero).name, seen(hero).rank, seen(hero).retired) == ("Pavlov", "lieutenant", True)
    west.post(page(hero), {"do": "return"})
    assert not seen(hero).retired
    west.post(page(hero), {"do": "delete"})
    assert not Character.objects.exists()


def test_a_bad_character_is_refused_and_what_was_typed_is_kept(west, monkeypatch):
    character(name="Пётр")
    hero = character(name="Orlov")
    monkeypatch.setattr(characters, "MAX_CHARACTERS", 2)
    for url, name, rank, reason in [
        (LIST, "петр", "captain", "already have a character named"),
        (page(hero), "петр", "captain", "already have a character named"),
        (LIST, "x" * 81, "captain", "80 characters long at most"),
        (LIST, "a\tb", "captain", "cannot hold line breaks"),
        (LIST, "Third", "general", "no longer open"),
        (LIST, "Third", "captain", "as many characters as one account may: 2"),
    ]:
        shown = text(west.post(url, {"name": name, "rank": rank}))
        assert reason in shown and f'value="{name}"' in shown
    assert [each.name for each in own_characters(hero.owner)] == ["Orlov", "Пётр"]


def test_anothers_character_cannot_be_seen_or_changed(west):
    hero = character("east")
    assert west.get(page(hero)).status_code == 404
    assert west.post(page(hero), {"do": "delete"}).status_code == 404
    assert seen(hero).name == "Pavlov"


def test_a_recorded_ground_is_suggested_and_needs_nothing_but_its_choice(west):
    hero = character()
    table = finished(hero, Health.WOUNDED, wounded=True)
    suggested = text(Phone(table, "gm").get("shturm-awards")).split("Other bonuses")[0]
    assert 'value="wound">' in suggested and 'value="prisoner"' not in suggested
    assert award(table, "wound").status_code == 302
    assert seen(hero).honours == [Honour("", "gm", Ground.WOUND)]
    his = text(west.get(page(hero)))
    for words in (
        "Wound badge",
        "Given by gm · Friday night",
        "Survived a wound",
        ">won<",
        ">wounded<",
    ):
        assert words in his
    theirs = text(Phone(table, "east").get("shturm-awards"))
    assert "Wound badge" in theirs and 'name="ground"' not in theirs


def test_the_referees_word_is_asked_for_and_logged():
    hero = character()
    table = finished(hero, clashed=True)
    refused = text(award(table, "position", name="Red Star"))
    assert "attest that he took or held a position" in refused
    assert 'value="Red Star"' in refused and 'value="position" data-attest checked' in refused
    assert seen(hero).honours == []
    award(table, "position", name="Red Star", attested="on")
    assert seen(hero).honours == [Honour("Red Star", "gm", Ground.POSITION, attested=True)]
    assert "The referee attests that he took" in text(Phone(table, "east").get("table-log"))


def test_odd_awards_are_refused_with_their_reason():
    hero = character()
    table = finished(hero)
    for ground, fields, reason in [
        ("", {}, "Choose what the award is for"),
        ("glory", {}, "glory is not one of"),
        ("points", {"points": "many"}, "Enter a whole number"),
        ("points", {"points": "-1"}, "from 1 to 1000 points"),
        ("plain", {"man": "2-1"}, "Enter a valid value"),
        ("plain", {"man": "1-1"}, "Only a character"),
        ("plain", {"name": "x" * 81}, "80 characters long at most"),
        ("plain", {"by": "west"}, "Only the referee"),
    ]:
        assert reason in text(award(table, ground, **fields))
    assert not Award.objects.exists()


def test_a_bonus_is_given_once_across_tables_until_it_is_undone():
    hero = character()
    first, second = finished(hero, hand_to_hand=True), finished(hero, took_prisoner=True)
    award(first, "hand-to-hand")
    steps = second.steps.count()
    assert "each bonus is given only once" in text(award(second, "prisoner"))
    assert second.steps.count() == steps
    undo_last(first)
    assert seen(hero).bonuses == []
    award(second, "prisoner")
    assert seen(hero).bonuses == [Bonus.MOVE]


def test_plain_awards_and_prizes_repeat_but_a_form_sent_twice_does_not(monkeypatch):
    hero = character()
    table = finished(hero)
    version = table.version
    for _twice in range(2):
        award(table, "points", points=3, version=version)
    assert seen(hero).points == 3
    award(table, "points", points=3)
    award(table, "plain", points="left over")
    award(table, "plain")
    assert (seen(hero).points, len(seen(hero).awards), seen(hero).bonuses) == (6, 4, [])
    monkeypatch.setattr(honours, "MAX_AWARDS", 4)
    assert "as many awards as one character may: 4" in text(award(table, "plain"))


def test_death_costs_him_that_games_awards_and_nothing_else(west):
    hero = character()
    decorate(hero, "wound")
    table = finished(hero, Health.KILLED)
    assert "alive at the end of the battle" in text(award(table, "plain"))
    assert "he may fight again" in text(west.get(page(hero)))
    assert next(state_of(begun(hero)).forces[0].company.men()).bonuses == [Bonus.DEFENCE]


def test_what_stands_outlives_the_table_and_what_was_undone_does_not(west):
    hero = character()
    decorate(hero, points=5)
    table = finished(hero, Health.WOUNDED, spent=2, wounded=True)
    award(table, "wound")
    award(table, "points", points=7)
    undo_last(table)
    before = seen(hero)
    delete(table)
    assert seen(hero) == before
    assert (before.bonuses, before.points, before.games) == ([Bonus.DEFENCE], 3, 1)
    assert all(words in text(west.get(page(hero))) for words in (">won<", ">wounded<"))


def test_prize_points_come_back_from_a_table_deleted_before_its_game():
    hero = character()
    decorate(hero, points=5)
    table = laid("shturm")
    field(table, hero.owner, 0, led_by(hero), {hero.key: 5})
    assert seen(hero).points == 0
    delete(table)
    assert (seen(hero).points, seen(hero).games) == (5, 0)


def test_a_later_game_keeps_an_undone_award_and_spent_points_are_owed(west):
    hero = character()
    first = finished(hero, wounded=True)
    award(first, "wound")
    award(first, "points", points=4)
    second = begun(hero, spent=3)
    undo_last(first)
    undo_last(first)
    force = state_of(second).forces[0]
    assert (next(force.company.men()).bonuses, force.extra_points) == ([Bonus.DEFENCE], 3)
    assert (seen(hero).bonuses, seen(hero).points, seen(hero).owed) == ([], 0, 3)
    assert "pay that off: 3" in text(west.get(page(hero)))
    award(first, "points", points=5)
    assert (seen(hero).points, seen(hero).owed) == (2, 0)


def test_everyone_sees_what_a_character_brings_and_who_gave_it():
    hero = character()
    own = finished(hero, name="At home")
    own.seats.filter(user=hero.owner).update(referee=True)
    award(own, "position", by="west", attested="on", name="Hero")
    decorate(hero, points=2)
    table = laid("shturm")
    field(table, hero.owner, 0, led_by(hero), {hero.key: 2})
    east = Phone(table, "east")
    assert "Pavlov" not in text(east.get("shturm-awards"))
    field(table, east.user, 1, led_by())
    characters.delete_character(hero.owner, hero.key)
    shown = text(east.get("shturm-awards"))
    for words in ("Pavlov", "+1 to attack", "Given by west", "his own player", "Given by old-gm"):
        assert words in shown
    assert "At home" not in shown


def test_a_deleted_character_gets_no_award():
    hero = character()
    table = finished(hero)
    characters.delete_character(hero.owner, hero.key)
    assert "has deleted this character" in text(award(table, "plain"))


def test_a_survivor_is_made_a_character_and_awarded():
    table = finished(None, wounded=True)
    phone = Phone(table, "west")
    assert f'value="0-{TANKER}"' in text(phone.get("shturm-awards"))
    for man, reason in (("1-1", "Only that side"), ("0-99", "no such man")):
        refused = text(phone.post("shturm-awards", "naming", man=man, name="Orlov"))
        assert reason in refused and 'value="Orlov"' in refused
    referee = Phone(phone.table, "gm")
    taken = referee.post("shturm-awards", "naming", man=f"0-{LEADER}", name="Stolen")
    assert "Only that side's" in text(taken) and "Make a survivor" not in text(taken)
    phone.post("shturm-awards", "naming", man=f"0-{LEADER}", name="Orlov")
    assert "already" in text(phone.post("shturm-awards", "naming", man=f"0-{LEADER}", name="Twin"))
    award(table, "wound")
    (hero,) = own_characters(account_named("west"))
    assert (hero.name, hero.rank, hero.games) == ("Orlov", Rank.SERGEANT, 1)
    assert hero.bonuses == [Bonus.DEFENCE]

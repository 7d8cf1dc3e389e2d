"""Characters in the company builder."""

import pytest
from django.urls import reverse

from rulebook.tabletop.shturm.awards import man_of
from rulebook.tabletop.shturm.fielding import muster
from rulebook.tabletop.shturm.lists import Company, Rank
from sunset.knowledge.tabletop.rosters import own_roster
from tabletop.characters import change_character, delete_character, retire_character
from tabletop.models import Character
from tabletop.rosters import new_roster
from tests.tabletop.shturm.honours import LEADER, TANKER, character, decorate, led_by, text
from tests.tabletop.support import Phone

pytestmark = pytest.mark.django_db
SQUAD = 7


class Builder:
    def __init__(self, company):
        self.phone = Phone(None, "west")
        self.key = new_roster(self.phone.user, "shturm", "Guards", company).key
        self.url = reverse("shturm-list", args=[self.key])

    @property
    def roster(self):
        return own_roster(self.phone.user, self.key, Company)[0]

    def page(self, query=""):
        return text(self.phone.client.get(self.url + query))

    def save_leader(self, **fields):
        kit = {"rank": "sergeant", "weapons": "rifle", "place": SQUAD}
        sent = {"edition": self.roster.edition, **kit, **fields}
        return self.phone.client.post(f"{self.url}?form=man&part={LEADER}", sent)

    @property
    def leader(self):
        return man_of(muster("", self.roster.record), LEADER)


def test_a_man_becomes_one_of_my_characters_and_stops_being_him():
    hero, builder = character(name="P" * 60), Builder(led_by())
    decorate(hero, "victory")
    builder.save_leader(character=hero.key)
    leader = builder.leader
    assert (leader.name, leader.character, leader.bonuses) == (hero.name, hero.key, [])
    assert "of 101 CP" in builder.page()
    assert hero.key not in builder.page(f"?form=man&part={TANKER}")
    builder.save_leader(character="")
    assert (builder.leader.name, builder.leader.character) == ("", "")


def test_a_character_is_made_on_the_spot_and_only_with_the_list():
    builder = Builder(led_by())
    assert "A character needs a name" in text(builder.save_leader(character="new"))
    assert "the list has changed" in text(builder.save_leader(character="new", name="A", edition=9))
    builder.save_leader(character="new", name="Orlov")
    hero = Character.objects.get()
    assert (hero.name, hero.rank, builder.leader.character) == ("Orlov", "sergeant", hero.key)


def test_characters_who_cannot_be_this_man():
    tanker, retired = character(name="Tanker"), character(name="Old")
    retire_character(retired.owner, retired.key, True)
    builder = Builder(led_by(tanker=tanker))
    for hero in (tanker, retired, character("east")):
        assert "Choose a character of your own" in text(builder.save_leader(character=hero.key))
    captain = character(rank=Rank.CAPTAIN)
    assert "serves in his own rank" in text(builder.save_leader(character=captain.key))
    assert builder.roster.edition == 0


def test_a_list_follows_what_becomes_of_its_character():
    hero = character()
    builder = Builder(led_by(hero))
    change_character(hero.owner, hero.key, "Orlov", Rank.LIEUTENANT)
    assert "Orlov serves in his own rank (Lieutenant)" in builder.page()
    delete_character(hero.owner, hero.key)
    assert "this character has been deleted" in builder.page()

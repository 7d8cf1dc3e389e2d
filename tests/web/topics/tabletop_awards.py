"""East's characters, and the one that he has fielded while West has not, are secrets."""

from django.urls import reverse

from accounts.people import account_named
from rulebook.tabletop.shturm.lists import Rank
from tabletop.characters import new_character
from tabletop.models import Character
from tests.tabletop.shturm.honours import decorate, field, led_by
from tests.tabletop.support import laid
from tests.web.visiting import ACCOUNT, OWNER, Visit

TABLE, CHARACTER = "d7" * 8, "c7" * 8
ADMITS = {"shturm-characters": ACCOUNT, "shturm-character": OWNER, "shturm-awards": OWNER}


def furnish(campaign, other):
    Character.objects.create(
        key=CHARACTER, owner=account_named("west"), name="Pavlov", rank="captain"
    )
    table = laid("shturm", "Honours", key=TABLE, seed="honours", token="join-honours")
    hero = new_character(account_named("east"), "A secret hero" if other else "Kurt", Rank.SERGEANT)
    if other:
        decorate(hero, "wound", points=3)
    field(table, hero.owner, 1, led_by(hero), {hero.key: 2 if other else 0})


def parts(route, campaign):
    return {"table": TABLE, "character": CHARACTER} if route.name in ADMITS else None


def visits(west):
    yield Visit(reverse("shturm-characters"))
    yield Visit(reverse("shturm-character", args=[CHARACTER]))
    yield Visit(reverse("shturm-awards", args=[TABLE]))

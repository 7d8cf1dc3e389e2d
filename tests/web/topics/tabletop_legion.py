"""West and East each have a Three Ages army list. East's is his secret."""

from django.urls import reverse

from accounts.people import account_named
from rulebook import codec
from rulebook.tabletop.ages.samples import SAMPLES
from tabletop.models import Roster
from tests.web.visiting import OWNER, Visit

OWN, ENEMY = "1e" * 8, "2e" * 8
ADMITS = {"ages-list": OWNER}


def furnish(campaign, other):
    secret = "sassanids" if other else "britons"
    for key, name, sample in ((OWN, "west", "republic"), (ENEMY, "east", secret)):
        Roster.objects.create(
            key=key,
            game="ages",
            name=sample,
            owner=account_named(name),
            priced_by=account_named("gm"),
            record=codec.dump(SAMPLES[sample]()),
        )


def parts(route, campaign):
    return {"roster": OWN} if route.name == "ages-list" else None


def visits(west):
    yield Visit(reverse("ages-list", args=[OWN]) + "?panel=army-unit-0-0")
    yield Visit(reverse("ages-list", args=[ENEMY]))

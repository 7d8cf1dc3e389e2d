"""West writes a company. East's, which he may not see, differs between the worlds."""

from django.urls import reverse

from accounts.people import account_named
from rulebook.tabletop.shturm.samples import armoured_group, small_platoon
from tabletop.rosters import new_roster
from tests.web.visiting import OWNER, Visit

OWN, THEIRS = "c0" * 8, "c1" * 8
ADMITS = {"shturm-list": OWNER}


def furnish(campaign, other):
    companies = [("west", OWN, small_platoon())]
    if other:
        companies.append(("east", THEIRS, armoured_group()))
    for name, key, company in companies:
        roster = new_roster(account_named(name), "shturm", f"Company of {name}", company)
        roster.key = key
        roster.save()


def parts(route, campaign):
    return {"roster": OWN} if route.name == "shturm-list" else None


def visits(west):
    yield Visit(reverse("shturm-list", args=[OWN]))
    yield Visit(reverse("shturm-list", args=[THEIRS]))

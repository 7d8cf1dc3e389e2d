from django.urls import reverse

from accounts.models import Feed
from accounts.people import account_named
from tests.web.visiting import ACCOUNT, ANYBODY, BEARER, Visit

PUBLIC = {"clock-health"}
ADMITS = {"clock-health": ANYBODY, "calendar-address": ACCOUNT, "calendar": BEARER}
TOKEN = "wests-calendar"


def parts(route, campaign):
    return {"token": TOKEN} if route.name == "calendar" else None


def furnish(campaign, other):
    Feed.objects.update_or_create(user=account_named("west"), defaults={"token": TOKEN})


def visits(west):
    yield Visit(reverse("calendar", args=[TOKEN]))
    yield Visit(reverse("calendar-address"), {"open": ""})

from django.urls import reverse

from accounts.models import Feed
from accounts.people import account_named
from tests.web.visiting import Visit

PUBLIC = {"clock-health"}
TOKEN = "wests-calendar"


def furnish(campaign, other):
    Feed.objects.update_or_create(user=account_named("west"), defaults={"token": TOKEN})


def visits(west):
    yield Visit(reverse("calendar", args=[TOKEN]))
    yield Visit(reverse("calendar-address"), {"open": ""})

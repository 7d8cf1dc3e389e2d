from django.urls import reverse

from accounts.people import account_named
from sunset.post.models import Channel
from tests.web.visiting import ACCOUNT, BEARER, NO_KEY, Visit

GM_ONLY = {"gm:group-channels"}
PUBLIC = {"confirm-mail"}
ADMITS = {"channels": ACCOUNT, "confirm-mail": BEARER}


def visits(west):
    page = reverse("channels")
    return [Visit(page), Visit(page, {"channel": NO_KEY, "remove": ""})]


def parts(route, campaign):
    return {"token": NO_KEY} if route.name == "confirm-mail" else None


def furnish_later(campaign, other):
    """Another's dead channel, and the group's, are not West's business."""
    if other:
        dead = {"kind": "telegram", "address": "1", "active": False, "halt": "dead"}
        Channel.objects.create(user=account_named("east"), label="East's", **dead)
        Channel.objects.create(campaign=campaign, label="The group's", **dead)

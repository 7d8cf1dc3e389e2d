"""Pressing the buttons of the Players page."""

import re

from django.test import Client

from tests.support import Visitor

NEWCOMER = {"name": "Ольга", "password": "a long road", "language": "en", "timezone": "UTC"}


def press(gm, bench, button, who=None, **fields):
    """`bench` is a domain's name, `gms` or `spectators`, and `who` the name of somebody on it."""
    campaign = gm.campaign
    domain = campaign.domains.filter(name=bench).first()
    if who:
        seat = campaign.seats.get(user__username=who, domain=domain)
        fields["seat"] = campaign.key("seat", seat.pk)
    key = campaign.key("domain", domain.serial) if domain else bench
    return gm.post("players", domain=key, **{button: ""}, **fields)


def invitation(gm, bench, button="invite", **fields):
    before = invitations_on(gm.get("players"))
    [url] = invitations_on(press(gm, bench, button, **fields)) - before
    return url


def invitations_on(page):
    return set(re.findall(r"/join/[\w-]+/", page.content.decode()))


def seated(gm, name, bench, button="invite", **fields):
    """Somebody who has accepted a new invitation, looking through its seat."""
    person = Visitor(gm.campaign, name)
    landed = person.client.post(invitation(gm, bench, button, **fields), follow=True)
    person.side = landed.context["frame"].side
    return person


def link_for(gm, bench, who):
    [url] = re.findall(r"/pass/[\w-]+/", press(gm, bench, "link", who).content.decode())
    return url


def come_in(url):
    client = Client()
    assert client.post(url, follow=True).status_code == 200
    return client

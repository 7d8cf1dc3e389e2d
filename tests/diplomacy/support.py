"""Dealing through the pages."""

from campaign.treaties import load_treaties
from tests.web.reading import Page, text

WEST, EAST, NORTH, WILDS = 1, 2, 3, 4


def key_of(visitor, serial):
    return visitor.campaign.key("domain", serial)


def propose(visitor, to, pact):
    return visitor.post("diplomacy", to=key_of(visitor, to), propose=pact)


def button(visitor, name):
    """The one such button on the diplomacy page as it is now, to be pressed now or later."""
    form = Page(visitor.get("diplomacy")).form_with(name)
    return lambda: visitor.client.post(
        visitor.url("diplomacy"), form.values | {name: ""}, follow=True
    )


def agree(first, second, pact):
    first.post("diplomacy", to=second.side, propose=pact)
    button(second, "accept")()


def pacts(campaign):
    return dict(load_treaties(campaign).pacts)


def inbox(visitor):
    return text(visitor.get("inbox"))

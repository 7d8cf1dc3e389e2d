"""One request that a player makes."""

from typing import NamedTuple
from urllib.parse import urlencode

NO_KEY = "0" * 16

# Whom a route outside a campaign's sides admits.
ANYBODY, ACCOUNT, HOST = "anybody", "any account", "the host"
OWNER = "its owner"
"""The address names something of one person's or one campaign's."""
BEARER = "the bearer"
"""The address holds a secret token, and whoever has that comes in."""


class Visit(NamedTuple):
    url: str
    fields: dict | None = None
    """Given, the visit is a POST."""

    def make(self, client, **options):
        if self.fields is None:
            return client.get(self.url, **options)
        return client.post(self.url, self.fields, **options)


def get(west, route, *args, **query):
    return Visit(f"{west.url(route, *args)}?{urlencode(query)}")


def post(west, route, *args, query=(), **fields):
    url = f"{west.url(route, *args)}?{urlencode(query)}"
    return Visit(url, {"turn": west.campaign.turn, **fields})

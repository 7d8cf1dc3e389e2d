"""One request that a player makes."""

from typing import NamedTuple
from urllib.parse import urlencode

NO_KEY = "0" * 16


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

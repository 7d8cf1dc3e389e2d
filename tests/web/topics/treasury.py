"""A domain's gold and its requests to recruit are its own secret."""

from tests.web.visiting import get

GM_ONLY = {"gm:switches"}


def visits(west):
    yield get(west, "realm")

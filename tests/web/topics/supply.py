"""West's supply lines are planned from what he knows, whoever truly stands on them."""

from dataclasses import replace

from sunset.desk.switches import set_switches
from tests.support import act
from tests.web.visiting import get, post


def furnish_later(campaign, other):
    gm = act(campaign)
    set_switches(gm, replace(campaign.switches, supply=True))
    campaign.refresh_from_db()


def visits(west):
    host, pickets = west.key("Host"), west.key("Pickets")
    yield get(west, "supply", pickets)
    yield post(west, "supply", host, foraging="loot")
    yield post(west, "supply", host, foraging="beg")
    yield get(west, "preview", pickets, waypoints="0503 2903", pace="normal")

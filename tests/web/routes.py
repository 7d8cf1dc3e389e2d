"""Everything that West can ask the site for, and the routes that are not for players.

A new route must be visited in `visits`, or be named in `GM_ONLY`, `HOST_ONLY` or `PUBLIC`.
"""

from dataclasses import asdict
from typing import NamedTuple

from django.urls import URLResolver, get_resolver, reverse

from armies.models import Report
from battles.models import Battle
from battles.store import battle_key
from rulebook.armies import SERIALS_PER_DOMAIN
from rulebook.plans import Plan
from tests.support import stored_army
from tests.web.topics import gathered
from tests.web.visiting import NO_KEY, Visit, get, post
from tests.web.worlds import EAST, FAR_FIELD, NORTH, SECRET_HEXES, WEST, WILDS

GM_ONLY = {
    *("gm:orders", "gm:turn", "gm:battles", "gm:battle", "gm:players"),
    *("gm:terms", "gm:amend", "gm:table", "gm:void"),
    *("gm:clock", "gm:extend", "gm:pause", "gm:run", "officers"),
}
GM_ONLY = GM_ONLY.union(*gathered("GM_ONLY"))
HOST_ONLY = {"invite-gm", "take-gm-seat", "site-status"}
PUBLIC = {"sign-in", "sign-out", "link", "join", "set-language", "health", "demo-scenario"}
PUBLIC = PUBLIC.union(*gathered("PUBLIC"))
"""These read nothing of a game but the names on an invitation."""

PLAN = {name: str(value) for name, value in asdict(Plan()).items() if name != "posts"}


class Route(NamedTuple):
    name: str
    pattern: str

    @property
    def label(self):
        """Its name, told apart from a domain's route of the same name."""
        return f"gm:{self.name}" if "<gm:side>" in self.pattern else self.name


def every_route(resolver=None, prefix=""):
    for entry in (resolver or get_resolver()).url_patterns:
        pattern = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from every_route(entry, pattern)
        else:
            yield Route(entry.name, pattern)


def address(route, campaign, side):
    """An address of this route with real things in it: West's army, report or battle."""
    if "battles/<key:key>" in route.pattern:
        stage = {"dice": "published", "amend": "review"}.get(route.name, "deploying")
        key = (_west_battles(campaign, stage=stage) or _west_battles(campaign))[0]
    elif route.name == "report":
        key = _west_reports(campaign)[0]
    else:
        key = campaign.key("army", stored_army(campaign, "Host").serial)
    parts = {"slug": campaign.slug, "side": side, "number": 1, "key": key}
    for own_parts in gathered("parts"):
        parts |= own_parts(route, campaign) or {}
    return _filled(route, parts)


def site_address(route, **parts):
    """Of a route outside a campaign's sides. The keys of table games are made up unless given."""
    parts = dict.fromkeys(("table", "roster", "character"), NO_KEY) | {"game": "ages"} | parts
    return _filled(route, parts)


def _filled(route, parts):
    return reverse(route.name, kwargs={n: v for n, v in parts.items() if f":{n}>" in route.pattern})


def visits(west):
    """The same list in both worlds, since it is made from what West knows or could guess."""
    kinds = (_site, _reading, _orders, _regrouping, fighting, _supposing, guesses)
    return [visit for kind in (*kinds, *gathered("visits")) for visit in kind(west)]


def fighting(west):
    """Everything that has to do with West's battles."""
    for key in _west_battles(west.campaign):
        for name in ("battle", "pulse", "dice"):
            yield get(west, name, key)
    for key in _west_battles(west.campaign, closed_turn=None):
        yield post(west, "battle", key, moment=NO_KEY)
        yield post(west, "grip", key, grip="every")
    yield get(west, "captives")
    yield post(west, "captives", captive=NO_KEY, free="")


def guesses(west):
    """Things that are not West's to see, and that exist in one world, in both or in neither."""
    campaign = west.campaign
    for serial in (EAST * SERIALS_PER_DOMAIN + 1, NORTH * SERIALS_PER_DOMAIN + 1):
        yield get(west, "sheet", campaign.key("army", serial))
    yield post(west, "order", campaign.key("army", NORTH * SERIALS_PER_DOMAIN + 1), hold="")
    far = battle_key(campaign, 1, FAR_FIELD, EAST, WILDS)
    for name in ("battle", "pulse", "dice"):
        yield get(west, name, far)
    yield post(west, "battle", far, moment=NO_KEY)
    yield post(west, "grip", far, grip="plan")
    theirs = campaign.key("army", EAST * SERIALS_PER_DOMAIN + 1)
    yield get(west, "plan", theirs)
    yield get(west, "refit", theirs)
    yield get(west, "odds", army=theirs)
    yield get(west, "report", 1, campaign.key("report", NORTH, 1, 1))
    yield Visit(reverse("map", args=[campaign.slug, campaign.key("domain", NORTH)]))
    yield Visit(reverse("campaign", args=["elsewhere"]))


def _site(west):
    for name in ("campaigns", "new-campaign", "account"):
        yield Visit(reverse(name))
    yield Visit(reverse("home"))
    yield Visit(reverse("campaign", args=[west.campaign.slug]))
    yield Visit(reverse("adopt-zone"), {"timezone": "UTC"})


def _reading(west):
    campaign = west.campaign
    for name in ("map", "inbox", "rules", "troops", "armies", "reports"):
        yield get(west, name)
    for place in (*SECRET_HEXES, "1002", "1705", "Den"):
        yield get(west, "hex", at=place)
    yield post(west, "hex", query={"at": "0503"}, text="Who goes there?")
    for number in range(1, campaign.turn):
        yield get(west, "turn", number)
        yield get(west, "history", number)
    for key in _west_reports(campaign)[:2]:
        yield get(west, "report", 1, key)
    yield get(west, "reports", words="Veterans")
    yield get(west, "reports", words="east guard", order="size")
    yield get(west, "reports", order="detail")
    yield get(west, "reports", domain=campaign.key("domain", NORTH), order="oldest")


def _orders(west):
    host, guard = west.key("Host"), west.key("South Guard")
    through_lurkers = {"waypoints": "0503 0404 2903", "pace": "forced", "stance": "offensive"}
    yield get(west, "order", guard, to="1705")
    yield get(west, "preview", host, **through_lurkers)
    for stronghold in ("Den", "Bolthole"):
        yield get(west, "preview", host, **through_lurkers | {"waypoints": stronghold})
    yield post(west, "order", host, **through_lurkers)
    yield post(west, "order", host, **through_lurkers | {"waypoints": "0503 0101"})
    yield post(west, "order", guard, **through_lurkers, turn=99)
    yield post(west, "ready", ready="")
    yield get(west, "sheet", guard)
    yield post(west, "formation", host, stance="evasive")


def _regrouping(west):
    campaign, host = west.campaign, west.key("Host")
    army = stored_army(campaign, "Host")
    aide, unit = campaign.key("officer", army.staff[0].serial), army.units[0]
    lurkers = campaign.key("army", NORTH * SERIALS_PER_DOMAIN + 1)
    for name in ("formation", "rename", "split", "merge", "reorganise", "refit", "plan"):
        yield get(west, name, host)
    yield post(west, "rename", host, name="Taken")
    going = {campaign.key("unit", unit.serial): "on"}
    yield post(west, "split", host, name="Shadows", leader=aide, **going)
    yield post(west, "merge", host, other=lurkers, leader=aide)
    yield post(west, "reorganise", west.key("South Guard"), leader=aide)
    yield post(west, "refit", host, disband="", **going)
    yield post(west, "plan", host, **PLAN)


def _supposing(west):
    yield get(west, "odds")
    for key in _west_reports(west.campaign)[:1]:
        yield get(west, "odds", army=west.key("Host"), report=f"1-{key}")


def _west_battles(campaign, **lookups):
    fought = Battle.objects.filter(campaign=campaign, domains__serial=WEST, **lookups)
    return sorted(fought.values_list("key", flat=True))


def _west_reports(campaign):
    """The keys of the first turn's, the vaguest and the most exact first."""
    held = Report.objects.filter(reader__campaign=campaign, reader__serial=WEST, turn=1)
    ranked = sorted(held, key=lambda report: (report.sighting["level"], report.position))
    ranked[1:] = reversed(ranked[1:])
    return [campaign.key("report", WEST, 1, report.position) for report in ranked]

"""West's campaign with battles open, the pages that are his and his GM's, and the intruders."""

from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import timedelta
from urllib.parse import urlsplit

from django.test import Client
from django.urls import resolve, reverse
from django.utils import timezone

from accounts.links import issue_link
from accounts.models import Link, User
from accounts.people import account_named
from armies.store import load_armies
from battles.models import Captive
from battles.store import battle_key
from campaign.models import Campaign, Seat
from campaign.passes import issue_pass
from campaign.seats import invite
from campaign.uploads import keep_upload
from sunset.post.models import Channel, Pending
from sunset.upkeep import marks
from tabletop.models import Seat as TableSeat
from tabletop.models import Table
from tests.battles.support import war
from tests.drills.trespass.doors import ADMITS, is_site_route
from tests.drills.trespass.filling import ROSTER, entries
from tests.drills.trespass.forms import Sending, sendings
from tests.support import Visitor, found, scenario, undone
from tests.web.routes import GM_ONLY, Route, address, every_route
from tests.web.seating import come_in, link_for, press, seated
from tests.web.visiting import BEARER, HOST
from tests.web.worlds import NORTH, OUTPOST, WEST, WILDS, with_every_page

NAME = "The Hidden War"
WESTS_WORDS = ("North Guard", "South Guard", "Pickets", "Bolthole", "Something moved here")
WESTS_TABLE = "A private evening"
WESTS_CHANNELS = ("A private chat", "west@example.invalid")


@dataclass
class Intruder:
    name: str
    client: Client
    member: bool = False
    """He has a seat in the campaign."""
    homes: list = field(default_factory=list)
    """Sides that are his own, as (the campaign, the side)."""
    sampled: bool = False
    """In the short form he makes only one request at each of the campaign's routes."""


@dataclass
class Door:
    """A route, with real things in its address."""

    route: object
    side: str | None
    url: str
    forms: list = field(default_factory=list)


@contextmanager
def as_it_was(client):
    """Nothing that is done inside lasts, on the site or in this browser."""
    cookies = deepcopy(client.cookies)
    with undone():
        yield
    client.cookies = cookies


def door_name(url):
    """The label of its route, and its side."""
    match = resolve(urlsplit(url).path)
    return Route(match.url_name, match.route).label, match.kwargs.get("side")


class Scene:
    def __init__(self):
        self.campaign = with_every_page()
        Campaign.objects.filter(pk=self.campaign.pk).update(name=NAME)
        self.gm, self.west = Visitor(self.campaign, "gm"), Visitor(self.campaign, "west", "West")
        self.host = Visitor(found(scenario(slug="vacant", gm=None)), "host")
        User.objects.filter(username="host").update(is_host=True)
        marks.note(marks.SWEEP)
        self.upload = keep_upload(self.campaign, "roster", "Pickets.csv", ROSTER)
        west = self.campaign.domains.get(serial=WEST)
        Captive.objects.filter(owner__campaign=self.campaign).update(captor=west)
        self._clear_the_tables()
        self.intruders = list(self._intruders())
        self.tokens = {
            "link": issue_link(Link.Purpose.SIGN_IN, self.west.user),
            "join": invite(self.campaign.pk, WILDS).token,
            "pass": issue_pass(self.campaign, self.gm.user, self.west.user),
            "confirm-mail": self._channels(),
        }
        self.doors = [door for route in every_route() for door in self._doors(route)]
        for door in self.doors:
            if door.side is None and ADMITS[door.route.name] == BEARER:
                self.tokens[door.route.name] = resolve(door.url).kwargs["token"]
        self.secrets = {*WESTS_WORDS, *WESTS_CHANNELS, *self.tokens.values(), *self._wests_keys()}
        self.secrets.add(WESTS_TABLE)

    def _clear_the_tables(self):
        """East is an intruder, so somebody else takes his seat at the table games."""
        wests = Table.objects.filter(seats__user=self.west.user)
        seats = TableSeat.objects.filter(table__in=wests, user__username="east")
        seats.update(user=account_named("opponent"))
        wests.update(name=WESTS_TABLE)

    def _channels(self):
        """West's, the group's, and one that waits for its code, which is given."""
        west, later = self.west.user, timezone.now() + timedelta(days=1)
        for owner in ({"user": west}, {"campaign": self.campaign}):
            Channel.objects.create(kind="telegram", address="1", label="A private chat", **owner)
        mail = {"kind": "email", "address": "west@example.invalid", "code": "abc123" * 5}
        return Pending.objects.create(user=west, expires_at=later, **mail).code

    def _intruders(self):
        campaign, gm = self.campaign, self.gm
        yield Intruder("somebody signed out", Client())
        yield Intruder("a stranger", Visitor(campaign, "stranger").client)
        yield Intruder("the host", self.host.client)
        east, watcher = Visitor(campaign, "east", "East"), seated(gm, "watcher", "spectators")
        yield Intruder("another player", east.client, True, [(campaign, east.side)])
        yield Intruder("a spectator", watcher.client, True, [(campaign, "watch")])

        former = seated(gm, "former", "West", "share")
        friend = seated(gm, "friend", "West", "stand-in", until="2030-01-08")
        assert [each.get("map").status_code for each in (former, friend)] == [200, 200]
        press(gm, "West", "replace", "former")
        Seat.objects.filter(user=friend.user).update(until=timezone.now() - timedelta(seconds=1))
        yield Intruder("a replaced player", former.client, sampled=True)
        yield Intruder("an expired stand-in", friend.client, sampled=True)

        # West's player has a seat there too, so its GM can come in under his name.
        other = self.other = war(slug="another", gm="rival")
        rival, its_west = Visitor(other, "rival"), other.key("domain", WEST)
        yield Intruder("another GM", rival.client, False, [(other, "gm"), (other, its_west)])
        linked = come_in(link_for(rival, "West", "west"))
        yield Intruder("another GM's link", linked, False, [(other, its_west)], sampled=True)

    def _doors(self, route):
        if route.name in self.tokens:
            yield Door(route, None, reverse(route.name, args=[self.tokens[route.name]]))
        elif route.name == "take-gm-seat":
            yield Door(route, None, reverse(route.name, args=["vacant"]))
        elif is_site_route(route):
            yield Door(route, None, address(route, self.campaign, None))
        elif route.name == "remove-domain":  # West is in a battle, and cannot be removed.
            yield Door(route, "gm", self.gm.url(route.name, self.campaign.key("domain", NORTH)))
        else:
            yield from self._sided_doors(route)

    def _sided_doors(self, route):
        for side, kinds in (("gm", ("gm", "side")), (self.west.side, ("key", "side"))):
            if any(f"<{kind}:side>" in route.pattern for kind in kinds):
                yield Door(route, side, address(route, self.campaign, side))

    def _wests_keys(self):
        key = self.campaign.key
        yield self.private_battle
        for army in load_armies(self.campaign, WEST):
            yield key("army", army.serial)
            for kind in ("division", "unit", "officer"):
                yield from (key(kind, part.serial) for part in getattr(army, f"{kind}s"))

    @property
    def private_battle(self):
        """One of West's in which no other player fought."""
        return battle_key(self.campaign, 1, OUTPOST, WEST, WILDS)

    def owner_of(self, door):
        if door.side == "gm" or door.route.label in GM_ONLY:
            return self.gm.client
        admits = ADMITS[door.route.name] if door.side is None else None
        return {HOST: self.host.client, BEARER: Client()}.get(admits, self.west.client)

    def open_doors(self):
        """Its owner comes in at each, which shows that the address is real. Each form that he
        is shown is kept with the door to which it is sent."""
        by_route = {(door.route.label, door.side): door for door in self.doors}
        assert len(by_route) == len(self.doors), "Two routes have one name."
        for door in self.doors:
            client = self.owner_of(door)
            with as_it_was(client):
                page = client.get(door.url, {"at": "0303"}, follow=True)
                if page.status_code == 405:
                    page = client.post(door.url, follow=True)
            assert page.status_code in (200, 409), door.url
            for sending in sendings(page, f"{page.request['PATH_INFO']}?at=0303"):
                target = by_route.get(door_name(sending.url))
                if target and sending not in target.forms:
                    target.forms.append(sending)
        more = entries(self)
        for door in (door for door in self.doors if door.route.label in more):
            bare = Sending(door.url, "", {"turn": [str(self.campaign.turn)]})
            # The button "more" only adds rows to its form.
            first = next((form for form in door.forms if form.button != "more"), bare)
            entered = {name: [value] for name, value in more[door.route.label].items()}
            door.forms.append(first._replace(fields=first.fields | entered))

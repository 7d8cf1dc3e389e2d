"""Who is looking, and through whose eyes."""

from collections.abc import Callable, Hashable
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from django.db.models import QuerySet
from django.http import Http404

# Python 3.11's own has one lock for all instances, so requests would wait for each other's queries.
from django.utils.functional import cached_property

from accounts.models import User
from armies.store import load_armies
from battles.models import Battle
from campaign.locking import Act
from campaign.maps import land_of
from campaign.models import Campaign, Domain, Turn
from rulebook import codec
from rulebook.armies import Army
from rulebook.hexmap import HexMap
from rulebook.meetings import Meeting
from rulebook.tables import Rules
from rulebook.tabletop.bridge.homecoming import TableGame
from sunset.words import terms
from sunset.words.topics import Setting

T = TypeVar("T")

GM_SIDE = "gm"
WATCH_SIDE = "watch"
OPEN_BATTLE = (
    "key",
    "turn__number",
    "meeting",
    "stage",
    "held",
    "progress__waiting",
    "progress__over",
    "progress__called",
    "progress__table",
)


@dataclass(frozen=True)
class Banner:
    """What everybody knows of a domain."""

    key: str
    name: str
    colour: str


class OpenBattle(NamedTuple):
    key: str
    turn: int
    meeting: Meeting
    stage: str
    held: bool
    waiting: list[int]
    over: bool
    called: int | None
    table: TableGame | None

    @property
    def awaited(self) -> list[int]:
        """The domains whose choice it is waiting for."""
        sides = () if self.held else self.waiting
        return [self.called or self.meeting.sides[side].domain for side in sides]


class Viewer:
    """A person looking at a campaign as one domain or, if `domain` is None, as its GM.

    `side` is the part of the address that says which: the domain's key, `gm` or `watch`.
    A spectator is `watching`. His `domain` is not stored and owns nothing, so that whatever is
    filtered by it leaves only what is public. It is not among `domains` or `banners`.

    Lists and choices are made from `domains` or, with the removed ones, from `listed`. `standing`
    and `banners` have the secret domains too, for naming one that he has come upon.
    """

    past: Turn | None = None
    """The turn whose rules and map he is looking at, if not today's."""

    def __init__(self, user: User, slug: str, side: str) -> None:
        self.user = user
        self.slug = slug
        self.side = side
        self._load()

    def refresh(self) -> None:
        """Forget what has been read, because the game has moved on."""
        for name, member in vars(Viewer).items():
            if isinstance(member, cached_property):
                vars(self).pop(name, None)
        self._load()

    def _load(self) -> None:
        mine = self.user.seat_set.filter(campaign__slug=self.slug)
        seats = list(mine.select_related("campaign"))
        if not seats or self.user.confined_to not in (None, seats[0].campaign_id):
            raise Http404
        self.campaign: Campaign = seats[0].campaign
        self.is_gm = any(seat.is_gm for seat in seats)
        ever = list(self.campaign.domains.all())
        self.standing = {domain.serial: domain for domain in ever if not domain.removed}
        self.banners = {
            domain.serial: Banner(self.key("domain", domain.serial), domain.name, domain.colour)
            for domain in ever
        }
        held = {seat.domain_id for seat in seats}
        self.open_domains = [d for d in self.standing.values() if self.is_gm or d.pk in held]
        sides = {self.banners[domain.serial].key: domain for domain in self.open_domains}
        if None in held:
            sides[WATCH_SIDE] = Domain(pk=0, campaign=self.campaign, serial=0, last_serial=0)
        self.watching = self.side == WATCH_SIDE
        if self.side not in sides and not (self.side == GM_SIDE and self.is_gm):
            raise Http404
        self.domain: Domain | None = sides.get(self.side)
        self.is_player = self.domain is not None and self.domain.pk in held
        listed = [d for d in ever if self.domain in (None, d) or not d.is_veiled]
        self.domains = {domain.serial: domain for domain in listed if not domain.removed}
        self.listed = [self.banners[domain.serial] for domain in listed]

    @property
    def keeps_notes(self) -> bool:
        """A GM's link might be in the GM's own hands, so it does not open private notes."""
        return not self.watching and self.user.confined_to is None

    def act(self, turn: int) -> Act:
        if self.watching:
            raise Http404
        domain = self.domain.serial if self.domain else None
        return Act(self.campaign.pk, turn, self.user.username, domain, self.is_player)

    def key(self, kind: str, *numbers: int) -> str:
        return self.campaign.key(kind, *numbers)

    def day_name(self, day: int) -> str:
        return terms.day_name(day, self.campaign.first_week)

    def turn(self, number: int) -> Turn:
        turn = self.campaign.turns.filter(number=number).first()
        if turn is None:
            raise Http404
        return turn

    def at(self, turn: Turn) -> "Viewer":
        """The same viewer, with the rules and the map that this turn was played with."""
        if turn == self.past:
            return self
        then = copy(self)
        then.past = turn
        for name in ("land", "setting", "_past_rules", "_made"):
            vars(then).pop(name, None)
        return then

    @property
    def rules(self) -> Rules:
        return self._past_rules or self.campaign.rules

    @property
    def circumstances(self) -> Hashable:
        """For a `Memo`'s key: whose eyes these are, and all the public facts that words rest on."""
        campaign, eyes = self.campaign, self.domain.serial if self.domain else None
        calendar = campaign.day, campaign.pace, campaign.first_week
        ruling = repr([campaign.ruling, self.past and self.past.ruling, campaign.weather])
        return campaign.pk, campaign.key_salt, eyes, calendar, ruling, *self.banners.values()

    def once(self, make: Callable[["Viewer"], T]) -> T:
        """What `make` gives for him, kept until `refresh`."""
        if make not in self._made:
            self._made[make] = make(self)
        made: T = self._made[make]
        return made

    @cached_property
    def _made(self) -> dict[object, Any]:
        return {}

    @cached_property
    def _past_rules(self) -> Rules | None:
        return self.past.rules_with(self.campaign) if self.past else None

    @cached_property
    def land(self) -> HexMap:
        return land_of(self.past or self.campaign)

    @cached_property
    def setting(self) -> Setting:
        names = {serial: banner.name for serial, banner in self.banners.items()}
        return Setting(self.land, self.rules, names, self.campaign.first_week)

    @cached_property
    def armies(self) -> list[Army]:
        if self.watching:
            return []
        return load_armies(self.campaign, self.domain.serial if self.domain else None)

    @cached_property
    def played(self) -> set[int | None]:
        """The serials of the domains that have a player."""
        return set(self.campaign.seats.values_list("domain__serial", flat=True))

    @property
    def battles(self) -> QuerySet[Battle]:
        rows = Battle.objects.filter(campaign=self.campaign)
        return rows.filter(domains=self.domain) if self.domain else rows

    @cached_property
    def open_battles(self) -> list[OpenBattle]:
        rows = self.battles.filter(closed_turn=None).order_by("pk")
        return codec.load(list[OpenBattle], list(rows.values_list(*OPEN_BATTLE)))

    @cached_property
    def battle_of(self) -> dict[int, OpenBattle]:
        """The battle that holds an army, by the army's serial."""
        return {army: battle for battle in self.open_battles for army in battle.meeting.armies}

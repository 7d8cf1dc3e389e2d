"""The drawn field: each side's zones, and the units in them."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from rulebook.armies import Officer
from rulebook.battle.field import GONE, GOOD_ORDER
from rulebook.battle.log import Bearing, Picture, Stand
from rulebook.battle.setup import OFF_FIELD, POINTS, Troop
from sunset.knowledge.fighting.eyes import Eyes
from sunset.knowledge.fighting.sites import BatteryView, SiteView, batteries, footing, site_view
from sunset.knowledge.viewer import Banner


@dataclass(frozen=True)
class Chip:
    """An officer. An enemy's has no key, name or leadership."""

    key: str
    name: str
    leadership: int
    in_line: bool = False
    """He is the unit that he is shown on."""


@dataclass(frozen=True)
class Token:
    """A unit. An enemy's has no key and no division."""

    key: str
    name: str
    division: str
    division_key: str
    men: int
    br: Fraction
    """Where it stands."""
    ratings: tuple[Fraction, ...]
    """Its BR in each of the side's zones, if that differs between them."""
    traits: str
    cavalry: bool
    bearing: Bearing
    origin: int
    """The number of its zone before the orders being drafted."""
    officers: tuple[Chip, ...]

    @property
    def shaken(self) -> bool:
        return self.bearing not in GOOD_ORDER


@dataclass(frozen=True)
class ZoneView:
    number: int
    """Its place among those that the viewer knows."""
    name: str
    """Its kind, which says how it is drawn."""
    key: str
    title: str
    places: int | None
    """How many units it holds, where the ground says."""
    secret: bool
    """The attacker does not know of it."""
    denied: bool
    tokens: tuple[Token, ...]

    @property
    def br(self) -> Fraction:
        return sum((token.br for token in self.tokens), Fraction(0))


@dataclass(frozen=True)
class SideField:
    domain: Banner
    zones: tuple[ZoneView, ...]
    hidden: bool
    """It has not been shown yet."""
    gone: int
    site: SiteView | None
    footing: str
    batteries: tuple[BatteryView, ...]

    @property
    def has_front(self) -> bool:
        return any(zone.tokens for zone in self.zones[:-1])


def unit_key(eyes: Eyes, side: int, unit: int) -> str:
    return eyes.viewer.key("unit", eyes.host(side).troops[unit].serial)


def officer_key(eyes: Eyes, side: int, officer: int) -> str:
    return eyes.viewer.key("captain", eyes.host(side).domain, officer)


def field_view(eyes: Eyes, picture: Picture) -> tuple[SideField, ...]:
    """The viewer's own side first."""
    stands = eyes.zones.veil(picture).stands
    return tuple(side_field(eyes, side, stands[side], picture.round) for side in eyes.order)


def side_field(
    eyes: Eyes, side: int, stand: Stand, round: int, before: Stand | None = None
) -> SideField:
    host, known = eyes.host(side), eyes.knows(side)
    officers = [*(c.officer for c in host.captains), Officer.deputy(0, eyes.viewer.rules)]
    ground, keys = eyes.ground, eyes.zones.keys(side, round)
    numbers = {zone: number for number, zone in enumerate(keys)}
    tokens: dict[int, list[Token]] = {zone: [] for zone in keys}
    gone = 0
    for unit, (troop, zone) in enumerate(zip(host.troops, stand.zones, strict=True)):
        if zone == OFF_FIELD:
            continue
        if stand.bearings[unit] in GONE:
            gone += 1
            continue
        chips = (
            Chip(
                officer_key(eyes, side, n),
                eyes.officer_name(side, n),
                officers[n].leadership,
                host.in_line(n),
            )
            if known
            else Chip("", eyes.officer_name(side, n), 0, host.in_line(n))
            for n, mount in enumerate(stand.mounts)
            if mount == unit
        )
        ratings = [Fraction(ground.points(side, troop, each), POINTS) for each in keys]
        tokens[zone].append(
            Token(
                key=unit_key(eyes, side, unit) if known else "",
                name=eyes.troop_name(side, unit),
                division=eyes.place_in_division(side, unit) if known else "",
                division_key=eyes.viewer.key("division", troop.division.serial) if known else "",
                men=troop.men,
                br=ratings[numbers[zone]],
                ratings=tuple(ratings) if ground.enclosed and len(set(ratings)) > 1 else (),
                traits=_traits(troop),
                cavalry=troop.cavalry,
                bearing=stand.bearings[unit],
                origin=numbers.get((before or stand).zones[unit], OFF_FIELD),
                officers=tuple(chips),
            )
        )
    zones = tuple(
        ZoneView(
            number=numbers[zone],
            name=eyes.zones.kind(side, zone),
            key=key,
            title=eyes.zones.title(side, zone),
            places=ground.places(side, zone),
            secret=zone in eyes.zones.secret(round),
            denied=not round and zone in host.denied,
            tokens=tuple(tokens[zone]),
        )
        for zone, key in keys.items()
    )
    hidden = all(zone == OFF_FIELD for zone in stand.zones)
    engines = batteries(eyes, side) if known or not hidden else ()
    return SideField(
        eyes.banner(side), zones, hidden, gone, site_view(eyes), footing(eyes, side), engines
    )


def _traits(troop: Troop) -> str:
    traits = (
        (troop.cavalry, _("cavalry")),
        (troop.missile, _("missile")),
        (troop.loose, _("loose")),
    )
    return ", ".join(word for applies, word in traits if applies)

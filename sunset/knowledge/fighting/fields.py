"""The drawn field: four zones a side."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from rulebook.armies import Officer
from rulebook.battle.field import GONE, GOOD_ORDER
from rulebook.battle.log import Bearing, Picture, Stand
from rulebook.battle.setup import OFF_FIELD, RESERVE, ZONES, Troop
from sunset.knowledge.fighting.eyes import Eyes
from sunset.knowledge.viewer import Banner


@dataclass(frozen=True)
class Chip:
    """An officer. An enemy's has no key, name or leadership."""

    key: str
    name: str
    leadership: int


@dataclass(frozen=True)
class Token:
    """A unit. An enemy's has no key and no division."""

    key: str
    name: str
    division: str
    division_key: str
    men: int
    br: Fraction
    traits: str
    cavalry: bool
    bearing: Bearing
    origin: int
    """Its zone before the orders being drafted."""
    officers: tuple[Chip, ...]

    @property
    def shaken(self) -> bool:
        return self.bearing not in GOOD_ORDER


@dataclass(frozen=True)
class ZoneView:
    number: int
    name: str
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

    @property
    def has_front(self) -> bool:
        return any(zone.tokens for zone in self.zones[:RESERVE])


def unit_key(eyes: Eyes, side: int, unit: int) -> str:
    return eyes.viewer.key("unit", eyes.host(side).troops[unit].serial)


def officer_key(eyes: Eyes, side: int, officer: int) -> str:
    return eyes.viewer.key("captain", eyes.host(side).domain, officer)


def field_view(eyes: Eyes, picture: Picture) -> tuple[SideField, ...]:
    """The viewer's own side first."""
    return tuple(side_field(eyes, s, picture.stands[s], picture.round == 0) for s in eyes.order)


def side_field(
    eyes: Eyes, side: int, stand: Stand, deploying: bool, before: Stand | None = None
) -> SideField:
    host, known = eyes.host(side), eyes.knows(side)
    officers = [*(c.officer for c in host.captains), Officer.deputy(0, eyes.viewer.rules)]
    tokens: list[list[Token]] = [[] for _zone in ZONES]
    gone = 0
    for unit, (troop, zone) in enumerate(zip(host.troops, stand.zones, strict=True)):
        if zone == OFF_FIELD:
            continue
        if stand.bearings[unit] in GONE:
            gone += 1
            continue
        chips = (
            Chip(officer_key(eyes, side, n), eyes.officer_name(side, n), officers[n].leadership)
            if known
            else Chip("", eyes.officer_name(side, n), 0)
            for n, mount in enumerate(stand.mounts)
            if mount == unit
        )
        tokens[zone].append(
            Token(
                key=unit_key(eyes, side, unit) if known else "",
                name=eyes.troop_name(side, unit),
                division=eyes.place_in_division(side, unit) if known else "",
                division_key=eyes.viewer.key("division", troop.division.serial) if known else "",
                men=troop.men,
                br=troop.br,
                traits=_traits(troop),
                cavalry=troop.cavalry,
                bearing=stand.bearings[unit],
                origin=(before or stand).zones[unit],
                officers=tuple(chips),
            )
        )
    zones = tuple(
        ZoneView(number, name, deploying and number in host.denied, tuple(tokens[number]))
        for number, name in enumerate(ZONES)
    )
    hidden = all(zone == OFF_FIELD for zone in stand.zones)
    return SideField(eyes.banner(side), zones, hidden, gone)


def _traits(troop: Troop) -> str:
    traits = (
        (troop.cavalry, _("cavalry")),
        (troop.missile, _("missile")),
        (troop.loose, _("loose")),
    )
    return ", ".join(word for applies, word in traits if applies)

"""The viewer's own land, what he occupies, and what he has lost.

Of another's estate he is told only that he occupies it. Its families, its defenders' wages and
whether a stronghold still holds out would each tell of something that he has not seen.
"""

from dataclasses import dataclass

from django.http import Http404

from campaign.maps import owners_of
from rulebook.armies import Army
from rulebook.hexes import Hex
from rulebook.realm.conquest_table import Effort
from rulebook.realm.costs import monthly_wages
from rulebook.realm.estates import Estate, Pillage, Settled
from rulebook.realm.occupation import threshold
from rulebook.realm.pillage import hindrance
from rulebook.realm.provinces import extent, with_bare
from rulebook.terms import Quarters, Task
from sunset.knowledge.frontiers import stored_estates
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words.refusals import explain


@dataclass(frozen=True)
class Troops:
    key: str
    serial: int
    name: str
    men: int
    hex: str
    inside: bool
    pillaging: bool
    """It has the order, though it may still be on its way."""


@dataclass(frozen=True)
class OwnLand:
    land: Banner
    serial: int
    province: bool
    hexes: int
    families: int
    land_value: int
    settled: Settled
    family_gp: int
    threshold_gp: int
    defenders_gp: int
    """Of his own troops in it."""
    occupier: Banner | None
    effort: Effort
    pillage: Pillage | None
    hindrance: str
    """Why he cannot pillage it."""
    troops: tuple[Troops, ...]

    @property
    def pillagers(self) -> list[Troops]:
        return [each for each in self.troops if each.pillaging]


@dataclass(frozen=True)
class Plight:
    conqueror: Banner | None
    """Of his homeland."""
    occupied: tuple[tuple[Banner, Banner], ...]
    """His lands, each with its occupier."""


@dataclass(frozen=True)
class Lands:
    own: tuple[OwnLand, ...]
    occupying: tuple[Banner, ...]
    conqueror: Banner | None


def plight(viewer: Viewer) -> Plight | None:
    if viewer.domain is None or viewer.watching:
        return None
    estates, me, banners = viewer.once(stored_estates), viewer.domain.serial, viewer.banners
    return Plight(
        _conqueror(viewer, me),
        tuple(
            (banners[each.domain], banners[each.occupier])
            for each in estates
            if each.lord == me and each.occupier
        ),
    )


def lands(viewer: Viewer) -> Lands:
    assert viewer.domain
    me, owners = viewer.domain.serial, owners_of([viewer.domain])
    estates = with_bare(viewer.once(stored_estates), [me]).values()
    own = sorted((each for each in estates if each.lord == me), key=lambda e: e.domain != me)
    return Lands(
        own=tuple(_own(viewer, each, extent(each, own, owners)) for each in own),
        occupying=tuple(viewer.banners[each.domain] for each in estates if each.occupier == me),
        conqueror=_conqueror(viewer, me),
    )


def province(viewer: Viewer, key: str) -> OwnLand:
    for each in lands(viewer).own:
        if each.province and each.land.key == key:
            return each
    raise Http404


def _conqueror(viewer: Viewer, domain: int) -> Banner | None:
    found = (each.conqueror for each in viewer.once(stored_estates) if each.domain == domain)
    return viewer.banners.get(next(found, None) or 0)


def _own(viewer: Viewer, estate: Estate, hexes: frozenset[Hex]) -> OwnLand:
    rules = viewer.rules
    armies = [army for army in viewer.armies if army.quarters is not Quarters.LAIR]
    why = hindrance(estate, estate.lord)
    return OwnLand(
        land=viewer.banners[estate.domain],
        serial=estate.domain,
        province=estate.conqueror is not None,
        hexes=len(hexes),
        families=estate.families,
        land_value=estate.land_value,
        settled=estate.settled,
        family_gp=rules.conquest.occupation_gp[estate.settled],
        threshold_gp=threshold(estate, rules),
        defenders_gp=sum(monthly_wages(a.units, rules) for a in armies if a.hex in hexes),
        occupier=viewer.banners.get(estate.occupier or 0),
        effort=rules.conquest.effort(estate.families),
        pillage=estate.pillage,
        hindrance=explain(why) if why else "",
        troops=tuple(_troops(viewer, army, hexes) for army in armies),
    )


def _troops(viewer: Viewer, army: Army, hexes: frozenset[Hex]) -> Troops:
    duty = army.order.duty
    return Troops(
        key=viewer.key("army", army.serial),
        serial=army.serial,
        name=army.name,
        men=army.men,
        hex=viewer.land.name(army.hex),
        inside=army.hex in hexes,
        pillaging=duty is not None and duty.hex in hexes and Task.PILLAGE in duty.tasks,
    )

"""Which strongholds and sieges a viewer knows of, and his part in each."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils.functional import cached_property

from battles.realm import sieges_by_hex
from campaign.keeps import load_keeps
from campaign.treaties import load_treaties
from rulebook.armies import Army
from rulebook.hexes import Hex
from rulebook.realm import parties, walls
from rulebook.realm.sieges import BESIEGING, DEFENDING, Siege
from rulebook.realm.strongholds import Keep
from rulebook.realm.supply import is_shut_in
from rulebook.terms import Quarters, Task
from rulebook.treaties import Treaties
from sunset.knowledge.viewer import Banner, Viewer


class Part(StrEnum):
    UMPIRE = "umpire"
    DEFENDER = "defender"
    """Its lord, or an ally with troops inside."""
    BESIEGER = "besieger"
    FRIEND = "friend"
    """An ally of its lord. He hears that it is besieged, and no more."""
    STRANGER = "stranger"


@dataclass(frozen=True)
class Mark:
    name: str
    at: Hex
    hex: str
    owner: Banner
    hidden: bool
    part: Part
    garrisoned: bool
    """By the viewer's own troops, or for the GM by anybody's."""
    besieger: Banner | None
    blockaded: bool
    summons: bool
    """Its walls are down, and an army of the viewer's has yet to choose."""


class Survey:
    """Nothing is read until it is needed: most pages of most campaigns need none of it."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    @cached_property
    def sieges(self) -> dict[Hex, Siege]:
        return sieges_by_hex(self.viewer.campaign)

    @cached_property
    def treaties(self) -> Treaties:
        return load_treaties(self.viewer.campaign)

    @cached_property
    def keeps(self) -> dict[Hex, Keep]:
        """Those that he knows of."""
        own = self.viewer.domain
        return {
            keep.hex: keep
            for keep in load_keeps(self.viewer.campaign)
            if own is None
            or keep.hex in self.garrisons
            or parties.can_find(own.serial, keep, self.sieges.get(keep.hex))
        }

    @cached_property
    def garrisons(self) -> dict[Hex, list[Army]]:
        """His own."""
        found: dict[Hex, list[Army]] = {}
        for army in parties.garrison(self.viewer.armies):
            found.setdefault(army.hex, []).append(army)
        return found

    def part(self, keep: Keep) -> Part:
        own, siege = self.viewer.domain, self.sieges.get(keep.hex)
        if own is None:
            return Part.UMPIRE
        if own.serial == keep.domain:
            return Part.DEFENDER
        if parties.is_welcome(own.serial, keep, self.treaties):
            return Part.DEFENDER if keep.hex in self.garrisons else Part.FRIEND
        return Part.BESIEGER if siege and own.serial in siege.besiegers else Part.STRANGER

    def siege(self, keep: Keep) -> Siege | None:
        return None if self.part(keep) is Part.STRANGER else self.sieges.get(keep.hex)

    def mark(self, keep: Keep) -> Mark:
        viewer, siege, inside = self.viewer, self.siege(keep), self.garrisons.get(keep.hex, [])
        undecided = (
            army.serial not in viewer.battle_of
            and {Task.SALLY, Task.SURRENDER}.isdisjoint(army.tasks)
            for army in inside
        )
        return Mark(
            name=keep.name,
            at=keep.hex,
            hex=viewer.land.name(keep.hex),
            owner=viewer.banners[keep.domain],
            hidden=keep.hidden,
            part=self.part(keep),
            garrisoned=bool(inside),
            besieger=viewer.banners[siege.besieger] if siege else None,
            blockaded=bool(siege and siege.blockaded),
            summons=bool(siege) and not walls.shp(keep, viewer.rules) and any(undecided),
        )


def marks(viewer: Viewer) -> list[Mark]:
    survey = viewer.once(Survey)
    return [survey.mark(keep) for keep in survey.keeps.values()]


def besieged(viewer: Viewer) -> list[Mark]:
    return [mark for mark in marks(viewer) if mark.besieger] if viewer.once(Survey).sieges else []


def summonses(viewer: Viewer) -> tuple[str, ...]:
    """The hexes in which a domain must choose between a sally and surrender."""
    if viewer.domain is None or not viewer.once(Survey).garrisons:
        return ()
    return tuple(mark.hex for mark in besieged(viewer) if mark.summons)


def is_penned(viewer: Viewer, army: Army) -> bool:
    """A blockade keeps it from marching."""
    return army.quarters is Quarters.GARRISON and is_shut_in(army, viewer.once(Survey).sieges)


def post_of(viewer: Viewer, army: Army) -> str:
    """The hex of the stronghold that it was sent to, or is in. Empty if there is none."""
    duty, places = army.order.duty, []
    if duty and any(task in (*BESIEGING, *DEFENDING) for task in duty.tasks):
        places.append(duty.hex)
    if army.quarters is Quarters.GARRISON:
        places.append(army.hex)
    known = (place for place in places if place in viewer.once(Survey).keeps)
    return next(map(viewer.land.name, known), "")

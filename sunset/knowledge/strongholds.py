"""One stronghold as the viewer knows it. Each side has only its own part of a siege's figures."""

import math
from dataclasses import dataclass

from django.http import Http404

from rulebook.armies import Army
from rulebook.hexes import Hex
from rulebook.realm import parties, siegecraft, walls
from rulebook.realm.siege_orders import is_inside, open_tasks
from rulebook.realm.sieges import BESIEGING, DEFENDING, Siege
from rulebook.realm.strongholds import Keep, Material
from rulebook.terms import Quarters, Task
from sunset.knowledge import armies, siege_outlook
from sunset.knowledge.armies import ArmyView
from sunset.knowledge.siege_outlook import Larder, Reckoning, Trenches
from sunset.knowledge.sieges import Mark, Part, Survey, marks
from sunset.knowledge.viewer import Banner, Viewer


@dataclass(frozen=True)
class WallsView:
    material: Material
    on_rock: bool
    moat: bool
    shp: int
    full: int
    capacity: int
    places: int
    assault_places: int
    breaches: int
    mendable: int | None
    """For the defenders."""
    daily_damage: int
    next_breach: str
    """The day, at that rate. Like `fall`, it is empty if it will not come."""
    fall: str


@dataclass(frozen=True)
class SiegeView:
    days: int
    besiegers: tuple[Banner, ...]
    line_feet: int


@dataclass(frozen=True)
class Posted:
    """One of the viewer's armies, and what it could be ordered to do at the stronghold."""

    army: ArmyView
    units: int
    inside: bool
    tasks: tuple[Task, ...]
    options: tuple[Task, ...]


@dataclass(frozen=True)
class StrongholdPage:
    mark: Mark
    hostile: bool
    walls: WallsView | None
    siege: SiegeView | None
    ending: bool
    """Nobody can keep the siege up, so it ends as the next turn opens."""
    larder: Larder | None
    reckoning: Reckoning | None
    trenches: Trenches | None
    lacks: tuple[str, ...]
    posted: tuple[Posted, ...]
    """Those that are in its hex, or are ordered to it."""
    others: tuple[Posted, ...]
    """The nearest first."""
    battle: str | None


def listed(viewer: Viewer, near: Hex | None = None) -> list[Mark]:
    """The nearest first, if there is somewhere to be near."""
    return sorted(marks(viewer), key=lambda m: (near.distance(m.at) if near else 0, m.name, m.at))


def keep_named(viewer: Viewer, name: str) -> Keep:
    for place, keep in viewer.once(Survey).keeps.items():
        if viewer.land.name(place) == name:
            return keep
    raise Http404


def stronghold(viewer: Viewer, name: str) -> StrongholdPage:
    survey, keep = viewer.once(Survey), keep_named(viewer, name)
    mark, siege = survey.mark(keep), survey.siege(keep)
    within = mark.part in (Part.DEFENDER, Part.UMPIRE)
    without = mark.part in (Part.BESIEGER, Part.UMPIRE)
    guessing = mark.part is Part.BESIEGER
    own = [army for army in viewer.armies if army.quarters is not Quarters.LAIR]
    here = [army for army in own if army.hex == keep.hex or _tasks_at(army, keep)]
    away = sorted((a for a in own if a not in here), key=lambda a: a.hex.distance(keep.hex))
    sent = [(army, _tasks_at(army, keep)) for army in here]
    if siege and mark.part is Part.UMPIRE:
        sent = [pair for pair in sent if pair[0].domain in siege.besiegers]
    trenches = siege_outlook.trenches(viewer, keep, siege, sent) if siege and without else None
    # The besieger goes by his own orders, and the defender by the day before.
    daily = trenches.daily_shp if trenches else siege.battering if siege else 0
    foe = viewer.domain is not None and survey.treaties.opposed(viewer.domain.serial, keep.domain)
    return StrongholdPage(
        mark=mark,
        hostile=foe,
        walls=_walls(viewer, keep, siege, daily, within) if within or without else None,
        siege=_siege(viewer, siege) if siege and (within or without) else None,
        ending=bool(siege and _is_ending(viewer, keep, siege, here)),
        larder=siege_outlook.larder(viewer, keep, siege, parties.garrison(here))
        if within
        else None,
        reckoning=siege_outlook.reckoning(viewer, keep, siege) if siege and guessing else None,
        trenches=trenches,
        lacks=tuple(siege_outlook.lacks(viewer, trenches, sent)) if foe or trenches else (),
        posted=tuple(_posted(viewer, army, keep) for army in here),
        others=tuple(_posted(viewer, army, keep) for army in away) if viewer.domain else (),
        battle=next((b.key for b in viewer.open_battles if b.meeting.hex == keep.hex), None),
    )


def _is_ending(viewer: Viewer, keep: Keep, siege: Siege, own: list[Army]) -> bool:
    """A player goes by his own treaties and armies alone."""
    treaties = viewer.once(Survey).treaties
    present = [army for army in own if army.hex == keep.hex]
    if viewer.domain is None or siege.besiegers == (viewer.domain.serial,):
        return not parties.besiegers(keep, siege, present, treaties)
    return viewer.domain.serial == keep.domain and not any(
        treaties.opposed(keep.domain, each) for each in siege.besiegers
    )


def _tasks_at(army: Army, keep: Keep) -> tuple[Task, ...]:
    duty = army.order.duty
    given = duty.tasks if duty and duty.hex == keep.hex else ()
    return tuple(task for task in given if task in (*BESIEGING, *DEFENDING))


def _posted(viewer: Viewer, army: Army, keep: Keep) -> Posted:
    survey = viewer.once(Survey)
    options = open_tasks(army, keep, survey.siege(keep), survey.treaties, viewer.rules)
    view, inside = armies.view_of(viewer, army), is_inside(army, keep)
    return Posted(view, len(army.units), inside, _tasks_at(army, keep), options)


def _siege(viewer: Viewer, siege: Siege) -> SiegeView:
    return SiegeView(
        days=viewer.campaign.day - siege.since,
        besiegers=tuple(viewer.banners[domain] for domain in siege.besiegers),
        line_feet=siegecraft.line_feet(siege, viewer.rules),
    )


def _walls(viewer: Viewer, keep: Keep, siege: Siege | None, daily: int, within: bool) -> WallsView:
    rules, works = viewer.rules, keep.works
    field, left = walls.walls_of(keep, rules), walls.shp(keep, rules)
    to_breach = rules.siege.breach_shp - works.damage % rules.siege.breach_shp

    def day_of(shp: int) -> str:
        if not (daily and 0 < shp <= left):
            return ""
        return siege_outlook.in_days(viewer, math.ceil(shp / daily))

    return WallsView(
        material=works.material,
        on_rock=works.on_rock,
        moat=works.moat,
        shp=left,
        full=walls.full_shp(keep, rules),
        capacity=walls.capacity(keep, rules),
        places=field.places,
        assault_places=field.places + field.breach_places,
        breaches=field.breaches,
        mendable=siegecraft.mendable(keep, siege, rules) if within else None,
        daily_damage=daily if left else 0,
        next_breach=day_of(to_breach),
        fall=day_of(left),
    )

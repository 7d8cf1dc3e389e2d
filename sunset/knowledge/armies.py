"""The viewer's own armies: where they are and what they are doing."""

from dataclasses import dataclass, replace
from enum import StrEnum

from django.http import Http404
from django.utils.translation import gettext as _

from armies.orders import MAX_WAIT_DAYS, March, order_for
from rulebook import marching
from rulebook.armies import Army
from rulebook.days import days_of_turn, is_saturday
from rulebook.hexes import Hex
from rulebook.terms import MarchPace, Quarters, Stance, TurnPace
from sunset.knowledge.sieges import is_penned, post_of
from sunset.knowledge.supply import Shortfall, SupplyView, Victualler, quartermaster
from sunset.knowledge.viewer import Banner, Viewer
from sunset.memo import Memo
from sunset.words import terms


class Status(StrEnum):
    IDLE = "idle"
    HALTED = "halted"
    HOLDING = "holding"
    MARCHING = "marching"
    IN_BATTLE = "in-battle"

    @property
    def needs_orders(self) -> bool:
        return self in (Status.IDLE, Status.HALTED)


@dataclass(frozen=True)
class Step:
    at: Hex
    mark: str = ""
    """The day, on the last hex that the army enters that day."""
    later: bool = False
    """It falls after the coming turn."""


@dataclass(frozen=True)
class Route:
    start: Hex
    steps: tuple[Step, ...]
    waypoints: tuple[str, ...]
    miles: int
    arrival: str
    arrives_this_turn: bool
    turn_ends_in: str
    fatigue: int
    """On arrival."""
    shortfall: Shortfall | None = None


@dataclass(frozen=True)
class ArmyView:
    key: str
    serial: int
    """For calling the functions that change it. Pages show only `key`."""
    name: str
    domain: Banner
    at: Hex
    hex: str
    stance: Stance
    men: int
    status: Status
    doing: str
    fresh_order: bool
    """Given for the coming turn, and not standing from an earlier one."""
    route: Route | None
    pace: MarchPace
    start_day: int
    halt_on_sighting: bool
    note: str
    """To the GM, with its order."""
    battle: str | None
    hungry_weeks: int
    foraged: bool
    supply: SupplyView | None
    garrison: bool
    at_work: bool
    """It has orders in its hex, which a march or a hold would end."""
    penned: bool
    post: str
    """The hex of the stronghold that it is in or was sent to, if any."""


_routes = Memo[Route](20_000, lambda route: len(route.steps) + 20)
_start_days = Memo[tuple[tuple[int, str], ...]](3000, len)


def status_of(viewer: Viewer, army: Army) -> Status:
    order = army.order
    if army.serial in viewer.battle_of:
        return Status.IN_BATTLE
    if order.route:
        return Status.HALTED if order.halted else Status.MARCHING
    posted = order.hold or army.tasks or army.quarters is not Quarters.FIELD
    return Status.HOLDING if posted or viewer.campaign.ended else Status.IDLE


def own_army(viewer: Viewer, key: str) -> Army:
    for army in viewer.armies:
        if viewer.key("army", army.serial) == key:
            return army
    raise Http404


def army(viewer: Viewer, key: str) -> ArmyView:
    return view_of(viewer, own_army(viewer, key))


def banner_of(viewer: Viewer, key: str) -> Banner:
    return viewer.banners[own_army(viewer, key).domain]


def armies(viewer: Viewer) -> list[ArmyView]:
    return [view_of(viewer, army) for army in viewer.armies]


def preview(viewer: Viewer, key: str, march: March) -> Route:
    """The route that a march would take. Like the order itself, it ignores every unseen army."""
    own = own_army(viewer, key)
    return _route(viewer, replace(own, order=order_for(own, march, viewer.campaign)))


def supplied_area(viewer: Viewer, key: str) -> frozenset[Hex]:
    """Where the army would have a supply line, as far as the viewer knows."""
    own = own_army(viewer, key)
    master = quartermaster(viewer, own)
    return master.area(own) if master else frozenset()


def start_days(viewer: Viewer) -> tuple[tuple[int, str], ...]:
    """The days that an order may wait for."""
    days = range(viewer.campaign.day + 1, viewer.campaign.day + MAX_WAIT_DAYS + 1)
    key = days, viewer.campaign.first_week
    return _start_days.get(key, lambda: tuple((day, viewer.day_name(day)) for day in days))


def view_of(viewer: Viewer, army: Army) -> ArmyView:
    order, status = army.order, status_of(viewer, army)
    battle = viewer.battle_of.get(army.serial)
    # A route from before the meeting will be cleared when the battle is closed.
    doomed = battle is not None and order.given_turn <= battle.turn
    route = _route(viewer, army) if order.route and not doomed else None
    start_day = order.start_day if order.start_day > viewer.campaign.day else 0
    master = quartermaster(viewer, army)
    return ArmyView(
        key=viewer.key("army", army.serial),
        serial=army.serial,
        name=army.name,
        domain=viewer.banners[army.domain],
        at=army.hex,
        hex=viewer.land.name(army.hex),
        stance=army.stance,
        men=army.men,
        status=status,
        doing=_doing(viewer, army, status, route, start_day),
        fresh_order=order.given_turn == viewer.campaign.turn,
        route=route,
        pace=army.pace,
        start_day=start_day,
        halt_on_sighting=order.halt_on_sighting,
        note=order.note,
        battle=battle.key if battle else None,
        hungry_weeks=army.rations.hungry_weeks,
        foraged=army.rations.foraged,
        supply=master.view(army) if master else None,
        garrison=army.quarters is Quarters.GARRISON,
        at_work=bool(army.tasks),
        penned=is_penned(viewer, army),
        post=post_of(viewer, army),
    )


def _route(viewer: Viewer, army: Army) -> Route:
    master = quartermaster(viewer, army)
    key = viewer.circumstances, army, master and master.grounds(army)
    return _routes.get(key, lambda: _forecast(viewer, army, Victualler(master) if master else None))


def _forecast(viewer: Viewer, army: Army, victual: Victualler | None) -> Route:
    campaign, land, rules = viewer.campaign, viewer.land, viewer.rules
    arrivals, after = marching.forecast(army, campaign.day, land, rules, campaign.spells, victual)
    if victual and not is_saturday(arrivals[-1].day):
        victual(after, days_of_turn(arrivals[-1].day, TurnPace.WEEKLY)[-1])
    last_day = days_of_turn(campaign.day, TurnPace(campaign.pace))[-1]
    next_days = [*(arrival.day for arrival in arrivals[1:]), None]
    way = [army.hex, *army.order.route]
    return Route(
        start=army.hex,
        steps=tuple(
            Step(place, terms.weekday_mark(day) if day != next_day else "", day > last_day)
            for (day, place), next_day in zip(arrivals, next_days, strict=True)
        ),
        waypoints=tuple(map(land.name, army.order.waypoints)),
        miles=sum(land.miles(way[index], there, rules) for index, there in enumerate(way[1:])),
        arrival=viewer.day_name(arrivals[-1].day),
        arrives_this_turn=arrivals[-1].day <= last_day,
        turn_ends_in=land.name(way[sum(arrival.day <= last_day for arrival in arrivals)]),
        fatigue=after.condition.fatigue,
        shortfall=victual.shortfall if victual else None,
    )


def _doing(viewer: Viewer, army: Army, status: Status, route: Route | None, start_day: int) -> str:
    if route is None:
        if status is Status.IN_BATTLE:
            return _("In a battle.")
        if army.quarters is Quarters.LAIR:
            return _("Defends a dungeon.")
        if army.tasks:
            return _("Orders: %(tasks)s.") % {"tasks": terms.tasks(army.tasks)}
        if army.quarters is Quarters.GARRISON:
            return _("In garrison.")
        return _("Holding its ground.") if status is Status.HOLDING else _("No orders.")
    particulars = {"hex": route.waypoints[-1], "day": route.arrival}
    if status is Status.IN_BATTLE:
        return _("In a battle. Once it is published, marches to %(hex)s.") % particulars
    if status is Status.HALTED:
        return _("Halted by a sighting on its way to %(hex)s.") % particulars
    if is_penned(viewer, army):
        return _("Blockaded. Once it can get out, marches to %(hex)s.") % particulars
    if army.pace is MarchPace.FORCED:
        said = [_("Forced march to %(hex)s. Arrives: %(day)s.") % particulars]
    else:
        said = [_("Marching to %(hex)s. Arrives: %(day)s.") % particulars]
    if army.pace is not army.order.pace:
        said.append(_("Too hungry for its forced march."))
    if start_day:
        said.append(_("Starts: %(day)s.") % {"day": viewer.day_name(start_day)})
    if duty := army.order.duty:
        said.append(_("Then: %(tasks)s.") % {"tasks": terms.tasks(duty.tasks)})
    if army.order.halt_on_sighting:
        said.append(_("Halts on a sighting."))
    return " ".join(said)

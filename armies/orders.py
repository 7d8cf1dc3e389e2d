"""Orders: where an army marches, in what stance and in what marching order."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from armies.command import Command, in_command
from campaign.locking import Act
from campaign.log import record_edit
from campaign.maps import land_of
from campaign.models import Campaign
from campaign.prose import clean_prose
from rulebook.armies import Army, Order
from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from rulebook.roles import Roles, check_roles
from rulebook.routes import plan_march
from rulebook.terms import MarchPace, Quarters, Stance

MAX_WAIT_DAYS = 28
MAX_NOTE = 2000
NOTE_EDIT = "order-note"


@dataclass(frozen=True)
class March:
    """A march as a player asks for it."""

    waypoints: tuple[Hex, ...]
    pace: MarchPace = MarchPace.NORMAL
    start_day: int = 0
    halt_on_sighting: bool = False


def order_for(army: Army, march: March, campaign: Campaign) -> Order:
    """The order that this march would be, or a refusal. It stores nothing."""
    if army.quarters is Quarters.LAIR:
        raise Refusal("lair-stays", army=army.name)
    if march.start_day > campaign.day + MAX_WAIT_DAYS:
        raise Refusal("start-too-late", most=MAX_WAIT_DAYS)
    if army.hungry and march.pace is MarchPace.FORCED:
        raise Refusal("too-hungry-to-force", army=army.name)
    land, duty = land_of(campaign), army.order.duty
    plan = plan_march(army.hex, march.waypoints, land, campaign.rules)
    if not march.waypoints:
        raise Refusal("no-destination")
    if not plan.route:
        raise Refusal("already-there", hex=land.name(army.hex))
    return replace(
        plan,
        pace=march.pace,
        start_day=march.start_day,
        halt_on_sighting=march.halt_on_sighting,
        given_turn=campaign.turn,
        duty=duty if duty and duty.hex == plan.route[-1] else None,
    )


def order_march(act: Act, serial: int, march: March, stance: Stance, note: str = "") -> Army:
    with in_command(act) as command:
        army, land = command.army(serial), land_of(command.campaign)
        order = replace(order_for(army, march, command.campaign), note=clean_prose(note, MAX_NOTE))
        way = " → ".join(land.name(place) for place in order.waypoints)
        changed = replace(army, order=order, stance=stance)
        command.save("march", changed, way=way, pace=order.pace, stance=stance)
        _log_note(command, army, order)
    return changed


def order_hold(
    act: Act, serial: int, stance: Stance, note: str = "", keep_tasks: bool = False
) -> Army:
    """With `keep_tasks`, an army that is at work in its hex goes on with it."""
    with in_command(act) as command:
        army, note = command.army(serial), clean_prose(note, MAX_NOTE)
        working = keep_tasks and bool(army.tasks)
        order = army.order if working else Order(hold=True)
        order = replace(order, given_turn=command.campaign.turn, note=note)
        changed = replace(army, order=order, stance=stance)
        command.save("formation" if working else "hold", changed, stance=stance)
        _log_note(command, army, order)
    return changed


def _log_note(command: Command, army: Army, order: Order) -> None:
    """Once, however often the order that carries it is changed."""
    if order.note and order.note != army.order.note:
        said = {"domain": army.domain, "army": army.name, "note": order.note}
        record_edit(command.campaign, command.act.actor, NOTE_EDIT, public=False, **said)


def set_formation(act: Act, serial: int, stance: Stance, roles: Mapping[int, Roles]) -> None:
    """Set the stance, and each division's roles by its serial."""
    with in_command(act) as command:
        army = command.army(serial)
        divisions = tuple(replace(d, roles=roles.get(d.serial, d.roles)) for d in army.divisions)
        check_roles([division.roles for division in divisions], command.campaign.rules)
        command.save("formation", replace(army, stance=stance, divisions=divisions), stance=stance)

"""Ordering an army to do something in a hex, and to march there first."""

from collections.abc import Collection
from dataclasses import replace

from armies.command import Command
from armies.orders import March, order_for
from campaign.maps import land_of
from rulebook.armies import Army, Duty, Order
from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from rulebook.terms import Quarters, Task


def give_duty(command: Command, army: Army, place: Hex, tasks: Collection[Task]) -> Army:
    """The caller has checked that it can be done. A march that already ends there is kept."""
    campaign, order = command.campaign, army.order
    if army.quarters is Quarters.LAIR:
        raise Refusal("lair-stays", army=army.name)
    if place == army.hex:
        order = Order(note=order.note)
    elif order.route[-1:] != (place,):
        order = replace(order_for(army, March((place,)), campaign), note=order.note)
    duty = Duty(place, tuple(task for task in Task if task in tasks))
    changed = replace(army, order=replace(order, duty=duty, halted=False, given_turn=campaign.turn))
    command.save("duty", changed, hex=land_of(campaign).name(place), tasks=duty.tasks)
    return changed

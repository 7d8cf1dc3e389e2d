"""How one army marches, rests and tires. The turn and the route preview both use these steps."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from rulebook.armies import Army, Departure, Order
from rulebook.days import WEEK, is_saturday
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.tables import Rules
from rulebook.terms import Heading, MarchPace, Quarters
from rulebook.troops import round_half_up
from rulebook.weather import Spell, weather_at


@dataclass(frozen=True)
class Speed:
    slowest_type: str
    size_factor: Fraction
    miles_a_day: Fraction
    days_a_week: int


class Arrival(NamedTuple):
    day: int
    hex: Hex


def speed(army: Army, pace: MarchPace, rules: Rules) -> Speed:
    table, units = rules.marching, army.units
    slowest = min((rules.troops[unit.type] for unit in units), key=lambda t: t.miles_per_day)
    brigades = rules.count_as("brigade", len(units))
    factor = min(
        (large.speed for large in table.large_armies if brigades >= large.brigades),
        default=Fraction(1),
    )
    most = rules.siege.engine_miles if army.engines else math.inf
    miles = Fraction(min(slowest.miles_per_day * factor, most))
    if army.rations.foraged:
        miles *= rules.supply.foraging_speed
    if pace is MarchPace.FORCED:
        return Speed(slowest.key, factor, Fraction(min(miles * table.forced_speed, most)), WEEK)
    days = round_half_up(Fraction(WEEK * table.march_days, table.rest_window + 1))
    return Speed(slowest.key, factor, miles, min(WEEK, days))


def fatigue_penalty(army: Army, rules: Rules) -> int:
    """What fatigue adds to the army's attack throws: zero or less."""
    table = rules.marching
    return -min(army.condition.fatigue // table.fatigue_per_penalty, table.worst_fatigue_penalty)


def hunger_penalty(army: Army, rules: Rules) -> int:
    """What hunger adds to them."""
    return rules.supply.hungry_attack if army.hungry else 0


def marches_on(army: Army, day: int, rules: Rules) -> bool:
    """Whether its order and its need of rest have it march on `day`."""
    order, table = army.order, rules.marching
    if not order.route or order.halted or day < order.start_day:
        return False
    lately = sum(day - marched <= table.rest_window for marched in army.condition.marched_days)
    return army.pace is MarchPace.FORCED or lately < table.march_days


def set_out(army: Army, day: int, rules: Rules, spells: Sequence[Spell] = ()) -> Army:
    """Begin a day's march, with the day's miles added to those left over.

    The weather where it sets out holds for the whole day.
    """
    was, order, table = army.condition, army.order, rules.marching
    miles = speed(army, army.pace, rules).miles_a_day
    if spells:
        miles *= weather_at(spells, army.hex, day, rules).speed
    left_over = was.miles if was.toward == order.next_hex else 0
    condition = replace(
        was,
        marched_days=(*(d for d in was.marched_days if day - d < table.rest_window), day),
        fatigue=was.fatigue + (table.forced_fatigue if army.pace is MarchPace.FORCED else 0),
        toward=order.next_hex,
        miles=left_over + miles,
    )
    return replace(army, condition=condition)


def step(army: Army, day: int, land: HexMap, rules: Rules) -> Army | None:
    """The army in the next hex of its route, or None if today's miles do not reach it."""
    order, was = army.order, army.condition
    there = order.next_hex
    if there is None or was.miles < (cost := land.miles(army.hex, there, rules)):
        return None
    if len(order.route) == 1:
        order = Order(duty=order.duty, given_turn=order.given_turn) if order.duty else Order()
        miles = Fraction(0)
    else:
        waypoints = order.waypoints[1:] if order.waypoints[0] == there else order.waypoints
        order, miles = replace(order, route=order.route[1:], waypoints=waypoints), was.miles - cost
    trail = (*(left for left in was.trail if day - left.day < WEEK), Departure(day, army.hex))
    condition = replace(was, toward=order.next_hex, miles=miles, trail=trail)
    return replace(army, hex=there, order=order, condition=condition, quarters=Quarters.FIELD)


def stop(army: Army) -> Army:
    """Forfeit the miles marched toward the next hex."""
    return replace(army, condition=replace(army.condition, toward=None, miles=Fraction(0)))


def rest(army: Army, rules: Rules) -> Army:
    """A day without marching."""
    if army.condition.toward not in (None, army.order.next_hex):
        army = stop(army)
    if not army.condition.fatigue:
        return army
    fatigue = max(0, army.condition.fatigue - rules.marching.rest_recovery)
    return replace(army, condition=replace(army.condition, fatigue=fatigue))


def heading(army: Army, day: int) -> Heading:
    """Its direction of march over the week up to `day`; after a round trip, of its last step."""
    trail = [left.hex for left in army.condition.trail if day - left.day < WEEK]
    if not trail:
        return Heading.STILL
    return (trail[0] if trail[0] != army.hex else trail[-1]).heading_to(army.hex)


def forecast(
    army: Army,
    day: int,
    land: HexMap,
    rules: Rules,
    spells: Sequence[Spell] = (),
    victual: Callable[[Army, int], Army] | None = None,
) -> tuple[list[Arrival], Army]:
    """When it enters each hex of its route from `day` on if nothing stops it, and how it ends.

    `victual` stands in for each Saturday's check of its supply.
    """
    army = replace(army, order=replace(army.order, halted=False))
    arrivals = []
    while army.order.route:
        if marches_on(army, day, rules):
            army = set_out(army, day, rules, spells)
            while moved := step(army, day, land, rules):
                army = moved
                arrivals.append(Arrival(day, army.hex))
        else:
            army = rest(army, rules)
        if victual and is_saturday(day):
            army = victual(army, day)
        day += 1
    return arrivals, army

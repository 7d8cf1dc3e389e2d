"""Closing a battle: its losses and its retreat, whether fought here or at a real table."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rulebook import marching
from rulebook.armies import Army, Departure, Named, Officer, Order
from rulebook.hexes import Hex
from rulebook.meetings import Meeting, Side
from rulebook.organisation import changed_roles, formed
from rulebook.refit import with_strengths
from rulebook.refusal import Refusal
from rulebook.routes import plan_march
from rulebook.state import State
from rulebook.tables import Rules
from rulebook.terms import Quarters
from rulebook.ventures import with_ventures


@dataclass(frozen=True)
class Verdict:
    winner: int | None
    """The domain that commands a side, or None for a draw."""
    losses: Mapping[int, int]
    """Men lost, by the unit's serial."""
    retreats: Mapping[int, Hex | None]
    """By domain: a hex, or None to stay. A side left out retreats by the rules if it lost."""


@dataclass(frozen=True)
class Loss:
    army: Named
    division: Named
    unit: int
    type: str
    had: int
    lost: int


@dataclass(frozen=True)
class SideResult:
    domain: int
    losses: tuple[Loss, ...]
    retreat: Hex | None
    destroyed: tuple[Named, ...]
    """Armies with no man left."""
    mended: tuple[Named, ...]
    """Divisions whose roles had to change."""

    @property
    def men_lost(self) -> int:
        return sum(loss.lost for loss in self.losses)


@dataclass(frozen=True)
class BattleResult:
    winner: int | None
    sides: tuple[SideResult, ...]


def retreat_options(battle: Meeting, state: State) -> list[Hex]:
    return [place for place in battle.hex.neighbours() if state.land.is_land(place)]


def barred_hexes(battle: Meeting, side: Side, state: State) -> set[Hex]:
    """Those around the battle that hold an army opposed to any domain of the side."""
    around, ours = set(battle.hex.neighbours()), side.domains
    return {
        army.hex
        for army in state.armies
        if army.hex in around
        and army.domain not in ours
        and army.quarters is not Quarters.LAIR
        and any(state.treaties.opposed(army.domain, domain) for domain in ours)
    }


def has_sallied(battle: Meeting, side: Side, state: State) -> bool:
    """The side is a garrison that has come out. Beaten, it falls back inside."""
    serials = side.owners
    ours = (army for army in state.armies if army.serial in serials)
    return not battle.enclosed and {army.quarters for army in ours} == {Quarters.GARRISON}


def line_of_retreat(battle: Meeting, side: Side, state: State) -> Hex | None:
    """Back the way it came, else toward its own land, else to any hex free of opposing armies.

    From walls or a dungeon there is none: the attacker stays in the hex, and so must the defender.
    """
    if battle.enclosed or has_sallied(battle, side, state):
        return None
    held = barred_hexes(battle, side, state)
    free = [place for place in retreat_options(battle, state) if place not in held]
    if side.came_from in free:
        return side.came_from
    ours = side.domains
    home = [place for place, owner in state.owners.items() if owner in ours]
    enemy_came_from = [other.came_from for other in battle.sides if other is not side]

    def remoteness(place: Hex) -> tuple[int, bool]:
        return min(map(place.distance, home), default=0), place in enemy_came_from

    return min(free, key=remoteness, default=None)


def close_battle(
    battle: Meeting, turn: int, verdict: Verdict, state: State, rules: Rules
) -> tuple[BattleResult, list[Army]]:
    """The result, and what is left of the armies that fought. `turn` is the one they met in."""
    fought = {army.serial: army for army in state.armies if army.serial in battle.armies}
    if verdict.winner not in (None, *(side.domain for side in battle.sides)):
        raise Refusal("winner-not-in-battle")
    men = {unit.serial: unit.men for army in fought.values() for unit in army.units}
    for serial, lost in verdict.losses.items():
        if not 0 <= lost <= men.get(serial, 0):
            raise Refusal("impossible-loss", lost=lost, men=men.get(serial, 0))
    if battle.enclosed and verdict.winner == battle.sides[0].domain:
        verdict = _fallen(battle.sides[1], verdict, fought)
    results, survivors = [], []
    for side in battle.sides:
        before = [fought[part.army.serial] for part in side.contingents]
        after = _after_losses(before, verdict.losses, rules)
        if not after and verdict.winner == side.domain:
            raise Refusal("winner-destroyed")
        if verdict.winner not in (None, side.domain):
            after = [_beaten(army, battle) for army in after]
        retreat = _retreat(battle, side, verdict, state) if after else None
        # A garrison that came out to a relieving army does not follow it away.
        relief = any(army.quarters is Quarters.FIELD for army in before)
        for army in after:
            stays = relief and army.quarters is Quarters.GARRISON
            survivors.append(_released(army, None if stays else retreat, turn, state, rules))
        left = {army.serial for army in after}
        results.append(
            SideResult(
                domain=side.domain,
                losses=_losses(before, verdict.losses),
                retreat=retreat,
                destroyed=tuple(army.named for army in before if army.serial not in left),
                mended=tuple(division.named for division in changed_roles(before, after)),
            )
        )
    return BattleResult(verdict.winner, tuple(results)), survivors


def _fallen(defenders: Side, verdict: Verdict, armies: Mapping[int, Army]) -> Verdict:
    """Beaten defenders lose every man, unless the verdict says where they go."""
    if defenders.domain in verdict.retreats:
        return verdict
    all_men = {unit.serial: unit.men for army in defenders.owners for unit in armies[army].units}
    return replace(verdict, losses={**verdict.losses, **all_men})


def _beaten(army: Army, battle: Meeting) -> Army:
    """Defenders who are spared are put outside, and leave their engines."""
    if battle.enclosed and army.serial in battle.sides[1].owners:
        return replace(army, quarters=Quarters.FIELD, engines=())
    return army


def _losses(armies: Sequence[Army], lost: Mapping[int, int]) -> tuple[Loss, ...]:
    return tuple(
        Loss(army.named, division.named, unit.serial, unit.type, unit.men, lost[unit.serial])
        for army in armies
        for division in army.divisions
        for unit in division.units
        if lost.get(unit.serial)
    )


def _after_losses(armies: Sequence[Army], lost: Mapping[int, int], rules: Rules) -> list[Army]:
    """The officers of an army that is wiped out join the first of its domain that is not."""
    survivors: list[Army] = []
    stranded: defaultdict[int, list[Officer]] = defaultdict(list)
    for army in armies:
        men = {unit.serial: unit.men - lost.get(unit.serial, 0) for unit in army.units}
        if left := with_strengths(army, men, rules):
            survivors.append(left)
        else:
            stranded[army.domain] += army.officers
    for index, host in enumerate(survivors):
        if guests := stranded.pop(host.domain, None):
            staff = [*host.staff, *guests]
            joined = formed(host, host.divisions, host.leader, staff, rules)
            survivors[index] = with_ventures(joined, armies)
    return survivors


def _retreat(battle: Meeting, side: Side, verdict: Verdict, state: State) -> Hex | None:
    if side.domain in verdict.retreats:
        chosen = verdict.retreats[side.domain]
        if chosen is not None and chosen not in retreat_options(battle, state):
            raise Refusal("retreat-not-adjacent", hex=state.land.name(chosen))
        return chosen
    if verdict.winner in (None, side.domain) or battle.enclosed or has_sallied(battle, side, state):
        return None
    way_out = line_of_retreat(battle, side, state)
    if way_out is None:
        raise Refusal("nowhere-to-retreat")
    return way_out


def _released(army: Army, retreat: Hex | None, turn: int, state: State, rules: Rules) -> Army:
    """A route from before the meeting is cleared. One given since is replanned after a retreat."""
    order = army.order
    if order.given_turn <= turn and (order.route or retreat):
        order = Order()
    if retreat is None:
        return replace(army, order=order)
    if order.route:
        try:
            plan = plan_march(retreat, order.waypoints, state.land, rules)
        except Refusal:  # One hex more can make the route too long.
            plan = Order()
        order = replace(order, waypoints=plan.waypoints, route=plan.route) if plan.route else plan
    order = replace(order, duty=order.duty_from(retreat, order.route))
    trail = (*army.condition.trail, Departure(state.day - 1, army.hex))
    condition = replace(army.condition, trail=trail)
    gone = replace(army, hex=retreat, order=order, condition=condition, quarters=Quarters.FIELD)
    return marching.stop(gone)

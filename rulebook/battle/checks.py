"""Whether a person's answer is legal. A refusal names the rule that it breaks."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction

from rulebook.battle.choices import (
    Answer,
    Ask,
    Deployment,
    Exploits,
    Orders,
    Pick,
    Question,
    Stakes,
)
from rulebook.battle.combat import toughness
from rulebook.battle.field import GOOD_ORDER, Field, Wing
from rulebook.battle.setup import OFF_FIELD, POINTS, RESERVE, ZONES
from rulebook.refusal import Refusal


def check(field: Field, question: Question, answer: Answer) -> None:
    wing = field.wings[question.side]
    if question.ask is Ask.DEPLOY and isinstance(answer, Deployment):
        _check_deployment(field, wing, answer)
    elif question.ask is Ask.ORDERS and isinstance(answer, Orders):
        _check_orders(field, wing, answer, question.count)
    elif question.ask is Ask.STAKE:
        if not isinstance(answer, Stakes) or len(answer.halves) != len(question.options):
            raise Refusal("not-a-choice")
        for halves in answer.halves:
            check_stake(halves, question.count)
    elif field.foray and isinstance(answer, Exploits):
        if field.foray.after(answer.steps).acting:
            raise Refusal("not-a-choice")
    elif question.options and isinstance(answer, Pick):
        _check_pick(field, question, answer.chosen)
    else:
        raise Refusal("not-a-choice")


def check_stake(halves: int, most: int) -> None:
    if not 0 <= halves <= most:
        raise Refusal("stake-out-of-range", br=Fraction(most, 2))


def _check_deployment(field: Field, wing: Wing, deployment: Deployment) -> None:
    troops, captains, zones = wing.host.troops, wing.host.captains, deployment.zones
    if (len(zones), len(deployment.mounts)) != (len(troops), len(captains)):
        raise Refusal("not-a-choice")
    allowed = field.open_zones(wing.index)
    for troop, zone in zip(troops, zones, strict=True):
        if zone not in (allowed if troop.on_field else (OFF_FIELD,)):
            raise Refusal("not-on-the-field")
        if zone in wing.host.denied:
            raise Refusal("zone-denied", zone=ZONES[zone])
    for captain, unit in zip(captains, deployment.mounts, strict=True):
        free_to_ride = unit in range(len(troops)) and troops[captain.home].on_field
        if unit != captain.home and not (free_to_ride and troops[unit].on_field):
            raise Refusal("not-on-the-field")
    _check_heroes(wing, enumerate(deployment.mounts))
    front = [zone for zone in allowed[:-1] if field.ground.places(wing.index, zone) != 0]
    if front and not any(zone in front for zone in zones):
        raise Refusal("front-empty")
    posts = {officer: zones[unit] for officer, unit in enumerate(deployment.mounts)}
    for zone in allowed[:-1]:
        _check_room(field, wing, zone, zones.count(zone), posts)


def _check_orders(field: Field, wing: Wing, orders: Orders, most: int) -> None:
    present = {fighter.index: fighter for fighter in wing.on_field()}
    named = [*(unit for unit, _zone in orders.moves), *orders.regroup]
    riders = [officer for officer, _unit in orders.mounts]
    here = [officer for officer in range(len(wing.officers)) if wing.is_present(officer)]
    units = {*named, *(unit for _officer, unit in orders.mounts)}
    if not units <= present.keys() or not set(riders) <= set(here):
        raise Refusal("not-on-the-field")
    if orders.call not in (None, *(fighter.index for fighter in wing.waiting)):
        raise Refusal("not-a-choice")
    _check_heroes(wing, orders.mounts)
    allowed, part_of = field.open_zones(wing.index), field.ground.part_of
    for unit, zone in orders.moves:
        fighter = present[unit]
        if zone not in allowed or zone == fighter.zone:
            raise Refusal("not-a-choice")
        if fighter.bearing not in GOOD_ORDER:
            raise Refusal("shaken-cannot-move")
        sidestep = part_of(zone) == part_of(fighter.zone)
        if not (fighter.troop.cavalry or sidestep) and RESERVE not in (zone, fighter.zone):
            raise Refusal("foot-via-reserve")
    if any(present[unit].bearing in GOOD_ORDER for unit in orders.regroup):
        raise Refusal("not-a-choice")
    if len(set(named)) < len(named) or len(set(riders)) < len(riders):
        raise Refusal("not-a-choice")
    if len(named) > most:
        raise Refusal("too-many-moves", count=len(named), most=most)
    zones = {unit: fighter.zone for unit, fighter in present.items()} | dict(orders.moves)
    mounts = {n: fighter.index for fighter in present.values() for n in fighter.officers}
    posts = {officer: zones[unit] for officer, unit in (mounts | dict(orders.mounts)).items()}
    counts = Counter(zones.values())
    for zone in allowed[:-1]:
        # A zone that has lost its commander fights on, so long as it is not made worse.
        entered = any(to == zone for _unit, to in orders.moves)
        if entered or any(posts[officer] != zone for officer in wing.commanders(zone)):
            _check_room(field, wing, zone, counts[zone], posts)


def _check_heroes(wing: Wing, mounts: Iterable[tuple[int, int]]) -> None:
    for officer, unit in mounts:
        if wing.host.in_line(officer) and unit != wing.host.captains[officer].home:
            raise Refusal("hero-is-a-unit", officer=wing.officers[officer])


def _check_room(field: Field, wing: Wing, zone: int, count: int, posts: Mapping[int, int]) -> None:
    ground = field.ground
    if (places := ground.places(wing.index, zone)) is not None:
        if count > places and (entrance := ground.entrance(zone)):
            raise Refusal("entrance-overfull", name=entrance.name)
        if count > places:
            name = ground.name(wing.index, zone)
            raise Refusal("places-overfull", zone=name, count=count, most=places)
        return
    room = wing.room((officer for officer, post in posts.items() if post == zone), field.rules)
    if count and not room:
        raise Refusal("zone-needs-commander", zone=ZONES[zone])
    if count > room:
        raise Refusal("zone-overfull", zone=ZONES[zone], count=count, most=room)


def _check_pick(field: Field, question: Question, chosen: tuple[int, ...]) -> None:
    if len(set(chosen)) < len(chosen) or not set(chosen) <= set(question.options):
        raise Refusal("not-a-choice")
    if question.ask is Ask.LOSSES:
        fighters, needed = field.wings[question.side].fighters, question.count * POINTS
        values = [toughness(field, fighters[unit]) for unit in chosen]
        if sum(values) < needed:
            raise Refusal("losses-too-few", br=Fraction(sum(values), POINTS), hits=question.count)
        if sum(values) - min(values) >= needed:
            raise Refusal("losses-too-many", hits=question.count)
    elif question.ask is Ask.VICTIMS and len(chosen) != question.count:
        raise Refusal("wrong-number-caught", count=question.count)
    elif (question.ask is Ask.AIM and len(chosen) != 1) or (
        question.ask is Ask.LAST_STAND and len(chosen) > 1
    ):
        raise Refusal("not-a-choice")

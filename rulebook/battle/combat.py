"""The throws of a round, zone by zone, and the units that they cost."""

from collections.abc import Generator, Sequence
from typing import Any

from rulebook.battle.choices import Ask, Question
from rulebook.battle.field import DESTROYED, DISORDERED, Field, Fighter, Wing
from rulebook.battle.foraying import foray
from rulebook.battle.log import Attack, Revealed, Struck, Volley
from rulebook.battle.setup import POINTS, RESERVE
from rulebook.casts import cast
from rulebook.dice import Run

Steps = Generator[Sequence[Question], Sequence[Any], None]
"""A part of the battle: it yields questions, and is sent their answers in the same order."""

_MISSES = [bytes(range(needs)) for needs in range(257)]


def fight_zones(field: Field) -> Steps:
    attacker, defender = field.wings[field.attacker], field.wings[1 - field.attacker]
    runs = [field.run("attack", side, field.table.die) for side in (0, 1)]
    if field.unknown:
        _reveal(field, defender)
    for zone, faced in field.ground.clashes:
        facing = ((attacker, zone, defender, faced), (defender, faced, attacker, zone))
        for step in field.ground.steps:
            field.step = step
            if field.heroic and (lost := (yield from foray(field, zone, faced))):
                yield from _land(field, lost)
            blows = [
                (enemy, target, hits)
                for wing, own_zone, enemy, target in facing
                if wing.zones[own_zone]
                and (hits := _attack(field, wing, own_zone, enemy, target, runs[wing.index]))
            ]
            if blows:
                yield from _land(field, blows)


def _reveal(field: Field, defender: Wing) -> None:
    """Whoever stands at an unknown entrance strikes this round. It is revealed before any die
    is cast, so that no throw or question of the round hints at a place that is still secret."""
    found = sorted(zone for zone in field.unknown if defender.zones[zone])
    field.unknown = field.unknown.difference(found)
    if field.logged:
        field.log += (Revealed(field.round, zone) for zone in found)


def toughness(field: Field, fighter: Fighter) -> int:
    """The points of hits that losing this unit pays for."""
    if fighter.troop.loose and fighter.zone != RESERVE and field.step.falls_back:
        share = field.table.loose_share
        return fighter.points * share.numerator // share.denominator
    return fighter.points


def _attack(field: Field, wing: Wing, zone: int, enemy: Wing, target: int, run: Run) -> int:
    table, first_round = field.table, field.round == 1
    if first_round and wing.host.surprised:
        return 0
    step, needed, idle, _falls_back, engines = field.step
    groups: dict[int, int] = {}
    if not engines:
        for fighter in wing.zones[zone]:
            troop = fighter.troop
            if troop.missile is not idle:
                own = troop.fatigue + troop.hunger + fighter.footing
                if fighter.led:
                    own += table.with_officer
                groups[own] = groups.get(own, 0) + fighter.power
    elif wing.host.artillery:
        groups[0] = sum([battery.points for battery in wing.host.artillery])
    opposed = enemy.zones[target]
    if not groups or not (opposed or any(enemy.zones)):
        return 0
    open_zone = 0 if opposed else table.against_empty_zone
    surprise = table.against_surprised if first_round and enemy.host.surprised else 0
    ground = table.against_better_ground if enemy.host.edge.better_ground else 0
    granted, defence = wing.host.edge.attack, wing.defence
    base = needed - open_zone - surprise - ground - granted - defence
    # Each better group throws its own BR rounded down, and the worst throws what remains.
    throws = max(1, (sum(groups.values()) + POINTS // 2) // POINTS)
    worst, hits, volleys = min(groups), 0, []
    for own in sorted(groups, reverse=True):
        dice = run.take(throws if own == worst else groups[own] // POINTS)
        throws -= len(dice)
        needs = base - own
        hits += len(dice.translate(None, _MISSES[needs if needs > 0 else 0]))
        if field.logged and dice:
            named = {"empty-zone": open_zone, "surprise": surprise, "ground": ground, "gm": granted}
            named |= {"defending": defence} | _own_modifiers(field, wing.zones[zone], own)
            volleys.append(Volley(cast(run, dice), needs, {k: v for k, v in named.items() if v}))
    if field.logged:
        ratings = _ratings(_throwing(field, wing.zones[zone]))
        field.log.append(Attack(field.round, step, wing.index, zone, tuple(volleys), hits, ratings))
    return hits


def _throwing(field: Field, units: list[Fighter]) -> list[Fighter]:
    step = field.step
    return [] if step.engines else [unit for unit in units if unit.troop.missile is not step.idle]


def _own_modifiers(field: Field, units: list[Fighter], own: int) -> dict[str, int]:
    """What makes up a group's modifier, going by its first unit."""
    parts = (
        {
            "officer": field.table.with_officer * unit.led,
            "fatigue": unit.troop.fatigue,
            "hunger": unit.troop.hunger,
            "climbing": unit.footing,
        }
        for unit in _throwing(field, units)
    )
    return next((named for named in parts if sum(named.values()) == own), {})


def _ratings(units: list[Fighter]) -> dict[str, int]:
    ratings: dict[str, int] = {}
    for unit in units:
        if change := unit.points - unit.troop.points:
            reason = "mounted" if unit.troop.cavalry else "walls"
            ratings[reason] = ratings.get(reason, 0) + change
    return ratings


def _land(field: Field, blows: list[tuple[Wing, int, int]]) -> Steps:
    """Both sides' hits land together. Each blow is (who is hit, the zone faced, the hits)."""
    struck, questions = [], []
    for wing, zone, hits in blows:
        if not wing.zones[zone]:  # Then nobody faces the striker, and this is the only blow.
            options = wing.exposed()
            zone = options[0]
            if len(options) > 1:
                [pick] = yield [Question(Ask.AIM, 1 - wing.index, hits, options=options)]
                zone = pick.chosen[0]
        units = wing.zones[zone]
        values = [toughness(field, fighter) for fighter in units]
        everyone = tuple([fighter.index for fighter in units])
        has_choice = sum(values) - min(values) >= hits * POINTS
        if has_choice:
            questions.append(Question(Ask.LOSSES, wing.index, hits, zone, everyone))
        struck.append((wing, zone, hits, None if has_choice else everyone))
    picks = iter((yield questions) if questions else ())
    for wing, zone, hits, forced in struck:
        _lose(field, wing, zone, hits, forced or next(picks).chosen)


def _lose(field: Field, wing: Wing, zone: int, hits: int, units: Sequence[int]) -> None:
    wing.bled = True
    destroyed, fell_back = [], []
    for number in units:
        fighter = wing.fighters[number]
        if fighter.troop.loose and zone != RESERVE and field.step.falls_back:
            wing.scatter(fighter, DISORDERED)
            fell_back.append(number)
        else:
            wing.remove(fighter, DESTROYED)
            destroyed.append(number)
    if field.logged:
        entry = Struck(field.round, wing.index, zone, hits, tuple(destroyed), tuple(fell_back))
        field.log.append(entry)

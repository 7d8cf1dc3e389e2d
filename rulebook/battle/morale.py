"""The morale test that ends a round's fighting."""

from rulebook.bands import look_up
from rulebook.battle.field import (
    FLED,
    GOOD_ORDER,
    RALLIED,
    ROUTED,
    SCATTERED,
    WAVERING,
    Field,
    Fighter,
    Wing,
    share_up,
)
from rulebook.battle.log import MoraleRoll
from rulebook.casts import cast
from rulebook.terms import Nerve

_MODIFIERS = ("troop", "leader", "commander", "losses", "odds", "cornered", "shaken", "zone-lost")


def check_morale(field: Field) -> None:
    # Each side measures itself against the enemy's count from before either rolled.
    lost = [wing.broken + wing.scattered for wing in field.wings]
    for wing in field.wings:
        if wing.tested:  # A rally lasts for one round.
            for fighter in wing.fighters:
                if fighter.bearing is RALLIED:
                    wing.steady(fighter)
        threshold = share_up(wing.started, field.table.morale.tests_from)
        if wing.bled and lost[wing.index] >= threshold:
            _roll_all(field, wing, lost[1 - wing.index])
        wing.bled = False


def _roll_all(field: Field, wing: Wing, enemy_lost: int) -> None:
    table, wing.tested = field.table.morale, True
    run = field.run("morale", wing.index, table.die)
    steps = [(share_up(wing.started, step.share), step.value) for step in table.heavy_losses]
    cornered = table.cornered if wing.host.cornered else 0
    leader, beside = _leaders_bonus(field, wing), field.ground.beside
    for fighter in wing.on_field():
        heavy = 0
        for count, value in steps:
            if wing.broken >= count:
                heavy = value
        lost = wing.broken + wing.scattered
        odds = table.fewer_losses if lost < enemy_lost else table.more_losses * (lost > enemy_lost)
        exposed = 0
        for zone in beside[fighter.zone]:
            if wing.held[zone] and not wing.zones[zone]:
                exposed = table.zone_lost
        rider = max([wing.officers[n].morale for n in fighter.officers]) if fighter.led else 0
        shaken = 0 if fighter.bearing in GOOD_ORDER else table.shaken
        values = (fighter.troop.morale, leader, rider, heavy, odds, cornered, shaken, exposed)
        dice = run.take(table.dice)
        total = sum(dice) + sum(values)
        result = look_up(table.results, total)
        _react(field, wing, fighter, result)
        if fighter.led and result is Nerve.ROUT:
            leader = _leaders_bonus(field, wing)
        if field.logged:
            named = {name: value for name, value in zip(_MODIFIERS, values, strict=True) if value}
            field.log.append(
                MoraleRoll(
                    field.round, wing.index, fighter.index, cast(run, dice), named, total, result
                )
            )


def _leaders_bonus(field: Field, wing: Wing) -> int:
    leader = wing.leader()
    if not wing.is_present(leader):
        return 0
    return share_up(wing.officers[leader].morale, field.table.morale.leader_share)


def _react(field: Field, wing: Wing, fighter: Fighter, result: Nerve) -> None:
    table = field.table.morale
    if result is Nerve.ROUT:
        wing.remove(fighter, ROUTED)
    elif result is Nerve.FLEE:
        wing.scatter(fighter, FLED)
    elif result is Nerve.WAVER and fighter.bearing not in SCATTERED:
        fighter.bearing, fighter.power = WAVERING, share_up(fighter.points, table.wavering_share)
    elif result is Nerve.RALLY:
        wing.steady(fighter)
        fighter.bearing, fighter.power = RALLIED, share_up(fighter.points, table.rallied_share)

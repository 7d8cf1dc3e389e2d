"""Deployment, and what a side does between rounds: redeploy, call reinforcements, withdraw."""

from rulebook.battle.choices import Ask, Deployment, Orders, Question
from rulebook.battle.combat import Steps
from rulebook.battle.field import FLED, GONE, GOOD_ORDER, Field, Wing
from rulebook.battle.log import Called, Cause, LastStand, Redeployed
from rulebook.battle.setup import CENTRE, FRONT, OFF_FIELD, RESERVE
from rulebook.casts import cast


def deploy(field: Field) -> Steps:
    """In secret and together, unless a side is surprised or storms: it goes first, openly."""
    first = [wing for wing in field.wings if field.ground.deploys_first(wing.index)]
    for wings in (first, [wing for wing in field.wings if wing not in first]):
        if wings:
            answers = yield [Question(Ask.DEPLOY, wing.index) for wing in wings]
            for wing, deployment in zip(wings, answers, strict=True):
                _place(wing, deployment)


def _place(wing: Wing, deployment: Deployment) -> None:
    for fighter, zone in zip(wing.fighters, deployment.zones, strict=True):
        if zone != OFF_FIELD:
            wing.move(fighter, zone)
    for officer, unit in enumerate(deployment.mounts):
        wing.mount(officer, wing.fighters[unit])


def between_rounds(field: Field) -> Steps:
    """Ends the battle if a side can hold out no longer, or withdraws."""
    able = [wing for wing in field.wings if any(wing.zones) or wing.waiting]
    for wing in able:
        _find_a_deputy(wing)
    asked = [Question(Ask.ORDERS, w.index, w.officers[w.leader()].leadership) for w in able]
    orders = (yield asked) if asked else ()
    for wing, given in zip(able, orders, strict=True):
        _redeploy(field, wing, given)
        if given.call is not None:
            _call(field, wing, given.call)
    if not field.ground.enclosed:
        yield from _last_stands(field)
    broken = [wing.index for wing in field.wings if not wing.holds_out() or _heroes_only(wing)]
    beaten = broken or [w.index for w, given in zip(able, orders, strict=True) if given.withdraw]
    if field.ground.enclosed and not broken:  # A surrender is taken even by one who was leaving.
        beaten = beaten[-1:]
    if len(beaten) == 1:
        field.winner, field.cause = 1 - beaten[0], Cause.BROKEN if broken else Cause.WITHDREW
    elif beaten:
        field.cause = Cause.BOTH
    elif field.round >= field.table.last_round:
        field.cause = Cause.NIGHT


def _heroes_only(wing: Wing) -> bool:
    """Heroes in line cannot hold the field once all their side's soldiers are lost or in flight."""
    return wing.host.troops[-1].hero and all(
        fighter.troop.hero or fighter.bearing in (*GONE, FLED) for fighter in wing.fighters
    )


def _find_a_deputy(wing: Wing) -> None:
    units = wing.on_field()
    if units and not any(fighter.officers for fighter in units):
        fullest = max(wing.zones[:RESERVE], key=len) or units
        wing.mount(wing.deputy, fullest[0])


def _redeploy(field: Field, wing: Wing, orders: Orders) -> None:
    for unit in orders.regroup:
        wing.steady(wing.fighters[unit])
    for unit, zone in orders.moves:
        fighter = wing.fighters[unit]
        if fighter.zone in FRONT:  # A zone that is left on purpose is not a lost one.
            wing.held[fighter.zone] = False
        wing.move(fighter, zone)
    for officer, unit in orders.mounts:
        wing.mount(officer, wing.fighters[unit])
    if field.logged and (orders.moves or orders.regroup):
        field.log.append(Redeployed(field.round, wing.index, orders.moves, orders.regroup))


def _call(field: Field, wing: Wing, unit: int) -> None:
    run = field.run("reinforcements", wing.index, field.table.die)
    die, needs = run.take(1), field.setup.reinforcements - wing.officers[wing.leader()].strategy
    if came := die[0] >= needs:
        wing.move(wing.fighters[unit], RESERVE)
    if field.logged:
        field.log.append(Called(field.round, wing.index, unit, cast(run, die), needs, came))


def _last_stands(field: Field) -> Steps:
    asked = [
        Question(Ask.LAST_STAND, wing.index, options=fit)
        for wing in field.wings
        if not wing.has_front()
        and (fit := tuple([f.index for f in wing.zones[RESERVE] if f.bearing in GOOD_ORDER]))
    ]
    for question, pick in zip(asked, (yield asked) if asked else (), strict=True):
        wing = field.wings[question.side]
        for unit in pick.chosen:
            wing.move(wing.fighters[unit], CENTRE)
            if field.logged:
                field.log.append(LastStand(field.round, wing.index, unit))

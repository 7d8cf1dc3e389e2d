"""The dice that are thrown once the fighting is over: the pursuit, and the officers' fates."""

from rulebook.bands import look_up
from rulebook.battle.choices import Ask, Question
from rulebook.battle.combat import Steps
from rulebook.battle.field import DESTROYED, GONE, SCATTERED, Field
from rulebook.battle.log import OfficerRoll, Pursued
from rulebook.casts import cast
from rulebook.terms import Stance


def pursue(field: Field) -> Steps:
    if field.winner is None or field.ground.enclosed:
        return
    table, winner, loser = (
        field.table.pursuit,
        field.wings[field.winner],
        field.wings[1 - field.winner],
    )
    quarry = tuple([f.index for f in loser.fighters if f.bearing is not DESTROYED])
    screened = any(f.troop.cavalry and f.bearing not in GONE for f in loser.fighters)
    pursuers = [
        fighter
        for fighter in winner.on_field()
        if fighter.bearing not in SCATTERED and (fighter.troop.cavalry or not screened)
    ]
    if not pursuers or not quarry:
        return
    [pick] = yield [Question(Ask.PURSUE, winner.index, options=tuple([f.index for f in pursuers]))]
    if not pick.chosen:
        return
    modifiers = {} if screened else {"unscreened": table.unscreened}
    if loser.host.stance is Stance.EVASIVE:
        modifiers["evader"] = table.evader_per_round * field.round
    bonus = sum(modifiers.values())
    best = field.table.die  # The die's best face always succeeds.
    needs = [min(best, table.needs[fighter.troop.pursuit_class] - bonus) for fighter in pursuers]
    run = field.run("pursuit", winner.index, best)
    dice = run.take(len(pursuers))
    caught = sum([die >= needed for die, needed in zip(dice, needs, strict=True)])
    victims = quarry[:caught]
    if 0 < caught < len(quarry):
        chooser = loser.index if screened else winner.index
        [pick] = yield [Question(Ask.VICTIMS, chooser, caught, options=quarry, whose=loser.index)]
        victims = pick.chosen
    for unit in victims:
        loser.remove(loser.fighters[unit], DESTROYED)
    if field.logged:
        units = tuple(fighter.index for fighter in pursuers)
        entry = Pursued(
            field.round, winner.index, units, cast(run, dice), tuple(needs), victims, modifiers
        )
        field.log.append(entry)


def roll_for_officers(field: Field) -> None:
    table = field.table.aftermath
    for wing in field.wings:
        lost = field.winner == 1 - wing.index
        run = field.run("officers", wing.index, field.table.die)
        for officer, mount in enumerate(wing.mounts[: wing.deputy]):
            if mount and mount.bearing in GONE:
                die = run.take(1)
                total = die[0] + (table.loser_officers if lost else 0)
                fate = look_up(table.loser_fates if lost else table.winner_fates, total)
                wing.fates[officer] = fate
                if field.logged:
                    entry = OfficerRoll(
                        field.round, wing.index, officer, cast(run, die), total, fate
                    )
                    field.log.append(entry)

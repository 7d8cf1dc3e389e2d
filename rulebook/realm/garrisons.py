"""The defenders' part of a day: going in, repairs, the stores, the sally and the surrender."""

import math
from collections import Counter
from dataclasses import replace

from rulebook.allegiance import wounded_of
from rulebook.armies import Army, Duty
from rulebook.days import WEEK
from rulebook.encounters import Encounters
from rulebook.forces import Force, gather
from rulebook.realm import calamities, parties, siegecraft, walls
from rulebook.realm.scenes import Scene
from rulebook.realm.sieges import DEFENDING, relieved
from rulebook.sides import take_sides
from rulebook.terms import Quarters, Stance, Task

_LAST_RESORTS = (Task.SALLY, Task.SURRENDER)


def turn_out(scene: Scene) -> None:
    """Whoever is in a stronghold that is no longer his or an ally's, or is no longer there."""
    board = scene.board
    keep = board.realm.keeps.get(scene.place)
    for army in scene.garrison:
        welcome = keep and parties.is_welcome(army.domain, keep, board.treaties)
        if not welcome and army.serial not in board.in_battle:
            out = replace(army, quarters=Quarters.FIELD)
            scene.give_up(out, DEFENDING if army.tasks else (), "turned-out")


def go_in(scene: Scene) -> None:
    board, siege = scene.board, scene.siege
    keep = board.realm.keeps.get(scene.place)
    for army in scene.here:
        if not any(task in DEFENDING for task in army.tasks) or board.is_stopped(army.serial):
            continue
        if army.quarters is Quarters.GARRISON:
            board.put(relieved(army, [Task.GARRISON]))
        elif keep is None or not parties.can_find(army.domain, keep, siege):
            scene.give_up(army, DEFENDING, "stronghold-not-found")
        elif not parties.is_welcome(army.domain, keep, board.treaties):
            scene.give_up(army, DEFENDING, "gates-shut")
        elif not all(board.treaties.opposed(army.domain, foe) for foe in scene.besiegers):
            scene.give_up(army, DEFENDING, "bound-by-treaty")
        elif siege and siege.blockaded:
            scene.hinder(army, "kept-out")
        elif not scene.has_battle:
            board.put(replace(relieved(army, [Task.GARRISON]), quarters=Quarters.GARRISON))
            scene.tell([army.domain], "went-inside", army=army.name)


def force_choice(scene: Scene) -> None:
    """As a turn opens: behind fallen walls, an army that has not chosen to surrender sallies."""
    if scene.siege and not walls.shp(scene.keep, scene.rules) and not scene.has_battle:
        for army in scene.garrison:
            if not any(task in _LAST_RESORTS for task in army.tasks):
                duty = Duty(scene.place, (Task.SALLY,))
                order = replace(army.order, duty=duty, route=(), waypoints=(), halted=False)
                scene.board.put(replace(army, order=order))
                scene.hinder(army, "forced-to-sally")


def sally_or_surrender(scene: Scene, encounters: Encounters) -> None:
    board, siege = scene.board, scene.siege
    resolved = [army for army in scene.garrison if any(t in _LAST_RESORTS for t in army.tasks)]
    if not resolved or scene.has_battle:
        return
    if siege is None:
        for army in resolved:
            scene.give_up(army, _LAST_RESORTS, "nobody-besieges")
        return
    for army in resolved:
        if Task.SURRENDER in army.tasks:
            _surrender(scene, army, siege.besieger)
    if not scene.garrison:
        scene.fall(siege.besieger, "stronghold-surrendered")
    elif going := [relieved(a, [Task.SALLY]) for a in scene.garrison if Task.SALLY in a.tasks]:
        for army in going:
            board.put(army)
        scene.tell_all("sally-made")
        fight_outside(scene, encounters, going, scene.camp())


def fight_outside(
    scene: Scene, encounters: Encounters, attackers: list[Army], defenders: list[Army]
) -> None:
    """A pitched battle before the walls, in which allies who are there take their sides."""
    rules, treaties = scene.rules, scene.board.treaties
    present = gather(scene.field, lambda _army: None, rules)
    sides = Force.of(attackers, rules), Force.of(defenders, rules)
    encounters.give_battle(*take_sides(*sides, present, treaties, rules))


def join_relief(scene: Scene, encounters: Encounters) -> None:
    """A garrison that seeks battle comes out to one that its friends have begun today."""
    board = scene.board
    for battle in board.battles:
        if (battle.hex, battle.day) != (scene.place, board.day) or battle.walls or battle.depths:
            continue
        for army in scene.garrison:
            first, second = (side.domains for side in battle.sides)
            wanted = army.domain in battle.domains or any(
                board.treaties.joins(army.domain, *sides)
                for sides in ((first, second), (second, first))
            )
            if wanted and army.stance is Stance.OFFENSIVE and not board.is_stopped(army.serial):
                encounters.enter(army)


def repair(scene: Scene) -> None:
    board, siege = scene.board, scene.siege
    crew = [a for a in scene.garrison if Task.REPAIR in a.tasks and not board.is_stopped(a.serial)]
    if not crew:
        return
    keep = scene.keep
    rate = siegecraft.mending(crew, keep.works.material, scene.rules)
    # Whole shp, in such a way that the fractions of a small crew add up over the days.
    today = math.floor(rate * board.day) - math.floor(rate * (board.day - 1))
    done = min(today, siegecraft.mendable(keep, siege, scene.rules))
    scene.build(damage=walls.lost_shp(keep, scene.rules) - done)
    scene.tally["mended", keep.domain] += done
    if siege:
        scene.note(mended=siege.mended + done)
        if done < today and not siege.battering:
            for army in crew:
                scene.hinder(army, "repairs-at-limit")
    elif not scene.keep.works.damage:
        for army in crew:
            scene.give_up(army, [Task.REPAIR], "walls-whole")


def eat(scene: Scene) -> None:
    """On Saturday, under a blockade. Stores that do not last the whole week feed nobody."""
    board, siege, garrison = scene.board, scene.siege, scene.garrison
    if not (siege and siege.blockaded):
        return
    cost = siegecraft.appetite(garrison, scene.rules)
    left = siege.stores - cost
    scene.note(stores=max(0, left), weeks=siege.weeks + 1)
    for army in garrison:
        board.put(calamities.fed(army) if left >= 0 else calamities.starved(army))
    if left < 0:
        scene.tell(scene.defenders, "stores-gone")
    elif cost:
        scene.tell(scene.defenders, "stores-eaten", cost_gp=cost, left_gp=left, weeks=left // cost)


def heed_warning(scene: Scene) -> None:
    """After Saturday's scouting. The garrison goes by its lord's reports, true or false."""
    board, keep = scene.board, scene.keep
    near = scene.rules.siege.stores.warning_regions
    seen = (report.sighting for report in board.reports[keep.domain])
    warned = bool(scene.garrison) and any(
        board.day - each.day < WEEK
        and board.treaties.opposed(keep.domain, each.domain)
        and each.region.distance(scene.place.region) <= near
        for each in seen
    )
    if warned != bool(keep.works.warned_on):
        scene.build(warned_on=board.day if warned else 0)


def _surrender(scene: Scene, army: Army, captor: int) -> None:
    board = scene.board
    wounded = wounded_of(army, board.wounded, board.armies.values()) if board.wounded else set()
    board.wounded = [each for each in board.wounded if each not in wounded]
    troops: Counter[str] = Counter()
    for unit in (*army.units, *(each.unit for each in wounded)):
        troops[unit.type] += unit.men
    men = troops.total()
    scene.tell(scene.defenders, "army-surrendered", army=army.name, men=men)
    scene.tell(scene.besiegers, "prisoners-came-out", domain=army.domain, men=men)
    scene.tell_gm("garrison-captive", domain=army.domain, men=men, troops=sorted(troops.items()))
    gold = men * scene.rules.battle.aftermath.ransom_gp
    board.purses.add(captor, board.day, gold, "garrison-ransom", name=scene.keep.name)
    board.disband(army, captor)

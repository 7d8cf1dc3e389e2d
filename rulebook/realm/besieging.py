"""The besiegers' part of a day: the summons, lines, the blockade, engines, mines, the assault."""

from fractions import Fraction

from rulebook.days import WEEK
from rulebook.encounters import Encounters
from rulebook.forces import Force
from rulebook.realm import parties, siegecraft, walls
from rulebook.realm.garrisons import fight_outside
from rulebook.realm.scenes import Scene
from rulebook.realm.sieges import BESIEGING, Siege, is_besieging, relieved
from rulebook.terms import Task


def review(scene: Scene) -> None:
    """End a siege whose besiegers are gone, and a blockade for which they are too few."""
    board, was = scene.board, scene.siege
    if was is None:
        return
    keep = board.realm.keeps.get(scene.place)
    if now := parties.standing(was, keep, scene.here, board.treaties, scene.rules):
        board.realm.sieges[scene.place] = now
        if was.blockaded and not now.blockaded:
            scene.tell_all("blockade-lapsed")
    else:
        if keep:
            scene.tell_all("siege-ended")
        del board.realm.sieges[scene.place]


def press(scene: Scene, encounters: Encounters) -> None:
    """Nothing is done at the walls while a battle is on in the hex."""
    if scene.siege:
        scene.note(battering=0)
    if not scene.has_battle and _close_in(scene, encounters):
        _dig_lines(scene)
        _blockade(scene)
        _bombard(scene)
        _mine(scene)
        _assault(scene, encounters)
    _let_stores_in(scene)


def _close_in(scene: Scene, encounters: Encounters) -> bool:
    """Whether there is a siege to work at today."""
    board, side = scene.board, _sort_out(scene)
    camp = parties.outside(scene.field, side)
    if not any(map(is_besieging, camp)):
        return False
    if cover := parties.covering(scene.keep, side, scene.field, board.treaties):
        fight_outside(scene, encounters, *((cover, camp) if scene.siege else (camp, cover)))
        return False
    if not scene.garrison:
        scene.fall(side[0], "stronghold-taken")
        return False
    for army in camp:
        if army.tasks == (Task.TAKE,):
            scene.give_up(army, [Task.TAKE], "stronghold-held")
            scene.tell(scene.defenders, "summons-refused", domain=army.domain)
        elif Task.TAKE in army.tasks:
            board.put(relieved(army, [Task.TAKE]))
    if not scene.siege and any(map(is_besieging, parties.outside(scene.field, side))):
        _begin(scene, side)
    return scene.siege is not None


def _sort_out(scene: Scene) -> list[int]:
    """The besieging domains. Any other that was ordered here gives up, and is told why."""
    board, keep = scene.board, scene.board.realm.keeps.get(scene.place)
    for army in filter(is_besieging, scene.field):
        if keep is None or not parties.can_find(army.domain, keep, scene.siege):
            scene.give_up(army, BESIEGING, "stronghold-not-found")
        elif parties.is_welcome(army.domain, keep, board.treaties):
            scene.give_up(army, BESIEGING, "stronghold-is-friendly")
        elif not all(board.treaties.opposed(army.domain, each) for each in scene.defenders):
            scene.give_up(army, BESIEGING, "bound-by-treaty")
    side = parties.besiegers(keep, scene.siege, scene.here, board.treaties) if keep else []
    for army in filter(is_besieging, scene.field):
        if army.domain not in side:
            scene.give_up(army, BESIEGING, "siege-of-another")
    return side


def _begin(scene: Scene, side: list[int]) -> None:
    board, keep = scene.board, scene.keep
    stores = siegecraft.stores_for(keep, siegecraft.weeks_of_warning(keep, board.day), scene.rules)
    siege = Siege(scene.place, side[0], board.day, allies=tuple(side[1:]), stores=stores)
    board.realm.sieges[scene.place] = siege
    scene.build(warned_on=0)
    scene.tell_all("siege-begun", calls=True, domain=side[0])


def _dig_lines(scene: Scene) -> None:
    diggers, rules = scene.camp(Task.LINES), scene.rules
    if not diggers:
        return
    was = _siege(scene)
    whole = siegecraft.whole_circuit(scene.keep, rules) * rules.siege.blockade.stretch_gp
    if was.line_work < whole:
        work = was.line_work + siegecraft.labour(diggers, rules)
        scene.note(line_work=min(work, Fraction(whole)))
    now = _siege(scene)
    if siegecraft.stretches(now, rules) > siegecraft.stretches(was, rules):
        scene.tell_all("lines-dug", feet=siegecraft.line_feet(now, rules))
    if now.line_work >= whole:
        for army in diggers:
            scene.give_up(army, [Task.LINES], "lines-finished")


def _blockade(scene: Scene) -> None:
    siege, units = _siege(scene), siegecraft.blockading(scene.camp())
    needed = siegecraft.blockade_needs(
        scene.keep, siegecraft.stretches(siege, scene.rules), scene.rules
    )
    if units >= needed and not siege.blockaded:
        scene.note(blockaded=True)
        scene.tell_all("blockade-closed")
    elif 0 < units < needed and scene.is_news(0, "too-few-to-blockade"):
        scene.tell(siege.besiegers, "too-few-to-blockade", needed=needed, missing=needed - units)


def _bombard(scene: Scene) -> None:
    board, standing, struck = scene.board, walls.shp(scene.keep, scene.rules), 0
    for army in scene.camp(Task.BOMBARD):
        shot = siegecraft.volley(army, scene.keep.works.material, scene.rules)
        if not shot.shp:
            scene.give_up(army, [Task.BOMBARD], "engines-useless" if army.engines else "no-engines")
        elif struck == standing:
            continue
        elif board.purses.spend(
            army.domain, board.day, shot.gp, "ammunition", name=scene.keep.name
        ):
            struck = min(standing, struck + shot.shp)
            scene.tally["ammunition", army.domain] += shot.gp
        else:
            missing = shot.gp - max(0, board.purses.balances[army.domain])
            scene.hinder(army, "no-ammunition", cost_gp=shot.gp, missing_gp=missing)
    if struck:
        scene.tally.update({("days", 0): 1, ("battered", 0): struck})
        scene.note(battering=struck)
        scene.strike(struck)


def _mine(scene: Scene) -> None:
    board, table, sappers = scene.board, scene.rules.siege.mine, scene.camp(Task.MINE)
    if not siegecraft.can_be_mined(scene.keep):
        for army in sappers:
            why = "mine-meets-rock" if scene.keep.works.on_rock else "mine-meets-moat"
            scene.give_up(army, [Task.MINE], why)
    elif sappers and walls.shp(scene.keep, scene.rules):
        work = _siege(scene).mine_work + table.daily_gp
        scene.note(mine_work=work if work < table.work_gp else 0)
        if work >= table.work_gp:
            stream = board.dice.stream(board.day, "mine", *scene.place)
            dice = [stream.roll(table.die) for _ in range(table.dice)]
            shp = min(sum(dice) * table.shp, walls.shp(scene.keep, scene.rules))
            scene.tell_all("mine-sprung", shp=shp)
            scene.tell_gm("mine-rolled", dice=dice)
            scene.strike(shp)


def shore_mine(scene: Scene) -> None:
    """Saturday's roll for a mine that is unfinished, whether or not anybody is digging it."""
    board, table, siege = scene.board, scene.rules.siege.mine, scene.siege
    if siege and siege.mine_work:
        stream = board.dice.stream(board.day, "mine-collapse", *scene.place)
        dice = [stream.roll(table.collapse_die) for _ in range(table.collapse_dice)]
        collapsed = sum(dice) <= table.collapse_on
        scene.tell_gm("mine-tested", dice=dice, collapsed=collapsed)
        if collapsed:
            scene.note(mine_work=0)
            scene.tell(siege.besiegers, "mine-collapsed")


def _assault(scene: Scene, encounters: Encounters) -> None:
    """All who are ordered to go in together. If one of them is breaching the walls, they wait."""
    keep, rules, stormers = scene.keep, scene.rules, scene.camp(Task.ASSAULT)
    if not stormers:
        return
    breaching = any(task in (Task.BOMBARD, Task.MINE) for army in stormers for task in army.tasks)
    if breaching and walls.shp(keep, rules) and not walls.breaches(keep, rules):
        for army in stormers:
            scene.hinder(army, "assault-waits")
        return
    going = [relieved(army, [Task.ASSAULT]) for army in stormers]
    for army in going:
        scene.board.put(army)
    sides = Force.of(going, rules), Force.of(scene.garrison, rules)
    encounters.give_battle(*sides, walls=walls.walls_of(keep, rules))


def _let_stores_in(scene: Scene) -> None:
    """Seven days without a blockade are one more week of warning."""
    siege, rules = scene.siege, scene.rules
    if siege and not siege.blockaded:
        scene.note(open_days=siege.open_days + 1)
        if (siege.open_days + 1) % WEEK == 0:
            more = walls.capacity(scene.keep, rules) * rules.siege.stores.weekly
            room = max(0, siegecraft.most_stores(scene.keep, rules) - siege.stores)
            scene.note(stores=siege.stores + min(more, room))


def _siege(scene: Scene) -> Siege:
    return scene.board.realm.sieges[scene.place]

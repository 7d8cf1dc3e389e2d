"""Checking an order at a stronghold, by no more than the army's domain knows."""

from collections.abc import Collection

from rulebook.armies import Army
from rulebook.realm import parties, siegecraft, walls
from rulebook.realm.sieges import BESIEGING, DEFENDING, Siege
from rulebook.realm.strongholds import Keep
from rulebook.refusal import Refusal
from rulebook.tables import Rules
from rulebook.terms import Quarters, Task
from rulebook.treaties import Treaties


def is_inside(army: Army, keep: Keep) -> bool:
    return army.quarters is Quarters.GARRISON and army.hex == keep.hex


def open_tasks(
    army: Army, keep: Keep, siege: Siege | None, treaties: Treaties, rules: Rules
) -> tuple[Task, ...]:
    """What there is to choose from, before asking whether the army has the means."""
    if treaties.opposed(army.domain, keep.domain):
        return BESIEGING
    if not parties.is_welcome(army.domain, keep, treaties):
        return ()
    inside = is_inside(army, keep)
    if inside and siege:
        return DEFENDING if walls.shp(keep, rules) else (Task.SALLY, Task.SURRENDER)
    damaged = (inside or army.domain == keep.domain) and keep.works.damage
    return (Task.GARRISON, Task.REPAIR) if damaged else (Task.GARRISON,)


def checked_tasks(
    army: Army,
    tasks: Collection[Task],
    keep: Keep,
    siege: Siege | None,
    treaties: Treaties,
    rules: Rules,
) -> set[Task]:
    """Those of its duty. None are left for an army that is only to stay inside."""
    allowed, chosen = open_tasks(army, keep, siege, treaties, rules), set(tasks)
    if not allowed:
        raise Refusal("at-peace-with-stronghold", name=keep.name)
    if not chosen:
        raise Refusal("no-task-chosen")
    if not chosen <= set(allowed):
        raise Refusal("task-not-open")
    if allowed is BESIEGING:
        _check_means(army, chosen, keep, bool(siege and army.domain in siege.besiegers), rules)
        return chosen
    if len(chosen) > 1:
        raise Refusal("one-task-only")
    return chosen - {Task.GARRISON} if is_inside(army, keep) else chosen | {Task.GARRISON}


def _check_means(army: Army, tasks: set[Task], keep: Keep, seen: bool, rules: Rules) -> None:
    """Only those who lie before the walls have `seen` how they are built."""
    if Task.BOMBARD in tasks:
        if not army.engines:
            raise Refusal("has-no-engines", army=army.name)
        if seen and not siegecraft.volley(army, keep.works.material, rules).shp:
            raise Refusal("engines-too-light", army=army.name)
    if Task.MINE in tasks and seen and not siegecraft.can_be_mined(keep):
        if keep.works.on_rock:
            raise Refusal("stands-on-rock", name=keep.name)
        raise Refusal("has-a-moat", name=keep.name)

"""Garrisons and sieges."""

from dataclasses import replace

from armies.store import save_armies
from battles.realm import SIEGES
from campaign.keeps import load_keeps
from campaign.models import Stronghold
from campaign.treaties import load_treaties
from rulebook.armies import Battery
from rulebook.realm.siege_orders import is_inside, open_tasks
from rulebook.terms import Quarters, Task
from tests.drills.bots.deeds import deed

ENGINES = (Battery("heavy-ballista", 2),)


def _name(place):
    return "{:02}{:02}".format(*place)


def _order(war, army, keep, tasks):
    chosen = {"army": war.key("army", army.serial), "tasks": [task.value for task in tasks]}
    return war.send(war.players[army.domain], "stronghold", _name(keep.hex), **chosen)


def _choices(war):
    """Each free army of a player's with each stronghold, and what it could be told to do there."""
    treaties, rules = load_treaties(war.campaign), war.campaign.rules
    sieges = {siege.hex: siege for siege in SIEGES.load(war.campaign)}
    armies = [each for each in war.free_armies() if each.quarters is not Quarters.LAIR]
    return [
        (army, keep, open_tasks(army, keep, sieges.get(keep.hex), treaties, rules))
        for keep in load_keeps(war.campaign)
        for army in armies
        if army.domain in war.players
    ]


@deed(0.1)
def build_and_garrison(war):
    """Under one of its armies, until there are two strongholds to a domain."""
    built = {keep.hex for keep in load_keeps(war.campaign)}
    bare = (a for a in war.free_armies() if a.hex not in built and a.quarters is Quarters.FIELD)
    if len(built) < 2 * len(war.players) and (army := war.pick(bare)):
        Stronghold.objects.create(
            domain=war.campaign.domains.get(serial=army.domain),
            name=war.name("Keep"),
            column=army.hex.column,
            row=army.hex.row,
            value=war.pick([3000, 12_000, 30_000]),
        )
    homes = [(a, keep) for a, keep, tasks in _choices(war) if Task.GARRISON in tasks]
    if pair := min(homes, key=lambda pair: pair[0].hex.distance(pair[1].hex), default=None):
        return _order(war, *pair, [Task.GARRISON])


@deed(0.3)
def besiege(war):
    targets = [(army, keep, tasks) for army, keep, tasks in _choices(war) if Task.TAKE in tasks]
    near = sorted(targets, key=lambda each: each[0].hex.distance(each[1].hex))[:4]
    if chosen := war.pick(near):
        army, keep, tasks = chosen
        save_armies(war.campaign, [replace(army, engines=army.engines or ENGINES)])
        return _order(war, army, keep, war.luck.sample(tasks, 3))


@deed(0.2)
def defend_the_walls(war):
    """A besieged garrison, if there is one."""
    inside = [(a, keep, tasks) for a, keep, tasks in _choices(war) if is_inside(a, keep) and tasks]
    pressed = [each for each in inside if Task.SALLY in each[2]]
    if chosen := war.pick(pressed or inside):
        army, keep, tasks = chosen
        if Task.TAKE not in tasks:
            return _order(war, army, keep, [war.pick(tasks)])


@deed(0.1)
def overrule_a_siege(war):
    """With lines enough for the bots' small armies to blockade, and stores that soon run out."""
    places = [siege.hex for siege in SIEGES.load(war.campaign)]
    keeps = load_keeps(war.campaign)
    if keep := war.pick([each for each in keeps if each.hex in places] or keeps):
        form = war.gm.get("stronghold", _name(keep.hex)).context["forms"]["save"]
        figures = form.shown | {"line_feet": 750, "stores": war.pick([0, 100]), "save": ""}
        return war.send(war.gm, "stronghold", _name(keep.hex), edition=form.edition, **figures)

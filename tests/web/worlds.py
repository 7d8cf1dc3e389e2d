"""Two worlds that differ only in what West has not seen.

A feature that adds a secret gives it another value when `other` is true, or has it only then.
"""

from accounts.people import account_named, set_preferences
from armies import orders, organisation
from armies.models import Report
from battles import umpiring
from battles.engagement import engaged_armies
from battles.store import key_of, open_battles
from campaign import seats
from campaign.locking import set_ready
from campaign.notes import pin_note
from rulebook.hexes import Hex
from rulebook.realm.switches import Switches
from rulebook.terms import MarchPace, Stance
from rulebook.testimony import Topic
from rulebook.verdicts import Verdict
from sunset.desk.switches import set_switches
from tests.prisoners import prisoners_answer
from tests.support import (
    act,
    army,
    division,
    domain,
    fight_out,
    found,
    play,
    scenario,
    scouts_get,
    step_in,
    stored_army,
)
from tests.web.topics import gathered

WEST, EAST, NORTH, WILDS = 1, 2, 3, 4
NORTH_FORD, SOUTH_FORD, FAR_FIELD, OUTPOST = Hex(10, 2), Hex(10, 8), Hex(29, 3), Hex(24, 10)
SECRET_HEXES = ("0404", "0503", "2903")
"""Where only the other world has a hidden stronghold, an army, a note or a battle."""


def world(other):
    """Build it, and yield the campaign with a name for each stage of the war."""
    if other:  # So that no row has the same id in both.
        with scouts_get("major"):
            near = (
                domain("A", "a", army("A", "0101", stance="offensive", route=["0201"])),
                domain("B", "b", army("B", "0201")),
            )
            play(found(scenario(*near, slug="elsewhere")))
    campaign = found(_scenario(other))
    campaign.key_salt = "the same in both"
    campaign.save()
    player = account_named("west")
    set_preferences(player, "en", "Europe/Berlin")
    pin_note(campaign.pk, player.pk, Hex(4, 4), "Something moved here")
    if other:
        _scheme(campaign)
    for furnish in gathered("furnish"):
        furnish(campaign, other)
    yield "before any turn", campaign

    _play(campaign, other)
    fight_out(campaign, _key(campaign, OUTPOST))
    step_in(campaign, _key(campaign, SOUTH_FORD), umpiring.finish)
    yield "with battles open", campaign

    _close(campaign, NORTH_FORD, WEST, other)
    if other:
        fight_out(campaign, _key(campaign, FAR_FIELD))
    step_in(campaign, _key(campaign, SOUTH_FORD), umpiring.hold, True)
    _play(campaign, other)
    if other:
        set_ready(act(campaign, EAST), True)
        seats.unseat_player(campaign.pk, NORTH, "gm")
    for furnish in gathered("furnish_later"):
        furnish(campaign, other)
    yield "after a battle and another turn", campaign


def with_every_page():
    """The stage with battles open, and every switch on, so that no route answers 404."""
    campaign = next(war for stage, war in world(other=False) if stage == "with battles open")
    set_switches(act(campaign), Switches(treasury=True, supply=True))
    campaign.refresh_from_db()
    return campaign


def last_stage(other):
    *_earlier, (_name, campaign) = world(other)
    return campaign


def _scenario(other):
    def either(first, second):
        return second if other else first

    def raider(name, start, goal, strategy):
        """West meets these two. Their strategy decides which of them arrives first."""
        units = either({"type": "human-light-infantry"}, {"type": "human-bowman", "men": 25})
        chief = {"name": f"Chief of {name}", "strategy": strategy}
        troops = {"name": f"Van of {name}", "commander": chief, "units": [{**units, "count": 2}]}
        return army(name, start, troops, stance="offensive", route=[goal])

    horse = division("Horse", "human-light-cavalry")
    west = domain(
        "West",
        "west",
        army("Host", "0303", *map(division, ("Van", "Main", "Rear")), officers=[{"name": "Aide"}]),
        army("Reserve", "0303"),
        army("Column", "0212", division(troop="human-heavy-infantry"), route=["2012"]),
        army("Pickets", "0606"),
        army("North Guard", "1002"),
        army("South Guard", "1008"),
        army("Outpost", "2410"),
        hexes=["0303", "0304"],
        strongholds=[{"name": "Bolthole", "hex": "0304", "value": 500, "hidden": True}],
    )
    far_seen = either(
        army("Levy", "1705", division(count=5)),
        army("Veterans", "1706", division(count=9), horse, stance="evasive"),
    )
    east = domain(
        "East",
        "east",
        *either([], [army("Rearward", "2803", stance="offensive", route=["2903"])]),
        raider(either("Wolves", "Волки"), "1102", "1002", either(6, -3)),
        raider(either("Ravens", "Вороны"), "1108", "1008", either(-3, 6)),
        far_seen,
        hexes=["1705"],
        strongholds=[{"name": "Eastburg", "hex": "1705", "value": either(1000, 99_000)}],
    )
    unseen = [
        army("Lurkers", "0503", division("Knives"), division("Cloaks"), stance="evasive"),
        army("Shadows", "0706", horse, stance="evasive", route=["0606", "0601"]),
    ]
    north = domain(
        "North",
        either("north", "somebody else"),
        *either([], unseen),
        strongholds=either([], [{"name": "Den", "hex": "0404", "hidden": True}]),
    )
    ogres = army("Ogres", "2510", division(count=4), stance="offensive", route=["2410"])
    wilds = domain("Wilds", None, ogres, army("Trolls", either("3212", "2903")))
    land = {"columns": 32, "rows": 12, "terrain": "grassland", "hexes": {"0101": "water"}}
    return scenario(west, east, north, wilds, map=land)


def _scheme(campaign):
    """What everybody but West does before the first turn."""
    lurkers = stored_army(campaign, "Lurkers")
    cloaks = lurkers.divisions[1]
    units, leader = {unit.serial for unit in cloaks.units}, cloaks.commander.serial
    north, east = act(campaign, NORTH), act(campaign, EAST)
    organisation.split_army(north, lurkers.serial, units, "Daggers", leader, engaged_armies)
    organisation.rename_army(north, lurkers.serial, "Taken")
    organisation.add_officer(north, lurkers.serial, "Spymaster", 8, 6, 0)
    orders.order_hold(north, lurkers.serial, Stance.OFFENSIVE)
    later = orders.March((Hex(3, 3),), MarchPace.FORCED, start_day=20)
    orders.order_march(east, stored_army(campaign, "Veterans").serial, later, Stance.OFFENSIVE)
    set_ready(east, True)
    seats.invite(campaign.pk, WILDS)
    for author in ("east", "gm"):
        for place in (Hex(4, 4), Hex(5, 3)):
            pin_note(campaign.pk, account_named(author).pk, place, f"A secret of {author}")


def _play(campaign, other):
    def luck(observer, target):
        if observer.domain != WEST:
            return "major" if other else "marginal"
        guards = observer.largest.name.endswith("Guard")
        return "marginal" if guards and target.domain == EAST else "failure"

    # They know the raiders' names and troops, which differ, and give up only the stance.
    knows = Topic.STANCE, Topic.OFFICERS, Topic.TROOPS
    with scouts_get(luck), prisoners_answer("one", *knows):
        play(campaign)
    if other:  # The same words, but a lie. Vague reports make nobody aware, so nothing follows.
        held = Report.objects.filter(reader__campaign=campaign, reader__serial=WEST)
        held.filter(sighting__level=2).update(true=False, covered=[])
        for row in held.filter(questioning__isnull=False):
            row.questioning |= {"answer": "lie", "dice": [1, 1], "knows": [Topic.STANCE]}
            row.save()


def _battle(campaign, place):
    [battle] = [battle for battle in open_battles(campaign) if battle.hex == place]
    return battle


def _key(campaign, place):
    return key_of(campaign, _battle(campaign, place))


def _close(campaign, place, winner, other):
    """Each side loses ten men, but East from another unit in each world."""
    losses = {}
    for side in _battle(campaign, place).sides:
        units = stored_army(campaign, side.contingents[0].army.name).units
        losses[units[other and side.domain == EAST].serial] = 10
    verdict = Verdict(winner, losses, retreats={})
    step_in(campaign, _key(campaign, place), umpiring.enter_result, verdict, "Well fought")

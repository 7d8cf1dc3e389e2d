"""West lays one siege and stands another, and knows of each only what can be seen from his side."""

from dataclasses import replace

from armies.store import save_armies
from battles.realm import SIEGES
from campaign.models import Stronghold
from rulebook.armies import Duty, Order
from rulebook.hexes import Hex
from rulebook.realm.sieges import Siege
from rulebook.terms import Quarters, Task
from tests.support import stored_army
from tests.web.visiting import NO_KEY, get, post

GM_ONLY = {"gm:strongholds", "gm:stronghold"}
WEST, EAST, NORTH, WILDS = 1, 2, 3, 4
THEIRS, OURS, FAR = Hex(6, 6), Hex(10, 2), Hex(30, 10)


def furnish_later(campaign, other):
    def build(name, place, domain, value, **works):
        owner, at = campaign.domains.get(serial=domain), {"column": place[0], "row": place[1]}
        Stronghold.objects.create(domain=owner, name=name, value=value, works=works, **at)

    build("Troll Tower", THEIRS, WILDS, 30_000, damage=1100)
    build("Ford Keep", OURS, WEST, 20_000, damage=300)
    build("Far Fort", FAR, WILDS, 20_000, damage=900 * other, moat=other)
    pickets, guard, trolls = (
        stored_army(campaign, n) for n in ("Pickets", "North Guard", "Trolls")
    )
    digging = Order(duty=Duty(THEIRS, (Task.BLOCKADE, Task.LINES, Task.MINE)))
    sally = Order(duty=Duty(THEIRS, (Task.SALLY,))) if other else Order()
    changed = [
        replace(pickets, order=digging),
        replace(guard, quarters=Quarters.GARRISON),
        replace(trolls, hex=THEIRS, quarters=Quarters.GARRISON, order=sally),
    ]
    save_armies(campaign, changed if other else changed[:2])
    sieges = [
        Siege(THEIRS, WEST, 3, stores=90 if other else 9000, mine_work=140, mended=50 * other),
        Siege(OURS, EAST, 5, blockaded=True, stores=700, mine_work=910 * other, battering=25),
        Siege(FAR, NORTH, 1, blockaded=True),
    ]
    SIEGES.store(campaign, sieges if other else sieges[:2])


def parts(route, campaign):
    return {"place": "0304"} if route.name == "stronghold" else None


def visits(west):
    host, pickets, guard = map(west.key, ("Host", "Pickets", "North Guard"))
    yield get(west, "strongholds")
    yield get(west, "strongholds", army=host)
    for place in ("0304", "0404", "0606", "1002", "1705", "3010"):
        yield get(west, "stronghold", place)
    for place in ("0404", "1705", "3010"):
        yield post(west, "stronghold", place, army=host, tasks=["blockade", "mine"])
    yield post(west, "stronghold", "0606", army=pickets, tasks=["assault"])
    yield post(west, "stronghold", "0606", army=pickets, tasks=["bombard"])
    yield post(west, "stronghold", "1002", army=guard, tasks=["sally"])
    yield post(west, "stronghold", "1002", army=guard, leave="")
    yield post(west, "stronghold", "0304", army=NO_KEY, tasks=["garrison"])

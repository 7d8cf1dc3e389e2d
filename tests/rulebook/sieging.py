"""A stronghold of blue's, red's armies before it, and what a turn tells of them."""

from dataclasses import replace

from rulebook.armies import Battery, Duty
from rulebook.events import Tidings
from rulebook.hexes import Hex
from rulebook.realm.sieges import Siege
from rulebook.realm.state import Realm
from rulebook.realm.strongholds import Keep, Works
from rulebook.realm.switches import Switches
from rulebook.terms import Quarters, Task
from rulebook.treaties import Pact, Treaties
from tests.rulebook.builders import BLUE, RED, army, events_of, world

CASTLE = Hex(10, 10)
TRAIN = (Battery("light-catapult", 4), Battery("light-trebuchet", 2))


def keep(value=20_000, domain=BLUE, hidden=False, **works):
    """By default 2,000 shp and a capacity of 2, which 20 platoons blockade."""
    return Keep(CASTLE, "Castle", domain, value, hidden, Works(**works))


def ordered(who, tasks):
    duty = Duty(CASTLE, tuple(map(Task, tasks.split()))) if tasks else None
    return replace(who, order=replace(who.order, duty=duty))


def outside(serial, tasks="", engines=(), **more):
    return replace(ordered(army(serial, CASTLE, **more), tasks), engines=engines)


def inside(serial=21, tasks="", **more):
    return replace(outside(serial, tasks, **more), quarters=Quarters.GARRISON)


def under_way(**figures):
    return Siege(CASTLE, RED, 0, **{"stores": 1200, **figures})


def allied(*pairs, pact=Pact.ALLIANCE):
    return Treaties(dict.fromkeys(pairs, pact))


def around(*armies, hold=None, siege=None, gold=None, **rest):
    realm = Realm(
        switches=Switches(treasury=gold is not None),
        balances={RED: gold or 0},
        keeps=(hold or keep(),),
        sieges=(siege,) if siege else (),
    )
    return world(*armies, realm=realm, **rest)


def siege_in(outcome):
    return next(iter(outcome.state.realm.sieges), None)


def keep_in(outcome):
    return outcome.state.realm.keeps[0]


def news(outcome, domain, kind=None):
    """The kinds of its tidings or, for one kind, the day and particulars of each."""
    own = [each for each in events_of(outcome, Tidings) if each.domain == domain]
    if kind is None:
        return [each.kind for each in own]
    return [{"day": each.day, **each.particulars} for each in own if each.kind == kind]

"""Starting fights on their own without the GM's form."""

from battles.affrays import Opening, bout_of
from battles.models import Affray
from rulebook.forays.ground import Ground
from rulebook.forays.setup import Band, Setup
from rulebook.forays.sheets import Amount, Reach, Sheet, Weapon
from sunset.notify.models import Message
from sunset.turns.affrays import changing_fight, start_fight
from tests.support import act, stored_army

WEST, EAST, NORTH, WILDS = 1, 2, 3, 4
SWORD = Weapon("Sword", Reach.MELEE, Amount(1, 8, 2))
STOUT = Sheet(300, 6, 6, 12, (SWORD,))
"""He lasts many rounds."""


def fighter(side, domain, name="", sheet=STOUT, **more):
    return Band(side, name or f"Fighter {side + 1}", sheet, domain=domain, **more)


def begin(campaign, *bands, by_hand=None, name="Duel", ground=None, raid=None):
    """Gives its key. Everybody is played by hand unless `by_hand` lists the bands."""
    table = campaign.rules.forays
    setup = Setup(bands, table, table.longest, ground or Ground())
    hands = range(len(bands)) if by_hand is None else by_hand
    return start_fight(act(campaign), Opening(name, setup, tuple(hands), raid))


def stored(campaign, key):
    return Affray.objects.get(campaign=campaign, key=key)


def stored_bout(campaign, key):
    return bout_of(stored(campaign, key))


def step(by, key, what=None):
    """One step, or the tactic's choice, as the `Act` `by`."""
    with changing_fight(by, key) as bout:
        bout.take(bout.play.moment, what)


def undo(campaign, key):
    with changing_fight(act(campaign), key) as bout:
        bout.undo(bout.play.moment)


def told(campaign, reader):
    """The codes of the messages about fights to a domain by its serial, or with None the GM."""
    rows = Message.objects.filter(campaign=campaign, domain__serial=reader).order_by("pk")
    return [row.code for row in rows if "fight" in row.particulars]


def hero_pick(campaign, army):
    """How the GM's forms name this army's leader."""
    return f"hero-{campaign.key('officer', stored_army(campaign, army).leader.serial)}"

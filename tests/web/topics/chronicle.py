"""Letters, notes with orders, the chronicle and the end."""

from accounts.people import account_named
from armies.orders import order_hold
from armies.store import load_armies
from campaign.log import record_edit
from rulebook.terms import Stance
from sunset.notify.letters import Draft, announce, write
from tests.support import act
from tests.web.visiting import get, post

WEST, EAST, NORTH, WILDS = 1, 2, 3, 4

# The last two are the GM's alone in these worlds, which are never opened. What they give a player
# after that is in `tests.web.test_ending`.
GM_ONLY = {"gm:ending", "gm:correspondence", "replay", "battle-record"}


def visits(west):
    east, north, wilds = (west.campaign.key("domain", serial) for serial in (EAST, NORTH, WILDS))
    yield get(west, "letters")
    yield get(west, "announcements")
    yield get(west, "conversation", east)
    yield get(west, "conversation", "gm")
    yield post(west, "conversation", north, text="Is anybody there?")
    yield post(west, "conversation", wilds, text="")
    yield get(west, "chronicle")
    yield get(west, "chronicle", words="secret")
    yield get(west, "chronicle", words="false")
    yield get(west, "chronicle", kind="reports", domain=east)


def parts(route, campaign):
    if route.name in ("conversation", "correspondence"):
        return {"own": campaign.key("domain", WEST), "other": campaign.key("domain", EAST)}


def furnish(campaign, other):
    def letter(author, sender, recipient, text):
        write(campaign.pk, sender, recipient, Draft(account_named(author), text))

    if other:
        letter("east", EAST, NORTH, "A secret plot against West")
        letter("east", EAST, WILDS, "A secret bribe")
        letter("east", EAST, None, "A secret question")
        letter("gm", None, EAST, "A secret answer")
        record_edit(campaign, "gm", "battle-settings", hours=7)
    letter("a stand-in" if other else "east", EAST, WEST, "It is no secret that we want peace")
    letter("west", WEST, EAST, "So do we")
    announce(campaign.pk, Draft(account_named("gm"), "Welcome"))


def furnish_later(campaign, other):
    if other:
        trolls = load_armies(campaign, WILDS)[-1]
        order_hold(act(campaign, WILDS), trolls.serial, Stance.EVASIVE, "A secret ambush")

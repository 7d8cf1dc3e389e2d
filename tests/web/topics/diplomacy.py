"""Other domains' treaties, offers and passed reports are secret, and so is where a gift stands."""

from armies.models import Report
from rulebook.treaties import Pact
from sunset.diplomacy import offers, treaties
from sunset.diplomacy.offers import Reference
from sunset.diplomacy.reports import pass_report
from tests.support import act, stored_army
from tests.web.visiting import NO_KEY, get, post

GM_ONLY = {"gm:treaties"}
WEST, EAST, NORTH, WILDS = 1, 2, 3, 4


def parts(route, campaign):
    if route.name == "pass-report":
        return {"key": campaign.key("report", WEST, 1, 1)}
    return None


def visits(west):
    campaign = west.campaign
    host, north = west.key("Host"), campaign.key("domain", NORTH)
    yield get(west, "diplomacy")
    yield get(west, "hand-over", host)
    for serial in (EAST, NORTH, WILDS):
        yield post(west, "diplomacy", to=campaign.key("domain", serial), propose="peace")
    yield post(west, "diplomacy", to=north, end="alliance")
    yield post(west, "hand-over", host, to=north, whole="on", name="Daggers")
    yield post(west, "pass-report", 1, campaign.key("report", WEST, 1, 1), to=north)
    yield post(west, "pass-report", 1, campaign.key("report", EAST, 1, 1), to=north)
    others = campaign.key("offer of peace", EAST, WILDS, 1, campaign.turn)
    for key in (NO_KEY, others):
        yield post(west, "diplomacy", offer=key, accept="")
    yield post(
        west, "diplomacy", offer=campaign.key("offer of units", WILDS, WEST, 1, 1), decline=""
    )


def furnish(campaign, other):
    """The Trolls stand in another hex in each world, and in the other they come to fight."""
    if other:
        treaties.decree(act(campaign), NORTH, WILDS, Pact.PEACE)
    _offer_army(campaign, WILDS, WEST, "Trolls")


def furnish_later(campaign, other):
    offers.offer_treaty(act(campaign, NORTH), WEST, Pact.ALLIANCE)
    if other:
        offers.offer_treaty(act(campaign, EAST), NORTH, Pact.ALLIANCE)
        offers.accept(act(campaign, NORTH), Reference(EAST, NORTH, 1))
        treaties.give_notice(act(campaign, NORTH), WILDS, Pact.PEACE)
        offers.offer_treaty(act(campaign, EAST), WILDS, Pact.PEACE)
        _offer_army(campaign, EAST, NORTH, "Veterans")
        held = Report.objects.filter(reader__campaign=campaign, reader__serial=EAST).earliest("pk")
        pass_report(act(campaign, EAST), held.turn, held.position, NORTH)


def _offer_army(campaign, giver, to, name):
    army = stored_army(campaign, name)
    units = {unit.serial for unit in army.units}
    offers.offer_units(act(campaign, giver), to, army.serial, units, "A present", None)

"""A domain's gold and its requests to recruit are its own secret."""

from dataclasses import replace

from armies.store import LEVIES
from campaign import ledger
from rulebook.armies import SERIALS_PER_DOMAIN
from rulebook.hexes import Hex
from sunset.treasury import payments, recruiting
from sunset.treasury.recruiting import Wish
from tests.support import act
from tests.web.visiting import NO_KEY, get, post

GM_ONLY = {"gm:switches", "gm:treasuries", "gm:ledger-line", "gm:levy"}
WEST, EAST, NORTH, WILDS = 1, 2, 3, 4
BOWMEN = "human-bowman"
EASTS_LEVY = EAST * SERIALS_PER_DOMAIN + 9000
"""The same in both worlds, so that West can make the same guess."""


def parts(route, campaign):
    if route.name == "levy":
        asked = LEVIES.load(campaign)
        return {"key": campaign.key("levy", asked[0].serial) if asked else NO_KEY}
    return {"key": campaign.key("domain", WEST)} if route.name == "ledger-line" else None


def visits(west):
    key = west.campaign.key
    for name in ("realm", "ledger", "ledger-csv", "pay", "recruit"):
        yield get(west, name)
    for amount in (10, 10**8):
        yield post(west, "pay", to=key("domain", EAST), amount=amount, note="Peace?")
    for place in ("0304", "0404", "1705"):
        yield post(west, "recruit", type=BOWMEN, men=45, hex=place, name="Lurkers")
    for guess in (NO_KEY, key("levy", EASTS_LEVY)):
        yield post(west, "recruit", withdraw=guess)


def furnish(campaign, other):
    """Everybody can meet his bills, so that gold changes nothing else in either world."""
    campaign.refresh_from_db()
    campaign.options |= {"treasury": True}
    campaign.save(update_fields=["options"])
    theirs = dict.fromkeys((EAST, NORTH, WILDS), 700_000 if other else 200_000)
    ledger.open_books(campaign, {WEST: 100_000, **theirs})
    if other:
        payments.pay(act(campaign, EAST), NORTH, 4321, "For the knives", 1)
        payments.add_line(act(campaign), NORTH, -99, "A fine", 2)
    payments.pay(act(campaign, NORTH), WEST, 50, "A gift", 1)
    recruiting.ask(act(campaign, WEST), Wish(BOWMEN, 30, Hex(3, 4), "Archers"), 0)
    recruiting.ask(act(campaign, EAST), Wish(BOWMEN, 90 if other else 30, Hex(17, 5), "Yews"), 0)
    *earlier, last = LEVIES.load(campaign)
    LEVIES.store(campaign, (*earlier, replace(last, serial=EASTS_LEVY)))
    if other:
        recruiting.grant(act(campaign), EASTS_LEVY, 900, 60)

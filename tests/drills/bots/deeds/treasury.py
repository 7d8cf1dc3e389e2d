"""Payments, the GM's lines and recruits; and an audit of every ledger."""

from collections import Counter
from itertools import pairwise

from armies.store import LEVIES
from campaign.models import LedgerLine, Stronghold
from tests.drills.bots.deeds import deed


def _lines(war, **lookups):
    return LedgerLine.objects.filter(domain__campaign=war.campaign, **lookups)


def _gold(war, domain):
    return sum(_lines(war, domain__serial=domain).values_list("amount", flat=True))


@deed(0.2)
def pay_a_domain(war):
    one, other = war.two_domains()
    amount, had = war.luck.randint(1, 3000), _gold(war, one)
    fields = {"to": war.key("domain", other), "amount": amount, "note": war.name("За мир")}
    refused = war.attempt(war.players[one], "pay", **fields)
    assert bool(refused) == (amount > had)
    assert _gold(war, one) == had - amount * (not refused)
    return not refused


@deed(0.3)
def add_a_line(war):
    key, amount = war.key("domain", war.pick(war.players)), war.pick([9000, 4000, 2500, -500])
    return war.send(war.gm, "ledger-line", key, amount=amount, note=war.name("Windfall"))


@deed(0.1)
def recruit(war):
    """The player asks, and the GM answers at once."""
    waiting = {levy.domain for levy in LEVIES.load(war.campaign)}
    holds = Stronghold.objects.filter(domain__campaign=war.campaign).order_by("pk")
    if hold := war.pick(holds.exclude(domain__serial__in=waiting)):
        troop, count, men = war.levy()
        wish = {"type": troop, "men": count * men, "hex": f"{hold.column:02}{hold.row:02}"}
        war.send(war.players[hold.domain.serial], "recruit", name=war.name("Army"), **wish)
        levy = LEVIES.load(war.campaign)[-1]
        key = war.key("levy", levy.serial)
        if war.luck.random() < 0.2:
            return war.send(war.gm, "levy", key, refuse="", note="Not this year")
        war.ledger.granted[levy.serial] = levy
        day = war.campaign.day + war.luck.randrange(10)
        return war.send(war.gm, "levy", key, price=war.luck.randrange(800), day=day)


@deed(0)
def audit_the_books(war):
    """What one domain pays another gets, and a player's pages show the sum of his lines."""
    moved = Counter()
    for code, amount in _lines(war).values_list("code", "amount"):
        moved[code] += amount
    assert moved["paid"] + moved["received"] == 0
    assert moved["ransom-paid"] + moved["ransom-received"] == 0
    for treasury in war.gm.get("treasuries").context["treasuries"]:
        assert treasury.balance == _gold(war, treasury.serial)
    domain = war.pick(war.players)
    gold, player = _gold(war, domain), war.players[domain]
    assert player.get("realm").context["books"].balance == gold
    lines = list(player.get("ledger").context["page"])
    assert all(new.balance - new.amount == old.balance for new, old in pairwise(lines))
    assert (lines[0].balance if lines else 0) == gold
    return True

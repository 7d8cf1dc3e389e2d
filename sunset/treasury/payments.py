"""Gold that changes hands between turns.

A form says how many `lines` the ledger had when its page was shown. If the very same line has
been entered since, the form is being sent twice, and nothing more is done.
"""

from typing import Any

from campaign import ledger
from campaign.locking import Act, acting, commanding
from campaign.log import record_edit
from campaign.models import Campaign, Domain
from campaign.prose import clean_prose
from rulebook.realm.money import MAX_GOLD, Entry
from rulebook.refusal import Refusal
from sunset.diplomacy.envoys import other_domain, tell
from sunset.notify import inbox

MAX_NOTE = 300
PAYMENTS_A_TURN = 50


def require_treasury(campaign: Campaign) -> None:
    if not campaign.switches.treasury:
        raise Refusal("treasury-off")


def pay(act: Act, to: int, amount: int, note: str, lines: int) -> bool:
    """False if it had been paid already."""
    note = clean_prose(note, MAX_NOTE)
    with commanding(act) as (campaign, domain):
        require_treasury(campaign)
        payee = other_domain(campaign, domain, to)
        if not 0 < amount <= MAX_GOLD:
            raise Refusal("bad-amount", most=MAX_GOLD)
        if _entered(domain, lines, -amount, "paid", {"domain": to, "note": note}):
            return False
        made = ledger.lines_of(domain).filter(code="paid", era=campaign.era)
        if made.count() >= PAYMENTS_A_TURN:
            raise Refusal("too-many-payments", most=PAYMENTS_A_TURN)
        transfer(campaign, domain, payee, amount, ("paid", "received"), note=note)
        tell(campaign, domain, payee, "gold-received", gp=amount, note=note)
        told: dict[str, Any] = {"domain": domain.serial, "other": to, "gp": amount, "note": note}
        record_edit(campaign, act.actor, "gold-paid", **told)
        return True


def transfer(
    campaign: Campaign,
    payer: Domain,
    payee: Domain,
    amount: int,
    codes: tuple[str, str],
    **particulars: Any,
) -> None:
    """A line for each, which names the other. The caller holds the campaign's lock."""
    has = ledger.balance(payer)
    if amount > max(0, has):
        raise Refusal("not-enough-gold", gp=amount, has_gp=has, missing_gp=amount - has)
    ends = ((payer, payee, -amount, codes[0]), (payee, payer, amount, codes[1]))
    entries = (
        Entry(own.serial, campaign.day, change, code, {"domain": other.serial, **particulars})
        for own, other, change, code in ends
    )
    ledger.enter(campaign, entries)


def add_line(act: Act, serial: int, amount: int, note: str, lines: int) -> bool:
    """The GM's, which alone can put a domain in debt. False if it had been added already."""
    note = clean_prose(note, MAX_NOTE)
    with acting(act) as campaign:
        require_treasury(campaign)
        domain = campaign.live_domains.filter(serial=serial).first()
        if domain is None:
            raise Refusal("no-such-domain")
        if not 0 < abs(amount) <= MAX_GOLD:
            raise Refusal("bad-amount", most=MAX_GOLD)
        if _entered(domain, lines, amount, "gm", {"note": note}):
            return False
        ledger.enter(campaign, [Entry(serial, campaign.day, amount, "gm", {"note": note})])
        code = "gold-added" if amount > 0 else "gold-taken"
        record_edit(campaign, act.actor, code, domain=serial, gp=abs(amount), note=note)
        inbox.send([inbox.message(campaign, domain, code, gp=abs(amount), note=note)])
        return True


def _entered(domain: Domain, lines: int, amount: int, code: str, told: dict[str, Any]) -> bool:
    since = ledger.lines_of(domain).values_list("amount", "code", "particulars")[lines:]
    return (amount, code, told) in list(since)

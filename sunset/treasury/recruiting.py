"""Requests to recruit, and the GM's answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from armies.command import next_serial
from armies.store import LEVIES, load_armies
from campaign.locking import Act, acting, commanding
from campaign.log import record_edit
from campaign.models import Campaign, Domain, Stronghold
from campaign.prose import clean_prose
from rulebook.hexes import Hex
from rulebook.names import clean_name
from rulebook.realm.levies import Levy
from rulebook.realm.money import MAX_GOLD
from rulebook.refusal import Refusal
from sunset.exchange.scenario_armies import MAX_ARMIES, MAX_UNITS
from sunset.notify import inbox
from sunset.treasury.payments import MAX_NOTE, require_treasury

MOST_OPEN = 10
MOST_UNITS = 200


@dataclass(frozen=True)
class Wish:
    type: str
    men: int
    hex: Hex
    name: str


def ask(act: Act, wish: Wish, newest: int) -> bool:
    """False if it has been asked since the page whose `newest` request had that serial."""
    name = clean_name(wish.name)
    with commanding(act) as (campaign, domain):
        require_treasury(campaign)
        rules, levies = campaign.rules, LEVIES.load(campaign)
        own = [levy for levy in levies if levy.domain == domain.serial]
        since = (Wish(e.type, e.men, e.hex, e.name) for e in own if e.serial > newest)
        if replace(wish, name=name) in since:
            return False
        if len(own) >= MOST_OPEN:
            raise Refusal("too-many-levies", most=MOST_OPEN)
        if wish.type not in rules.troops or rules.troops[wish.type].retired:
            raise Refusal("not-a-choice")
        if not 0 < wish.men <= (most := MOST_UNITS * rules.full_unit(wish.type)):
            raise Refusal("levy-size", most=most, units=MOST_UNITS)
        place = _stronghold(domain, wish.hex)
        levy = Levy(next_serial(domain), domain.serial, wish.type, wish.men, wish.hex, place, name)
        LEVIES.store(campaign, (*levies, levy))
        _announce(campaign, act, None, "levy-asked", levy)
        return True


def withdraw(act: Act, serial: int) -> None:
    """At any time before they arrive, so that nobody is held to the GM's price."""
    with commanding(act) as (campaign, domain):
        levies = LEVIES.load(campaign)
        levy = _open(campaign, [each for each in levies if each.domain == domain.serial], serial)
        LEVIES.store(campaign, (each for each in levies if each != levy))
        _announce(campaign, act, None, "levy-withdrawn", levy)


def grant(act: Act, serial: int, price: int, day: int, note: str = "") -> None:
    """Granting again changes the terms."""
    note = clean_prose(note, MAX_NOTE)
    with acting(act) as campaign:
        levies = LEVIES.load(campaign)
        levy = _open(campaign, levies, serial)
        if not 0 <= price <= MAX_GOLD or day < campaign.day:
            raise Refusal("not-a-choice")
        if (levy.price, levy.day) == (price, day):
            return
        domain = _domain(campaign, levy)
        _stronghold(domain, levy.hex)
        _require_room(campaign, [levy, *(e for e in levies if e.day and e != levy)])
        granted = _reserved(campaign, domain, replace(levy, price=price, day=day))
        LEVIES.store(campaign, (granted if each == levy else each for each in levies))
        _announce(campaign, act, domain, "levy-granted", levy, gp=price, day=day, note=note)


def refuse(act: Act, serial: int, note: str) -> None:
    """Or take a grant back."""
    note = clean_prose(note, MAX_NOTE)
    with acting(act) as campaign:
        levies = LEVIES.load(campaign)
        levy = _open(campaign, levies, serial)
        LEVIES.store(campaign, (each for each in levies if each != levy))
        _announce(campaign, act, _domain(campaign, levy), "levy-refused", levy, note=note)


def follow_rules(campaign: Campaign) -> None:
    """Smaller units mean more of them, each needing a serial. The caller holds the lock."""
    levies = LEVIES.load(campaign)
    if any(levy.day for levy in levies):
        domains = {domain.serial: domain for domain in campaign.domains.all()}
        now = [_reserved(campaign, domains[e.domain], e) if e.day else e for e in levies]
        LEVIES.store(campaign, now)


def _reserved(campaign: Campaign, domain: Domain, levy: Levy) -> Levy:
    levy = levy.reserved(partial(next_serial, domain), campaign.rules)
    domain.save(update_fields=["last_serial"])
    return levy


def _open(campaign: Campaign, levies: Sequence[Levy], serial: int) -> Levy:
    require_treasury(campaign)
    for levy in levies:
        if levy.serial == serial:
            return levy
    raise Refusal("levy-closed")


def _domain(campaign: Campaign, levy: Levy) -> Domain:
    domain = campaign.live_domains.filter(serial=levy.domain).first()
    if domain is None:
        raise Refusal("levy-closed")
    return domain


def _stronghold(domain: Domain, place: Hex) -> str:
    there = Stronghold.objects.filter(domain=domain, column=place.column, row=place.row)
    if (found := there.order_by("hidden", "-value", "pk").first()) is None:
        raise Refusal("levy-needs-stronghold")
    return found.name


def _require_room(campaign: Campaign, coming: Sequence[Levy]) -> None:
    armies, rules = load_armies(campaign), campaign.rules
    units = sum(len(army.units) for army in armies) + sum(levy.size(rules) for levy in coming)
    if units > MAX_UNITS or len(armies) + len(coming) > MAX_ARMIES:
        raise Refusal("campaign-full", armies=MAX_ARMIES, units=MAX_UNITS)


def _announce(
    campaign: Campaign, act: Act, to: Domain | None, code: str, levy: Levy, **more: Any
) -> None:
    about = {"type": levy.type, "men": levy.men, "stronghold": levy.stronghold}
    told: dict[str, Any] = {"domain": levy.domain, **about, **more}
    record_edit(campaign, act.actor, code, **told)
    inbox.send([inbox.message(campaign, to, code, **told)])

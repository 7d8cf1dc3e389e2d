"""Founding, renaming and recolouring domains."""

import re
from collections.abc import Iterable

from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.models import Campaign, Domain
from rulebook.armies import SERIALS_PER_DOMAIN
from rulebook.names import clean_name, fold
from rulebook.refusal import Refusal
from sunset.desk.bench import Seen, require_unchanged
from sunset.exchange.scenario import MAX_DOMAINS, PALETTE
from sunset.notify import inbox


def found_domain(
    campaign: Campaign, actor: str, name: str, colour: str = "", secret: bool = False
) -> Domain:
    """The caller holds the campaign's lock."""
    ever = list(campaign.domains.all())
    live = [domain for domain in ever if not domain.removed]
    name = free_name(name, live)
    require_room(live)
    serial = max((domain.serial for domain in ever), default=0) + 1
    domain = campaign.domains.create(
        serial=serial,
        name=name,
        colour=_colour(colour) if colour else next_colour(live),
        last_serial=serial * SERIALS_PER_DOMAIN,
        secret=secret,
    )
    _log_founding(campaign, actor, domain)
    return domain


def found(act: Act, name: str, colour: str) -> Domain:
    with acting(act) as campaign:
        domain = found_domain(campaign, act.actor, name, colour)
        announce(campaign, "domain-founded", name=domain.name)
        return domain


def make_known(act: Act, serial: int) -> None:
    """To the players, a secret domain is founded now."""
    with acting(act) as campaign:
        domain = campaign.live_domains.filter(serial=serial, secret=True).first()
        if domain is None:
            raise Refusal("changed-meanwhile")
        domain.secret = False
        domain.save(update_fields=["secret"])
        _log_founding(campaign, act.actor, domain)
        announce(campaign, "domain-founded", name=domain.name)


def change_domain(act: Act, seen: Seen, name: str, colour: str) -> None:
    with acting(act) as campaign:
        live = {domain.serial: domain for domain in campaign.live_domains}
        if (domain := live.pop(seen.serial, None)) is None:
            raise Refusal("no-such-domain")
        before = looks(domain)
        require_unchanged(before, seen)
        if name != domain.name:
            domain.name = free_name(name, live.values())
        domain.colour = _colour(colour)
        if (after := looks(domain)) == before:
            return
        domain.save(update_fields=["name", "colour"])
        names = {"name": domain.name, "other": before["name"]}
        code = "domain-recoloured" if domain.name == before["name"] else "domain-renamed"
        both = {"before": before, "after": after}
        public = not domain.is_veiled
        record_edit(campaign, act.actor, code, public=public, domain=seen.serial, **both, **names)
        if public and code == "domain-renamed":
            announce(campaign, code, **names)


def looks(domain: Domain) -> dict[str, str]:
    return {"name": domain.name, "colour": domain.colour}


def next_colour(live: Iterable[Domain]) -> str:
    return min(PALETTE, key=[domain.colour for domain in live].count)


def free_name(text: str, others: Iterable[Domain]) -> str:
    name = clean_name(text)
    if any(fold(domain.name) == fold(name) for domain in others):
        raise Refusal("domain-name-taken", name=name)
    return name


def require_room(live: list[Domain]) -> None:
    if len(live) >= MAX_DOMAINS:
        raise Refusal("too-many-domains", most=MAX_DOMAINS)


def announce(campaign: Campaign, code: str, /, **particulars: object) -> None:
    if not campaign.setting_up:
        inbox.tell_players(campaign, code, **particulars)


def _log_founding(campaign: Campaign, actor: str, domain: Domain) -> None:
    name, serial, after = domain.name, domain.serial, looks(domain)
    if domain.secret:
        record_edit(campaign, actor, "domain-founded-secretly", name=name, domain=serial)
    else:
        record_edit(
            campaign, actor, "domain-founded", after=after, public=True, name=name, domain=serial
        )


def _colour(text: str) -> str:
    if not re.fullmatch("#[0-9a-f]{6}", colour := text.strip().lower()):
        raise Refusal("colour-unreadable")
    return colour

"""Founding, changing and removing domains. Callers hold the campaign's lock."""

from campaign.log import record_edit
from campaign.models import Campaign, Domain
from rulebook.armies import SERIALS_PER_DOMAIN
from rulebook.names import clean_name, fold
from rulebook.refusal import Refusal
from sunset.exchange.scenario import MAX_DOMAINS, PALETTE


def found_domain(campaign: Campaign, actor: str, name: str, colour: str = "") -> Domain:
    name, ever = clean_name(name), list(campaign.domains.all())
    live = [domain for domain in ever if not domain.removed]
    if any(fold(domain.name) == fold(name) for domain in live):
        raise Refusal("domain-name-taken", name=name)
    if len(live) >= MAX_DOMAINS:
        raise Refusal("too-many-domains", most=MAX_DOMAINS)
    colours = [domain.colour for domain in live]
    serial = max((domain.serial for domain in ever), default=0) + 1
    domain = campaign.domains.create(
        serial=serial,
        name=name,
        colour=colour or min(PALETTE, key=colours.count),
        last_serial=serial * SERIALS_PER_DOMAIN,
    )
    after = {"name": domain.name, "colour": domain.colour}
    record_edit(campaign, actor, "domain-founded", after=after, public=True, name=name)
    return domain

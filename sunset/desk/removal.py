"""Removing a domain and restoring it.

Its row, strongholds and treaties stay, out of sight. So do its seats, which open nothing meanwhile:
a rewind does not touch seats, and one that brings the domain back must bring back its players.
Its estate moves into the log, from where a restoration takes it.
"""

from dataclasses import dataclass, replace

from django.db.models import Q

from armies.store import (
    add_wounded,
    load_armies,
    load_wounded,
    remove_armies,
    replace_wounded,
    save_armies,
)
from battles.captives import post_freed_officers
from battles.realm import DUNGEONS
from campaign.locking import Act
from campaign.log import record_edit
from campaign.maps import land_of, owners_of
from campaign.models import Campaign, Domain, Edit, Offer, Treaty
from rulebook import codec, marching
from rulebook.armies import Army, Order
from rulebook.conforming import conformed, conformed_wounded
from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from rulebook.terms import Quarters
from rulebook.wounded import Convalescent
from sunset.desk.bench import Bench, Seen, at_bench, require_unchanged
from sunset.desk.domains import announce, free_name, require_room
from sunset.desk.estates import vacate
from sunset.desk.land import placed_at
from sunset.desk.officers import Prisoner, prisoners, store_prisoner


@dataclass(frozen=True)
class Estate:
    """What a domain loses when it is removed."""

    name: str
    hexes: tuple[Hex, ...] = ()
    armies: tuple[Army, ...] = ()
    wounded: tuple[Convalescent, ...] = ()
    prisoners: tuple[Prisoner, ...] = ()
    """Its own officers, in other domains' hands."""


def estate_of(campaign: Campaign, domain: Domain) -> Estate:
    return Estate(
        domain.name,
        codec.load(tuple[Hex, ...], domain.hexes),
        tuple(load_armies(campaign, domain.serial)),
        tuple(load_wounded(campaign, domain)),
        tuple(each for each in prisoners(campaign) if each.owner == domain.serial),
    )


def last_estate(campaign: Campaign, domain: Domain) -> Estate:
    """What it had when it was removed. One that a rewind unfounded had nothing."""
    removals = Edit.objects.filter(
        campaign=campaign, code="domain-removed", particulars__domain=domain.serial
    )
    stored = removals.order_by("pk").values_list("before", flat=True).last()
    return codec.load(Estate, stored) if stored else Estate(domain.name)


def remove_domain(act: Act, seen: Seen) -> None:
    with at_bench(act) as bench:
        campaign, domain = bench.campaign, bench.domain(seen.serial)
        estate = estate_of(campaign, domain)
        require_unchanged(estate, seen)
        for army in estate.armies:
            bench.require_free(army)
        for prisoner in prisoners(campaign):
            if prisoner.owner == domain.serial:
                store_prisoner(bench, prisoner, None)
            elif prisoner.captor == domain.serial:
                store_prisoner(bench, prisoner, replace(prisoner, captor=None))
        remove_armies(campaign, [army.serial for army in estate.armies])
        replace_wounded(campaign, [each for each in bench.wounded if each.domain != domain.serial])
        post_freed_officers(campaign)
        vacate(campaign, domain.serial)
        campaign.invitations.filter(domain=domain).delete()
        offers = Offer.objects.filter(Q(sender=domain) | Q(recipient=domain))
        offers.filter(status=Offer.Status.WAITING).update(status=Offer.Status.VOID)
        domain.secret, domain.hexes, domain.removed = domain.is_veiled, [], True
        domain.save(update_fields=["secret", "hexes", "removed"])
        _publish(bench, domain, "domain-removed", estate, None)


def restore_domain(act: Act, serial: int, name: str, with_estate: bool) -> None:
    with at_bench(act) as bench:
        campaign, live = bench.campaign, list(bench.domains.values())
        domain = campaign.domains.filter(serial=serial, removed=True).first()
        if domain is None:
            raise Refusal("changed-meanwhile")
        require_room(live)
        domain.name, domain.removed = free_name(name, live), False
        bench.domains[serial], estate = domain, Estate(domain.name)
        if with_estate:
            estate = _as_things_stand(bench, domain, last_estate(campaign, domain))
        domain.hexes = codec.dump(estate.hexes)
        domain.save(update_fields=["name", "hexes", "removed"])
        treaties = Treaty.objects.filter(Q(first=domain) | Q(second=domain))
        treaties.filter(last_turn__lt=campaign.turn).delete()
        save_armies(campaign, estate.armies)
        add_wounded(campaign, estate.wounded)
        for prisoner in estate.prisoners:
            store_prisoner(bench, None, prisoner)
        post_freed_officers(campaign)
        _publish(bench, domain, "domain-restored", None, estate)


def _as_things_stand(bench: Bench, domain: Domain, estate: Estate) -> Estate:
    """The map, its borders, the rules and the other domains may have changed since."""
    land, taken = land_of(bench.campaign), owners_of(bench.domains.values())
    rules, serials = bench.rules, bench.serials(domain.serial)
    lairs = {dungeon.hex for dungeon in DUNGEONS.load(bench.campaign)}

    def ashore(place: Hex) -> Hex:
        if land.is_land(place):
            return place
        return min(filter(land.is_land, land.hexes()), key=place.distance)

    def halted(army: Army) -> Army:
        army = marching.stop(replace(conformed(army, rules, serials), order=Order()))
        if army.quarters is Quarters.LAIR and army.hex not in lairs:
            army = replace(army, quarters=Quarters.FIELD)
        return placed_at(army, ashore(army.hex), land, rules)

    wounded = (
        replace(each, hex=ashore(each.hex), in_lair=each.in_lair and each.hex in lairs)
        for each in estate.wounded
    )
    return Estate(
        domain.name,
        tuple(place for place in estate.hexes if land.is_land(place) and place not in taken),
        tuple(map(halted, estate.armies)),
        tuple(part for each in wounded for part in conformed_wounded(each, rules, serials)),
        tuple(
            each if each.captor in bench.domains else replace(each, captor=None)
            for each in estate.prisoners
        ),
    )


def _publish(
    bench: Bench, domain: Domain, code: str, before: Estate | None, after: Estate | None
) -> None:
    campaign, name = bench.campaign, domain.name
    record_edit(
        campaign,
        bench.actor,
        code,
        before=before,
        after=after,
        public=not domain.is_veiled,
        name=name,
        domain=domain.serial,
    )
    if not domain.is_veiled:
        announce(campaign, code, name=name)

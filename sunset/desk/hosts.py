"""The GM raising, moving, giving away and removing whole armies."""

from dataclasses import dataclass, replace
from typing import Any

from armies.store import remove_armies, save_armies
from battles.captives import post_freed_officers
from campaign.locking import Act
from campaign.log import record_edit
from campaign.maps import land_of
from rulebook import editing, marching
from rulebook.allegiance import wounded_of
from rulebook.armies import Officer, Order
from rulebook.editing import Levy
from rulebook.hexes import Hex
from rulebook.names import clean_name, fold
from rulebook.refusal import Refusal
from rulebook.terms import Quarters, Stance
from sunset.desk.armies import tell
from sunset.desk.bench import Seen, Upshot, at_bench
from sunset.desk.land import placed_at

MAX_FATIGUE = 999
MAX_HUNGRY_WEEKS = 999


@dataclass(frozen=True)
class Details:
    name: str
    hex: Hex
    stance: Stance
    fatigue: int = 0
    limit_waived: bool = False
    clear_order: bool = False
    hungry_weeks: int | None = None
    """None leaves it as it is, and so for `foraged`."""
    foraged: bool | None = None


def raise_army(
    act: Act, domain: int, details: Details, leader: str, division: str, levy: Levy
) -> Upshot:
    with at_bench(act) as bench:
        serials, rules = bench.serials(domain), bench.rules
        name, place = bench.free_name(domain, details.name), bench.dry(details.hex)
        chief = replace(Officer.deputy(serials(), rules), name=leader and clean_name(leader))
        army = editing.raised(
            domain, name, place, details.stance, chief, division, levy, serials, rules
        )
        bench.store(None, army)
        post_freed_officers(bench.campaign)
        return Upshot(army.serial)


def change_army(act: Act, seen: Seen, details: Details) -> Upshot:
    with at_bench(act) as bench:
        army, name = bench.take(seen), clean_name(details.name)
        changed = replace(
            army,
            name=name if fold(name) == fold(army.name) else bench.free_name(army.domain, name),
            stance=details.stance,
            condition=replace(army.condition, fatigue=details.fatigue),
            limit_waived=details.limit_waived,
        )
        if details.hungry_weeks is not None:
            rations = replace(army.rations, hungry_weeks=details.hungry_weeks)
            changed = replace(changed, rations=rations)
        if details.foraged is not None:
            changed = replace(changed, rations=replace(changed.rations, foraged=details.foraged))
        if details.clear_order:
            changed = marching.stop(replace(changed, order=Order()))
        land = land_of(bench.campaign)
        bench.store(army, placed_at(changed, bench.dry(details.hex), land, bench.rules))
        return Upshot(army.serial)


def give_army(act: Act, seen: Seen, domain: int, name: str) -> Upshot:
    """Its wounded go with it. Neither domain is told who the other is."""
    with at_bench(act) as bench:
        army, campaign = bench.take(seen), bench.campaign
        if domain == army.domain:
            raise Refusal("changed-meanwhile")
        bench.require_free(army)
        enrolment = bench.enrolment(domain)
        given = replace(enrolment.army(army), name=bench.free_name(domain, name))
        if given.quarters is Quarters.LAIR and campaign.seats.filter(domain__serial=domain):
            given = replace(given, quarters=Quarters.FIELD)
        remove_armies(campaign, [army.serial])
        save_armies(campaign, [given])
        parties: dict[str, Any] = {"domain": army.domain, "other": domain}
        record_edit(
            campaign, act.actor, "army-given", before=army, after=given, army=army.name, **parties
        )
        tell(campaign, army.domain, "army-removed", army=army.name)
        tell(campaign, domain, "army-raised", army=given.name)
        going = wounded_of(army, bench.wounded, bench.armies.values())
        bench.store_wounded(
            [enrolment.wounded(each, given) if each in going else each for each in bench.wounded]
        )
        post_freed_officers(campaign)
        return Upshot(given.serial)


def remove_army(act: Act, seen: Seen) -> Upshot:
    """With its officers, and with its wounded, who would otherwise raise it again."""
    with at_bench(act) as bench:
        army = bench.take(seen)
        going = wounded_of(army, bench.wounded, bench.armies.values())
        bench.store(army, None)
        bench.store_wounded([each for each in bench.wounded if each not in going])
        return Upshot()

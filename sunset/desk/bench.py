"""The campaign's armies, held under its lock while the GM works on them."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from hashlib import blake2b
from typing import NamedTuple

from armies.command import next_serial
from armies.organisation import MAX_OFFICERS
from armies.store import load_armies, load_wounded, replace_wounded
from battles.store import key_of, open_battles
from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.maps import land_of
from campaign.models import Campaign, Domain
from rulebook import codec
from rulebook.allegiance import Enrolment
from rulebook.armies import Army, Division
from rulebook.editing import NewSerial, disturbs_battle
from rulebook.hexes import Hex
from rulebook.names import clean_name, fold
from rulebook.organisation import changed_roles
from rulebook.refusal import Refusal
from rulebook.wounded import Convalescent
from sunset.desk.armies import store_change, tell
from sunset.exchange.scenario_armies import (
    MAX_ARMIES,
    MAX_DIVISIONS,
    MAX_UNITS,
    MAX_UNITS_IN_ARMY,
)


class Seen(NamedTuple):
    """A thing, by its serial, as a page showed it."""

    serial: int
    edition: str


def edition_of(thing: object) -> str:
    """Changes whenever the thing does."""
    return blake2b(json.dumps(codec.dump(thing)).encode(), digest_size=8).hexdigest()


def require_unchanged(thing: object, seen: Seen) -> None:
    if edition_of(thing) != seen.edition:
        raise Refusal("changed-meanwhile")


@dataclass
class Upshot:
    """What followed from an edit, of which the GM must be told."""

    army: int | None = None
    """The army to look at next."""
    mended: list[Division] = field(default_factory=list)
    waived: list[str] = field(default_factory=list)


class Bench:
    def __init__(self, campaign: Campaign, actor: str) -> None:
        self.campaign, self.actor, self.rules = campaign, actor, campaign.rules
        self.domains = {domain.serial: domain for domain in campaign.live_domains}
        self.armies = {army.serial: army for army in load_armies(campaign)}
        self.wounded = load_wounded(campaign)
        self.upshot = Upshot()

    def domain(self, serial: int) -> Domain:
        if serial not in self.domains:
            raise Refusal("no-such-domain")
        return self.domains[serial]

    def army(self, serial: int) -> Army:
        if serial not in self.armies:
            raise Refusal("changed-meanwhile")
        return self.armies[serial]

    def take(self, seen: Seen) -> Army:
        army = self.army(seen.serial)
        require_unchanged(army, seen)
        self.upshot.army = army.serial
        return army

    def serials(self, domain: int) -> NewSerial:
        return partial(next_serial, self.domain(domain))

    def enrolment(self, domain: int) -> Enrolment:
        return Enrolment(domain, self.serials(domain), self.rules)

    def free_name(self, domain: int, text: str) -> str:
        name = clean_name(text)
        if any(a.domain == domain and fold(a.name) == fold(name) for a in self.armies.values()):
            raise Refusal("domain-has-army", domain=self.domain(domain).name, name=name)
        return name

    def dry(self, place: Hex) -> Hex:
        land = land_of(self.campaign)
        land.only_one(land.name(place), [place])
        if not land.is_land(place):
            raise Refusal("water", hex=land.name(place))
        return place

    def require_free(self, army: Army) -> None:
        if battle := self._battle_of.get(army.serial):
            raise Refusal("held-by-battle", army=army.name, battle=battle)

    def store(self, before: Army | None, after: Army | None) -> None:
        if before and disturbs_battle(before, after):
            self.require_free(before)
        if before:
            del self.armies[before.serial]
        if after:
            self._check_size(before, after)
            self.armies[after.serial] = after
        if before and after:
            self.upshot.mended += changed_roles([before], [after])
            if after.limit_waived and not before.limit_waived:
                self.upshot.waived.append(after.name)
        store_change(self.campaign, self.actor, before, after)

    def store_wounded(self, now: Sequence[Convalescent]) -> None:
        """Put these in place of all the campaign's wounded."""
        was, self.wounded = self.wounded, list(now)
        if was == self.wounded:
            return
        replace_wounded(self.campaign, now)
        changed = set(was) ^ set(now)
        for domain in sorted({each.domain for each in changed}):
            before, after = (
                [each for each in side if each.domain == domain and each in changed]
                for side in (was, now)
            )
            code = "wounded-changed"
            record_edit(self.campaign, self.actor, code, before=before, after=after, domain=domain)
            tell(self.campaign, domain, code)

    @cached_property
    def _battle_of(self) -> dict[int, str]:
        battles = open_battles(self.campaign)
        return {army: key_of(self.campaign, each) for each in battles for army in each.armies}

    def _check_size(self, before: Army | None, after: Army) -> None:
        """Only growth is refused, so that an army which is over a limit can still be cut down."""
        was = (len(before.divisions), len(before.units), len(before.officers)) if before else None
        divisions, units, officers = was or (0, 0, 0)
        if len(after.divisions) > max(divisions, MAX_DIVISIONS):
            raise Refusal("most-divisions", most=MAX_DIVISIONS)
        if len(after.units) > max(units, MAX_UNITS_IN_ARMY):
            raise Refusal("most-units", most=MAX_UNITS_IN_ARMY)
        if len(after.officers) > max(officers, MAX_OFFICERS):
            raise Refusal("too-many-officers", most=MAX_OFFICERS)
        room = MAX_UNITS - sum(len(army.units) for army in self.armies.values())
        if len(after.units) > max(units, room) or (not before and len(self.armies) >= MAX_ARMIES):
            raise Refusal("campaign-full", armies=MAX_ARMIES, units=MAX_UNITS)


@contextmanager
def at_bench(act: Act) -> Iterator[Bench]:
    with acting(act) as campaign:
        bench = Bench(campaign, act.actor)
        yield bench
        Domain.objects.bulk_update(bench.domains.values(), ["last_serial"])

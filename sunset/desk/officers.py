"""The GM's changes to officers, whether they serve or are captives."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from battles import captives
from battles.models import Captive
from campaign.locking import Act
from campaign.log import record_edit
from campaign.models import Campaign
from rulebook import codec, editing
from rulebook.armies import Officer
from rulebook.forays.sheets import Hero
from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.ventures import with_ventures
from sunset.desk.armies import tell
from sunset.desk.bench import Bench, Seen, Upshot, at_bench, require_unchanged

MAX_XP = 999_999_999


@dataclass(frozen=True)
class Traits:
    name: str
    """Empty for a nameless officer."""
    leadership: int
    strategy: int
    morale: int
    xp: int

    def of(self, serial: int, hero: Hero | None = None) -> Officer:
        name = self.name and clean_name(self.name)
        return Officer(serial, name, self.leadership, self.strategy, self.morale, self.xp, hero)


class Transfer(NamedTuple):
    """Where an officer goes: to an army, or into a domain's captivity."""

    army: int | None = None
    captor: int | None = None


@dataclass(frozen=True)
class Prisoner:
    """A captive as the log keeps him."""

    officer: Officer
    owner: int
    captor: int | None
    """None once he is free, and waits for an army to join."""


def prisoners(campaign: Campaign) -> list[Prisoner]:
    rows = Captive.objects.filter(owner__campaign=campaign).order_by("pk")
    found = rows.values_list("officer", "owner__serial", "captor__serial")
    return [Prisoner(codec.load(Officer, officer), *sides) for officer, *sides in found]


def add_officer(act: Act, seen: Seen, traits: Traits, leads: bool) -> Upshot:
    with at_bench(act) as bench:
        army = bench.take(seen)
        officer = traits.of(bench.serials(army.domain)())
        bench.store(army, editing.with_officer(army, officer, bench.rules, leads))
        return bench.upshot


def change_officer(
    act: Act, seen: Seen, serial: int, traits: Traits, leads: bool, to: Transfer | None = None
) -> Upshot:
    """With `leads`, he becomes the leader of the army that he ends up in."""
    with at_bench(act) as bench:
        army, rules = bench.take(seen), bench.rules
        officer = traits.of(serial, editing.officer_of(army, serial).hero)
        if to is None or to.army == army.serial:
            bench.store(army, editing.with_officer(army, officer, rules, leads))
            return bench.upshot
        bench.store(army, editing.without_officer(army, serial, bench.serials(army.domain), rules))
        if to.army is None:
            store_prisoner(bench, None, Prisoner(officer, army.domain, to.captor))
            return bench.upshot
        target = bench.army(to.army)
        if target.domain != army.domain:
            officer = bench.enrolment(target.domain).officer(officer)
        joined = editing.with_officer(target, officer, rules, leads)
        bench.store(target, with_ventures(joined, [army]))
        return bench.upshot


def remove_officer(act: Act, seen: Seen, serial: int) -> Upshot:
    with at_bench(act) as bench:
        army = bench.take(seen)
        serials = bench.serials(army.domain)
        bench.store(army, editing.without_officer(army, serial, serials, bench.rules))
        return bench.upshot


def change_captive(act: Act, seen: Seen, traits: Traits, captor: int | None) -> Upshot:
    """Without a captor he goes home."""
    with at_bench(act) as bench:
        was = _prisoner(bench, seen)
        officer = traits.of(seen.serial, was.officer.hero)
        store_prisoner(bench, was, replace(was, officer=officer, captor=captor))
        captives.post_freed_officers(bench.campaign)
        return bench.upshot


def remove_captive(act: Act, seen: Seen) -> Upshot:
    with at_bench(act) as bench:
        store_prisoner(bench, _prisoner(bench, seen), None)
        return bench.upshot


def store_prisoner(
    bench: Bench, before: Prisoner | None, after: Prisoner | None, quietly: bool = False
) -> None:
    """Terms that name him lapse when he changes hands. With `quietly`, his captor is not told."""
    one, campaign = after or before, bench.campaign
    if one is None or before == after:
        return
    if one.captor == one.owner:
        raise Refusal("own-captive")
    serial, rows = one.officer.serial, Captive.objects.filter(owner__campaign=campaign)
    if before and after and before.captor == after.captor:
        rows.filter(serial=serial).update(officer=codec.dump(after.officer))
    else:
        rows.filter(exchange=serial).update(exchange=None)
        rows.filter(serial=serial).delete()
        if after:
            Captive.objects.create(
                owner=bench.domain(after.owner),
                captor=bench.domain(after.captor) if after.captor else None,
                serial=serial,
                officer=codec.dump(after.officer),
            )
    captors = [each.captor for each in (before, after) if each and each.captor]
    named: dict[str, Any] = {"domain": one.owner, "other": next(iter(captors), None)}
    code = "captive-changed"
    record_edit(
        campaign, bench.actor, code, before=before, after=after, officer=one.officer.name, **named
    )
    for domain in [one.owner] if quietly else sorted({one.owner, *captors}):
        tell(campaign, domain, code, officer=one.officer.name)


def _prisoner(bench: Bench, seen: Seen) -> Prisoner:
    for prisoner in prisoners(bench.campaign):
        if prisoner.officer.serial == seen.serial:
            require_unchanged(prisoner, seen)
            return prisoner
    raise Refusal("no-such-captive")

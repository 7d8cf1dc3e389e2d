"""What a roster would change, and importing it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import blake2b

from django.utils.translation import gettext as _

from armies.store import load_armies
from battles.engagement import engaged_armies
from campaign.locking import Act, acting
from campaign.maps import land_of
from campaign.models import Campaign, Domain
from rulebook.armies import SERIALS_PER_DOMAIN, Army
from rulebook.refusal import Refusal
from rulebook.tempers import carried_over
from sunset.desk.armies import store_change
from sunset.desk.domains import found_domain
from sunset.desk.roster_armies import Muster
from sunset.exchange.reading import Faults, FaultyFile, Node
from sunset.exchange.roster import ListedArmy, RosterReader, too_many
from sunset.exchange.roster_words import distinct, name_key
from sunset.exchange.scenario import MAX_DOMAINS
from sunset.exchange.scenario_armies import MAX_ARMIES, MAX_UNITS


@dataclass(frozen=True)
class Entry:
    before: Army | None
    after: Army

    @property
    def status(self) -> str:
        if self.before is None:
            return "new"
        return "unchanged" if self.before == self.after else "changed"


@dataclass
class Share:
    """One domain's part of a roster. A new domain is not saved."""

    domain: Domain
    stored: dict[str, Army]
    entries: list[Entry] = field(default_factory=list)

    def new_serial(self) -> int:
        self.domain.last_serial += 1
        if self.domain.last_serial % SERIALS_PER_DOMAIN == 0:  # Beyond lie the next domain's.
            raise Refusal("too-many-changes")
        return self.domain.last_serial


class RosterPlan:
    """A roster laid against the campaign as it stands. Making one stores nothing."""

    def __init__(self, campaign: Campaign, content: bytes | str) -> None:
        self.rules, self.land = campaign.rules, land_of(campaign)
        self.shares: dict[str, Share] = {}
        self._armies, self._engaged = load_armies(campaign), engaged_armies(campaign)
        ever = list(campaign.domains.all())
        live = [domain for domain in ever if not domain.removed]
        self._domains = dict(zip(_keys(live), live, strict=True))
        self._last_domain = max((domain.serial for domain in ever), default=0)
        held = {(unit.type, unit.men) for army in self._armies for unit in army.units}
        faults = Faults()
        reader = RosterReader(self.land, self.rules, held, faults)
        self.notes = reader.notes
        with faults.last():
            reader.read(content)
            for listed in reader.armies.values():
                if not listed.faulty:
                    faults.attempt(partial(self._enter, listed), None)
        for share in self.shares.values():
            share.entries = _with_tempers(_with_transfers(share.entries))
        self.entries = [entry for share in self.shares.values() for entry in share.entries]
        listed_serials = {entry.after.serial for entry in self.entries}
        self.others = [army for army in self._armies if army.serial not in listed_serials]
        self._check_size()

    def _enter(self, listed: ListedArmy) -> None:
        share = self._share(listed)
        old = share.stored.get(name_key(listed.name))
        muster = Muster(listed, old, self.rules, share.new_serial)
        with muster.row.refusals():
            army = muster.army(share.domain.serial, self.land)
        if army != old and army.serial in self._engaged:
            problem = _(
                "This army is in a battle, and cannot change until that is published. "
                "Take its rows out, or put them back as they were."
            )
            muster.row.fail(problem)
        share.entries.append(Entry(old, army))
        self.notes += dict.fromkeys(muster.notes)

    def _share(self, listed: ListedArmy) -> Share:
        key = name_key(listed.domain)
        if key not in self._domains:
            if len(self._domains) >= MAX_DOMAINS:
                with Node(None, listed.place).refusals():
                    raise Refusal("too-many-domains", most=MAX_DOMAINS)
            serial = self._last_domain = self._last_domain + 1
            self._domains[key] = Domain(
                serial=serial, name=listed.domain, last_serial=serial * SERIALS_PER_DOMAIN
            )
        if key not in self.shares:
            domain = self._domains[key]
            own = [army for army in self._armies if army.domain == domain.serial]
            self.shares[key] = Share(domain, dict(zip(_keys(own), own, strict=True)))
        return self.shares[key]

    def _check_size(self) -> None:
        armies = [*self.others, *(entry.after for entry in self.entries)]
        was, now = (sum(len(army.units) for army in each) for each in (self._armies, armies))
        if len(armies) > max(MAX_ARMIES, len(self._armies)) or now > max(MAX_UNITS, was):
            raise FaultyFile(too_many())

    def count(self, status: str) -> int:
        return sum(entry.status == status for entry in self.entries)

    @property
    def new_domains(self) -> list[str]:
        return [share.domain.name for share in self.shares.values() if share.domain.pk is None]

    @property
    def changes(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.status != "unchanged"]

    @property
    def fingerprint(self) -> str:
        """Of what a preview shows, so an order given meanwhile leaves it alone."""
        shown = [(e.before and _outline(e.before), _outline(e.after)) for e in self.changes]
        return blake2b(ascii((self.new_domains, shown)).encode(), digest_size=8).hexdigest()


def import_roster(act: Act, content: bytes | str, previewed: str | None = None) -> RosterPlan:
    """`previewed` is the fingerprint of the plan that the GM agreed to."""
    with acting(act) as campaign:
        plan = RosterPlan(campaign, content)
        if plan.changes and previewed not in (None, plan.fingerprint):
            raise Refusal("roster-preview-stale")
        for share in plan.shares.values():
            domain = share.domain
            if domain.pk is None:
                domain = found_domain(campaign, act.actor, domain.name)
                assert domain.serial == share.domain.serial
            campaign.domains.filter(pk=domain.pk).update(last_serial=share.domain.last_serial)
        for entry in plan.changes:
            store_change(campaign, act.actor, entry.before, entry.after)
        return plan


def _keys(things: Sequence[Army] | Sequence[Domain]) -> list[str]:
    return [name_key(label) for label in distinct(thing.name for thing in things)]


def _outline(army: Army) -> object:
    divisions = [
        (d.name, d.commander.name, sorted(d.roles), [(unit.type, unit.men) for unit in d.units])
        for d in army.divisions
    ]
    return army.domain, army.name, army.hex, army.stance, divisions


def _with_tempers(entries: list[Entry]) -> list[Entry]:
    """A unit whose row is moved to another army keeps its temper."""
    before = [entry.before for entry in entries if entry.before]
    after = carried_over(before, [entry.after for entry in entries])
    return [Entry(entry.before, army) for entry, army in zip(entries, after, strict=True)]


def _with_transfers(entries: list[Entry]) -> list[Entry]:
    """A commander who loses his post in one army and is named in another goes there as he is."""
    known = {o.serial for entry in entries if entry.before for o in entry.before.officers}
    released = {
        name_key(officer.name): officer
        for entry in entries
        for officer in entry.after.staff
        if officer.name and entry.before and officer not in entry.before.staff
    }
    moved = {
        officer: released.pop(name_key(officer.name))
        for entry in entries
        for officer in entry.after.officers
        if officer.serial not in known and name_key(officer.name) in released
    }

    def settled(army: Army) -> Army:
        return replace(
            army,
            leader=moved.get(army.leader, army.leader),
            divisions=tuple(
                replace(d, commander=moved.get(d.commander, d.commander)) for d in army.divisions
            ),
            staff=tuple(officer for officer in army.staff if officer not in moved.values()),
        )

    return [Entry(entry.before, settled(entry.after)) for entry in entries]

"""The GM's changes to an estate: its peasants, its occupier and its lord."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.maps import owners_of
from campaign.models import Campaign, Domain
from campaign.shelves import ESTATES
from rulebook import codec
from rulebook.realm.estates import Estate, Settled
from rulebook.realm.occupation import news_of
from rulebook.realm.provinces import extent, passed_to, with_bare
from rulebook.refusal import Refusal
from sunset.desk.bench import Seen, require_unchanged
from sunset.desk.domains import announce
from sunset.notify import inbox


@dataclass
class _Desk:
    campaign: Campaign
    live: dict[int, Domain]
    stored: tuple[Estate, ...]
    estate: Estate

    def store(self, changed: Estate) -> None:
        others = (each for each in self.stored if each.domain != changed.domain)
        ESTATES.store(self.campaign, sorted([*others, changed], key=lambda each: each.domain))

    def tell(self, reader: int, code: str, /, **particulars: int) -> None:
        if reader in self.live and not self.campaign.setting_up:
            inbox.send([inbox.message(self.campaign, self.live[reader], code, **particulars)])


@contextmanager
def _at_desk(act: Act, seen: Seen) -> Iterator[_Desk]:
    with acting(act) as campaign:
        live, stored = {d.serial: d for d in campaign.live_domains}, ESTATES.load(campaign)
        if (estate := with_bare(stored, live).get(seen.serial)) is None:
            raise Refusal("no-such-domain")
        require_unchanged(estate, seen)
        yield _Desk(campaign, live, stored, estate)


def set_peasants(act: Act, seen: Seen, families: int, land_value: int, settled: Settled) -> None:
    with _at_desk(act, seen) as desk:
        was = desk.estate
        now = replace(was, families=families, land_value=land_value, settled=settled)
        if now != was:
            desk.store(now)
            before, after = ((each.families, each.land_value, each.settled) for each in (was, now))
            code, domain = "peasants-changed", was.domain
            record_edit(desk.campaign, act.actor, code, before=before, after=after, domain=domain)
            desk.tell(was.lord, code, domain=domain)


def rule_on_occupation(act: Act, seen: Seen, decreed: bool, occupier: int | None) -> None:
    """Left to the rules again, it stays as it is until the next day is played."""
    with _at_desk(act, seen) as desk:
        was = desk.estate
        if occupier is not None and (occupier not in desk.live or occupier == was.lord):
            raise Refusal("no-such-domain")
        now = replace(was, decreed=decreed, occupier=occupier if decreed else was.occupier)
        if now == was:
            return
        desk.store(now if now.occupier == was.occupier else replace(now, claim=None))
        code = "occupation-decreed" if now.occupier else "occupation-barred"
        code = code if decreed else "occupation-counted"
        record_edit(desk.campaign, act.actor, code, domain=was.domain, enemy=now.occupier or 0)
        for reader, kind, particulars in news_of(was, now):
            desk.tell(reader, kind, **particulars)


def hand_over(act: Act, seen: Seen, lord: int) -> None:
    """Its hexes change hands, and everybody is told. Strongholds and armies keep their owners."""
    with _at_desk(act, seen) as desk:
        campaign, was = desk.campaign, desk.estate
        if lord not in desk.live or lord == was.lord:
            raise Refusal("no-such-domain")
        owners = owners_of(desk.live.values())
        hexes = extent(was, with_bare(desk.stored, desk.live).values(), owners)
        if was.lord not in desk.live:
            hexes = frozenset(was.hexes).difference(owners)
        if not hexes and lord != was.domain:
            raise Refusal("estate-without-land")
        owners |= dict.fromkeys(hexes, lord)
        for domain in filter(None, (desk.live.get(was.lord), desk.live[lord])):
            domain.hexes = codec.dump(sorted(p for p in owners if owners[p] == domain.serial))
            domain.save(update_fields=["hexes"])
        # A hex that was redrawn out of another province must not count for both.
        desk.stored = tuple(
            replace(each, hexes=tuple(place for place in each.hexes if place not in hexes))
            for each in desk.stored
        )
        desk.store(passed_to(was, lord, hexes))
        code = "land-returned" if lord == was.domain else "land-conquered"
        record_edit(campaign, act.actor, code, public=True, domain=was.domain, enemy=lord)
        announce(campaign, code, domain=was.domain, enemy=lord)


def vacate(campaign: Campaign, gone: int) -> None:
    """A removed domain occupies nothing and is not occupied, even by decree, and its pillage
    yields nothing. The caller holds the campaign's lock."""
    live = {domain.serial: domain for domain in campaign.live_domains if domain.serial != gone}
    for was in ESTATES.load(campaign):
        if gone in (was.lord, was.occupier):
            desk = _Desk(campaign, live, ESTATES.load(campaign), was)
            pillage = None if was.lord == gone else was.pillage
            decreed = was.decreed and was.occupier is None
            now = replace(was, occupier=None, decreed=decreed, claim=None, pillage=pillage)
            desk.store(now)
            for reader, kind, particulars in news_of(was, now):
                desk.tell(reader, kind, **particulars)

"""Supply as the viewer knows it: a player's lines are plans, and only the GM's are the truth.

Nothing here reads the base or the line that an army's last check found.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from fractions import Fraction

from django.utils.functional import cached_property

from battles.realm import sieges_by_hex
from campaign import ledger
from campaign.keeps import load_keeps
from campaign.maps import owners_of
from campaign.treaties import load_treaties
from rulebook.armies import Army
from rulebook.days import WEEK
from rulebook.hexes import Hex
from rulebook.realm.costs import weekly_supplies
from rulebook.realm.forage import allowed
from rulebook.realm.lines import Ground, Line, Presence, Reach, bases_of, folk_of
from rulebook.realm.supply import is_shut_in
from rulebook.terms import Foraging, Quarters, Want
from sunset.knowledge import reports
from sunset.knowledge.viewer import Viewer
from sunset.memo import Memo
from sunset.words import terms


@dataclass(frozen=True)
class SupplyView:
    """How an army would fare where it now stands."""

    way: tuple[Hex, ...]
    """From the army to its base. Empty if it has no line."""
    base: str
    length: Fraction
    limit: int
    cut_by: tuple[str, ...]
    """What stands on `way`, when there is no way around."""
    shut_in: bool
    cost: int
    missing: int
    """What the treasury now lacks to pay for it, after the older armies."""
    foraging: Foraging
    last_want: Want | None

    @property
    def has_line(self) -> bool:
        return bool(self.way) and not self.cut_by

    @property
    def falls_short(self) -> bool:
        return bool(self.missing) or not (self.has_line or self.shut_in)


@dataclass(frozen=True)
class Shortfall:
    """The first Saturday on which a march would leave an army with no line."""

    day: str
    at: Hex
    hex: str
    forages: bool


_reaches = Memo[Reach](300_000, lambda reach: len(reach) + 100)
_areas = Memo[frozenset[Hex]](100_000, lambda area: len(area) + 100)


class Quartermaster:
    """Plans lines from what one viewer knows."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer, campaign = viewer, viewer.campaign
        self._circumstances = viewer.circumstances
        self._treaties = load_treaties(campaign)
        self._keeps = {keep.hex: keep for keep in load_keeps(campaign) if keep.hex in viewer.land}
        self._sieges = sieges_by_hex(campaign)
        self._known: dict[int, tuple[frozenset[Hex], frozenset[Hex]]] = {}

    def view(self, army: Army) -> SupplyView:
        shut_in = is_shut_in(army, self._sieges)
        line = None if shut_in else self._line(army)
        cut = None if line or shut_in else self._line(army, opposed=False)
        shown = line or cut
        return SupplyView(
            way=(army.hex, *shown.hexes) if shown else (),
            base=self._keeps[shown.base].name if shown else "",
            length=shown.length if shown else Fraction(0),
            limit=self.viewer.rules.supply.longest_line,
            cut_by=self._astride(cut, army.domain) if cut else (),
            shut_in=shut_in,
            cost=weekly_supplies(army.units, self.viewer.rules),
            missing=self._missing.get(army.serial, 0),
            foraging=army.rations.foraging,
            last_want=army.rations.want,
        )

    def area(self, army: Army) -> frozenset[Hex]:
        """Where it would have a line."""
        key = self._key(army, opposed=True)
        return _areas.get(key, lambda: self._reach(army).area())

    def grounds(self, army: Army) -> Hashable:
        """For a `Memo`'s key: all that `checked` rests on, beside the army."""
        forages = army.rations.foraging is not Foraging.NONE
        return self._knowledge(army.domain), forages and self._forage_grounds(army)

    def checked(self, army: Army) -> Army:
        """As a Saturday's check would leave it, if the treasury and the land can bear it."""
        if self._line(army) or is_shut_in(army, self._sieges):
            weeks = army.rations.hungry_weeks * is_shut_in(army, self._sieges)
            return _fared(army, weeks, None, False)
        chosen = army.rations.foraging
        if chosen is not Foraging.NONE and army.hex in self._forage_grounds(army):
            return _fared(army, 0, Want.TOO_FAR, True)
        return _fared(army, army.rations.hungry_weeks + 1, Want.TOO_FAR, False)

    def _line(self, army: Army, opposed: bool = True) -> Line | None:
        return self._reach(army, opposed).line_from(army.hex)

    def _key(
        self, army: Army, opposed: bool
    ) -> tuple[Hashable, str, frozenset[Hex], frozenset[Hex]]:
        bases, barred = self._knowledge(army.domain)
        folk = folk_of(army, self.viewer.rules)
        return self._circumstances, folk, bases, barred if opposed else frozenset()

    def _reach(self, army: Army, opposed: bool = True) -> Reach:
        _circumstances, folk, bases, barred = key = self._key(army, opposed)
        land, table = self.viewer.land, self.viewer.rules.supply
        return _reaches.get(key, lambda: Reach(Ground(land, table, folk), bases, barred).finished())

    def _knowledge(self, domain: int) -> tuple[frozenset[Hex], frozenset[Hex]]:
        """Its bases, and the hexes that are barred to it. It knows which bases are blockaded."""
        if domain not in self._known:
            blockaded = {place for place, siege in self._sieges.items() if siege.blockaded}
            bases = bases_of(domain, self._keeps.values(), blockaded, self._treaties)
            barred = self._reported if self.viewer.domain else self._presence.barred_to(domain)
            self._known[domain] = bases, frozenset(barred)
        return self._known[domain]

    def _astride(self, line: Line, domain: int) -> tuple[str, ...]:
        viewer, name = self.viewer, self.viewer.land.name
        if viewer.domain:
            known = (place for place in line.hexes if place in self._reported)
            return tuple(f"{self._reported[place]}, {name(place)}" for place in known)
        return tuple(
            f"{terms.quoted([foe.name])} ({viewer.banners[foe.domain].name}), {name(foe.hex)}"
            for foe in self._presence.astride(line, domain)
        )

    def _forage_grounds(self, army: Army) -> frozenset[Hex]:
        if army.domain not in self._open_lands:
            self._open_lands[army.domain] = frozenset(
                place
                for place, lord in self._owners.items()
                if allowed(Foraging.LOOT, army.domain, lord, self._treaties) is not Foraging.NONE
            )
        return self._open_lands[army.domain]

    @cached_property
    def _open_lands(self) -> dict[int, frozenset[Hex]]:
        return {}

    @cached_property
    def _owners(self) -> dict[Hex, int]:
        return owners_of(self.viewer.domains.values())

    @cached_property
    def _presence(self) -> Presence:
        return Presence(self.viewer.armies, self._treaties)

    @cached_property
    def _reported(self) -> dict[Hex, str]:
        """Where the past week's reports, true or false, and his open battles put an enemy."""
        viewer = self.viewer
        own = viewer.domain.serial if viewer.domain else 0
        foes = {b for serial, b in viewer.banners.items() if self._treaties.opposed(own, serial)}
        found = {
            report.at: report.domain.name
            for report in reversed(reports.of_the_last(viewer, WEEK))
            if report.exact and report.domain in foes
        }
        for meeting in (battle.meeting for battle in viewer.open_battles):
            if not meeting.depths:
                enemy = meeting.sides[1 - meeting.side_with(own)].domain
                found[meeting.hex] = viewer.banners[enemy].name
        return found

    @cached_property
    def _missing(self) -> dict[int, int]:
        """By the army's serial."""
        viewer, missing = self.viewer, {}
        if not viewer.campaign.switches.treasury:
            return {}
        left = ledger.balances(viewer.campaign)
        for army in viewer.armies:
            if is_fed_by_line(army) and not is_shut_in(army, self._sieges) and self._line(army):
                cost, gold = weekly_supplies(army.units, viewer.rules), left.get(army.domain, 0)
                if cost > max(0, gold):
                    missing[army.serial] = cost - max(0, gold)
                else:
                    left[army.domain] = gold - cost
        return missing


def is_fed_by_line(army: Army) -> bool:
    return army.quarters is not Quarters.LAIR


def quartermaster(viewer: Viewer, army: Army) -> Quartermaster | None:
    """None if this army needs no supply."""
    if not viewer.campaign.switches.supply or not is_fed_by_line(army):
        return None
    return viewer.once(Quartermaster)


class Victualler:
    """Stands in for Saturday's check in one forecast, and notes the first that finds no line."""

    def __init__(self, master: Quartermaster) -> None:
        self._master = master
        self.shortfall: Shortfall | None = None

    def __call__(self, army: Army, day: int) -> Army:
        army, viewer = self._master.checked(army), self._master.viewer
        if army.rations.want and not self.shortfall:
            place, forages = viewer.land.name(army.hex), army.rations.foraged
            self.shortfall = Shortfall(viewer.day_name(day), army.hex, place, forages)
        return army


def _fared(army: Army, weeks: int, want: Want | None, foraged: bool) -> Army:
    rations = replace(army.rations, hungry_weeks=weeks, want=want, foraged=foraged)
    return replace(army, rations=rations)

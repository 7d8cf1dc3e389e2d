"""The GM bringing back units that left their armies."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from armies.store import LEAVERS
from battles.captives import post_freed_officers
from battles.engagement import engaged_armies
from campaign.keeps import load_keeps
from campaign.locking import Act
from campaign.log import record_edit
from campaign.maps import land_of
from campaign.treaties import load_treaties
from rulebook import editing, marching
from rulebook.armies import Army, Officer, Order
from rulebook.conforming import conformed, conformed_wounded
from rulebook.organisation import formed
from rulebook.realm.leavers import Leaver
from rulebook.realm.trains import gaining
from rulebook.refusal import Refusal
from rulebook.terms import Quarters
from sunset.desk.bench import Bench, Upshot, at_bench
from sunset.desk.land import placed_at
from sunset.desk.officers import prisoners, store_prisoner
from sunset.notify import inbox


def undo_departures(act: Act, units: Collection[int]) -> Upshot:
    """Each unit, with its wounded, rejoins its division or its army, which is raised if need be."""
    with at_bench(act) as bench:
        campaign, leavers = bench.campaign, LEAVERS.load(bench.campaign)
        coming = [each for each in leavers if each.unit.serial in units]
        if not units:
            raise Refusal("choose-leavers")
        if len(coming) < len(set(units)):
            raise Refusal("leaver-gone")
        recall, men = _Recall(bench), Counter[int]()
        for leaver in coming:
            recall.bring(leaver)
            men[leaver.domain] += leaver.men
        recall.store()
        staying = (each for each in leavers if each.unit.serial not in units)
        LEAVERS.store(campaign, map(recall.stripped, staying))
        post_freed_officers(campaign)
        for domain, count in men.items():
            record_edit(campaign, act.actor, "departure-undone", domain=domain, men=count)
            inbox.send(
                [inbox.message(campaign, bench.domain(domain), "departure-undone", men=count)]
            )
        return bench.upshot


class _Recall:
    """It works on a copy of the armies, so that each is stored and logged once."""

    def __init__(self, bench: Bench) -> None:
        self.bench, self.rules = bench, bench.rules
        self.armies, self.wounded = dict(bench.armies), list(bench.wounded)
        self.engaged = engaged_armies(bench.campaign)
        self.waiting = {p.officer.serial: p for p in prisoners(bench.campaign) if not p.captor}
        self.trains: set[tuple[int, int]] = set()
        """The armies whose abandoned engines have been recovered, each with the day of the loss."""

    def bring(self, leaver: Leaver) -> None:
        serials, was = self.bench.serials(leaver.domain), self.stripped(leaver).army
        if leaver.unit.type not in self.rules.troops:
            raise Refusal("leaver-type-gone")
        [division] = was.divisions
        owners = (
            a for a in self.armies.values() if any(d.serial == division.serial for d in a.divisions)
        )
        if home := next(owners, None):
            army = editing.with_units(home, division.serial, division.units, self.rules)
        elif home := self.armies.get(was.serial):
            army = self._with_division(home, was)
        else:
            army = self._raised(was, leaver.day)
        if was.engines:
            self.trains.add((was.serial, leaver.day))
            army = gaining(army, dict(was.engines))
        self.armies[army.serial] = conformed(army, self.rules, serials)
        for each in leaver.wounded:
            self.wounded += conformed_wounded(replace(each, hex=army.hex), self.rules, serials)

    def stripped(self, leaver: Leaver) -> Leaver:
        if (leaver.army.serial, leaver.day) not in self.trains:
            return leaver
        return replace(leaver, army=replace(leaver.army, engines=()))

    def store(self) -> None:
        for serial, army in self.armies.items():
            if army != (before := self.bench.armies.get(serial)):
                if before is None:
                    self.bench.free_name(army.domain, army.name)
                self.bench.store(before, army)
        self.bench.store_wounded(self.wounded)

    def _with_division(self, army: Army, was: Army) -> Army:
        [division] = was.divisions
        posted = {each.commander.serial for each in army.divisions}
        idle = {o.serial: o for o in army.officers if o.serial not in posted}
        chief = idle.get(division.commander.serial) or self._deputy(was)
        division = replace(division, commander=chief, roles=frozenset())
        return editing.with_division(army, division, self.rules)

    def _raised(self, was: Army, day: int) -> Army:
        """Where it melted away. Its order stands only if no turn has been played since."""
        campaign, [division] = self.bench.campaign, was.divisions
        land, place = land_of(campaign), was.hex
        found = {o.serial: back for o in was.officers if (back := self._recalled(o, was.domain))}
        chief = found.get(division.commander.serial) or self._deputy(was)
        leader = found.get(was.leader.serial, chief)
        army = formed(was, [replace(division, commander=chief)], leader, found.values(), self.rules)
        posts = tuple(post for post in was.plan.posts if post[0] == division.serial)
        army = replace(army, engines=(), plan=replace(was.plan, posts=posts))
        if campaign.day != day + 1:
            army = marching.stop(replace(army, order=Order()))
        if not land.is_land(place):
            place = min(filter(land.is_land, land.hexes()), key=place.distance)
        friends = {was.domain, *load_treaties(campaign).allies_of(was.domain)}
        if not any(keep.hex == place and keep.domain in friends for keep in load_keeps(campaign)):
            army = replace(army, quarters=Quarters.FIELD)
        return placed_at(army, place, land, self.rules)

    def _recalled(self, officer: Officer, domain: int) -> Officer | None:
        """As he is now, unless he has taken a post, is in a battle or is lost."""
        if (freed := self.waiting.pop(officer.serial, None)) and freed.owner == domain:
            store_prisoner(self.bench, freed, None)
            return freed.officer
        for army in self.armies.values():
            for each in army.staff:
                if each.serial == officer.serial and army.serial not in self.engaged:
                    staff = tuple(other for other in army.staff if other != each)
                    self.armies[army.serial] = replace(army, staff=staff)
                    return each
        return None

    def _deputy(self, army: Army) -> Officer:
        return Officer.deputy(self.bench.serials(army.domain)(), self.rules)

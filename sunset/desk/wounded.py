"""The GM's changes to a domain's wounded. Each group is known by its spare serial."""

from collections.abc import Mapping
from dataclasses import replace

from campaign.locking import Act
from rulebook.armies import Officer
from rulebook.editing import check_men
from rulebook.refusal import Refusal
from rulebook.terms import Quarters
from rulebook.wounded import Convalescent, destination, rejoin
from sunset.desk.bench import Bench, Seen, Upshot, at_bench, require_unchanged

NOW = 0
"""The day of those who are to rejoin at once."""


def change_wounded(act: Act, seen: Seen, men: Mapping[int, int], days: Mapping[int, int]) -> Upshot:
    """A group of no men is struck off."""
    with at_bench(act) as bench:
        _require_as_seen(bench, seen)
        groups = []
        for each in bench.wounded:
            count = men.get(each.spare_serial, each.unit.men)
            if count not in (0, each.unit.men):
                check_men(each.unit.type, count, bench.rules)
            day = days.get(each.spare_serial, each.day)
            if count:
                groups.append(replace(each, unit=replace(each.unit, men=count), day=day))
        bench.store_wounded([each for each in groups if each.day != NOW])
        _rejoin(bench, [each for each in groups if each.day == NOW])
        return bench.upshot


def add_wounded(act: Act, seen: Seen, unit: int, men: int, day: int) -> Upshot:
    """They are counted on top of the men who are with the unit."""
    with at_bench(act) as bench:
        _require_as_seen(bench, seen)
        own = (army for army in bench.armies.values() if army.domain == seen.serial)
        homes = ((a, d, u) for a in own for d in a.divisions for u in d.units if u.serial == unit)
        if (home := next(homes, None)) is None:
            raise Refusal("changed-meanwhile")
        army, division, theirs = home
        check_men(theirs.type, men, bench.rules)
        serials = bench.serials(army.domain)
        group = Convalescent(
            in_lair=army.quarters is Quarters.LAIR,
            domain=army.domain,
            day=day,
            unit=replace(theirs, men=men),
            army=army.named,
            division=division.named,
            hex=army.hex,
            spare_serial=serials(),
            officer=Officer.deputy(serials(), bench.rules),
        )
        bench.store_wounded([*bench.wounded, group])
        return bench.upshot


def _require_as_seen(bench: Bench, seen: Seen) -> None:
    domain = bench.domain(seen.serial).serial
    require_unchanged([each for each in bench.wounded if each.domain == domain], seen)


def _rejoin(bench: Bench, fit: list[Convalescent]) -> None:
    armies = dict(bench.armies)
    for each in fit:
        army = rejoin(each, destination(each, armies.values()), bench.rules)
        armies[army.serial] = army
    for serial, army in armies.items():
        if army is not bench.armies.get(serial):
            bench.store(bench.armies.get(serial), army)

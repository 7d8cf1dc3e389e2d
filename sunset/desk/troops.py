"""The GM's changes to an army's divisions and units."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from campaign.locking import Act
from rulebook import editing
from rulebook.allegiance import retyped, wounded_of
from rulebook.armies import Army, Division, Officer
from rulebook.editing import Levy
from rulebook.names import clean_name
from rulebook.realm.trains import gaining
from rulebook.refusal import Refusal
from rulebook.roles import Roles
from rulebook.tempers import Amendment, with_tempers
from rulebook.ventures import with_ventures
from rulebook.wounded import of_one_mind
from sunset.desk.bench import Bench, Seen, Upshot, at_bench


class Billet(NamedTuple):
    """Where units go: a division by its serial or, given a name, a new one."""

    army: int
    division: int | str


def add_division(act: Act, seen: Seen, name: str, commander: int | None, levy: Levy) -> Upshot:
    """Without a commander, it gets a default officer."""
    with at_bench(act) as bench:
        army = bench.take(seen)
        division = _new_division(bench, army, name, commander)
        division = replace(division, units=levy.units(bench.serials(army.domain), bench.rules))
        bench.store(army, editing.with_division(army, division, bench.rules))
        return bench.upshot


def change_division(
    act: Act, seen: Seen, serial: int, name: str, commander: int | None, roles: Roles | None
) -> Upshot:
    with at_bench(act) as bench:
        army = bench.take(seen)
        old = editing.division_of(army, serial)
        chief = _commander(bench, army, commander)
        new = replace(old, name=clean_name(name), commander=chief, roles=roles or old.roles)
        bench.store(army, editing.with_division(army, new, bench.rules))
        bench.upshot.mended = [d for d in bench.upshot.mended if d != new]
        return bench.upshot


def add_units(act: Act, seen: Seen, division: int, levy: Levy) -> Upshot:
    with at_bench(act) as bench:
        army = bench.take(seen)
        units = levy.units(bench.serials(army.domain), bench.rules)
        bench.store(army, editing.with_units(army, division, units, bench.rules))
        return bench.upshot


def change_units(
    act: Act,
    seen: Seen,
    units: Collection[int],
    kind: str | None = None,
    men: int | None = None,
    billet: Billet | None = None,
    temper: Amendment | None = None,
) -> Upshot:
    """None leaves a thing as it is. The units' wounded change type with them, and follow them."""
    with at_bench(act) as bench:
        army, rules = bench.take(seen), bench.rules
        _require_some(army, units)
        changed = editing.units_changed(army, units, kind, men, rules)
        if temper:
            tempers = {unit.serial: temper.of(unit) for unit in army.units if unit.serial in units}
            changed = with_tempers(changed, tempers)
            bench.store_wounded(of_one_mind(bench.wounded, tempers))
        if kind:
            bench.store_wounded(
                [retyped(w, kind, rules) if w.unit.serial in units else w for w in bench.wounded]
            )
        if billet is None:
            bench.store(army, changed)
        elif billet.army == army.serial:
            home = _division(bench, changed, billet)
            bench.store(army, editing.units_gathered(changed, units, home, rules))
        else:
            _send(bench, army, changed, units, billet)
        return bench.upshot


def remove_units(act: Act, seen: Seen, units: Collection[int]) -> Upshot:
    """Their wounded go too."""
    with at_bench(act) as bench:
        army = bench.take(seen)
        _require_some(army, units)
        bench.require_free(army)
        bench.store(army, editing.without_units(army, units, bench.rules))
        bench.store_wounded([each for each in bench.wounded if each.unit.serial not in units])
        return bench.upshot


def _send(bench: Bench, was: Army, army: Army, units: Collection[int], billet: Billet) -> None:
    """An army that sends all its units is no more, and its officers and engines go along."""
    target, rules = bench.army(billet.army), bench.rules
    going = [unit for unit in army.units if unit.serial in units]
    whole = len(going) == len(army.units)
    officers = army.officers if whole else []
    followers = {each for each in bench.wounded if each.unit.serial in units}
    if whole:
        followers = wounded_of(was, bench.wounded, bench.armies.values())
        bench.upshot.army = target.serial
    enrolment = bench.enrolment(target.domain) if target.domain != army.domain else None
    if enrolment:
        going, officers = list(map(enrolment.unit, going)), list(map(enrolment.officer, officers))
    home = _division(bench, target, billet)
    grown = editing.with_division(target, replace(home, units=(*home.units, *going)), rules)
    for officer in officers:
        grown = editing.with_officer(grown, officer, rules)
    if whole:
        grown = with_ventures(gaining(grown, dict(army.engines)), [army])
    bench.store(was, None if whole else editing.without_units(army, units, rules))
    bench.store(target, grown)
    if enrolment:
        bench.store_wounded(
            [enrolment.wounded(w, grown) if w in followers else w for w in bench.wounded]
        )


def _require_some(army: Army, units: Collection[int]) -> None:
    if not units or not set(units) <= {unit.serial for unit in army.units}:
        raise Refusal("choose-units")


def _division(bench: Bench, army: Army, billet: Billet) -> Division:
    if isinstance(billet.division, str):
        return _new_division(bench, army, billet.division, None)
    return editing.division_of(army, billet.division)


def _new_division(bench: Bench, army: Army, name: str, commander: int | None) -> Division:
    chief = _commander(bench, army, commander)
    return Division(bench.serials(army.domain)(), clean_name(name), chief, frozenset(), ())


def _commander(bench: Bench, army: Army, serial: int | None) -> Officer:
    if serial is None:
        return Officer.deputy(bench.serials(army.domain)(), bench.rules)
    return editing.officer_of(army, serial)

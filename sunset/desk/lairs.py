"""The GM stocking a dungeon with defenders, and letting them out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from battles.captives import post_freed_officers
from battles.delving import move_wounded
from campaign.locking import Act
from rulebook import editing
from rulebook.armies import Army, Officer
from rulebook.editing import Levy
from rulebook.names import MAX_NAME, fold
from rulebook.realm.dungeons import Dungeon
from rulebook.refusal import Refusal
from rulebook.terms import Quarters, Role, Stance
from sunset.desk.bench import Bench, Seen
from sunset.desk.domains import found_domain
from sunset.desk.dungeons import at_dungeon, require_quiet


def stock(act: Act, seen: Seen, domain: int | str, levies: Sequence[Levy]) -> None:
    """Add units to a domain's army in the dungeon, or raise one. A name founds a secret one."""
    with at_dungeon(act, seen, whole=True) as (bench, dungeon):
        require_quiet(bench, dungeon)
        if not levies:
            raise Refusal("no-defenders-chosen")
        owner = _founded(bench, domain) if isinstance(domain, str) else domain
        if bench.campaign.seats.filter(domain=bench.domain(owner)).exists():
            raise Refusal("denizens-have-player", name=bench.domain(owner).name)
        own = (army for army in dungeon.defenders(bench.armies.values()) if army.domain == owner)
        before = next(own, None)
        army = before or _raised(bench, dungeon, owner, levies[0])
        home = max(army.divisions, key=lambda division: Role.MAIN in division.roles)
        for levy in levies if before else levies[1:]:
            units = levy.units(bench.serials(owner), bench.rules)
            army = editing.with_units(army, home.serial, units, bench.rules)
        bench.store(before, army)


def let_out(act: Act, seen: Seen) -> None:
    """The defenders become ordinary armies in the dungeon's hex."""
    with at_dungeon(act, seen, whole=True) as (bench, dungeon):
        require_quiet(bench, dungeon)
        for army in dungeon.defenders(bench.armies.values()):
            bench.store(army, replace(army, quarters=Quarters.FIELD))
        move_wounded(bench.campaign, dungeon.hex, None)
        post_freed_officers(bench.campaign)


def _founded(bench: Bench, name: str) -> int:
    domain = found_domain(bench.campaign, bench.actor, name, secret=True)
    bench.domains[domain.serial] = domain
    return domain.serial


def _raised(bench: Bench, dungeon: Dungeon, domain: int, levy: Levy) -> Army:
    """It is named after the dungeon."""
    taken = {fold(army.name) for army in bench.armies.values() if army.domain == domain}
    numbered = (f"{dungeon.name[: MAX_NAME - 5]} {number}" for number in count(2))
    name = next(each for each in chain([dungeon.name], numbered) if fold(each) not in taken)
    serials, rules = bench.serials(domain), bench.rules
    chief, stance = Officer.deputy(serials(), rules), Stance.DEFENSIVE
    army = editing.raised(domain, name, dungeon.hex, stance, chief, name, levy, serials, rules)
    return replace(army, quarters=Quarters.LAIR)

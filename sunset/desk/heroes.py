"""The GM gives an officer a hero's sheet, changes it or takes it away.

`seen` is the officer and the edition of his sheet alone, since the form shows nothing else.
"""

from dataclasses import replace

from battles.lining_up import line_up_heroes
from campaign.locking import Act
from rulebook import editing
from rulebook.armies import Officer
from rulebook.forays.sheets import Hero
from rulebook.refusal import Refusal
from sunset.desk.bench import Seen, at_bench, require_unchanged
from sunset.desk.officers import prisoners, store_prisoner


def set_hero(act: Act, seen: Seen, hero: Hero | None) -> None:
    """Wherever he now serves or is held."""
    with at_bench(act) as bench:
        for army in bench.armies.values():
            for officer in army.officers:
                if officer.serial == seen.serial:
                    changed = _with_sheet(officer, seen, hero)
                    if changed != officer:
                        bench.store(army, editing.with_officer(army, changed, bench.rules))
                        line_up_heroes(bench.campaign, army.serial)
                    return
        for was in prisoners(bench.campaign):
            if was.officer.serial == seen.serial:
                now = replace(was, officer=_with_sheet(was.officer, seen, hero))
                store_prisoner(bench, was, now, quietly=True)
                return
        raise Refusal("no-such-officer")


def _with_sheet(officer: Officer, seen: Seen, hero: Hero | None) -> Officer:
    """A form that is sent twice finds its work done, which is no fault."""
    if officer.hero != hero:
        require_unchanged(officer.hero, seen)
    return replace(officer, hero=hero)

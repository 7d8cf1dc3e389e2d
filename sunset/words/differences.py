"""How armies differ before and after an edit. Parts are matched by serial, so a renamed one is
not shown as lost and gained."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.armies import Army, Battery, Division, Officer, Unit
from rulebook.terms import Quarters
from rulebook.wounded import Convalescent
from sunset.words import tempers, terms
from sunset.words.heroes import hero_facts
from sunset.words.topics import Setting

Row = tuple[str, str, str]
Part = TypeVar("Part", Army, Division, Officer)


def of_armies(before: Sequence[Army], after: Sequence[Army], setting: Setting) -> Iterator[Row]:
    pairs = list(_paired(before, after))
    for name, was, now in pairs:
        for label, *both in of_army(was, now, setting):
            yield f"{name} · {label}" if len(pairs) > 1 else label, both[0], both[1]


def of_army(before: Army | None, after: Army | None, setting: Setting) -> Iterator[Row]:
    yield from rows(*(facts(army, setting) if army else {} for army in (before, after)))
    was, now = (army.divisions if army else () for army in (before, after))
    for name, *both in _paired(was, now):
        told = [_division(division, setting) if division else {} for division in both]
        if not all(both):
            told = [{k: v for k, v in each.items() if k != _("Name")} for each in told]
        yield from rows(told[0], told[1], prefix=f"{name} · ")
    had, has = (army.officers if army else [] for army in (before, after))
    for _name, old, new in _paired(had, has):
        if old != new and (who := new or old):
            yield from rows(*({_("Officer"): officer(one)} if one else {} for one in (old, new)))
            sheets = (hero_facts(one.hero if one else None) for one in (old, new))
            yield from rows(*sheets, prefix=f"{terms.officer_name(who)} · ")


def of_wounded(
    before: Sequence[Convalescent], after: Sequence[Convalescent], setting: Setting
) -> Iterator[Row]:
    was, now = ({each.spare_serial: each for each in side} for side in (before, after))

    def told(group: Convalescent | None) -> str:
        if group is None:
            return ""
        day = terms.day_name(group.day, setting.first_week)
        return f"{_troop(group.unit, setting)}, {terms.men(group.unit.men)}; {day}"

    for serial, group in (was | now).items():
        label = f"{group.army.name} · {group.division.name}"
        yield label, told(was.get(serial)), told(now.get(serial))


def rows(was: dict[str, str], now: dict[str, str], *, prefix: str = "") -> Iterator[Row]:
    for label in was | now:
        if was.get(label, "") != now.get(label, ""):
            yield prefix + label, was.get(label, ""), now.get(label, "")


def officer(who: Officer) -> str:
    ratings = _("leadership %(leadership)s, strategy %(strategy)s, morale %(morale)s") % {
        "leadership": who.leadership,
        "strategy": terms.signed(who.strategy),
        "morale": terms.signed(who.morale),
    }
    xp = ", " + _("%(xp)s XP") % {"xp": who.xp} if who.xp else ""
    return f"{terms.officer_name(who)} ({ratings}{xp})"


def engines(batteries: Iterable[Battery]) -> str:
    return ", ".join(f"{terms.term(kind, 'engine')} × {count}" for kind, count in batteries)


def _paired(
    before: Sequence[Part], after: Sequence[Part]
) -> Iterator[tuple[str, Part | None, Part | None]]:
    """Each part's latest name, and the part as it was and as it became."""
    was, now = ({part.serial: part for part in side} for side in (before, after))
    for serial, part in (was | now).items():
        yield part.name, was.get(serial), now.get(serial)


def facts(army: Army, setting: Setting) -> dict[str, str]:
    """Those of the army as a whole."""
    order, name = army.order, setting.land.name
    return {
        _("Name"): army.name,
        _("Hex"): name(army.hex),
        _("Stance"): terms.term(army.stance, "stance"),
        _("Men"): terms.number(army.men),
        _("Fatigue"): str(army.condition.fatigue or ""),
        _("Weeks of hunger"): str(army.rations.hungry_weeks or ""),
        _("Foraging"): _("slowed by foraging") if army.rations.foraged else "",
        _("Order"): _("Hold") if order.hold else ", ".join(map(name, order.waypoints)),
        _("Leader"): terms.officer_name(army.leader),
        _("The limit on divisions"): _("waived") if army.limit_waived else "",
        _("Dungeon"): _("Defends a dungeon.") if army.quarters is Quarters.LAIR else "",
        _("Stronghold"): _("In garrison.") if army.quarters is Quarters.GARRISON else "",
        _("Siege engines"): engines(army.engines),
    }


def _division(division: Division, setting: Setting) -> dict[str, str]:
    """Its units by type, as in “3 × 30, 1 × 12”."""
    alike = Counter((_troop(unit, setting), unit.men) for unit in division.units)
    strengths: dict[str, list[str]] = {}
    for (troop, men), count in sorted(alike.items(), key=lambda item: -item[0][1]):
        strengths.setdefault(troop, []).append(f"{count} × {terms.men(men)}")
    return {
        _("Name"): division.name,
        _("Commander"): terms.officer_name(division.commander),
        pgettext("of a division", "Role"): terms.roles(division.roles),
        **{troop: ", ".join(each) for troop, each in strengths.items()},
        _("Loyalty"): "; ".join(
            f"{_troop(unit, setting)}: {tempers.temper(unit.temper)}"
            for unit in division.units
            if unit.temper
        ),
    }


def _troop(unit: Unit, setting: Setting) -> str:
    return tempers.troop(unit.type, setting.rules)

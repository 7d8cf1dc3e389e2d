"""A scouting report in words."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rulebook.reports import SeenUnit, Sighting
from rulebook.tables import Rules
from sunset.words import terms


def size(sighting: Sighting) -> str:
    if exact := sum(unit.men for division in sighting.units for unit in division):
        return terms.men(exact)
    if sighting.most_men is None:
        return _("more than %(count)s men") % {"count": sighting.least_men - 1}
    if sighting.least_men == 1:
        return _("up to %(count)s men") % {"count": sighting.most_men}
    return _("%(least)s to %(most)s men") % {"least": sighting.least_men, "most": sighting.most_men}


def place(sighting: Sighting, hex_name: str) -> str:
    if sighting.hex:
        return _("in hex %(hex)s") % {"hex": hex_name}
    if not sighting.vagueness:
        return _("in the region around %(hex)s") % {"hex": hex_name}
    return ngettext(
        "somewhere within %(count)s region of %(hex)s",
        "somewhere within %(count)s regions of %(hex)s",
        sighting.vagueness,
    ) % {"count": sighting.vagueness, "hex": hex_name}


def facts(sighting: Sighting) -> list[str]:
    found = [size(sighting)]
    if sighting.divisions:
        found.append(divisions(sighting.divisions))
    if sighting.heading:
        found.append(terms.term(sighting.heading, "heading"))
    return found


def divisions(count: int) -> str:
    return ngettext("%(count)s division", "%(count)s divisions", count) % {"count": count}


def division(units: tuple[SeenUnit, ...], rules: Rules) -> str:
    count = ngettext("%(count)s unit", "%(count)s units", len(units)) % {"count": len(units)}
    kinds = [
        f"{times} × {terms.troop_name(rules.troops[unit.type])}"
        + (", " + _("%(men)s each") % {"men": terms.men(unit.men)} if unit.men else "")
        for unit, times in Counter(units).items()
        if unit.type
    ]
    return f"{count}: {'; '.join(kinds)}" if kinds else count


def age(days: int) -> str:
    if not days:
        return _("fresh")
    return ngettext("%(count)s day old", "%(count)s days old", days) % {"count": days}

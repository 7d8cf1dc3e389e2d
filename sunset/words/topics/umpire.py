"""The GM's hand on weather, scouting, reports and turns."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from rulebook import codec
from rulebook.reports import Sighting
from rulebook.scouting import Favour
from rulebook.weather import Spell
from sunset.words import prisoners, sightings, terms
from sunset.words.topics import Setting

REFUSALS = {
    "army-gone": _("That army no longer exists. Choose again."),
    "campaign-not-begun": _("The campaign has not begun. Finish its guided start first."),
    "dry-run-stale": _("Nothing was played: something has changed since this page was opened."),
    "ends-before-it-starts": _("The last day cannot come before the first."),
    "fewer-units-than-divisions": _("Give the force at least one unit for each of its divisions."),
    "no-such-report": _("That report has been withdrawn."),
    "nothing-to-rewind": _("No turn has been played, so there is nothing to rewind."),
    "report-of-oneself": _("Scouts report on other domains only, never on their own."),
    "too-many-conditions": _(
        "The limit of %(most)s is reached. Remove one before you add another."
    ),
    "turn-not-played": _(
        "Turn %(turn)s has not been played here. Choose a turn from %(first)s to %(last)s."
    ),
}


def days(span: Spell | Favour, setting: Setting) -> str:
    if isinstance(span, Favour) and span.raid:
        return gettext("the next roll only")
    first, last = (terms.day_name(d, setting.first_week) for d in (span.first_day, span.last_day))
    return first if first == last else f"{first} – {last}"


def area(spell: Spell, setting: Setting) -> str:
    if spell.centre is None:
        return gettext("everywhere")
    particulars = {"count": spell.radius, "hex": setting.land.name(spell.centre)}
    if not spell.radius:
        return gettext("in hex %(hex)s") % particulars
    text = ngettext(
        "within %(count)s hex of %(hex)s", "within %(count)s hexes of %(hex)s", spell.radius
    )
    return text % particulars


def who_scouts(favour: Favour, setting: Setting) -> str:
    observer, target = (
        gettext("any domain") if serial is None else setting.domains[serial]
        for serial in (favour.observer, favour.target)
    )
    return f"{observer} → {target}"


def _weather(sentence: Any) -> Callable[[Mapping[str, Any], Setting], str]:
    def said(particulars: Mapping[str, Any], setting: Setting) -> str:
        spell = codec.load(Spell, particulars["spell"])
        kind = terms.term(spell.kind, "weather")
        return str(
            sentence % {"kind": kind, "area": area(spell, setting), "days": days(spell, setting)}
        )

    return said


_WEATHER = {
    "weather-declared": _weather(_("Weather: %(kind)s, %(area)s; %(days)s.")),
    "weather-ended": _weather(_("Weather called off: %(kind)s, %(area)s.")),
}

MESSAGES = {
    **_WEATHER,
    "report-arrived": _("A new report has come in."),
    "report-corrected": _("The GM has corrected one of your reports."),
    "report-withdrawn": _("The GM has withdrawn one of your reports."),
    "reopened": _("Orders are open again. Turn %(turn)s is due at %(deadline)s."),
    "turn-awaits": _("Turn %(turn)s is waiting for your approval."),
    "rewound": _(
        "The GM has rewound the campaign to just before turn %(turn)s. "
        "Orders are as they were then, and the turn is due at %(deadline)s."
    ),
}
_REASON = _("The reason: %(reason)s")
DETAILS = {"rewound": lambda told, _setting: told["reason"] and _REASON % told}
LINKS = {
    **dict.fromkeys(("report-arrived", "report-corrected"), ("reports", _("Reports"))),
    "turn-awaits": ("dry-run", _("Review the turn")),
}

EDITS = {
    **_WEATHER,
    "approval-on": _("Turns now wait for the GM's approval."),
    "approval-off": _("Turns no longer wait for the GM's approval."),
    "reopened": _("Orders reopened; the deadline is %(deadline)s."),
    "favour-given": _("The scouting modifier “%(name)s” given."),
    "favour-ended": _("The scouting modifier “%(name)s” ended."),
    "planted": _("A report planted for “%(domain)s”."),
    "report-corrected": _("A report of “%(domain)s” corrected."),
    "report-withdrawn": _("A report of “%(domain)s” withdrawn."),
}


def _favour(stored: Any, setting: Setting) -> dict[str, str]:
    favour = codec.load(Favour, stored)
    return {
        gettext("Modifier"): terms.signed(favour.value),
        gettext("Rolls"): who_scouts(favour, setting),
        gettext("Days"): days(favour, setting),
    }


def _sighting(stored: Any, setting: Setting) -> dict[str, str]:
    seen = codec.load(Sighting, stored)
    at = seen.hex or (setting.land.land_in(seen.region) or seen.region.hexes())[0]
    told = [*sightings.facts(seen), *(sightings.division(u, setting.rules) for u in seen.units)]
    if said := prisoners.testimony(seen, setting.land, setting.rules, supply=True):
        told.append(said.text)
    return {
        gettext("Whose force"): setting.domains[seen.domain],
        gettext("Where"): sightings.place(seen, setting.land.name(at)),
        gettext("Told"): "; ".join(told),
    }


CHANGES = {
    **dict.fromkeys(("favour-given", "favour-ended"), _favour),
    **dict.fromkeys(("planted", "report-corrected", "report-withdrawn"), _sighting),
}

"""House rules and the GM's troop types."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from sunset.words.rules.labels import figure_label, label
from sunset.words.rules.values import worded
from sunset.words.topics import Setting

_MOST_TOLD = 6

REFUSALS = {
    "no-troop-type-left": _("At least one troop type must stay in service."),
    "rule-above-another": _("“%(rule)s” cannot be more than “%(other)s”."),
    "rule-half-a-row": _("“%(rule)s”: fill both boxes of a row, or leave both empty."),
    "rule-larger-is-faster": _("“%(rule)s”: a larger army cannot be faster than a smaller one."),
    "rule-last-band": _("“%(rule)s”: the last band must have no upper bound."),
    "rule-lopsided": _("“%(rule)s” must be the same whichever side is named first."),
    "rule-misshapen": _("“%(rule)s” does not have the shape that the rules table needs."),
    "rule-missing": _("“%(rule)s” is missing."),
    "rule-more-than-all": _("“%(rule)s”: the dead and the wounded come to more than the unit."),
    "rule-needs-surprise": _("“%(rule)s”: nobody is surprised in this type of battle."),
    "rule-no-zone-left": _("“%(rule)s”: a side needs at least one front zone."),
    "rule-not-a-choice": _("“%(rule)s” is not one of the choices that there are."),
    "rule-not-hit-dice": _("“%(rule)s” must be written like 1, 1-1, 2+1 or 1/2."),
    "rule-not-ratio": _(
        "“%(rule)s” takes a number or a fraction from %(least)s to %(most)s, such as 0.5 or 1/2."
    ),
    "rule-not-whole": _("“%(rule)s” takes a whole number from %(least)s to %(most)s."),
    "rule-too-fine": _(
        "“%(rule)s” is too fine. Use two decimal places at most, or a fraction such as 1/3."
    ),
    "rule-unknown": _("The rules table has nothing called “%(name)s”."),
    "rule-unordered": _("“%(rule)s”: each row's bound must be higher than the one before."),
    "rule-vague-and-exact": _(
        "“%(rule)s”: a report cannot tell the hex at a level at which it gives only an area. "
        "Raise this level, or shorten the list of radii."
    ),
    "rule-wrong-length": _("“%(rule)s” takes from %(least)s to %(most)s entries."),
    "rules-reform-armies": _(
        "Nothing is saved yet. This change re-forms armies (%(count)s): %(armies)s. "
        "Their men are dealt into units of the new size, and roles that are no longer legal are "
        "mended. No man is lost, but changing the rule back will not undo it."
    ),
    "rules-split-armies": _(
        "Units so small would give the campaign %(count)s of them, and the limit is %(most)s."
    ),
    "rules-split-army": _(
        "Units so small would give “%(army)s” %(count)s of them, and the limit is %(most)s."
    ),
    "rules-too-slow": _(
        "The slowest army would need %(days)s days to enter the hardest hex, and the limit is "
        "%(most)s. Lower the terrain's miles, or raise the speed of troops or of large armies."
    ),
    "scale-is-fixed": _("The scale can be changed only while the campaign is being set up."),
    "too-many-troop-types": _("A campaign may have %(most)s troop types of its own at most."),
    "troop-name-taken": _("There is already a troop type named “%(name)s”."),
}


def _listed(told: Mapping[str, Any], setting: Setting) -> str:
    changes = told["changes"]
    lines = [
        f"{label(path, setting.rules)}: {worded(path, was)} → {worded(path, now)}."
        for path, was, now in changes[:_MOST_TOLD]
    ]
    if more := len(changes[_MOST_TOLD:]):
        lines.append(gettext("Other changes: %(count)s.") % {"count": more})
    return " ".join(lines)


def _added(told: Mapping[str, Any], _setting: Setting) -> str:
    name = told["name_ru" if get_language() == "ru" else "name"]
    return gettext("There is a new troop type: “%(name)s”.") % {"name": name}


def _logged(headline: object) -> Callable[[Mapping[str, Any], Setting], str]:
    return lambda told, setting: f"{headline} {_listed(told, setting)}"


def _values(stored: Any, setting: Setting) -> dict[str, str]:
    return {label(path, setting.rules): worded(path, value) for path, value in stored}


def _figures(stored: Any, _setting: Setting) -> dict[str, str]:
    return {figure_label(path): worded(path, value) for path, value in stored}


_CHANGED = {
    "rules-changed": _("The GM has changed the rules."),
    "troops-changed": _("The GM has changed a troop type."),
}
MESSAGES = {**_CHANGED, "troops-added": _added}
DETAILS = dict.fromkeys(_CHANGED, _listed)
LINKS = {
    "rules-changed": ("rules", _("The rules in force")),
    **dict.fromkeys(("troops-changed", "troops-added"), ("troops", _("Troops"))),
}
EDITS = {**{code: _logged(words) for code, words in _CHANGED.items()}, "troops-added": _added}
CHANGES = {**dict.fromkeys(_CHANGED, _values), "troops-added": _figures}

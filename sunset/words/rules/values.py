"""A value of the rules table in words."""

from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from rulebook.dials import Choice, Dial, Flag, Numbers, Ratio, Several, Steps, Whole
from rulebook.house import dial_of
from sunset.words import terms


def worded(path: str, value: Any) -> str:
    return terms.term(value, path) if path in ("preset", "scale") else said(dial_of(path), value)


def said(dial: Dial, value: Any) -> str:
    match dial:
        case Whole():
            return terms.signed(value) if -dial.least == dial.most else terms.number(value)
        case Ratio():
            return ratio(Fraction(value))
        case Flag():
            return _("yes") if value else _("no")
        case Choice():
            return _("everyone") if value is None else terms.term(value, dial.vocabulary)
        case Several():
            return ", ".join(terms.term(each, dial.vocabulary) for each in value) or "—"
        case Numbers():
            return "; ".join(said(dial.each, each) for each in value) or "—"
        case Steps():
            return "; ".join(_step(dial, row, len(value) == 1) for row in value) or "—"
    return str(value)


def ratio(value: Fraction) -> str:
    """Exactly: as a decimal where that is how people would write it, and otherwise as 1/3."""
    plain = (value > 1 or value.denominator > 10) and 100 % value.denominator == 0
    return terms.number(value) if plain else str(value)


def _step(dial: Steps, row: dict[str, Any], alone: bool) -> str:
    (at, threshold), (gives, outcome) = dial.threshold, dial.outcome
    value = said(outcome, row[gives])
    if row[at] is None:
        return value if alone else _("above that: %(value)s") % {"value": value}
    bound = terms.number(row[at]) if isinstance(threshold, Whole) else said(threshold, row[at])
    text = _("up to %(bound)s: %(value)s") if dial.are_bands else _("from %(bound)s: %(value)s")
    return text % {"bound": bound, "value": value}

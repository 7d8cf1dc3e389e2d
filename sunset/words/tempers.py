"""A unit's temper and its loyalty rolls, in words."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rulebook.armies import Temper
from rulebook.realm.loyalty_rolls import Answer
from rulebook.tables import Rules
from rulebook.terms import Calamity
from sunset.words import terms

CALAMITIES = {
    Calamity.ROUTED: _("a rout"),
    Calamity.LOSSES: _("heavy losses"),
    Calamity.HUNGER: _("a week without supply"),
    Calamity.UNPAID: _("a month without pay"),
}

ANSWERS = {
    Answer.LEAVES: _("leaves"),
    Answer.GRUMBLES_AGAIN: _("grumbles again, and leaves"),
    Answer.GRUMBLES: _("grumbles"),
    Answer.STAYS: _("stays"),
    Answer.HEARTENED: _("stays, with +1 loyalty"),
}


def calamities(suffered: Iterable[Calamity]) -> str:
    counts = Counter(suffered).items()
    return ", ".join(f"{CALAMITIES[each]}{f' ×{n}' if n > 1 else ''}" for each, n in counts)


def loyalty(value: int) -> str:
    return gettext("loyalty %(value)s") % {"value": terms.signed(value)}


def temper(of: Temper) -> str:
    grumbles = str(ANSWERS[Answer.GRUMBLES]) if of.grumbled else ""
    return ", ".join(filter(None, (loyalty(of.loyalty), grumbles, calamities(of.calamities))))


def troop(kind: str, rules: Rules) -> str:
    """The GM may have removed the type since."""
    return terms.troop_name(rules.troops[kind]) if kind in rules.troops else kind

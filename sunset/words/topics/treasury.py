"""Gold: the ledger's lines, payday, payments and recruits."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sunset.words import terms
from sunset.words.topics import Setting

Sentence = Callable[[Mapping[str, Any], Setting], str]


def _said(sentence: Any, noted: bool = False) -> Sentence:
    """With `noted`, the writer's note follows it."""

    def say(told: Mapping[str, Any], setting: Setting) -> str:
        words = {name: terms.gold(v) if name.endswith("gp") else v for name, v in told.items()}
        words |= {name: setting.domains[told[name]] for name in ("domain", "other") if name in told}
        if "type" in told:
            troop = setting.rules.troops.get(told["type"])
            kind = terms.troop_name(troop) if troop else told["type"]
            words["troops"] = f"{kind}, {terms.men(told['men'])}"
        if "day" in told:
            words["day"] = terms.day_name(told["day"], setting.first_week)
        if "officer" in told:
            words["officer"] = told["officer"] or gettext("a nameless officer")
        note = _note(told, setting) if noted else ""
        return f"{sentence % words} {note}".strip()

    return say


def _note(told: Mapping[str, Any], _setting: Setting) -> str:
    return terms.quoted([told["note"]]) if told.get("note") else ""


REFUSALS = {
    "bad-amount": _("An amount must be from 1 to %(most)s gp."),
    "levy-closed": _("That request to recruit is no longer open."),
    "levy-needs-stronghold": _("Recruits need a stronghold that their domain holds."),
    "levy-size": _("One request is for 1 to %(most)s men of this type. In units: %(units)s."),
    "not-enough-gold": _(
        "That takes %(gp)s, and your treasury holds %(has_gp)s: %(missing_gp)s too little. "
        "Nothing was paid, and nobody was told."
    ),
    "too-many-levies": _("You have as many open requests to recruit as one may: %(most)s."),
    "too-many-payments": _("You have made as many payments as one may in a turn: %(most)s."),
    "treasury-off": _("The GM has turned the treasury off."),
}

LEDGER = {
    "opening": _("Gold at the start"),
    "income": _("Income from “%(domain)s”. Families: %(families)s, at %(gp)s each"),
    "tribute": _("Income from the occupied land of “%(domain)s”"),
    "wages": _("Wages of “%(army)s”"),
    "recruits": _said(_("Recruits: %(troops)s")),
    "paid": _said(_("Paid to “%(domain)s”."), noted=True),
    "received": _said(_("Received from “%(domain)s”."), noted=True),
    "gm": _said(_("Entered by the GM."), noted=True),
    "spoils": _("Spoils of the battle in %(hex)s"),
    "ransom-paid": _("Ransom paid to “%(domain)s”: %(officer)s"),
    "ransom-received": _("Ransom received from “%(domain)s”: %(officer)s"),
}

_RECRUITS = {
    "recruits-joined": _(
        "Recruits (%(troops)s) joined “%(army)s” at “%(stronghold)s”, for %(gp)s."
    ),
    "recruits-formed": _(
        "Recruits (%(troops)s) formed “%(army)s” at “%(stronghold)s”, for %(gp)s."
    ),
    "recruits-lost": _(
        "Recruits (%(troops)s) went home, since “%(stronghold)s” is no longer yours. "
        "Nothing was paid."
    ),
    "recruits-blockaded": _("Recruits (%(troops)s) are waiting: “%(stronghold)s” is blockaded."),
    "recruits-await-battle": _(
        "Recruits (%(troops)s) are waiting for the battle at “%(stronghold)s” to end."
    ),
    "recruits-unpaid": _(
        "Recruits (%(troops)s) are waiting at “%(stronghold)s”: you lack %(gp)s of their price."
    ),
}
TIDINGS = {
    **{kind: _said(sentence) for kind, sentence in _RECRUITS.items()},
    "payday": _("Payday. Income: %(income_gp)s. Wages paid: %(wages_gp)s. That left %(gp)s."),
    "unpaid": _("The gold ran out. Unpaid in “%(army)s”: %(men)s, whose wages are %(gp)s."),
    "unpaid-troops": _("Unpaid in “%(army)s” (%(domain)s): %(men)s, whose wages are %(gp)s."),
}

_ASKED = {
    "levy-asked": _("“%(domain)s” asks to recruit at “%(stronghold)s”: %(troops)s."),
    "levy-withdrawn": _("“%(domain)s” no longer wants recruits at “%(stronghold)s”: %(troops)s."),
}
_RANSOMED = _("“%(owner)s” has paid “%(captor)s” %(ransom)s gp, and %(officer)s returns.")
_TO_THE_DOMAIN = {
    "gold-received": _("“%(domain)s” has paid you %(gp)s."),
    "gold-added": _("The GM has added %(gp)s to your treasury."),
    "gold-taken": _("The GM has taken %(gp)s from your treasury."),
    "levy-granted": _(
        "The GM grants your recruits (%(troops)s) for %(gp)s, paid when they reach "
        "“%(stronghold)s”: %(day)s."
    ),
    "levy-refused": _("The GM refuses your recruits at “%(stronghold)s”: %(troops)s."),
}
MESSAGES = {
    **{code: _said(sentence) for code, sentence in (_ASKED | _TO_THE_DOMAIN).items()},
    "captive-bought": _RANSOMED,
}
DETAILS = dict.fromkeys(_TO_THE_DOMAIN, _note)
LINKS = {
    **dict.fromkeys(
        (*_TO_THE_DOMAIN, "payday", "unpaid", "recruits-unpaid"), ("realm", _("Domain"))
    ),
    "levy-asked": ("treasuries", _("Treasuries")),
}

_EDITS = {
    **_ASKED,
    "gold-paid": _("“%(domain)s” paid “%(other)s” %(gp)s."),
    "gold-added": _("%(gp)s added to the treasury of “%(domain)s”."),
    "gold-taken": _("%(gp)s taken from the treasury of “%(domain)s”."),
    "levy-granted": _("Recruits granted to “%(domain)s”: %(troops)s; %(gp)s; %(day)s."),
    "levy-refused": _("Recruits refused to “%(domain)s”: %(troops)s."),
}
EDITS = {
    **{code: _said(sentence, noted=True) for code, sentence in _EDITS.items()},
    "captive-bought": _RANSOMED,
}

"""A domain's events, the inbox's messages and the GM's log of changes, in words."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from rulebook import events
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.terms import BattleType
from sunset.words import terms
from sunset.words.topics import Setting, gathered

ARMY_EVENTS = {
    "arrived": _("“%(army)s” arrived in %(hex)s."),
    "halted-on-sighting": _("“%(army)s” halted in %(hex)s: the scouts report a force nearby."),
    "saw-battle": _("“%(army)s” came upon a battle in %(hex)s, and halted for the turn."),
    "healed": _("The wounded rejoined “%(army)s” in %(hex)s: %(men)s."),
    "joined-battle": _("“%(army)s” reached the battle in %(hex)s, and joined it."),
}

NOTICES = {
    "held": _("The GM held the battle."),
    "released": _("The GM let the battle go on."),
    "finished": _("The GM had the plans finish the battle."),
    "retyped": _("The GM changed the type of battle."),
    "modified": _("The GM set modifiers."),
    "refought": _("The GM had the battle fought again, with new dice."),
    "amended": _("The GM amended the aftermath."),
    "table": _("The GM entered the result of a game at a real table."),
    "tabled": _("The GM sent the battle to a table, to be fought with miniatures."),
    "recalled": _("The GM called the battle back from the table."),
    "returned": _("The battle was fought at a table, and its result has come back."),
    "voided": _("The GM voided the battle."),
    "published": _("The GM published the battle."),
    "foray-timed-out": _("Time ran out, and the automatic tactic finished the foray."),
    "timed-out": _("Time ran out, and the plan chose."),
}

_CAPTIVES = {
    "captive-freed": _("“%(captor)s” has freed %(officer)s, who returns to “%(owner)s”."),
    "captive-exchanged": _("%(officer)s returns from “%(captor)s” to “%(owner)s”, by exchange."),
    "captive-ransomed": _("“%(owner)s” owes “%(captor)s” %(ransom)s gp, and %(officer)s returns."),
}

_MESSAGES = {
    **_CAPTIVES,
    "captive-terms": _("“%(captor)s” has named terms for %(officer)s."),
    "battle-waits": _("The battle in %(hex)s is waiting for your choice."),
    "battle-review": _("The battle in %(hex)s is over, and awaits your review."),
    "battle-umpired": _("The GM has stepped into the battle in %(hex)s."),
    "turn-played": _("Turn %(turn)s has been played."),
    "turn-late": _("Turn %(turn)s was due at %(due)s, and was played late."),
    "turn-failed": _(
        "Turn %(turn)s could not be played, and nothing was changed. The site will keep trying. "
        "The host can find the cause in the server's log."
    ),
    "battle-closed": _("The result of the battle in %(hex)s is published."),
    "rescheduled": _("The schedule has changed. Turn %(turn)s is due at %(deadline)s."),
    "extended": _("The deadline of turn %(turn)s is extended to %(deadline)s."),
    "paused": _("The GM has paused the campaign."),
    "resumed": _("The campaign goes on. Turn %(turn)s is due at %(deadline)s."),
}

_EDITS = {
    "march": _("“%(army)s” (%(domain)s) to march: %(way)s; %(pace)s; %(stance)s."),
    "hold": _("“%(army)s” (%(domain)s) to hold; %(stance)s."),
    "duty": _("“%(army)s” (%(domain)s) in %(hex)s: %(tasks)s."),
    "formation": _("“%(army)s” (%(domain)s) given its marching order; %(stance)s."),
    "renamed": _("“%(other)s” (%(domain)s) renamed “%(army)s”."),
    "split": _("“%(other)s” split from “%(army)s” (%(domain)s)."),
    "merged": _("“%(other)s” merged into “%(army)s” (%(domain)s)."),
    "reorganised": _("“%(army)s” (%(domain)s) reorganised."),
    "officer-added": _("%(name)s added to the officers of “%(army)s” (%(domain)s)."),
    "limit-waived": _("The limit on divisions waived for “%(army)s” (%(domain)s)."),
    "limit-restored": _("The limit on divisions restored for “%(army)s” (%(domain)s)."),
    "joined": _("Took the seat of “%(domain)s”."),
    "unseated": _("%(name)s removed from the seat of “%(domain)s”."),
    **_CAPTIVES,
    "refitted": _("Units of “%(army)s” (%(domain)s) merged."),
    "disbanded": _("Units of “%(army)s” (%(domain)s) disbanded: %(men)s."),
    "planned": _("The battle plan of “%(army)s” (%(domain)s) changed."),
    "umpired": _("The battle in %(hex)s. %(step)s"),
    "battle-settings": _("The settings for battles changed. Hours for a choice: %(hours)s."),
    "rescheduled": _("The schedule changed; the deadline is %(deadline)s."),
    "extended": _("The deadline extended to %(deadline)s."),
    "paused": _("The campaign paused."),
    "resumed": _("The campaign resumed; the deadline is %(deadline)s."),
}

TIDINGS = gathered("TIDINGS")
MESSAGES = gathered("MESSAGES", _MESSAGES | TIDINGS)
LEDGER = gathered("LEDGER")
DETAILS = gathered("DETAILS")
LINKS = gathered("LINKS", {"captive-terms": ("captives", _("Captives"))})
EDITS = gathered("EDITS", _EDITS)
CHANGES = gathered("CHANGES")
DIFFERENCES = gathered("DIFFERENCES")


def army_event(event: events.ArmyEvent, land: HexMap) -> str:
    particulars = {**vars(event), "army": event.army.name, "hex": land.name(event.hex)}
    return ARMY_EVENTS[event.code] % _worded(particulars)


def encounter(event: events.Encountered, enemy: str, land: HexMap) -> str:
    particulars = {
        "armies": terms.quoted(army.name for army in event.armies),
        "enemy": enemy,
        "hex": land.name(event.hex),
        "type": terms.term(event.type, "battle"),
    }
    if event.type is BattleType.NO_BATTLE:
        text = gettext("%(armies)s met troops of “%(enemy)s” in %(hex)s. There was no battle.")
    else:
        text = gettext("%(armies)s met troops of “%(enemy)s” in %(hex)s. Battle: %(type)s.")
    return text % particulars


def verdict(winner: str | None) -> str:
    return gettext("“%(name)s” won.") % {"name": winner} if winner else gettext("It was a draw.")


def message(code: str, particulars: Mapping[str, Any], setting: Setting) -> tuple[str, str]:
    """A headline, and a line of detail that may be empty."""
    detail = _said(DETAILS.get(code, ""), particulars, setting)
    if code == "turn-played":
        detail = gettext("Scouting reports: %(reports)s. New battles: %(battles)s.") % particulars
    elif code == "turn-late" and particulars["skipped"]:
        detail = ngettext(
            "%(count)s more deadline passed meanwhile. Only one turn was played.",
            "%(count)s more deadlines passed meanwhile. Only one turn was played.",
            particulars["skipped"],
        ) % {"count": particulars["skipped"]}
    return _said(MESSAGES[code], particulars, setting), detail


def tidings(event: events.Tidings | events.Aside, setting: Setting) -> str:
    return _said(TIDINGS[event.kind], event.particulars, setting)


def ledger_line(code: str, particulars: Mapping[str, Any], setting: Setting) -> str:
    return _said(LEDGER[code], particulars, setting)


def edit(code: str, particulars: Mapping[str, Any], setting: Setting) -> str:
    return _said(EDITS[code], particulars, setting)


def changes(code: str, before: Any, after: Any, setting: Setting) -> list[tuple[str, str, str]]:
    """What an edit changed: each thing's label, and how it read before and after."""
    if code in DIFFERENCES:
        return list(DIFFERENCES[code](before, after, setting))
    was, now = (
        {} if value is None else {str(k): str(v) for k, v in CHANGES[code](value, setting).items()}
        for value in (before, after)
    )
    rows = ((label, was.get(label, ""), now.get(label, "")) for label in was | now)
    return [row for row in rows if row[1] != row[2]]


def _said(sentence: Any, particulars: Mapping[str, Any], setting: Setting) -> str:
    """A `domain` or `enemy` given by its serial, and a `hex` by its place, are put in by name."""
    if callable(sentence):
        return str(sentence(particulars, setting))
    worded = _worded(particulars)
    if isinstance(worded.get("hex"), list | tuple):
        worded["hex"] = setting.land.name(Hex(*worded["hex"]))
    for name in ("domain", "enemy"):
        if isinstance(worded.get(name), int):
            worded[name] = setting.domains.get(worded[name], "")
    return str(sentence % worded)


def _worded(particulars: Mapping[str, Any]) -> dict[str, Any]:
    worded = dict(particulars)
    for name in {"due", "deadline"} & worded.keys():
        worded[name] = terms.moment(worded[name])
    for name in {"stance", "pace"} & worded.keys():
        worded[name] = terms.term(worded[name], name)
    if "men" in worded:
        worded["men"] = terms.men(worded["men"])
    for name in [name for name in worded if name.endswith("gp")]:
        worded[name] = terms.gold(worded[name])
    if "tasks" in worded:
        worded["tasks"] = terms.tasks(worded["tasks"])
    if "step" in worded:
        worded["step"] = NOTICES[worded["step"]]
    if "officer" in worded:
        worded["officer"] = worded["officer"] or gettext("a nameless officer")
    return worded

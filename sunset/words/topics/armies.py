"""The GM's changes to armies and domains."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rulebook import codec
from rulebook.armies import Army, Officer
from rulebook.wounded import Convalescent
from sunset.words import differences, terms
from sunset.words.differences import Row
from sunset.words.heroes import hero_facts
from sunset.words.topics import Setting

REFUSALS = {
    "army-needs-a-unit": _("An army must keep at least one unit. Remove the army instead."),
    "campaign-full": _("A campaign may have at most %(armies)s armies and %(units)s units."),
    "changed-meanwhile": _(
        "Nothing was saved: this has changed since the page was opened. "
        "The page now shows it as it is. Check it, and send again if you still want to."
    ),
    "colour-unreadable": _('Write a colour like "#b5442e".'),
    "domain-has-army": _("“%(domain)s” already has an army named “%(name)s”."),
    "held-by-battle": _(
        "Nothing was saved: “%(army)s” is in a battle, so its hex, units and officers must stay "
        "as they are. Publish or void the battle first."
    ),
    "most-divisions": _("An army may have %(most)s divisions at most."),
    "most-units": _("An army may have %(most)s units at most."),
    "own-captive": _("A domain cannot hold its own officer captive."),
    "troop-not-offered": _("That troop type is retired, so no new unit may be of it."),
    "unit-strength": _("A unit of this type has from 1 to %(most)s men, not %(given)s."),
}

_DOMAINS = {
    "domain-removed": _("The domain “%(name)s” has left the campaign."),
    "domain-renamed": _("The domain “%(other)s” is now named “%(name)s”."),
    "domain-restored": _("The domain “%(name)s” has returned to the campaign."),
}

MESSAGES = {
    **_DOMAINS,
    "army-raised": _("The GM has given you an army: “%(army)s”."),
    "army-changed": _("The GM has changed your army “%(army)s”."),
    "army-removed": _("The GM has removed your army “%(army)s”."),
    "captive-changed": _("The GM has made a change to a captive: %(officer)s."),
    "domain-founded": _("A new domain has joined the campaign: “%(name)s”."),
    "wounded-changed": _("The GM has made a change to your wounded."),
}

LINKS = {
    **dict.fromkeys(("army-raised", "army-changed", "wounded-changed"), ("armies", _("Armies"))),
    "captive-changed": ("captives", _("Captives")),
}


def _given(particulars: Mapping[str, Any], setting: Setting) -> str:
    names = {side: setting.domains.get(particulars[side], "") for side in ("domain", "other")}
    return gettext("“%(army)s” (%(domain)s) given to “%(other)s”.") % {**particulars, **names}


EDITS = {
    **_DOMAINS,
    "army-raised": _("“%(army)s” (%(domain)s) created."),
    "army-changed": _("“%(army)s” (%(domain)s) changed."),
    "army-given": _given,
    "army-removed": _("“%(army)s” (%(domain)s) removed."),
    "captive-changed": _("A captive changed: %(officer)s (%(domain)s)."),
    "domain-founded": _("The domain “%(name)s” founded."),
    "domain-recoloured": _("The domain “%(name)s” has a new colour."),
    "wounded-changed": _("The wounded of “%(domain)s” changed."),
}


def _domain(stored: Any, _setting: Setting) -> dict[str, str]:
    return {gettext("Name"): stored["name"], gettext("Colour"): stored["colour"]}


def _captive(stored: Any, setting: Setting) -> dict[str, str]:
    officer = codec.load(Officer, stored["officer"])
    return {
        gettext("Officer"): differences.officer(officer),
        **hero_facts(officer.hero),
        gettext("Held by"): setting.domains.get(stored["captor"], ""),
    }


CHANGES = {
    **dict.fromkeys(("domain-founded", "domain-renamed", "domain-recoloured"), _domain),
    "captive-changed": _captive,
}


def _armies(before: Any, after: Any, setting: Setting) -> Iterator[Row]:
    """Each is one army, a list of them, or None."""
    was, now = (
        codec.load(list[Army], [side] if isinstance(side, dict) else side or [])
        for side in (before, after)
    )
    return differences.of_armies(was, now, setting)


def _new_owner(before: Any, after: Any, setting: Setting) -> Iterator[Row]:
    """Its parts all have new serials, and are otherwise as they were."""
    was, now = (
        {gettext("Domain"): setting.domains.get(army.domain, "")} | differences.facts(army, setting)
        for army in codec.load(list[Army], [before, after])
    )
    return differences.rows(was, now)


def _wounded(before: Any, after: Any, setting: Setting) -> Iterator[Row]:
    was, now = codec.load(list[list[Convalescent]], [before, after])
    return differences.of_wounded(was, now, setting)


def _estate(before: Any, after: Any, setting: Setting) -> Iterator[Row]:
    def counts(estate: Any) -> dict[str, str]:
        wounded = sum(each["unit"]["men"] for each in estate["wounded"])
        return {
            gettext("Name"): estate["name"],
            gettext("Hexes of land"): str(len(estate["hexes"]) or ""),
            gettext("The wounded"): terms.men(wounded) if wounded else "",
        }

    yield from differences.rows(*(counts(side) if side else {} for side in (before, after)))
    for army in codec.load(list[Army], (before or after)["armies"]):
        was, now = (army, None) if before else (None, army)
        for label, old, new in differences.of_army(was, now, setting):
            yield f"{army.name} · {label}", old, new


DIFFERENCES = {
    **dict.fromkeys(("army-raised", "army-changed", "army-removed"), _armies),
    **dict.fromkeys(("officer-added", "limit-waived", "limit-restored"), _armies),
    **dict.fromkeys(("renamed", "split", "merged", "reorganised"), _armies),
    **dict.fromkeys(("refitted", "disbanded"), _armies),
    **dict.fromkeys(("domain-removed", "domain-restored"), _estate),
    "army-given": _new_owner,
    "wounded-changed": _wounded,
}

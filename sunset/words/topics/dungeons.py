"""Dungeons: the GM's changes to them, and clearing them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rulebook import codec
from rulebook.realm.dungeons import Dungeon
from sunset.words import differences, terms
from sunset.words.differences import Row
from sunset.words.topics import Setting

REFUSALS = {
    "count-of-entrances": _("A dungeon has from 1 to %(most)s entrances."),
    "denizens-have-player": _("“%(name)s” has a player. Choose a domain that has none."),
    "domain-is-secret": _("A secret domain has no dealings. First tell the players of it."),
    "dungeon-in-battle": _(
        "Nothing was saved: there is a battle in “%(dungeon)s”. Publish or void it first."
    ),
    "entrance-name-taken": _("Two entrances are named “%(name)s”."),
    "hex-has-dungeon": _("Hex %(hex)s already has a dungeon, “%(dungeon)s”."),
    "lair-stays": _("“%(army)s” defends a dungeon, and goes nowhere until the GM lets it out."),
    "no-defenders-chosen": _("Choose at least one troop type."),
    "no-known-entrance": _("You know no entrance to “%(dungeon)s”."),
    "no-room-for-dungeon": _("The map has no free land for the dungeon “%(dungeon)s”."),
    "no-such-dungeon": _("You know of no such dungeon."),
    "too-many-dungeons": _("A campaign may have %(most)s dungeons at most."),
    "whose-denizens": _("Either choose a domain, or choose “A new domain” and name it."),
}


def treasure(gold: int, trove: str) -> str:
    found = [terms.gold(gold) if gold else "", terms.quoted([trove]) if trove else ""]
    return "; ".join(filter(None, found)) or gettext("no treasure")


def _with_treasure(sentence: Any, particulars: Mapping[str, Any], setting: Setting) -> str:
    said = {
        "dungeon": particulars["dungeon"],
        "domain": setting.domains.get(particulars.get("domain", 0), ""),
        "treasure": treasure(particulars["gp"], particulars["trove"]),
    }
    return str(sentence % said)


TIDINGS = {
    "dungeon-blockaded": _("“%(army)s” cannot get to the dungeon in %(hex)s: it is blockaded."),
    "dungeon-not-found": _("“%(army)s” found no dungeon to clear in %(hex)s."),
    "dungeon-no-way-in": _("“%(army)s” cannot clear “%(dungeon)s”: you know no entrance."),
    "dungeon-of-friends": _(
        "“%(army)s” did not go into “%(dungeon)s”: it is held by “%(domain)s”, "
        "with whom you are not at war."
    ),
    "dungeon-waits": _(
        "“%(army)s” cannot go into “%(dungeon)s” while there is a battle in %(hex)s. "
        "Its order stands."
    ),
    "dungeon-undefended": partial(
        _with_treasure, _("Nobody defended “%(dungeon)s”. You found: %(treasure)s.")
    ),
    "dungeon-taken": partial(
        _with_treasure, _("“%(domain)s” cleared “%(dungeon)s”, and found: %(treasure)s.")
    ),
}

MESSAGES = {
    "dungeon-cleared": partial(
        _with_treasure, _("“%(dungeon)s” is cleared. You found: %(treasure)s.")
    ),
    "dungeon-moved": _("The GM has moved the dungeon “%(dungeon)s” to %(hex)s."),
    "dungeon-revealed": _("You have learnt of a dungeon in %(hex)s: “%(dungeon)s”."),
    "entrances-revealed": _("You have learnt more of the dungeon “%(dungeon)s”."),
}


def _entrances(particulars: Mapping[str, Any], _setting: Setting) -> str:
    if not particulars["entrances"]:
        return gettext("You know no entrance to it.")
    return gettext("Entrances: %(names)s.") % {"names": terms.quoted(particulars["entrances"])}


DETAILS = dict.fromkeys(("dungeon-revealed", "entrances-revealed"), _entrances)

LEDGER = {"treasure": _("The treasure of “%(dungeon)s”")}

LINKS = dict.fromkeys((*MESSAGES, "dungeon-taken"), ("dungeons", _("Dungeons")))

_CHANGES = {
    "dungeon-made": _("The dungeon “%(dungeon)s” created."),
    "dungeon-changed": _("The dungeon “%(dungeon)s” changed."),
    "dungeon-removed": _("The dungeon “%(dungeon)s” removed."),
}
EDITS = {**_CHANGES, "domain-founded-secretly": _("The secret domain “%(name)s” founded.")}


def _facts(dungeon: Dungeon, setting: Setting) -> dict[str, str]:
    def knowers(domains: Iterable[int]) -> str:
        names = (setting.domains.get(domain, "") for domain in sorted(domains))
        return gettext("Known to: %(names)s") % {"names": ", ".join(names) or "—"}

    return {
        gettext("Name"): dungeon.name,
        gettext("Hex"): setting.land.name(dungeon.hex),
        gettext("Treasure"): treasure(dungeon.gold, dungeon.trove),
        gettext("Dungeon"): knowers(dungeon.known_to),
        **{terms.quoted([door.name]): knowers(door.known_to) for door in dungeon.entrances},
    }


def _differences(before: Any, after: Any, setting: Setting) -> Iterator[Row]:
    sides = (codec.load(Dungeon, side) if side else None for side in (before, after))
    return differences.rows(*(_facts(side, setting) if side else {} for side in sides))


DIFFERENCES = dict.fromkeys(_CHANGES, _differences)

"""Strongholds as they are built, and armies' siege engines."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rulebook import codec
from rulebook.armies import Army
from rulebook.realm.strongholds import Works
from sunset.words import differences, terms
from sunset.words.differences import Row
from sunset.words.topics import Setting

REFUSALS = {
    "choose-engines": _("Say how many engines of at least one type."),
    "engines-out-of-reach": _(
        "Engines pass only to another army of yours in the same hex, on the same side of the walls."
    ),
    "not-so-many-engines": _("“%(army)s” does not have so many engines."),
    "too-many-engines": _("An army may have %(most)s engines of one type at most."),
}

MESSAGES = {"works-built": _("The GM has changed your stronghold “%(name)s”.")}

EDITS = {
    "engines-abandoned": _("“%(army)s” (%(domain)s) abandoned siege engines."),
    "engines-passed": _("“%(army)s” (%(domain)s) passed siege engines to “%(other)s”."),
    "works-built": _("The stronghold “%(name)s” (%(domain)s) changed."),
}


def _works(stored: Any, _setting: Setting) -> dict[str, str]:
    works = codec.load(Works, stored)
    return {
        gettext("Built of"): terms.term(works.material, "material"),
        gettext("Stands on rock"): gettext("yes") if works.on_rock else gettext("no"),
        gettext("Has a moat"): gettext("yes") if works.moat else gettext("no"),
    }


def _armies(before: Any, after: Any, setting: Setting) -> Iterator[Row]:
    was, now = codec.load(list[list[Army]], [before, after])
    return differences.of_armies(was, now, setting)


CHANGES = {"works-built": _works}
DIFFERENCES = dict.fromkeys(("engines-abandoned", "engines-passed"), _armies)

"""The GM's changes to armies and domains."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rulebook import codec
from rulebook.armies import Army
from sunset.words import terms
from sunset.words.topics import Setting

MESSAGES = {
    "army-raised": _("The GM has given you an army: “%(army)s”."),
    "army-changed": _("The GM has changed your army “%(army)s”."),
    "army-removed": _("The GM has removed your army “%(army)s”."),
}

EDITS = {
    "army-raised": _("“%(army)s” (%(domain)s) created."),
    "army-changed": _("“%(army)s” (%(domain)s) changed."),
    "army-removed": _("“%(army)s” (%(domain)s) removed."),
    "domain-founded": _("The domain “%(name)s” founded."),
}


def _army(stored: Any, setting: Setting) -> dict[str, str]:
    army = codec.load(Army, stored)
    return {
        gettext("Name"): army.name,
        gettext("Hex"): setting.land.name(army.hex),
        gettext("Men"): terms.number(army.men),
    }


def _domain(stored: Any, _setting: Setting) -> dict[str, str]:
    return {gettext("Name"): stored["name"], gettext("Colour"): stored["colour"]}


CHANGES = {
    **dict.fromkeys(("army-raised", "army-changed", "army-removed"), _army),
    "domain-founded": _domain,
}

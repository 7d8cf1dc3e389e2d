"""The GM's changes to the map."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sunset.words import terms
from sunset.words.topics import Setting

EDITS = {"map-changed": _("The map changed. Differences: %(count)s.")}

_KINDS = {
    "size": _("Size"),
    "terrain": _("Terrain"),
    "owner": _("Owner"),
    "label": _("Label"),
    "road": _("Road"),
    "river": _("River"),
}


def _map(stored: Any, setting: Setting) -> dict[str, str]:
    def worded(kind: str, value: Any) -> str:
        if kind == "terrain":
            return terms.term(value, "terrain")
        if kind == "owner":
            return setting.domains.get(value, "")
        return gettext("yes") if value is True else str(value)

    return {
        f"{_KINDS[kind]} {where}".strip(): "" if value is None else worded(kind, value)
        for kind, where, value in stored
    }


CHANGES = {"map-changed": _map}

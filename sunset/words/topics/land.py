"""The GM's changes to the map."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sunset.words import terms
from sunset.words.topics import Setting

REFUSALS = {
    "map-changed-meanwhile": _(
        "Nothing was saved: the map was changed while you were editing it. Your work is still here."
    ),
    "picture-too-heavy": _("The picture is larger than %(most)s MB. Save it as JPEG or WebP."),
    "picture-too-large": _(
        "The picture has more than %(most)s million pixels. Scale it down, and choose it again."
    ),
    "picture-unreadable": _("This is not a PNG, JPEG or WebP picture, or it is damaged."),
    "retreat-hex-lost": _(
        "You have sent the loser of a battle to %(hex)s, so that hex must stay as land. "
        "Publish the battle, or change its retreat, first."
    ),
}

EDITS = {
    "gm-notes-changed": _("The GMs' notes changed."),
    "map-changed": _("The map changed. Differences: %(count)s."),
    "strongholds-changed": _("Strongholds changed."),
}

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


def _strongholds(stored: Any, setting: Setting) -> dict[str, str]:
    found: dict[str, list[str]] = {}
    for where, name, domain, value, hidden in stored:
        facts = [name, setting.domains.get(domain, ""), gettext("%(value)s gp") % {"value": value}]
        facts += [gettext("hidden from others")] if hidden else []
        found.setdefault(where, []).append(", ".join(facts))
    label = gettext("Stronghold")
    return {f"{label} {at}": "; ".join(holds) for at, holds in found.items()}


CHANGES = {
    "gm-notes-changed": lambda stored, _setting: dict(stored),
    "map-changed": _map,
    "strongholds-changed": _strongholds,
}

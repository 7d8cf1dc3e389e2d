"""What an import brings, in words that the preview and the command share."""

from collections import Counter

from django.utils.translation import gettext as _

from sunset.exchange.maps.building import BuiltMap
from sunset.exchange.maps.draft import BLANK
from sunset.exchange.maps.geometry import Layout
from sunset.exchange.maps.vocabulary import AROUND, NOTHING, RIVER, ROAD, Certainty
from sunset.words.terms import term

MAX_EXAMPLES = 12


def figures(built: BuiltMap) -> list[tuple[str, object]]:
    land = built.land
    return [
        (_("Size"), f"{land.columns} × {land.rows}"),
        (_("Hexes in the file"), len(land.terrain) - len(built.gaps)),
        (_("Roads"), len(land.roads)),
        (_("Rivers"), len(land.rivers)),
        (_("Labels"), len(built.labels)),
        (_("Private notes"), len(built.notes)),
    ]


def kind_name(kind: str) -> str:
    return _("No terrain given") if kind == BLANK else kind


def choice_name(choice: str) -> str:
    others = {
        AROUND: _("like those around"),
        ROAD: _("a road"),
        RIVER: _("a river"),
        NOTHING: _("leave it out"),
    }
    return others.get(choice) or term(choice, "terrain")


def doubt(certainty: Certainty) -> str:
    doubts = {Certainty.UNKNOWN: _("not recognised"), Certainty.GUESSED: _("a guess")}
    return doubts.get(certainty, "")


def remarks(built: BuiltMap) -> list[str]:
    """How the map differs from the file in its shape and its numbers."""
    found = {
        Layout.SWAPPED: [
            _(
                "Hexes stand on a point in the file, and on a side here. Its rows have become "
                "columns, so the map is mirrored, and every hex keeps its neighbours."
            )
        ],
        Layout.TILTED: [_("The map is turned by 30°, and every hex keeps its neighbours.")],
    }.get(built.layout, [])
    if built.renumbered:
        (column, row), place = built.renumbered
        remark = _("Hexes have new numbers: column %(column)s, row %(row)s of the file is %(hex)s.")
        found.append(remark % {"column": column, "row": row, "hex": built.land.name(place)})
    return found


def left_out(built: BuiltMap) -> list[tuple[str, str]]:
    """Each sort of thing that cannot come, with the commonest of them."""
    return [(heading, _examples(things)) for heading, things in built.left_out.items()]


def _examples(things: Counter[str]) -> str:
    shown = things.most_common(MAX_EXAMPLES)
    words = [f"{thing or '?'} ×{count}" if count > 1 else thing or "?" for thing, count in shown]
    if more := len(things) - len(shown):
        words.append(_("and %(count)s more") % {"count": more})
    return "; ".join(words)

"""The JSON that passes between the map editor and the site. A hex is `[column, row]`."""

from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _

from campaign.maps import Label
from campaign.notes import MAX_GM_NOTES, clean_note
from rulebook.hexes import Hex
from rulebook.hexmap import WATER, HexMap
from rulebook.tables import Rules
from sunset.desk.drafts import Draft, Submission
from sunset.desk.strongholds import MAX_VALUE, Hold
from sunset.desk.underlay import Placement
from sunset.exchange.reading import Node, parse_json
from sunset.exchange.scenario import MAX_DOMAINS, MAX_STRONGHOLDS
from sunset.exchange.scenario_map import MAX_CHAINS, MAX_HEXES, MAX_SIDE

MAX_BYTES = 15_000_000
_FARTHEST = 10**6
_ANY_MAP = HexMap(MAX_SIDE, MAX_SIDE, ())


def dump_draft(draft: Draft) -> dict[str, Any]:
    """`terrain` and `owners` have an item for each hex, row by row. Nobody's hex has owner 0."""
    land = draft.land
    return {
        "columns": land.columns,
        "rows": land.rows,
        "terrain": land.terrain,
        "owners": [draft.owners.get(place, 0) for place in land.hexes()],
        "roads": land.roads,
        "rivers": land.rivers,
        "labels": [vars(label) for label in draft.labels],
        "strongholds": [vars(hold) for hold in draft.holds],
        "notes": [{"hex": place, "text": text} for place, text in draft.notes.items()],
    }


def read_submission(content: bytes, rules: Rules) -> Submission:
    """Raises `FaultyFile`. Strongholds and notes may lie beyond the edge of a map made smaller."""
    node = parse_json(content, MAX_BYTES)
    node.only(
        *("edition", "columns", "rows", "terrain", "owners", "roads", "rivers"),
        *("labels", "strongholds", "notes", "picture"),
    )
    land = _land(node, rules)
    owners = _for_each_hex(node["owners"], land).each(_owner, most=MAX_HEXES)
    draft = Draft(
        land=land,
        labels=tuple(node["labels"].each(lambda item: _label(item, land), most=MAX_HEXES)),
        owners={place: owner for place, owner in zip(land.hexes(), owners, strict=True) if owner},
        holds=tuple(node["strongholds"].each(_hold, most=MAX_STRONGHOLDS * MAX_DOMAINS)),
        notes=dict(node["notes"].each(_note, most=2 * MAX_GM_NOTES)),
    )
    picture = node["picture"]
    return Submission(node["edition"].text(), draft, _placement(picture) if picture else None)


def read_size(node: Node) -> HexMap:
    """A map with no terrain yet."""
    columns, rows = node["columns"].number(1, MAX_SIDE), node["rows"].number(1, MAX_SIDE)
    if columns * rows > MAX_HEXES:
        problem = _("The map has %(count)s hexes, and may have %(most)s at most.")
        node.fail(problem % {"count": columns * rows, "most": MAX_HEXES})
    return HexMap(columns, rows, ())


def _land(node: Node, rules: Rules) -> HexMap:
    grid, kinds = read_size(node), [*rules.terrain, WATER]
    terrain = _for_each_hex(node["terrain"], grid).each(lambda n: n.choice(kinds), most=MAX_HEXES)
    roads, rivers = (
        tuple(node[key].each(lambda item: _chain(item, grid), most=MAX_CHAINS))
        for key in ("roads", "rivers")
    )
    return HexMap(grid.columns, grid.rows, tuple(terrain), roads, rivers)


def _for_each_hex(node: Node, grid: HexMap) -> Node:
    if not isinstance(node.value, list) or len(node.value) != grid.columns * grid.rows:
        node.fail(_("This must be a list with an item for each hex."))
    return node


def _owner(node: Node) -> int:
    return node.value if type(node.value) is int else node.number(0, _FARTHEST)


def _hex(node: Node, grid: HexMap) -> Hex:
    match node.value:
        case [int(column), int(row)] if Hex(column, row) in grid:
            return Hex(int(column), int(row))
    node.fail(_("This must be the column and row of a hex on the map."))


def _chain(node: Node, grid: HexMap) -> tuple[Hex, ...]:
    places = node.each(lambda item: _hex(item, grid), most=MAX_HEXES, least=2)
    for here, there in pairwise(places):
        if here.distance(there) != 1:
            problem = _("Hexes %(first)s and %(second)s are not adjacent.")
            node.fail(problem % {"first": grid.name(here), "second": grid.name(there)})
    return tuple(places)


def _label(node: Node, grid: HexMap) -> Label:
    node.only("hex", "text")
    return Label(_hex(node["hex"], grid), node["text"].name())


def _hold(node: Node) -> Hold:
    node.only("hex", "name", "domain", "value", "hidden")
    return Hold(
        hex=_hex(node["hex"], _ANY_MAP),
        name=node["name"].name(),
        domain=node["domain"].number(1, _FARTHEST),
        value=node["value"].number(0, MAX_VALUE, default=0),
        hidden=node["hidden"].flag(),
    )


def _note(node: Node) -> tuple[Hex, str]:
    node.only("hex", "text")
    with node.refusals():
        return _hex(node["hex"], _ANY_MAP), clean_note(node["text"].text())


def _placement(node: Node) -> Placement:
    def measure(key: str, least: int) -> float:
        value = node[key].value
        if not isinstance(value, int | float) or not least <= value <= _FARTHEST:
            node[key].fail(_("The picture is too far off, too small or too large. Fit it again."))
        return float(value)

    node.only("left", "top", "width", "height", "opacity")
    corner = measure("left", -_FARTHEST), measure("top", -_FARTHEST)
    size = measure("width", 1), measure("height", 1)
    return Placement(*corner, *size, node["opacity"].number(0, 100))

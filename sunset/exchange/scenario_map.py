"""The `map` of a scenario."""

from itertools import pairwise

from django.utils.translation import gettext as _

from campaign.maps import Label
from rulebook.hexes import Hex
from rulebook.hexmap import WATER, HexMap
from rulebook.tables import Rules
from sunset.exchange.reading import Faults, Node, read_all
from sunset.words.terms import aliases

MAX_SIDE = 999
MAX_HEXES = 60_000
MAX_CHAINS = 10_000


def read_hex(node: Node, land: HexMap) -> Hex:
    if isinstance(node.value, int):
        example = land.name(Hex(1, 2))
        node.fail(_('Write the name of a hex in quotes, like "%(hex)s".') % {"hex": example})
    with node.refusals():
        return land.find(node.text())


def read_land_hex(node: Node, land: HexMap) -> Hex:
    place = read_hex(node, land)
    if not land.is_land(place):
        node.fail(_("Hex %(hex)s is water.") % {"hex": land.name(place)})
    return place


def read_map(node: Node, rules: Rules, faults: Faults) -> tuple[HexMap, list[Label]]:
    """What is faulty is left out and added to `faults`, so that the armies can still be checked."""
    node.only("columns", "rows", "terrain", "hexes", "roads", "rivers", "labels")
    columns, rows = node["columns"].number(1, MAX_SIDE), node["rows"].number(1, MAX_SIDE)
    if columns * rows > MAX_HEXES:
        problem = _("The map has %(count)s hexes, and may have %(most)s at most.")
        node.fail(problem % {"count": columns * rows, "most": MAX_HEXES})
    kinds = [*rules.terrain, WATER]
    words = aliases("terrain", kinds)
    ground = faults.attempt(lambda: node["terrain"].choice(kinds, aliases=words), kinds[0])
    grid = HexMap(columns, rows, (ground,) * (columns * rows))
    listed: dict[Hex, str] = {}

    def read_terrain(key: Node) -> None:
        place = read_hex(key, grid)
        if place in listed:
            key.fail(_("Hex %(hex)s is listed twice.") % {"hex": grid.name(place)})
        listed[place] = node["hexes"][key.value].choice(kinds, aliases=words)

    def read_chain(chain: Node) -> tuple[Hex, ...]:
        places = chain.each(lambda item: read_hex(item, grid), most=MAX_HEXES, least=2)
        for here, there in pairwise(places):
            if here.distance(there) != 1:
                problem = _("Hexes %(first)s and %(second)s are not adjacent.")
                chain.fail(problem % {"first": grid.name(here), "second": grid.name(there)})
        return tuple(places)

    def read_label(key: Node) -> Label:
        return Label(read_hex(key, grid), node["labels"][key.value].name())

    def chains(key: str) -> tuple[tuple[Hex, ...], ...]:
        return tuple(faults.attempt(lambda: node[key].each(read_chain, most=MAX_CHAINS), []))

    faults.attempt(lambda: read_all(_keys_of(node["hexes"]), read_terrain), None)
    land = HexMap(
        columns,
        rows,
        terrain=tuple(listed.get(place, ground) for place in grid.hexes()),
        roads=chains("roads"),
        rivers=chains("rivers"),
    )
    return land, faults.attempt(lambda: read_all(_keys_of(node["labels"]), read_label), [])


def _keys_of(node: Node) -> list[Node]:
    """An object's keys, as values to be read."""
    keys = node.keys()
    return [Node(key, node[key].path) for key in keys]

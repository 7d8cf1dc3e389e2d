"""The `dungeons` of a scenario."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from campaign.prose import clean_prose
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.names import fold
from rulebook.realm.dungeons import (
    MAX_DUNGEONS,
    MAX_ENTRANCES,
    MAX_TROVE,
    Dungeon,
    with_entrance,
)
from rulebook.realm.money import MAX_GOLD
from sunset.exchange.reading import Node, read_all
from sunset.exchange.scenario_map import read_land_hex


def read_dungeons(top: Node, land: HexMap, domains: Mapping[str, int]) -> list[Dungeon]:
    """`domains` has their serials by name. Their armies have been read, and found sound."""
    reader = _Reader(land, domains)
    dungeons = top["dungeons"].each(reader.dungeon, most=MAX_DUNGEONS)
    armies = top["domains"].each(
        lambda domain: domain["armies"].each(lambda army: army, most=len(domain["armies"].value)),
        most=len(domains),
    )
    read_all([army for own in armies for army in own if army["lair"].flag()], reader.check_lair)
    return dungeons


class _Reader:
    def __init__(self, land: HexMap, domains: Mapping[str, int]) -> None:
        self.land, self.domains = land, domains
        self._places: set[Hex] = set()

    def dungeon(self, node: Node) -> Dungeon:
        node.only("name", "hex", "entrances", "known_to", "gold", "treasure")
        place = read_land_hex(node["hex"], self.land)
        if place in self._places:
            node["hex"].fail(_("There is another dungeon in this hex."))
        self._places.add(place)
        with node["treasure"].refusals():
            trove = clean_prose(node["treasure"].text(), MAX_TROVE) if node["treasure"] else ""
        knowers = self._knowers(node["known_to"])
        dungeon = Dungeon(
            serial=len(self._places),
            name=node["name"].name(),
            hex=place,
            known_to=knowers,
            gold=node["gold"].number(0, MAX_GOLD, default=0),
            trove=trove,
        )
        for door in node["entrances"].each(lambda item: item, most=MAX_ENTRANCES, least=1):
            door.only("name", "known_to")
            name = door["name"].name()
            if any(fold(other.name) == fold(name) for other in dungeon.entrances):
                door["name"].fail(_("The dungeon has another entrance of this name."))
            known_to = self._knowers(door["known_to"]) if door["known_to"] else knowers
            dungeon = with_entrance(dungeon, name, known_to)
        return dungeon

    def check_lair(self, army: Node) -> None:
        if read_land_hex(army["hex"], self.land) not in self._places:
            army["lair"].fail(_("There is no dungeon in this army's hex."))
        if army["route"].value:
            army["route"].fail(_("The defenders of a dungeon do not march."))

    def _knowers(self, node: Node) -> frozenset[int]:
        names = node.each(lambda item: item.choice(self.domains), most=len(self.domains))
        return frozenset(self.domains[name] for name in names)

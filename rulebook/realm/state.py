"""The realm's part of what a turn reads and changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulebook.hexes import Hex
from rulebook.realm.dungeons import Dungeon
from rulebook.realm.estates import Estate
from rulebook.realm.leavers import Leaver
from rulebook.realm.levies import Levy
from rulebook.realm.sieges import Siege
from rulebook.realm.strongholds import Keep
from rulebook.realm.switches import Switches


@dataclass(frozen=True)
class Realm:
    switches: Switches = field(default_factory=Switches)
    balances: Mapping[int, int] = field(default_factory=dict)
    estates: tuple[Estate, ...] = ()
    """A domain may have none."""
    keeps: tuple[Keep, ...] = ()
    sieges: tuple[Siege, ...] = ()
    dungeons: tuple[Dungeon, ...] = ()
    levies: tuple[Levy, ...] = ()
    leavers: tuple[Leaver, ...] = ()
    removed: frozenset[int] = frozenset()
    """Domains that are out of the game. Their estates lie idle."""


class Holdings:
    """The realm while a turn is being played."""

    def __init__(self, realm: Realm, owners: Mapping[Hex, int]) -> None:
        self.switches = realm.switches
        self.estates = {estate.domain: estate for estate in realm.estates}
        self.keeps = {keep.hex: keep for keep in realm.keeps}
        self.sieges = {siege.hex: siege for siege in realm.sieges}
        self.dungeons = {dungeon.serial: dungeon for dungeon in realm.dungeons}
        self.levies = list(realm.levies)
        self.leavers = list(realm.leavers)
        self.removed = realm.removed
        self._owners = owners
        self._provinces = {place: e.domain for e in realm.estates for place in e.hexes}

    def estate_at(self, place: Hex) -> Estate | None:
        owner = self._owners.get(place, 0)
        for domain in (self._provinces.get(place, 0), owner):
            if (estate := self.estates.get(domain)) and estate.lord == owner:
                return estate
        return None

    def is_blockaded(self, place: Hex) -> bool:
        return place in self.sieges and self.sieges[place].blockaded

    def frozen(self, balances: Mapping[int, int]) -> Realm:
        return Realm(
            switches=self.switches,
            balances=dict(balances),
            estates=tuple(self.estates.values()),
            keeps=tuple(self.keeps.values()),
            sieges=tuple(self.sieges.values()),
            dungeons=tuple(self.dungeons.values()),
            levies=tuple(self.levies),
            leavers=tuple(self.leavers),
            removed=self.removed,
        )

"""A battle's zones as one side knows them. To the attacker an unknown entrance is not there:
it has no name, key or place in any list, and whoever stands at it seems to be inside."""

from collections.abc import Iterator, Sequence

from django.utils.text import capfirst
from msgspec.structs import replace

from rulebook.battle import log
from rulebook.battle.grounds import ATTACKER, DEFENDER, Ground
from rulebook.battle.setup import RESERVE, ZONES
from sunset.words.terms import term


class KnownZones:
    def __init__(self, ground: Ground, side: int | None, entries: Sequence[log.AnyEntry]) -> None:
        """`entries` is as much of the log as the side may read. The GM has no side."""
        self.ground, self._blind = ground, side == ATTACKER
        self._revealed = [e for e in entries if isinstance(e, log.Revealed)]

    def secret(self, round: int) -> frozenset[int]:
        """Those that the attacker did not know of after this round."""
        return self.ground.unknown - {e.zone for e in self._revealed if e.round <= round}

    def _unseen(self, round: int) -> frozenset[int]:
        return self.secret(round) if self._blind else frozenset()

    def keys(self, side: int, round: int) -> dict[int, str]:
        """The side's zones in order, each with what a form calls it."""
        unseen = self._unseen(round)
        zones = [zone for zone in self.ground.zones(side) if zone not in unseen]
        return {zone: self._key(side, zone, place) for place, zone in enumerate(zones, 1)}

    def _key(self, side: int, zone: int, place: int) -> str:
        return f"entrance-{place}" if self.ground.entrance(zone) else self.kind(side, zone)

    def kind(self, side: int, zone: int) -> str:
        return ZONES[RESERVE] if zone == RESERVE else self.ground.name(side, zone)

    def name(self, side: int, zone: int) -> str:
        entrance = self.ground.entrance(zone)
        return entrance.name if entrance else term(self.ground.name(side, zone), "zone")

    def title(self, side: int, zone: int) -> str:
        name = self.name(side, zone)
        return name if self.ground.entrance(zone) else str(capfirst(name))

    def veil(self, picture: log.Picture) -> log.Picture:
        if not (unseen := self._unseen(picture.round)):
            return picture
        attackers, defenders = picture.stands
        zones = tuple(RESERVE if zone in unseen else zone for zone in defenders.zones)
        return replace(picture, stands=(attackers, replace(defenders, zones=zones)))

    def veiled(self, entries: Sequence[log.AnyEntry]) -> Iterator[log.AnyEntry]:
        """Only a picture or a move can name an entrance before it is revealed."""
        stood: tuple[int, ...] = ()
        for entry in entries:
            if isinstance(entry, log.Picture):
                entry = self.veil(entry)
                stood = entry.stands[DEFENDER].zones
            elif isinstance(entry, log.Redeployed) and (unseen := self._unseen(entry.round)):
                moves = tuple(
                    (unit, RESERVE if zone in unseen else zone)
                    for unit, zone in entry.moves
                    if zone not in unseen or stood[unit] != RESERVE
                )
                if not (moves or entry.regrouped):
                    continue
                entry = replace(entry, moves=moves)
            yield entry

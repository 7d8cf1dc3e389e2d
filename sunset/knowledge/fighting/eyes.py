"""Which side is looking at a battle, and what it may call things."""

from collections.abc import Sequence
from functools import cached_property

from django.utils.translation import gettext as _

from battles.fight import Fight
from rulebook import codec
from rulebook.battle import log
from rulebook.battle.grounds import Ground, ground_of
from rulebook.battle.setup import Edge, Host
from sunset.knowledge.battles import commands, eyes_of, stored_fight
from sunset.knowledge.fighting.zones import KnownZones
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import terms


class Eyes:
    """A side knows the enemy's units on the field by type and strength, and none of his names.

    Allies on one side know each other's troops in the battle, and nothing beyond them.
    """

    def __init__(self, viewer: Viewer, key: str) -> None:
        self.fight: Fight = stored_fight(viewer, key)
        self.viewer = viewer.at(self.fight.row.turn)
        self.side = eyes_of(viewer, self.fight)
        self.order = (self.side or 0, 1 - (self.side or 0))
        """The viewer's own side first."""
        self._owners = [side.owners for side in self.fight.meeting.sides]

    def knows(self, side: int) -> bool:
        return self.side in (None, side)

    def commands(self, side: int) -> bool:
        return commands(self.viewer, self.fight.meeting.sides[side])

    def owns(self, side: int, army: int) -> bool:
        domain = self.viewer.domain
        return domain is None or domain.serial == self._owners[side][army]

    def host(self, side: int) -> Host:
        return self.fight.setup.hosts[side]

    def banner(self, side: int) -> Banner:
        return self.viewer.banners[self.host(side).domain]

    def edges(self) -> tuple[tuple[Banner, Edge], ...]:
        """What the GM has granted, which both sides are told."""
        granted = ((self.banner(side), self.host(side).edge) for side in self.order)
        return tuple(pair for pair in granted if pair[1] != Edge())

    def troop_name(self, side: int, unit: int) -> str:
        troop = self.host(side).troops[unit]
        return _("Hero") if troop.hero else terms.troop_name(self.viewer.rules.troops[troop.type])

    def unit_name(self, side: int, unit: int) -> str:
        name = self.troop_name(side, unit)
        return f"{name} · {self.place_in_division(side, unit)}" if self.knows(side) else name

    def place_in_division(self, side: int, unit: int) -> str:
        """The unit's division and, if that has others of its type, which of them it is.

        For a hero in line, his name. One that is not the commanding domain's says whose it is.
        """
        troops = self.host(side).troops
        troop = troops[unit]
        like = [t.serial for t in troops if (t.division, t.type) == (troop.division, troop.type)]
        place = troop.division.name + (f" #{like.index(troop.serial) + 1}" if like[1:] else "")
        if troop.hero:
            homes = [captain.home for captain in self.host(side).captains]
            place = self.officer_name(side, homes.index(unit))
        owner = self._owners[side][troop.army.serial]
        allied = owner != self.host(side).domain
        return f"{place} ({self.viewer.banners[owner].name})" if allied else place

    def officer_name(self, side: int, officer: int) -> str:
        captains = self.host(side).captains
        if not self.knows(side):
            return _("An officer")
        return (
            terms.officer_name(captains[officer].officer)
            if officer < len(captains)
            else _("Deputy")
        )

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.fight.setup, self.fight.rules)

    @cached_property
    def zones(self) -> KnownZones:
        return KnownZones(self.ground, self.side, self._log if self.ground.unknown else ())

    def entries(self) -> Sequence[log.AnyEntry]:
        return list(self.zones.veiled(self._log)) if self.ground.unknown else self._log

    @cached_property
    def _log(self) -> Sequence[log.AnyEntry]:
        """The log, short of any result that is not published. A side that is asked about the
        pursuit has to know that the battle is over."""
        fight = self.fight
        if fight.under_way:
            whole = fight.machine.field.log
        else:
            whole = codec.load(list[log.AnyEntry], fight.row.log)
        if self.side is None or fight.row.result:
            return whole
        if self.commands(self.side) and fight.question_for(self.side):
            return whole
        return whole[: fight.progress.shown]

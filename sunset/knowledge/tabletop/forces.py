"""Who is who: a converted army beside the troops and officers that it stands for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from django.utils.translation import gettext as _

from battles.fight import Fight
from rulebook import codec
from rulebook.battle.setup import Troop
from rulebook.tabletop.bridge.muster import Array, Muster
from sunset.knowledge.tabletop.ages_army import ArmyView, CommanderView, UnitView, army_view
from sunset.knowledge.tabletop.origin import campaign_side
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words import terms
from sunset.words.tabletop import word
from tabletop.attendance import guests_sides, names_of


@dataclass(frozen=True)
class SideView:
    number: int
    name: str
    army: ArmyView
    known: bool
    """He is shown its divisions' and officers' names."""
    open: bool
    """It has no player in the campaign."""


@dataclass(frozen=True)
class Sides:
    scale: int
    sides: tuple[SideView, ...]
    token: str
    """Of the link for guests. It is a GM's alone, as the guests' names are."""
    guests: tuple[tuple[str, int | None], ...]

    @property
    def unplayed(self) -> list[SideView]:
        return [side for side in self.sides if side.open]


def sides_at(sitter: Sitter) -> Sides:
    posting, table, actor = sitter.posting, sitter.table, sitter.actor
    if posting is None or posting.battle is None:
        return Sides(1, (), "", ())
    posting.battle.refresh_from_db(fields=["setup", "progress", "notices"])
    fight, mustered = Fight(posting.campaign, posting.battle), codec.load(Muster, posting.muster)
    unplayed, member, sides = guests_sides(posting), bool(campaign_side(sitter)), []
    for side, (name, array) in enumerate(zip(names_of(posting), mustered.arrays, strict=True)):
        known = actor.referee or (member and actor.side == side)
        army = annotated(army_view(array.army, limited=False), fight, array, side, known)
        sides.append(SideView(side, name, army, known, actor.referee and side in unplayed))
    seats = table.seats.filter(referee=False).order_by("pk") if actor.referee else None
    return Sides(
        scale=mustered.scale,
        sides=tuple(sides),
        token=table.token if actor.referee and not table.closed else "",
        guests=tuple(seats.values_list("user__username", "side")) if seats else (),
    )


def annotated(view: ArmyView, fight: Fight, array: Array, side: int, known: bool) -> ArmyView:
    """Unless the side is `known`, it adds only what a battle shows of an enemy: types and men."""
    host = fight.setup.hosts[array.host]
    troops = {troop.serial: troop for troop in host.troops}
    officers = {c.officer.serial: terms.officer_name(c.officer) for c in host.captains if known}

    def named(leader: CommanderView | None, serial: int) -> CommanderView | None:
        return leader and replace(leader, name=leader.name or officers.get(serial, ""))

    def tagged(unit: UnitView) -> str:
        """As the game sheet calls it."""
        name = unit.name if unit.named else word("ages-kind", unit.kind)
        return " ".join([word("ages-tag", f"{side}-{next(numbers)}"), name])

    corps, numbers = [], count(1)
    for shown, command in zip(view.corps, array.commands, strict=True):
        groups = [[troops[s] for s in piece.troops if s in troops] for piece in command.pieces]
        divisions = dict.fromkeys(t.division.name for group in groups for t in group if known)
        units = tuple(
            replace(unit, name=tagged(unit), note=_note(fight, group, piece.weak))
            for unit, group, piece in zip(shown.units, groups, command.pieces, strict=True)
        )
        name = " · ".join(filter(None, (shown.name, ", ".join(divisions))))
        leader = named(shown.commander, command.officer)
        corps.append(replace(shown, name=name, commander=leader, units=units))
    general = named(view.general, host.captains[0].officer.serial)
    return replace(view, points=0, general=general, corps=tuple(corps))


def _note(fight: Fight, group: Sequence[Troop], weak: bool) -> str:
    types = Counter(terms.troop_name(fight.rules.troops[troop.type]) for troop in group)
    parts = [name if units == 1 else f"{name} ×{units}" for name, units in types.items()]
    parts.append(terms.men(sum(troop.men for troop in group)))
    return " · ".join([*parts, _("under strength")] if weak else parts)

"""A game of Shturm at a glance: both companies, and the structures between them."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.tabletop.hand import SIDES
from rulebook.tabletop.shturm.arms import carried
from rulebook.tabletop.shturm.classes import armour_class
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.state import Fight, Health, Stance
from rulebook.tabletop.shturm.structures import Structure, structures
from rulebook.tabletop.shturm.units import Flyer, Group, Hull, Trooper, Troops
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.tabletop import said, word


@dataclass(frozen=True)
class Chip:
    """A thing on the table that can be ticked."""

    key: str
    """`SIDE-SERIAL`, with `field` for a structure's side."""
    serial: int
    label: str
    notes: tuple[str, ...] = ()
    look: str = ""
    """`hurt` or `out`. The notes say the same in words."""


@dataclass(frozen=True)
class Part:
    """A squad, a staff, or a vehicle with its crew."""

    title: str = ""
    heads: tuple[Chip, ...] = ()
    men: tuple[Chip, ...] = ()
    group: int | None = None
    """Set if it has men left to test morale."""
    leaderless: bool = False
    honoured: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Its men who have bonuses from awards, and those bonuses."""


@dataclass(frozen=True)
class Card:
    key: str
    title: str
    left: int
    total: int
    parts: tuple[Part, ...]
    good: tuple[str, ...] = ()
    bad: tuple[str, ...] = ()


@dataclass(frozen=True)
class SideView:
    side: int
    fielded: bool
    name: str
    own: bool
    men_left: int
    men: int
    cards: tuple[Card, ...]
    strike: Chip | None
    smoke_bought: bool
    smoke_left: int
    smoke_until: int | None


@dataclass(frozen=True)
class SheetView:
    begun: bool
    over: bool
    turn: int
    points: int
    points_open: bool
    printable: bool
    """He has a company on the field, and so cards to print."""
    sides: tuple[SideView, ...]
    """His own comes first."""
    structures: tuple[Chip, ...]


def sheet(sitter: Sitter) -> SheetView:
    fight = sitter.seen(Fight)
    troops = [Troops(fight, side) for side in SIDES]
    order = sorted(troops, key=lambda each: each.side not in sitter.sides)
    return SheetView(
        begun=fight.begun,
        over=fight.over,
        turn=fight.turn,
        points=fight.points,
        points_open=sitter.actor.referee and not any(force.fielded for force in fight.forces),
        printable=any(fight.forces[side].fielded for side in sitter.sides),
        sides=tuple(_side(each, each.side in sitter.sides) for each in order),
        structures=tuple(structure_chip(each, troops) for each in structures(fight)),
    )


def state_word(code: object) -> str:
    return word("shturm-state", code)


def man_chip(man: Trooper) -> Chip:
    key, label, state = f"{man.side}-{man.serial}", said(man.short), man.state
    if man.gone:
        return Chip(key, man.serial, label, (state_word(state.health),), "out")
    wounded, shelter = state.health is Health.WOUNDED, man.shelter
    crew = man.group.serial in man.troops.hulls
    shown = {
        state.health.value: wounded,
        state.stance.value: state.stance is not Stance.READY,
        "leads": state.leads,
        "height": state.height,
        "dismounted": crew and not man.hull,
        "fired": shelter and shelter.kind is not Kind.LIGHT_COVER and man.fired_lately,
        "spotted": shelter and state.spotted == man.troops.fight.turn,
    }
    place = shelter or (man.hull if man.state.aboard != man.group.serial else None)
    notes = [said(place.name)] if place else []
    notes += [state_word(code) for code, holds in shown.items() if holds]
    return Chip(key, man.serial, label, tuple(notes), "hurt" if wounded or not man.able else "")


def machine_chip(machine: Hull | Flyer) -> Chip:
    key, label, state = f"{machine.side}-{machine.serial}", said(machine.name), machine.state
    if machine.gone:
        return Chip(key, machine.serial, label, (state_word("destroyed"),), "out")
    notes, troubles = [], []
    if isinstance(machine, Hull):
        notes = [said(arm.term) for arm in carried(machine)]
        notes.append(_("armour %(size)s") % {"size": armour_class(machine.vehicle)})
        notes += [word("shturm-reason", "experience")] * machine.vehicle.experienced
        notes += [state_word("height")] * state.height
        troubles = [state_word("track")] * state.track
        troubles += [state_word("unmanned")] * (not machine.manned)
    troubles += [_("damage: %(damage)s") % {"damage": state.damage}] * bool(state.damage)
    return Chip(key, machine.serial, label, (*notes, *troubles), "hurt" if troubles else "")


def structure_chip(structure: Structure, troops: Iterable[Troops]) -> Chip:
    key, label = f"field-{structure.serial}", said(structure.name)
    if structure.gone:
        return Chip(key, structure.serial, label, (state_word("destroyed"),), "out")
    damage, notes = structure.harm.damage, [state_word("ruin")] * structure.fallen
    if structure.falls_at and not structure.fallen:
        counts = {"damage": damage, "most": structure.falls_at}
        notes.append(_("damage %(damage)s of %(most)s") % counts)
    for side in troops:
        inside = [m for m in side.men.values() if m.state.inside == structure.serial and not m.gone]
        notes += [f"{word('side', side.side)}: {len(inside)}"] * bool(inside)
    return Chip(key, structure.serial, label, tuple(notes), "hurt" if damage else "")


def _side(troops: Troops, own: bool) -> SideView:
    force, battery, men = troops.force, troops.battery, troops.men.values()
    left = (_("cards left: %(count)s") % {"count": battery.left},)
    look = "" if battery.left else "out"
    strike = Chip(f"{troops.side}-{battery.serial}", 0, said(battery.name), left, look)
    return SideView(
        side=troops.side,
        fielded=force.fielded,
        name=force.name,
        own=own,
        men_left=sum(not man.gone for man in men),
        men=len(men),
        cards=tuple(card for card in _cards(troops) if card.total),
        strike=strike if force.company.strikes else None,
        smoke_bought=bool(force.company.smoke),
        smoke_left=force.company.smoke - force.smoke_spent,
        smoke_until=force.smoke_until if force.smoke_until >= troops.fight.turn else None,
    )


def _cards(troops: Troops) -> list[Card]:
    squads = [squad.serial for squad in troops.force.company.squads]
    staffs = [g for g in troops.groups.values() if g.serial not in (*squads, *troops.hulls)]
    parts = tuple(_part(group, title=said(group.name)) for group in staffs)
    cards = [_men_card("staff", pgettext("shturm fight", "Command"), staffs, parts)]
    for group in (troops.groups[serial] for serial in squads if serial in troops.groups):
        cards.append(_men_card(str(group.serial), said(group.name), [group], (_part(group),)))
    machines: list[Hull | Flyer] = [*troops.hulls.values(), *troops.flyers.values()]
    parts = tuple(
        _part(troops.groups.get(each.serial), heads=(machine_chip(each),)) for each in machines
    )
    hurt = sum(part.heads[0].look == "hurt" for part in parts)
    bad = (_("impaired: %(count)s") % {"count": hurt},) * bool(hurt)
    left, title = sum(not each.gone for each in machines), pgettext("shturm fight", "Vehicles")
    return [*cards, Card("machines", title, left, len(machines), parts, bad=bad)]


def _part(group: Group | None, title: str = "", heads: tuple[Chip, ...] = ()) -> Part:
    if group is None:
        return Part(title, heads)
    left = bool(group.fighting)
    leaderless = left and group.commander is not None and group.commander.gone
    men = tuple(map(man_chip, group.men))
    honoured = tuple(
        (said(man.short), tuple(word("shturm-bonus", each) for each in man.man.bonuses))
        for man in group.fighting
        if man.man.bonuses
    )
    return Part(title, heads, men, group.serial if left else None, leaderless, honoured)


def _men_card(key: str, title: str, groups: list[Group], parts: tuple[Part, ...]) -> Card:
    men = [man for group in groups for man in group.fighting]
    wounded = sum(man.state.health is Health.WOUNDED for man in men)
    stances = {man.state.stance for man in men}
    good = [word("shturm-reason", "experience")] * any(group.experienced for group in groups)
    good += [f"★ {man.man.name}" for man in men if man.man.bonuses]
    good += [_("digging in")] * (Stance.DUG_IN in stances)
    good += dict.fromkeys(said(man.shelter.name) for man in men if man.shelter)
    bad = [_("wounded: %(count)s") % {"count": wounded}] * bool(wounded)
    bad += [state_word(Stance.RETREATING)] * (Stance.RETREATING in stances)
    bad += [_("commander lost")] * any(part.leaderless for part in parts)
    total = sum(len(group.men) for group in groups)
    return Card(key, title, len(men), total, parts, tuple(good), tuple(bad))

"""The men, vehicles and structures that were ticked: all about them, and what can be set."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import SIDES
from rulebook.tabletop.shturm import distances, harm
from rulebook.tabletop.shturm.arms import CLASS_SEVEN, carried, harmed_by
from rulebook.tabletop.shturm.distances import Distance
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.listing import listed
from rulebook.tabletop.shturm.lists import Speciality
from rulebook.tabletop.shturm.state import Fight, Health
from rulebook.tabletop.shturm.structures import Structure, structures
from rulebook.tabletop.shturm.support import AID_NEEDS
from rulebook.tabletop.shturm.units import Flyer, Hull, Trooper, Troops
from sunset.knowledge.tabletop.log import Figure, basis_figure, modifier_figure
from sunset.knowledge.tabletop.shturm_odds import structure_rule
from sunset.knowledge.tabletop.shturm_sheet import Chip, machine_chip, man_chip, structure_chip
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.tabletop import said, word

Options = tuple[tuple[str, str], ...]
"""What a button sends, and its label."""


@dataclass(frozen=True)
class Reach:
    figure: Figure
    reasons: tuple[Figure, ...] = ()


@dataclass(frozen=True)
class ManView:
    name: str
    chip: Chip
    kit: tuple[str, ...]
    bonuses: tuple[str, ...]
    reaches: tuple[Reach, ...]
    medics: Options
    """Who can treat him, if he is wounded."""


@dataclass(frozen=True)
class MenView:
    side: int
    names: str
    men: tuple[ManView, ...]
    present: tuple[int, ...]
    places: Options
    aid: Figure
    editable: bool


@dataclass(frozen=True)
class MachineView:
    side: int
    chip: Chip
    kit: tuple[str, ...]
    aboard: str
    reaches: tuple[Reach, ...]
    damage: int
    steps: range
    hardiness: Figure
    marks: tuple[str, ...]
    editable: bool


@dataclass(frozen=True)
class StructureView:
    chip: Chip
    rule: str
    harmed_by: str
    class_seven: Figure
    inside: tuple[str, ...]
    damage: int
    steps: range
    razable: bool


@dataclass(frozen=True)
class Ticked:
    men: tuple[MenView, ...]
    machines: tuple[MachineView, ...]
    structures: tuple[StructureView, ...]


def ticked(sitter: Sitter, keys: Collection[str]) -> Ticked:
    """`keys` are those of chips. One that names nothing is passed over."""
    fight, book = sitter.seen(Fight), sitter.book
    troops = [Troops(fight, side) for side in SIDES]
    men, machines = [], []
    for side in sorted(troops, key=lambda each: each.side not in sitter.sides):
        editable = sitter.actor.referee or side.side in sitter.sides
        if chosen := [man for man in side.men.values() if f"{side.side}-{man.serial}" in keys]:
            men.append(_men(side, chosen, editable, side.side in sitter.sides, book))
        models: list[Hull | Flyer] = [*side.hulls.values(), *side.flyers.values()]
        machines += [_machine(m, editable, book) for m in models if f"{m.side}-{m.serial}" in keys]
    built = (each for each in structures(fight) if f"field-{each.serial}" in keys)
    return Ticked(tuple(men), tuple(machines), tuple(_structure(s, troops, book) for s in built))


def _men(troops: Troops, men: list[Trooper], editable: bool, own: bool, book: Book) -> MenView:
    medics = [m for m in troops.men.values() if m.able and m.man.speciality is Speciality.MEDIC]
    ruins = ("·", pgettext("field object", "in ruins"))
    standing = (each for each in structures(troops.fight) if not each.gone)
    places = [(f"in-{s.serial}", s.name + ruins * s.fallen) for s in standing]
    places += [(f"on-{h.serial}", h.name) for h in troops.hulls.values() if not h.gone]
    return MenView(
        side=troops.side,
        names=said(listed(men)),
        men=tuple(_man(man, medics if own else [], book) for man in men),
        present=tuple(man.serial for man in men if not man.gone),
        places=tuple((code, said(name)) for code, name in places),
        aid=basis_figure(book.basis(AID_NEEDS)),
        editable=editable,
    )


def _man(man: Trooper, medics: list[Trooper], book: Book) -> ManView:
    listing, wounded = man.man, man.state.health is Health.WOUNDED
    kit = [word("shturm-rank", listing.rank), *(said(arm.term) for arm in carried(man))]
    kit += [word("shturm-speciality", listing.speciality)] if listing.speciality else []
    kit += [word("shturm-mount", listing.mount)] if listing.mount else []
    reaches = {
        _("move"): distances.move(listing, book),
        _("sight"): distances.sight(man.state.height),
        _("command distance"): distances.command(listing, man.state.leads),
    }
    return ManView(
        name=said(man.name),
        chip=man_chip(man),
        kit=tuple(kit),
        bonuses=tuple(word("shturm-bonus", bonus) for bonus in listing.bonuses),
        reaches=() if man.gone else tuple(_reach(k, each) for k, each in reaches.items() if each),
        medics=tuple((str(each.serial), said(each.name)) for each in medics if wounded),
    )


def _reach(label: str, distance: Distance) -> Reach:
    figure = Figure(label, f"{distance.inches}″", distance.source)
    return Reach(figure, tuple(map(modifier_figure, distance.modifiers)))


def _machine(machine: Hull | Flyer, editable: bool, book: Book) -> MachineView:
    state, basis = machine.state, book.basis(harm.hardiness_key(machine))
    marks, kit, reaches, aboard = ["running" if machine.gone else "destroyed"], [], [], ""
    if isinstance(machine, Hull) and not machine.gone:
        vehicle, commander = machine.vehicle, machine.commander
        marks += ["mended" if state.track else "track"] * machine.tracked
        marks += ["open" if state.height else "height"] * machine.towed
        kit = [word("shturm-running", vehicle.running)]
        kit += [word("shturm-fitting", each) for each in vehicle.fittings]
        reaches = [
            _reach(_("move"), Distance(0 if state.track else distances.MOVES[vehicle.running]))
        ]
        if commander and (orders := distances.command(commander.man, commander.state.leads)):
            reaches.append(_reach(_("command distance"), orders))
        aboard = said(listed(machine.aboard))
    return MachineView(
        side=machine.side,
        chip=machine_chip(machine),
        kit=tuple(kit),
        aboard=aboard,
        reaches=tuple(reaches),
        damage=state.damage,
        steps=range(int(basis.value) + 1),
        hardiness=basis_figure(basis),
        marks=tuple(marks),
        editable=editable,
    )


def _structure(structure: Structure, troops: list[Troops], book: Book) -> StructureView:
    inside = [] if structure.gone else harm.occupants(structure)
    return StructureView(
        chip=structure_chip(structure, troops),
        rule="" if structure.gone else structure_rule(structure.kind),
        harmed_by=", ".join(said(arm.term) for arm in harmed_by(structure.kind, book)),
        class_seven=basis_figure(book.basis(CLASS_SEVEN)),
        inside=tuple(said(man.title) for man in inside),
        damage=structure.harm.damage,
        steps=range(structure.falls_at + 1 if structure.falls_at else 0),
        razable=structure.built.kind is Kind.HOUSE and not structure.gone,
    )

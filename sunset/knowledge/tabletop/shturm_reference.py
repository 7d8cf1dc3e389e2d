"""Shturm's reference, read from the tables that the game is played by."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.models import User
from rulebook.tabletop.book import Book, open_values
from rulebook.tabletop.log import Source
from rulebook.tabletop.shturm import distances, marks
from rulebook.tabletop.shturm.arms import PROOF_FROM, Arm, radius_key
from rulebook.tabletop.shturm.classes import armour_class, gun_class
from rulebook.tabletop.shturm.field_check import (
    LEAST_LANES,
    MOST_DECORATIONS,
    MOST_OBJECTS,
)
from rulebook.tabletop.shturm.lists import Gun, Vehicle
from rulebook.tabletop.shturm.morale import SURRENDER_WITHIN
from rulebook.tabletop.shturm.obstacles import CLIMBABLE, CROSSINGS
from rulebook.tabletop.shturm.throws import DEFENCE, EXPERIENCE, Throw, Trial, Verdict
from sunset.knowledge.tabletop.log import Figure
from sunset.knowledge.tabletop.shturm_objects import AboutObject, about_object
from sunset.words.tabletop import said, word
from tabletop.books import book_of

_THICKEST_SHOWN = 200
_HARMING = ("wounds", "hardiness", "pierce")
"""Groups of open values."""


@dataclass(frozen=True)
class Section:
    code: str
    title: str
    figures: list[Figure] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Test:
    title: str
    faces: list[tuple[str, str]]
    """Each is a span of the die, and what it means."""


@dataclass(frozen=True)
class Reference:
    measures: list[Section]
    tests: list[Test]
    test_notes: list[str]
    harm: list[Section]
    classes: list[tuple[int, str, str]]
    """Each class, with its armour and its calibre in mm."""
    marks: list[Figure]
    field: Section
    objects: list[AboutObject]


def own_reference(user: User) -> Reference:
    """Away from any table, the open values are those of the tables that he would open."""
    return reference(book_of(user.pk, "shturm"))


def reference(book: Book) -> Reference:
    known = map(marks.mark, (*marks.AUTHORS_MARKS, *marks.OUR_MARKS))
    return Reference(
        measures=[_distances(), _moves(book)],
        tests=_tests(),
        test_notes=_test_notes(),
        harm=[_harm(), _radii(book), *(_group(each, book) for each in _HARMING)],
        classes=_classes(),
        marks=[Figure(said(each.meaning), each.text, each.source) for each in known],
        field=_field(),
        objects=[about_object(kind, book) for kind in CROSSINGS],
    )


def _authors(*rows: tuple[str, object]) -> list[Figure]:
    return [Figure(label, str(value), Source.AUTHOR) for label, value in rows]


def _open(label: str, key: str, book: Book) -> Figure:
    basis = book.basis(key)
    return Figure(label, basis.value, basis.source)


def _distances() -> Section:
    figures = _authors(
        (_("An officer's command"), distances.COMMAND),
        (_("Speech, both ways"), distances.SPEECH),
        (_("Infantry's sight"), distances.SIGHT),
        (_("Range and sight from a height"), f"+{distances.FROM_A_HEIGHT}"),
        (_("Reach, hand to hand"), distances.HAND_TO_HAND),
        (_("Direct fire, to each side of the barrel's line"), distances.LINE_OF_FIRE),
    )
    notes = [
        _("Vehicles and guns see and shoot across the whole field."),
        _("Infantry's range depends on its order, and the source has no list of orders."),
        _("Measure to a man's head, or to a vehicle's gun mantlet or the middle of any side."),
    ]
    return Section("distances", _("Distances, in inches"), figures, notes)


def _moves(book: Book) -> Section:
    figures = _authors(
        (pgettext("move", "On foot"), distances.ON_FOOT),
        (pgettext("move", "On horseback"), distances.ON_HORSEBACK),
        *((word("shturm-running", running), move) for running, move in distances.MOVES.items()),
    )
    figures.insert(2, _open(pgettext("move", "On skis"), "move.skis", book))
    notes = [
        _("Climbing takes nothing from a move."),
        _("An award may add %(inches)s inch to a man's move, or to his command distance.")
        % {"inches": distances.AWARD},
    ]
    return Section("moves", _("The longest move, in inches"), figures, notes)


def _tests() -> list[Test]:
    critical = pgettext("reference", "the target is destroyed")
    plain = {
        Verdict.FAILURE: pgettext("reference", "failure"),
        Verdict.SUCCESS: pgettext("reference", "success"),
        Verdict.CRITICAL: critical,
    }
    tank = {
        Verdict.FAILURE: pgettext("reference", "a miss"),
        Verdict.SUCCESS: pgettext("reference", "a hit"),
        Verdict.TRACK: pgettext("reference", "a hit, and a broken track"),
        Verdict.CRITICAL: critical,
    }
    breaks = _(
        "surrender if the enemy is within %(inches)s inches, or else retreat to the nearest edge"
    )
    morale = {
        Verdict.BREAKS: breaks % {"inches": SURRENDER_WITHIN},
        Verdict.DIGS_IN: pgettext("reference", "dig in"),
        Verdict.RECOVERS: _("recover fully, with any man as commander for the rest of the fight"),
    }
    meanings = {Trial.TANK: tank, Trial.MORALE: morale}
    tests = []
    for faces, alike in groupby(Trial, lambda trial: Throw(trial).faces()):
        trials = list(alike)
        title = " · ".join(said(trial.term) for trial in trials)
        meaning = meanings.get(trials[0], plain)
        tests.append(Test(title, [(_span(*span), meaning[v]) for v, span in faces.items()]))
    return tests


def _test_notes() -> list[str]:
    return [
        _("The die with the attacker's bonuses must beat %(defence)s with the target's.")
        % {"defence": DEFENCE},
        _("Combat experience adds %(bonus)s to every roll.") % {"bonus": EXPERIENCE.value},
        _("Not even a 20 lets a light weapon or a grenade destroy armour of class %(least)s to 7.")
        % {"least": PROOF_FROM},
    ]


def _harm() -> Section:
    notes = [
        _("Direct fire needs a clear line to a target within sight."),
        _("Fire at what is out of sight needs a spotter, by radio or within speech."),
        _("Fragments catch every enemy in the weapon's radius who is in sight of the hit."),
        _("An artillery strike is one howitzer shot, with a spotter, anywhere on the field."),
    ]
    return Section("harm", _("Fire and fragments"), notes=notes)


def _radii(book: Book) -> Section:
    keys = ((arm, radius_key(arm, book)) for arm in Arm)
    figures = [_open(said(arm.term), key, book) for arm, key in keys if key]
    return Section("radii", _("Fragment radii, in inches"), figures)


def _group(group: str, book: Book) -> Section:
    keys = (key for key in open_values("shturm") if key.startswith(f"shturm.{group}."))
    figures = [_open(word("open-value", key), key.partition(".")[2], book) for key in keys]
    return Section(group, word("open-value", f"shturm.{group}"), figures)


def _classes() -> list[tuple[int, str, str]]:
    armour = _spans(lambda mm: armour_class(Vehicle(0, armour_mm=mm)))
    calibre = _spans(lambda mm: gun_class(Vehicle(0, gun=Gun.CANNON, calibre_mm=mm)))
    calibre[0] = word("shturm-gun", Gun.MACHINE_GUN)
    return [(n, *spans) for n, spans in enumerate(zip(armour, calibre, strict=True), 1)]


def _spans(class_of: Callable[[int], int | None]) -> list[str]:
    runs: Iterable[list[int]] = (list(run) for _n, run in groupby(range(_THICKEST_SHOWN), class_of))
    *closed, last = runs
    return [*(_span(run[0], run[-1]) for run in closed), f"{last[0]}+"]


def _span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"


def _field() -> Section:
    figures = _authors(
        (_("Objects in a quarter, at most"), MOST_OBJECTS),
        (_("Decorations in a quarter, at most"), MOST_DECORATIONS),
        (_("Lanes for vehicles, at least"), LEAST_LANES),
    )
    notes = [
        _("The field is a metre square, in four quarters. The centre may take one object more."),
        _("There may be more objects than the rule allows, if all the players agree."),
        _("No vehicle crosses an object's base."),
        _(
            "Infantry cannot cross an object that is over %(inches)s inches high. "
            "If it has room for men, as a roof or a tower has, it is a height."
        )
        % {"inches": CLIMBABLE},
    ]
    return Section("field", pgettext("table", "Field"), figures, notes)

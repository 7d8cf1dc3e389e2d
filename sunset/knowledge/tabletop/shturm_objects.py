"""The rules of each kind of object on Shturm's field, in words."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Source
from rulebook.tabletop.shturm import distances
from rulebook.tabletop.shturm.arms import CLASS_SEVEN, Arm, harmed_by
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.field_check import HIGH_FENCE, LARGEST, WIRE_LENGTH
from rulebook.tabletop.shturm.lists import Running
from rulebook.tabletop.shturm.obstacles import OUR_RULINGS, Crossing, Mover, crossing
from rulebook.tabletop.shturm.structures import CHARGE_ON_BUNKER, FALLS_AT, HOUSE_WOUNDS_AT
from sunset.words.tabletop import said, word
from sunset.words.terms import number


@dataclass(frozen=True)
class Passage:
    movers: str
    crossing: str
    ours: bool
    """It is our ruling."""


@dataclass(frozen=True)
class AboutObject:
    kind: Kind
    notes: list[str]
    passages: list[Passage]
    harmed_by: list[tuple[str, Source]]
    largest: list[tuple[str, str]]


def about_object(kind: Kind, book: Book) -> AboutObject:
    whose = {Arm.CANNON_7: book.basis(CLASS_SEVEN).source}
    arms = [(said(arm.term), whose.get(arm, Source.AUTHOR)) for arm in harmed_by(kind, book)]
    limits = LARGEST.get(kind, {}).items()
    largest = [(word("shturm-size", size), number(Fraction(most))) for size, most in limits]
    return AboutObject(kind, _notes(kind), _passages(kind), arms, largest)


def _passages(kind: Kind) -> list[Passage]:
    alike: dict[tuple[Crossing, bool], list[str]] = {}
    for mover in Mover:
        way = crossing(kind, None if mover is Mover.INFANTRY else Running(mover))
        ours = (kind, mover) in OUR_RULINGS
        alike.setdefault((way, ours), []).append(word("shturm-mover", mover))
    return [
        Passage(", ".join(movers).capitalize(), word("shturm-crossing", way), ours)
        for (way, ours), movers in alike.items()
    ]


def _notes(kind: Kind) -> list[str]:
    falls = {"falls": FALLS_AT.get(kind)}
    openings = _(
        "Men inside fire through its openings. "
        "The opening then stands for the man, as a target, until the next turn."
    )
    lately = _("By our ruling, having fired in this turn counts too.")
    match kind:
        case Kind.HOUSE:
            return [
                openings,
                _("A man inside can be shot only if he attacked last turn, and is then spotted."),
                lately,
                _("The house itself may not be shot at until men inside it have attacked."),
                _("Damage %(wounds)s wounds everyone inside.") % {"wounds": HOUSE_WOUNDS_AT},
                _("Damage %(falls)s kills everyone inside, and leaves light cover.") % falls,
                _("A demolition charge takes it off the field. Nobody beside a house is hurt."),
            ]
        case Kind.BUNKER:
            return [
                _(
                    "Fire and fragments from outside do not reach the men, "
                    "but a sniper may shoot one who fires from a slit, once he is spotted."
                ),
                _("The bunker itself may be shot at any time. It can be bought a spotter."),
                _("Damage %(falls)s kills everyone inside, and leaves light cover.") % falls,
                _("A demolition charge does %(damage)s damage.") % {"damage": CHARGE_ON_BUNKER},
            ]
        case Kind.TRENCH:
            return [
                _("A man in it can be shot only if he fired last turn."),
                lately,
                _("Damage %(falls)s destroys it.") % falls,
            ]
        case Kind.LIGHT_COVER:
            return [_("A man on its base must be spotted before he is shot at."), openings]
        case Kind.HILL:
            height = _("By our ruling its top is a height: +%(inches)s inches to range and sight.")
            return [height % {"inches": distances.FROM_A_HEIGHT}]
        case Kind.LOW_FENCE:
            return [_("It is under %(inches)s inch high.") % {"inches": HIGH_FENCE}]
        case Kind.HIGH_FENCE:
            high = _("It is over %(inches)s inch high, or by our ruling exactly that.")
            return [high % {"inches": HIGH_FENCE}]
        case Kind.WIRE:
            return [_("A segment is %(inches)s inches long.") % {"inches": WIRE_LENGTH}]
        case Kind.WATER:
            return []
    return [_("It is a decoration, and gives no cover.")]

"""Whether the field is set up by the rules. A fault is shown, and stops nothing."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from rulebook.refusal import Refusal
from rulebook.tabletop.hand import SIDES
from rulebook.tabletop.log import Term
from rulebook.tabletop.shturm.field import DECORATIONS, Field, FieldObject, Kind, Place, Size
from rulebook.tabletop.shturm.obstacles import CLIMBABLE
from rulebook.tabletop.shturm.state import Fight
from rulebook.tabletop.shturm.structures import Structure

QUARTERS = tuple(place for place in Place if place is not Place.CENTRE)
MOST_OBJECTS = 5
MOST_DECORATIONS = 5
MOST_IN_CENTRE = 1
LEAST_LANES = 2

HIGH_FENCE = 1
"""A lower fence is low. The source leaves one of just this height out, and we count it as high."""
WIRE_LENGTH = 4
LARGEST: dict[Kind, dict[Size, float]] = {
    Kind.HILL: {Size.AREA: 10, Size.HEIGHT: 2},
    Kind.HIGH_FENCE: {Size.LENGTH: 4, Size.HEIGHT: 2},
    Kind.LOW_FENCE: {Size.LENGTH: 4},
    Kind.WATER: {Size.AREA: 10},
    Kind.WIRE: {Size.WIDTH: 0.5},
    Kind.TRENCH: {Size.WIDTH: 1, Size.HEIGHT: 0.5},
}
_ALSO_MEASURED = {Kind.LOW_FENCE: Size.HEIGHT, Kind.WIRE: Size.LENGTH}


def measures(kind: Kind) -> list[Size]:
    """The sizes that matter to some rule."""
    if kind not in LARGEST:
        return [Size.HEIGHT]
    return [size for size in Size if size in LARGEST[kind] or size is _ALSO_MEASURED.get(kind)]


def is_a_height(thing: FieldObject) -> bool:
    """Provided that it has room for men. The source names hills, though none is over 2 inches."""
    tall = thing.kind not in LARGEST and thing.sizes.get(Size.HEIGHT, 0) > CLIMBABLE
    return tall or thing.kind is Kind.HILL


def standing(state: Fight) -> list[FieldObject]:
    return [each for each in state.field.objects if not Structure(state, each).gone]


def faults(state: Fight) -> list[Refusal]:
    things = standing(state)
    found = [] if all_agree(state.field) else list(crowding(things))
    found += (fault for each in things for fault in size_faults(each))
    if state.field.lanes is not None and state.field.lanes < LEAST_LANES:
        found.append(Refusal("shturm-field-lanes", least=LEAST_LANES, count=state.field.lanes))
    return found


def all_agree(field: Field) -> bool:
    return set(field.agreed) >= set(SIDES)


def counts(things: Iterable[FieldObject], place: Place) -> tuple[int, int]:
    """Objects, and decorations."""
    decorative = [each.kind in DECORATIONS for each in things if each.place is place]
    return decorative.count(False), decorative.count(True)


def crowding(things: list[FieldObject]) -> Iterator[Refusal]:
    """The faults that the players may agree to allow."""
    for quarter in QUARTERS:
        place, (objects, decorations) = Term("shturm-place", quarter), counts(things, quarter)
        if objects > MOST_OBJECTS:
            yield Refusal("shturm-field-objects", place=place, most=MOST_OBJECTS, count=objects)
        if decorations > MOST_DECORATIONS:
            yield Refusal(
                "shturm-field-decorations", place=place, most=MOST_DECORATIONS, count=decorations
            )
    if (count := sum(counts(things, Place.CENTRE))) > MOST_IN_CENTRE:
        yield Refusal("shturm-field-centre", count=count)


def size_faults(thing: FieldObject) -> Iterator[Refusal]:
    """What has not been measured is taken on trust."""
    title, sizes = thing.title, {size: Fraction(str(n)) for size, n in thing.sizes.items()}
    for size, most in LARGEST.get(thing.kind, {}).items():
        if sizes.get(size, 0) > most:
            yield Refusal(
                "shturm-field-too-large",
                thing=title,
                size=Term("shturm-size", size),
                most=Fraction(most),
                given=sizes[size],
            )
    if thing.kind is Kind.WIRE and (length := sizes.get(Size.LENGTH, WIRE_LENGTH)) != WIRE_LENGTH:
        yield Refusal("shturm-field-wire-length", thing=title, length=WIRE_LENGTH, given=length)
    if (height := sizes.get(Size.HEIGHT)) is not None:
        if thing.kind is Kind.LOW_FENCE and height >= HIGH_FENCE:
            yield Refusal("shturm-field-fence-not-low", thing=title, given=height)
        if thing.kind is Kind.HIGH_FENCE and height < HIGH_FENCE:
            yield Refusal("shturm-field-fence-not-high", thing=title, given=height)

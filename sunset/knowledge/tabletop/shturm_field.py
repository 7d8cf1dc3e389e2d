"""Shturm's field, as its page draws it. All of it is public."""

from dataclasses import dataclass
from fractions import Fraction

from rulebook.tabletop.hand import SIDES
from rulebook.tabletop.shturm import field_check, landscaping
from rulebook.tabletop.shturm.field import DECORATIONS, FieldObject, Kind, Place, Size
from rulebook.tabletop.shturm.lists import Running
from rulebook.tabletop.shturm.obstacles import Crossing, crossing
from rulebook.tabletop.shturm.state import Fight
from rulebook.tabletop.shturm.structures import Structure
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.refusals import explain
from sunset.words.tabletop import said
from sunset.words.terms import number


@dataclass(frozen=True)
class ObjectView:
    serial: int
    kind: Kind
    place: Place
    name: str
    title: str
    decoration: bool
    sizes: dict[Size, str]
    faults: list[str]
    height: bool
    damage: int
    falls_at: int
    ruin: bool
    men: int
    spotter: int | None
    may_post: list[int]
    """The sides for which he may give it a spotter."""
    crushed_by: list[Running]


@dataclass(frozen=True)
class Tally:
    count: int
    most: int

    @property
    def over(self) -> bool:
        return self.count > self.most


@dataclass(frozen=True)
class PlaceView:
    code: Place
    things: list[ObjectView]
    objects: Tally
    decorations: Tally | None
    """The centre has one count for both."""


@dataclass(frozen=True)
class Consent:
    side: int
    agrees: bool
    his: bool


@dataclass(frozen=True)
class FieldView:
    places: list[PlaceView]
    """In the order in which they are drawn."""
    empty: bool
    editable: bool
    faults: list[str]
    lanes: int | None
    crowded: bool
    allowed: bool
    """Both sides agree to its density."""
    consents: list[Consent]

    def find(self, serial: int) -> ObjectView | None:
        things = (each for place in self.places for each in place.things)
        return next((each for each in things if each.serial == serial), None)


def field_view(sitter: Sitter) -> FieldView:
    state = sitter.seen(Fight)
    things, field = field_check.standing(state), state.field
    order = (*field_check.QUARTERS[:2], Place.CENTRE, *field_check.QUARTERS[2:])
    return FieldView(
        places=[_place(sitter, state, things, place) for place in order],
        empty=not things,
        editable=not (state.over or sitter.table.closed or sitter.actor.watching),
        faults=[explain(fault) for fault in field_check.faults(state)],
        lanes=field.lanes,
        crowded=any(field_check.crowding(things)),
        allowed=field_check.all_agree(field),
        consents=[Consent(side, side in field.agreed, side in sitter.sides) for side in SIDES],
    )


def _place(sitter: Sitter, state: Fight, things: list[FieldObject], place: Place) -> PlaceView:
    here = [_object(sitter, state, each) for each in things if each.place is place]
    here.sort(key=lambda each: each.decoration)
    if place is Place.CENTRE:
        return PlaceView(place, here, Tally(len(here), field_check.MOST_IN_CENTRE), None)
    objects, decorations = field_check.counts(things, place)
    return PlaceView(
        place,
        here,
        Tally(objects, field_check.MOST_OBJECTS),
        Tally(decorations, field_check.MOST_DECORATIONS),
    )


def _object(sitter: Sitter, state: Fight, thing: FieldObject) -> ObjectView:
    structure = Structure(state, thing)
    vacant = state.begun and landscaping.takes_a_spotter(state, thing)
    crushers = [each for each in Running if crossing(thing.kind, each) is Crossing.CRUSHES]
    return ObjectView(
        serial=thing.serial,
        kind=thing.kind,
        place=thing.place,
        name=thing.name,
        title=said(thing.title),
        decoration=thing.kind in DECORATIONS,
        sizes={size: number(Fraction(str(inches))) for size, inches in thing.sizes.items()},
        faults=[explain(fault) for fault in field_check.size_faults(thing)],
        height=field_check.is_a_height(thing),
        damage=structure.harm.damage,
        falls_at=structure.falls_at,
        ruin=structure.fallen,
        men=structure.men_inside,
        spotter=thing.spotter,
        may_post=[s for s in sitter.sides if vacant and landscaping.spare_spotters(state, s)],
        crushed_by=crushers if state.begun else [],
    )

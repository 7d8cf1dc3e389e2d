"""Setting up the field. The referee does it, or the players by agreement, so either may."""

from msgspec import Struct

from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import Term, side_name
from rulebook.tabletop.shturm.field import Field, FieldObject, Kind, Place, Size
from rulebook.tabletop.shturm.field_check import measures
from rulebook.tabletop.shturm.lists import Running
from rulebook.tabletop.shturm.obstacles import Crossing, crossing
from rulebook.tabletop.shturm.state import Fight
from rulebook.tabletop.shturm.structures import Structure

MAX_OBJECTS = 100
MAX_LANES = 9
MAX_SIZE = 999


class AddObject(Struct, frozen=True, tag="add-object"):
    kind: Kind
    place: Place

    def apply(self, state: Fight, hand: Hand) -> None:
        field = _open_field(state)
        if len(field.objects) >= MAX_OBJECTS:
            raise Refusal("shturm-field-full", most=MAX_OBJECTS)
        field.last_serial += 1
        thing = FieldObject(field.last_serial, self.kind, self.place)
        field.objects.append(thing)
        hand.tell("shturm-field-added", thing=thing.title, place=Term("shturm-place", self.place))


class DescribeObject(Struct, frozen=True, tag="describe-object"):
    serial: int
    place: Place
    name: str = ""
    sizes: dict[Size, float] = {}

    def apply(self, state: Fight, hand: Hand) -> None:
        thing = _open_field(state).find(self.serial)
        if not self.sizes.keys() <= set(measures(thing.kind)):
            raise Refusal("not-a-choice")
        if not all(0 < inches <= MAX_SIZE for inches in self.sizes.values()):
            raise Refusal("shturm-field-size-range", most=MAX_SIZE)
        thing.name = clean_name(self.name) if self.name.strip() else ""
        thing.place, thing.sizes = self.place, dict(self.sizes)
        place = Term("shturm-place", self.place)
        hand.tell("shturm-field-described", thing=thing.title, place=place)


class RemoveObject(Struct, frozen=True, tag="remove-object"):
    serial: int

    def apply(self, state: Fight, hand: Hand) -> None:
        thing = _open_field(state).find(self.serial)
        if Structure(state, thing).men_inside:
            raise Refusal("shturm-field-occupied", thing=thing.title)
        if thing.spotter is not None:
            hand.require(thing.spotter)
        _take_away(state, thing)
        hand.tell("shturm-field-removed", thing=thing.title)


class CrushObject(Struct, frozen=True, tag="crush-object"):
    """A vehicle drives through a segment of fence or wire."""

    serial: int
    running: Running

    def apply(self, state: Fight, hand: Hand) -> None:
        state.require_playing()
        thing = state.field.find(self.serial)
        if crossing(thing.kind, self.running) is not Crossing.CRUSHES:
            raise Refusal("shturm-field-not-crushed", thing=thing.title)
        _take_away(state, thing)
        hand.tell("shturm-field-crushed", thing=thing.title, by=Term("shturm-mover", self.running))


class CountLanes(Struct, frozen=True, tag="count-lanes"):
    lanes: int

    def apply(self, state: Fight, hand: Hand) -> None:
        if not 0 <= self.lanes <= MAX_LANES:
            raise Refusal("not-a-choice")
        _open_field(state).lanes = self.lanes
        hand.tell("shturm-field-lanes-counted", count=self.lanes)


class AgreeToDensity(Struct, frozen=True, tag="agree-to-density"):
    side: int
    agrees: bool = True

    def apply(self, state: Fight, hand: Hand) -> None:
        hand.require(self.side)
        field = _open_field(state)
        others = [side for side in field.agreed if side != self.side]
        field.agreed = sorted([*others, self.side]) if self.agrees else others
        if self.agrees:
            hand.tell("shturm-field-agreed", side=side_name(self.side))
        else:
            hand.tell("shturm-field-disagreed", side=side_name(self.side))


class PostSpotter(Struct, frozen=True, tag="post-spotter"):
    """It waits until the lists are open, since it shows what one of them holds."""

    serial: int
    side: int

    def apply(self, state: Fight, hand: Hand) -> None:
        hand.require(self.side)
        state.require_playing()
        thing = state.field.find(self.serial)
        if not takes_a_spotter(state, thing):
            raise Refusal("shturm-field-no-place-for-spotter")
        if not spare_spotters(state, self.side):
            raise Refusal("shturm-field-no-spotter")
        thing.spotter = self.side
        hand.tell("shturm-field-spotter", thing=thing.title, side=side_name(self.side))


def takes_a_spotter(state: Fight, thing: FieldObject) -> bool:
    return Structure(state, thing).kind is Kind.BUNKER and thing.spotter is None


def spare_spotters(state: Fight, side: int) -> int:
    posted = sum(each.spotter == side for each in state.field.objects)
    return state.forces[side].company.bunker_spotters - posted


def _open_field(state: Fight) -> Field:
    if state.over:
        raise Refusal("shturm-game-over")
    return state.field


def _take_away(state: Fight, thing: FieldObject) -> None:
    state.field.objects.remove(thing)
    state.harm = [harm for harm in state.harm if harm.serial != thing.serial]
    for force in state.forces:
        for man in force.soldiers:
            if man.inside == thing.serial:
                man.inside = None

"""What the players set by hand: where men are, and whatever the tests have not covered."""

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import Term, side_name
from rulebook.tabletop.shturm import harm
from rulebook.tabletop.shturm.attack import show_activity
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.listing import listed
from rulebook.tabletop.shturm.names import Name
from rulebook.tabletop.shturm.state import Fight, Health, Stance
from rulebook.tabletop.shturm.structures import structure
from rulebook.tabletop.shturm.units import Hull, Trooper, Troops, require_present


class Station(Struct, frozen=True, tag="station"):
    """Say where men now are. With nothing named, they are in the open."""

    side: int
    men: tuple[int, ...]
    inside: int | None = None
    aboard: int | None = None
    height: bool = False

    def apply(self, state: Fight, hand: Hand) -> None:
        troops = _troops(state, self.side, hand)
        men, where = _men(troops, self.men), self._where(troops)
        for man in men:
            require_present(man)
            if man.state.inside != self.inside:
                man.state.spotted = 0
            man.state.inside, man.state.aboard = self.inside, self.aboard
            man.state.height = self.height
        hand.tell("shturm-placed", side=side_name(self.side), who=listed(men), where=where)

    def _where(self, troops: Troops) -> Name:
        if (self.inside is not None) + (self.aboard is not None) + self.height > 1:
            raise Refusal("not-a-choice")
        if self.inside is not None:
            shelter = structure(troops.fight, self.inside)
            if shelter.gone:
                raise Refusal("shturm-structure-gone", what=shelter.title)
            return shelter.title
        if self.aboard is not None:
            if self.aboard not in troops.hulls:
                raise Refusal("shturm-no-such-unit")
            require_present(troops.hulls[self.aboard])
            return troops.hulls[self.aboard].name
        return (Term("shturm-state", "height" if self.height else "open"),)


class MarkMen(Struct, frozen=True, tag="mark-men"):
    side: int
    men: tuple[int, ...]
    health: Health | None = None
    stance: Stance | None = None
    fired: bool | None = None

    def apply(self, state: Fight, hand: Hand) -> None:
        men = _men(_troops(state, self.side, hand), self.men)
        for man in men:
            self._mark(man)
        activity = None if self.fired is None else "fired" if self.fired else "quiet"
        codes = [str(code) for code in (self.health, self.stance, activity) if code]
        if not codes:
            raise Refusal("not-a-choice")
        for code in codes:
            _tell(hand, (*listed(men), Term("shturm-side", str(self.side))), code)

    def _mark(self, man: Trooper) -> None:
        if self.health:
            man.state.health = self.health
            man.state.deeds.wounded |= self.health is Health.WOUNDED
        if self.stance:
            require_present(man)
            man.state.stance = self.stance
        if self.fired:
            require_present(man)
            show_activity(man)
            man.state.deeds.clashed = True
        elif self.fired is not None:
            man.state.fired = 0


class MarkMachine(Struct, frozen=True, tag="mark-machine"):
    """The men aboard one that is marked destroyed are put in the open, unhurt."""

    side: int
    serial: int
    damage: int | None = None
    track: bool | None = None
    destroyed: bool | None = None
    height: bool | None = None

    def apply(self, state: Fight, hand: Hand) -> None:
        machine = _troops(state, self.side, hand).machine(self.serial)
        hull, own = machine if isinstance(machine, Hull) else None, machine.state
        most = int(hand.book.basis(harm.hardiness_key(machine)).value)
        if self.damage is not None:
            if not 0 <= self.damage <= most:
                raise Refusal("shturm-damage-range", most=most)
            own.damage, own.destroyed = self.damage, self.damage == most
            hand.book.whole(harm.hardiness_key(machine))
            hand.tell("shturm-damage-marked", who=machine.title, damage=own.damage, most=most)
            if own.destroyed:
                hand.tell("shturm-destroyed", who=machine.title)
        if self.destroyed is not None:
            own.destroyed = self.destroyed
            own.damage = own.damage if own.destroyed else min(own.damage, most - 1)
            _tell(hand, machine.title, "destroyed" if own.destroyed else "running")
        if self.track is not None:
            if not (hull and hull.tracked):
                raise Refusal("shturm-no-tracks", who=machine.title)
            own.track = self.track
            _tell(hand, machine.title, "track" if own.track else "mended")
        if self.height is not None:
            if not (hull and hull.towed):
                raise Refusal("shturm-hill-for-guns")
            own.height = self.height
            _tell(hand, machine.title, "height" if own.height else "open")
        if not hand.lines:
            raise Refusal("not-a-choice")


class MarkStructure(Struct, frozen=True, tag="mark-structure"):
    """More damage does to the men inside what a hit would. Less brings nobody back."""

    serial: int
    damage: int = 0
    razed: bool = False

    def apply(self, state: Fight, hand: Hand) -> None:
        state.require_playing()
        marked = structure(state, self.serial)
        if not marked.falls_at:
            raise Refusal("shturm-cover-unharmed", what=marked.title)
        if not 0 <= self.damage <= marked.falls_at:
            raise Refusal("shturm-damage-range", most=marked.falls_at)
        if self.razed and marked.built.kind is not Kind.HOUSE:
            raise Refusal("not-a-choice")
        if self.razed and marked.gone:
            raise Refusal("shturm-structure-gone", what=marked.title)
        hand.tell("shturm-by-hand")
        record = marked.record()
        if self.razed:
            harm.raze(marked, hand)
        elif self.damage > record.damage:
            record.razed = False
            harm.damage_structure(marked, self.damage, hand)
        else:
            record.damage, record.razed = self.damage, False
            hand.tell("shturm-damaged", who=marked.title, damage=self.damage, most=marked.falls_at)


def _troops(state: Fight, side: int, hand: Hand) -> Troops:
    """A referee corrects either side, even if he plays one."""
    if not hand.referee:
        hand.require(side)
    state.require_playing()
    return Troops(state, side)


def _men(troops: Troops, serials: tuple[int, ...]) -> list[Trooper]:
    if not serials:
        raise Refusal("shturm-no-such-unit")
    return [troops.man(serial) for serial in dict.fromkeys(serials)]


def _tell(hand: Hand, who: Name, code: str) -> None:
    hand.tell("shturm-marked", who=who, state=Term("shturm-state", code))

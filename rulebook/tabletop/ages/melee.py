"""Melee. The side that deals more hits wins, and the loser suffers."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.ages import combat, harm, leaders, rights
from rulebook.tabletop.ages.calling import (
    command_name,
    find_all,
    find_leader,
    forbid,
    out_of_phase,
    tag,
)
from rulebook.tabletop.ages.combat import HITS_ON, Tick, Ticks
from rulebook.tabletop.ages.deeds import kind_row
from rulebook.tabletop.ages.lists import Kind
from rulebook.tabletop.ages.pursuit import try_restraint
from rulebook.tabletop.ages.sequence import advance
from rulebook.tabletop.ages.state import Battle, Disorder, Leader, Mark, Phase, Ref, Troop
from rulebook.tabletop.ages.throws import Cast, modifiers_of, throw, valued
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import SIDES, Hand
from rulebook.tabletop.log import side_name

_LEADING = (Tick.COMMANDER, Tick.GENERAL)


class Fight(Struct, frozen=True, tag="ages-melee"):
    """Either side may enter it, and rolls for both."""

    units: tuple[Ref, ...]
    ticks: Ticks = ()

    def apply(self, state: Battle, hand: Hand) -> None:
        if not hand.commands(0):
            hand.require(1)
        troops = find_all(state, self.units)
        forbid(bar_to_melee(state, troops))
        ticks = combat.ticked(self.ticks, melee_ticks(state, troops))
        leading = _join_leaders(state, troops, ticks)
        sides = [[troop for troop in troops if troop.side == side] for side in SIDES]
        hand.tell("ages-melee", red=tuple(map(tag, sides[0])), blue=tuple(map(tag, sides[1])))
        taken = _exchange(state, hand, sides, ticks)
        for troop in troops:
            troop.locked = troop.pursuing = 0
            harm.mark(troop, Mark.FOUGHT)
        if taken[0] == taken[1]:
            _draw(state, hand, sides, taken[0])
        else:
            loser = taken.index(max(taken))
            winner, dealt, suffered = 1 - loser, taken[loser], taken[1 - loser]
            hand.tell("ages-melee-won", side=side_name(winner), dealt=dealt, suffered=suffered)
            for troop in sides[loser]:
                harm.suffer(hand, troop, "beaten", dealt - suffered)
            _risk(state, hand, [each for each in leading if each[0] == loser])
            if any(troop.routing for troop in sides[loser]):
                try_restraint(state, hand, sides[winner])
        advance(state, hand)


def bar_to_melee(state: Battle, troops: Sequence[Troop]) -> Refusal | None:
    if refusal := out_of_phase(state, Phase.MELEE):
        return refusal
    if len({troop.side for troop in troops}) < len(SIDES):
        return Refusal("ages-both-sides")
    if refusal := next(filter(None, map(rights.bar_to_fighting, troops)), None):
        return refusal
    if not any(rights.seeks_melee(state, troop) for troop in troops):
        return Refusal("ages-nobody-charged")
    return None


def melee_ticks(state: Battle, troops: Sequence[Troop]) -> dict[Ref, list[Tick]]:
    def offered(troop: Troop) -> list[Tick]:
        if troop.routing:
            return [Tick.COVER]
        generals_own = troop.corps == state.army(troop.side).generals_corps
        leading = (Tick.GENERAL,) if generals_own else _LEADING
        men = {tick: _leader(state, troop, tick) for tick in leading}
        free = [tick for tick, man in men.items() if man.present and not man.led]
        return [Tick.FLANK, Tick.UPHILL, Tick.ROUGH, Tick.COVER, *free]

    return {troop.ref: offered(troop) for troop in troops}


def blow_cast(state: Battle, troop: Troop, ticks: Collection[Tick], book: Book) -> Cast:
    """For a unit that is not routing."""
    count, basis = valued(book, f"melee-dice.{kind_row(troop)}")
    men = [_leader(state, troop, tick).acting for tick in _LEADING if tick in ticks]
    kind = troop.unit.kind
    applying = combat.condition(troop, troop.disorder) | {
        "column": troop.column,
        "shock": troop.unit.shock,
        "pikes": kind is Kind.PIKES and troop.disorder is Disorder.STEADY and not troop.column,
        "elephants": kind is Kind.ELEPHANTS,
        "charge": rights.charging(state, troop),
        **{tick.value: 1 for tick in Tick if tick in ticks and tick is not Tick.COVER},
        "hero": any(man and man.hero for man in men),
        "omen": Mark.FURY in troop.marks,
    }
    return Cast(tag(troop), count, modifiers_of(book, "melee", applying), HITS_ON, basis)


def _leader(state: Battle, troop: Troop, tick: Tick) -> Leader:
    return find_leader(state, troop.side, troop.corps if tick is Tick.COMMANDER else None)


def _join_leaders(
    state: Battle, troops: Sequence[Troop], ticks: Mapping[Ref, Collection[Tick]]
) -> list[tuple[int, int | None]]:
    """The side and corps of each commander who fights."""
    leading = []
    for troop in troops:
        for tick in (tick for tick in _LEADING if tick in ticks[troop.ref]):
            command = troop.side, troop.corps if tick is Tick.COMMANDER else None
            if (leader := find_leader(state, *command)).led:
                raise Refusal("ages-leads-one", command=command_name(state, *command))
            leader.led = True
            leading.append(command)
    return leading


def _exchange(
    state: Battle, hand: Hand, sides: list[list[Troop]], ticks: Mapping[Ref, Collection[Tick]]
) -> list[int]:
    """The hits that each side takes. Possible hits are dealt round its units by number."""
    strikers = (troop for troops in sides for troop in troops if not troop.routing)
    possible = combat.strike(
        hand, ((troop, blow_cast(state, troop, ticks[troop.ref], hand.book)) for troop in strikers)
    )
    saves = []
    for side, troops in enumerate(sides):
        for place, troop in enumerate(troops):
            share = len(range(place, possible[1 - side], len(troops)))
            cast = combat.save_cast(troop, share, ticks[troop.ref], False, hand.book)
            saves.append((troop, cast))
    return combat.save(hand, saves)


def _draw(state: Battle, hand: Hand, sides: list[list[Troop]], hits: int) -> None:
    hand.tell("ages-melee-drawn", hits=hits)
    for side, troops in enumerate(sides):
        for troop in (troop for troop in troops if troop.standing):
            troop.locked, troop.foes = state.turn + 1, [foe.number for foe in sides[1 - side]]
            if hits:
                harm.strain(hand, troop, hand.book.whole("disorder.drawn"))


def _risk(state: Battle, hand: Hand, commands: list[tuple[int, int | None]]) -> None:
    falls, basis = valued(hand.book, "commanders.falls")
    casts = [Cast(command_name(state, *command), basis=basis) for command in commands]
    for command, thrown in zip(commands, throw(hand, "risk", casts), strict=True):
        fell = thrown.roll.total >= falls
        code = "ages-leader-falls" if fell else "ages-leader-spared"
        thrown.tell(hand, code, command=command_name(state, *command))
        if fell:
            leaders.lose(state, hand, *command)

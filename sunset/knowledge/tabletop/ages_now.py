"""What a Three Ages game asks of one person now."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rulebook.tabletop.ages import rights
from rulebook.tabletop.ages.calling import tag, term, wing_name
from rulebook.tabletop.ages.checks import faults
from rulebook.tabletop.ages.ending import UNDECIDED
from rulebook.tabletop.ages.lists import ArmyList
from rulebook.tabletop.ages.morale import confidence_cast, reform_cast, reform_ticks
from rulebook.tabletop.ages.omens import DECK, Omen, omen_key
from rulebook.tabletop.ages.samples import SAMPLES
from rulebook.tabletop.ages.sequence import FINISHED_BY_HAND, awaited
from rulebook.tabletop.ages.state import TURN, Army, Battle, Order, Phase
from rulebook.tabletop.ages.will import will_test
from sunset.knowledge.tabletop.ages_report import verdict
from sunset.knowledge.tabletop.ages_shares import Share, figures, share
from sunset.knowledge.tabletop.log import Figure, basis_figure
from sunset.knowledge.tabletop.rosters import own_rosters
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.refusals import explain
from sunset.words.tabletop import said, word


@dataclass(frozen=True)
class ListChoice:
    value: str
    name: str
    record: ArmyList
    roster: str = ""
    fault: str = ""


@dataclass(frozen=True)
class OrderRow:
    field: str
    name: str
    choices: list[tuple[str, bool]]
    """Each order, and whether it is permitted."""
    chosen: str
    note: str


@dataclass(frozen=True)
class OmenView:
    card: str
    played: bool
    effect: Figure | None
    """While it is there to be played."""
    on_a_unit: bool


@dataclass(frozen=True)
class Tests:
    reforms: list[Share]
    others: list[tuple[str, list[Figure]]]


@dataclass(frozen=True)
class Task:
    """The part of one side that he acts for."""

    side: int
    awaited: bool
    offers_draw: bool = False
    offered_draw: bool = False
    omen: OmenView | None = None
    orders: list[OrderRow] | None = None
    tests: Tests | None = None


@dataclass(frozen=True)
class Now:
    phase: str
    turn: int
    steps: list[str]
    """The turn's phases, while one is being played."""
    advice: str
    retreating: list[int]
    """Until the game is over."""
    waiting_for: list[int]
    mine: list[int]
    """The awaited sides that he acts for."""
    finishable: bool
    unspent: str
    """A question to ask before he finishes a melee phase with fights still to come."""
    undecided: bool
    choosing: bool
    """Units can be tapped."""
    tasks: list[Task]
    lists: list[ListChoice]


def now(sitter: Sitter, sent: Mapping[str, object]) -> Now:
    """`sent` is a form that was refused, whose orders are shown as they were chosen."""
    state, acts = sitter.seen(Battle), not sitter.table.closed
    waiting, sides = (awaited(state, sitter.book), sitter.sides) if acts else ([], [])
    mine, playing = [side for side in waiting if side in sides], state.phase in TURN
    correcting = sitter.actor.referee and state.phase in (Phase.PURSUIT, Phase.OVER)
    return Now(
        phase=state.phase.value,
        turn=state.turn,
        steps=[p.value for p in TURN if playing and (p is not Phase.COMMAND or p is state.phase)],
        advice=verdict(state) if state.over else _advice(state.phase) if mine else "",
        retreating=[s for s, a in enumerate(state.armies) if a and a.retreats and not state.over],
        waiting_for=waiting,
        mine=mine,
        finishable=bool(mine) and state.phase in FINISHED_BY_HAND,
        unspent=_unspent(state, mine),
        undecided=state.phase in UNDECIDED,
        choosing=bool(sides) and (playing or correcting),
        tasks=[_task(sitter, side, side in waiting, sent) for side in sides],
        lists=list_choices(sitter) if sides and state.phase is Phase.LISTS else [],
    )


def list_choices(sitter: Sitter) -> list[ListChoice]:
    """His own, and then the samples, each checked by this table's costs."""

    def choice(value: str, name: str, record: ArmyList, roster: str = "") -> ListChoice:
        found = faults(record, sitter.book)
        return ListChoice(value, name, record, roster, explain(found[0]) if found else "")

    own = own_rosters(sitter.user, ArmyList)
    return [
        *(choice(each.key, each.name, each.record, each.key) for each in own),
        *(choice(code, word("ages-sample", code), make()) for code, make in SAMPLES.items()),
    ]


def omen_view(sitter: Sitter, army: Army) -> OmenView | None:
    if army.card is None:
        return None
    basis = sitter.book.basis(key) if (key := omen_key(army)) else None
    return OmenView(
        word("ages-card", DECK[army.card]),
        army.card_played,
        basis_figure(basis) if basis else None,
        basis is not None and basis.value != Omen.TABLE,
    )


def _unspent(state: Battle, sides: list[int]) -> str:
    troops = state.troops if state.phase is Phase.MELEE else []
    due = tuple(tag(t) for t in troops if t.side in sides and rights.seeks_melee(state, t))
    question = _("These have not fought yet: %(units)s. Finish anyway?")
    return question % {"units": said(due)} if due else ""


def _task(sitter: Sitter, side: int, waited: bool, sent: Mapping[str, object]) -> Task:
    state = sitter.seen(Battle)
    if state.phase is Phase.LISTS:
        return Task(side, waited)
    army = state.army(side)
    return Task(
        side,
        waited,
        army.offers_draw,
        state.army(1 - side).offers_draw,
        omen_view(sitter, army),
        _orders(army, sent if sent.get("side") == str(side) else {})
        if state.phase is Phase.ORDERS
        else None,
        _tests(sitter, side) if state.phase is Phase.TESTS and waited else None,
    )


def _orders(army: Army, sent: Mapping[str, object]) -> list[OrderRow]:
    rows = []
    for index, wing in army.corps_in_play().items():
        step, notes = {"step": said(term("confidence", wing.confidence))}, []
        if len(wing.permitted) == 1:
            notes.append(_("The corps is %(step)s, and may only withdraw.") % step)
        elif Order.ATTACK not in wing.permitted:
            notes.append(_("The corps is %(step)s, and may not attack.") % step)
        if len(wing.permitted) > 1 and not wing.leader.present:
            notes.append(_("It has no commander, so a d6 may change its order."))
        typed = next((order for order in Order if order == sent.get(f"order-{index}")), None)
        rows.append(
            OrderRow(
                f"order-{index}",
                said(wing_name(wing, index)),
                [(order.value, order in wing.permitted) for order in Order],
                wing.within_reach(typed or wing.sealed or wing.order or Order.ATTACK).value,
                " ".join(notes),
            )
        )
    return rows


def _tests(sitter: Sitter, side: int) -> Tests:
    state, book = sitter.seen(Battle), sitter.book
    army, ticks = state.army(side), reform_ticks(state, side)
    reforms = [
        share(sitter, troop, "reform", ticks[troop.ref], reform_cast(troop, (), book))
        for troop in rights.reformers(state, side)
    ]
    casts = [confidence_cast(army, index, book) for index in rights.doubting(state, side)]
    others = [(f"{word('ages-throw', 'confidence')}: {said(c.who)}", figures(c)) for c in casts]
    if test := will_test(army, side, book):
        text = _("The general's will, as things stand: no more than %(number)s")
        others.append((text % {"number": test[0]}, figures(test[1])))
    return Tests(reforms, others)


def _advice(phase: Phase) -> str:
    return {
        Phase.LISTS: _("Choose the army that you bring to the table."),
        Phase.OMENS: _(
            "Deploy your units and mark each with its number. Then draw a card: a black "
            "one from 1 to 10 is your secret omen."
        ),
        Phase.ORDERS: _("Give each corps an order. Both sides' are revealed together."),
        Phase.COMMAND: _("A corps without its commander may choose its own order. Roll for it."),
        Phase.MOVEMENT: _(
            "Move your figures. Tap the units that charge, enter a combat zone or change formation."
        ),
        Phase.SHOOTING: _(
            "Tap a target and all who shoot at it. Both sides shoot at once (our ruling)."
        ),
        Phase.MELEE: _(
            "Tap all the units in one melee, of both sides. One player enters it for "
            "both. If a pursuer reaches a router, tap those two."
        ),
        Phase.TESTS: _(
            "First tap any unit that friends fell back through, or that left the table. "
            "Then take the tests below."
        ),
        Phase.PURSUIT: _(
            "The enemy retreats. Your units that are in good order may ride down his stragglers."
        ),
    }[phase]

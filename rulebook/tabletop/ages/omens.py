"""Omens. Each side draws one card of 52, and keeps a black one from 1 to 10."""

from enum import StrEnum

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.ages import harm
from rulebook.tabletop.ages.calling import (
    called,
    command_name,
    find,
    forbid,
    out_of_phase,
    term,
)
from rulebook.tabletop.ages.rights import absent
from rulebook.tabletop.ages.sequence import advance, finish
from rulebook.tabletop.ages.state import (
    TURN,
    Army,
    Battle,
    Confidence,
    Disorder,
    Mark,
    Phase,
    Ref,
    Troop,
)
from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import Term, side_name

SUITS = ("spades", "clubs", "hearts", "diamonds")
BLACK, RANKS, HIGHEST_KEPT = SUITS[:2], 13, 10
DECK = tuple(f"{suit}-{rank}" for suit in SUITS for rank in range(1, RANKS + 1))
"""A card is its place here."""


class Omen(StrEnum):
    RALLY = "rally"
    DISMAY = "dismay"
    FURY = "fury"
    WARD = "ward"
    HEART = "heart"
    TABLE = "table"
    """The players do at the table what their book says."""


def kept(card: int) -> bool:
    return SUITS[card // RANKS] in BLACK and card % RANKS < HIGHEST_KEPT


def omen_key(army: Army) -> str | None:
    """The open value that says what its card does, while it has one to play."""
    if army.card is None or army.card_played or not kept(army.card):
        return None
    return f"omen.{DECK[army.card]}"


def bar_to_omen(state: Battle, side: int, troop: Troop | None, book: Book) -> Refusal | None:
    if refusal := out_of_phase(state, *TURN):
        return refusal
    if (key := omen_key(state.army(side))) is None:
        return Refusal("ages-no-omen")
    omen = Omen(book.basis(key).value)
    if omen is Omen.TABLE:
        return None
    if troop is None or not _suits(state, side, omen, troop):
        return Refusal("ages-omen-misplaced", omen=term("omen", omen))
    return absent(troop)


class DrawOmen(Struct, frozen=True, tag="ages-draw"):
    side: int
    card: int | None = None
    """One from a real deck. It is not checked against the enemy's, which would give his away."""

    def apply(self, state: Battle, hand: Hand) -> None:
        hand.require(self.side)
        forbid(out_of_phase(state, Phase.OMENS))
        finish(state, self.side)
        card, taken = self.card, state.army(1 - self.side).card
        if card is None:
            hand.reveals = True
            while card in (None, taken):
                card = hand.draw(len(DECK))
        elif not 0 <= card < len(DECK):
            raise Refusal("ages-no-such-card")
        state.army(self.side).card = card
        hand.tell("ages-drew" if self.card is None else "ages-drew-real", side=side_name(self.side))
        advance(state, hand)


class PlayOmen(Struct, frozen=True, tag="ages-omen"):
    side: int
    unit: Ref | None = None

    def apply(self, state: Battle, hand: Hand) -> None:
        hand.require(self.side)
        troop = find(state, self.unit) if self.unit else None
        forbid(bar_to_omen(state, self.side, troop, hand.book))
        army = state.army(self.side)
        card = DECK[army.card or 0]
        omen, army.card_played = Omen(hand.book.choice(f"omen.{card}")), True
        hand.tell("ages-omen", side=side_name(self.side), card=Term("ages-card", card))
        if troop:
            _work(state, hand, omen, troop)
        advance(state, hand)


def _suits(state: Battle, side: int, omen: Omen, troop: Troop) -> bool:
    if omen is Omen.DISMAY:
        return troop.side != side and troop.disorder < Disorder.DISORGANISED
    needed = {
        Omen.RALLY: troop.disorder is not Disorder.STEADY,
        Omen.HEART: state.wing(troop).confidence in (Confidence.TIRED, Confidence.EXHAUSTED),
    }
    return troop.side == side and needed.get(omen, True)


def _work(state: Battle, hand: Hand, omen: Omen, troop: Troop) -> None:
    match omen:
        case Omen.RALLY:
            troop.disorder = Disorder(troop.disorder - 1)
            hand.tell("ages-disorder", unit=called(troop), step=term("disorder", troop.disorder))
        case Omen.DISMAY:
            harm.strain(hand, troop)
        case Omen.FURY | Omen.WARD:
            harm.mark(troop, Mark(omen.value))
            hand.tell("ages-favoured", unit=called(troop))
        case Omen.HEART:
            wing = state.wing(troop)
            wing.confidence = Confidence(wing.confidence - 1)
            hand.tell(
                "ages-heartened",
                command=command_name(state, troop.side, troop.corps),
                step=term("confidence", wing.confidence),
            )

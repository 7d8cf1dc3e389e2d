"""The cards of a character, of his awards and of his prize points."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from rulebook.tabletop.shturm.lists import OFFICERS, Bonus, Rank
from sunset.knowledge.tabletop.characters import AwardView, CharacterView
from sunset.knowledge.tabletop.shturm_cards import Card, CardKind, Emblem
from sunset.words.tabletop import word

MOST_PRIZE_CARDS = 21


def chevrons_of(rank: Rank) -> int:
    return OFFICERS.index(rank) + 1 if rank in OFFICERS else 0


def character_cards(character: CharacterView) -> list[Card]:
    """His own card, and then his awards."""
    own = named_card(character.name, character.rank, character.bonuses)
    awards = (each for each in character.awards if not each.honour.points)
    return [own, *(_award(character, each) for each in awards)]


def named_card(name: str, rank: Rank, bonuses: Iterable[Bonus]) -> Card:
    return Card(
        CardKind.CHARACTER,
        name,
        word("shturm-rank", rank),
        text="\n".join(word("shturm-bonus", bonus) for bonus in bonuses),
        emblem=Emblem.SOLDIER,
        chevrons=chevrons_of(rank),
    )


def bonus_card(name: str, bonus: Bonus) -> Card:
    """For somebody else's character, of whose awards only the bonuses come to the table."""
    return Card(CardKind.AWARD, word("shturm-bonus", bonus), text=name, emblem=Emblem.MEDAL)


def prize_cards(character: CharacterView) -> Iterator[Card]:
    """One for each unspent point. Past a page of them, the last card holds the rest."""
    count = min(character.points, MOST_PRIZE_CARDS)
    for number in range(1, count + 1):
        points = character.points - count + 1 if number == count else 1
        yield Card(
            CardKind.AWARD,
            _("Prize points: +%(points)s") % {"points": points},
            character.name,
            text=_("Adds to the company's command points.* Use it once, and destroy the card."),
            footnote="* " + _("our ruling"),
            emblem=Emblem.COIN,
        )


def _award(character: CharacterView, award: AwardView) -> Card:
    honour = award.honour
    text = _("It carries no bonus.")
    if honour.ground:
        ground = word("shturm-ground", honour.ground)
        text = f"{word('shturm-bonus', honour.ground.bonus)}\n{ground[:1].upper()}{ground[1:]}."
    given = f"{award.table} · {honour.giver}"
    name = honour.name or word("shturm-award-name", honour.stock_name)
    return Card(CardKind.AWARD, name, character.name, given, text, emblem=Emblem.MEDAL)

"""The cards that one person may print: those of his list, his side, or his character."""

from dataclasses import dataclass

from accounts.models import User
from rulebook.tabletop.shturm.lists import Company
from rulebook.tabletop.shturm.state import Fight
from sunset.knowledge.tabletop.characters import CharacterView, own_character, own_characters
from sunset.knowledge.tabletop.rosters import own_roster
from sunset.knowledge.tabletop.shturm_cards import Card
from sunset.knowledge.tabletop.shturm_character_cards import character_cards, prize_cards
from sunset.knowledge.tabletop.shturm_company_cards import company_cards
from sunset.knowledge.tabletop.sitter import Sitter


@dataclass(frozen=True)
class Deck:
    title: str
    cards: list[Card]


def list_deck(user: User, key: str) -> Deck:
    roster, book = own_roster(user, key, Company)
    return Deck(roster.name, company_cards(roster.name, roster.record, book, _characters(user)))


def table_deck(sitter: Sitter) -> Deck:
    """A referee who plays no side gets both companies."""
    forces = [sitter.seen(Fight).forces[side] for side in sitter.sides]
    characters = _characters(sitter.user)
    decks = (company_cards(each.name, each.company, sitter.book, characters) for each in forces)
    return Deck(sitter.table.name, [card for deck in decks for card in deck])


def character_deck(user: User, key: str) -> Deck:
    character = own_character(user, key)
    return Deck(character.name, [*character_cards(character), *prize_cards(character)])


def _characters(user: User) -> dict[str, CharacterView]:
    return {each.key: each for each in own_characters(user)}

"""A player's own word on what his hero does in one round, which overrides the plan's.

It is given ahead of the round. A battle that stopped to ask would tell the enemy of the hero.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.battle.choices import Question, Stakes
from rulebook.battle.field import Field
from rulebook.battle.foraying import stake_now
from rulebook.battle.heroes import Foray
from rulebook.plans import Venture


@dataclass(frozen=True)
class Word:
    round: int
    venture: Venture
    by_hand: bool
    """The battle waits for the player to fight the foray."""


def heroes_of(field: Field, domain: int | None) -> dict[int, tuple[int, int]]:
    """Those of a domain who are not lost, as (side, officer) by their serials."""
    return {
        wing.officers[number].serial: (wing.index, number)
        for wing in field.wings
        for number in wing.heroes
        if field.owner(wing, wing.host.captains[number].home) == domain and not wing.is_lost(number)
    }


def words_for(words: Sequence[Word], round: int) -> dict[int, Word]:
    """By the hero's serial."""
    return {word.venture.officer: word for word in words if word.round == round}


def overruled(field: Field, question: Question, planned: Stakes, words: Sequence[Word]) -> Stakes:
    said, officers = words_for(words, field.round), field.wings[question.side].officers
    return Stakes(
        tuple(
            stake_now(field, word.venture) if (word := said.get(officers[n].serial)) else halves
            for n, halves in zip(question.options, planned.halves, strict=True)
        )
    )


def in_hand(foray: Foray, words: Sequence[Word], round: int) -> list[int]:
    """The bands that people play from the start. Soldiers begin under the tactic."""
    wanted = {serial for serial, word in words_for(words, round).items() if word.by_hand}
    return [n for n, band in enumerate(foray.setup.bands) if band.officer in wanted]

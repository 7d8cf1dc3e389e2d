"""A domain's heroes in a battle, and what they will stake in the coming round."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from battles.staking import Word, heroes_of, words_for
from rulebook.battle.foraying import highest_stake
from rulebook.battle.tactics import planned_venture
from rulebook.plans import Venture
from sunset.knowledge.fighting.eyes import Eyes
from sunset.knowledge.fighting.fields import officer_key


@dataclass(frozen=True)
class Staker:
    key: str
    name: str
    hp: int
    most_hp: int
    uses: tuple[tuple[str, int], ...]
    """What is left of each splash and way of healing."""
    venture: Venture
    by_hand: bool
    planned: bool
    """His player has given no word, so this is the plan's."""


@dataclass(frozen=True)
class Staking:
    round: int
    heroes: tuple[Staker, ...]
    stakes: tuple[tuple[int, Fraction], ...]
    """Each above nothing, in halves and in BR."""
    has_shooting: bool


def staking(eyes: Eyes, draft: Sequence[Word] = ()) -> Staking | None:
    """None if he has no hero who could foray. `draft` was refused, and is shown as it was sent."""
    fight, side, domain = eyes.fight, eyes.side, eyes.viewer.domain
    if side is None or domain is None or not fight.under_way or fight.row.held:
        return None
    field, progress = fight.machine.field, fight.progress
    wing, coming = field.wings[side], field.round + 1
    if progress.over or progress.foray or (coming == 1 and wing.host.surprised):
        return None
    said, heroes = words_for([*progress.words, *draft], coming), []
    for serial, (_side, number) in heroes_of(field, domain.serial).items():
        starts = coming == 1 and wing.host.troops[wing.host.captains[number].home].on_field
        if starts or wing.is_present(number):
            hero, word = wing.heroes[number], said.get(serial)
            charges = (*hero.sheet.splashes, *hero.sheet.cures)
            heroes.append(
                Staker(
                    key=officer_key(eyes, side, number),
                    name=eyes.officer_name(side, number),
                    hp=hero.hp,
                    most_hp=hero.sheet.hp,
                    uses=tuple((charge.name, charge.uses) for charge in charges),
                    venture=word.venture
                    if word
                    else planned_venture(field, wing, fight.plan_of(side), number),
                    by_hand=word.by_hand if word else True,
                    planned=word is None,
                )
            )
    stakes = tuple((n, Fraction(n, 2)) for n in range(1, highest_stake(fight.rules) + 1))
    shooting = any(step.name == "shooting" for step in field.ground.steps)
    return Staking(coming, tuple(heroes), stakes, shooting) if heroes else None

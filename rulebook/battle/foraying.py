"""A foray before a zone's shooting or melee: the stakes, the fight, and what it costs."""

from collections.abc import Generator, Sequence
from typing import Any

from rulebook.battle.choices import Ask, Question
from rulebook.battle.field import Field, Wing
from rulebook.battle.foes import muster
from rulebook.battle.heroes import Foray
from rulebook.battle.log import Forayed, Share
from rulebook.battle.setup import POINTS
from rulebook.forays.arena import Arena
from rulebook.plans import Venture
from rulebook.tables import Rules

Blow = tuple[Wing, int, int]
"""Who is hit, the zone faced, and the hits."""


def highest_stake(rules: Rules) -> int:
    """In halves of a BR."""
    return int(rules.forays.stakes.most * 2)


def stake_now(field: Field, venture: Venture) -> int:
    """One who meant to go before a shooting that never came goes before the melee."""
    due = venture.shooting or field.step.name != "shooting"
    return venture.stake if due else 0


def foray(
    field: Field, zone: int, faced: int
) -> Generator[Sequence[Question], Sequence[Any], list[Blow]]:
    """`zone` is the attacker's. It returns the hits that are to land before the step's throws."""
    zones = (faced, zone) if field.attacker else (zone, faced)
    if field.step.engines:
        return []
    asked = [
        Question(Ask.STAKE, wing.index, highest_stake(field.rules), zones[wing.index], able)
        for wing in field.wings
        if (able := _able(field, wing, zones))
    ]
    stakes: list[dict[int, int]] = [{}, {}]
    for question, answer in zip(asked, (yield asked) if asked else (), strict=True):
        pairs = zip(question.options, answer.halves, strict=True)
        stakes[question.side] = {officer: halves for officer, halves in pairs if halves}
    if not any(stakes):
        return []
    setup, worth = muster(field, zones, stakes)
    field.foray = fought = Foray(setup, field.key, field.step.name, zones, stakes)
    [exploits] = yield [Question(Ask.FORAY, 0 if stakes[0] else 1)]
    fray = fought.after(exploits.steps)
    arena = fray.arena
    field.foray, field.forays = None, field.forays + 1
    field.toil += 8 * len(fray.steps) + len(arena.log) + len(arena.men)
    first, second = (_settle(field, wing, fought, arena, worth) for wing in field.wings)
    if field.logged:
        field.log.append(
            Forayed(field.round, fought.step, (first, second), setup, tuple(arena.log))
        )
    shares = zip(field.wings, (first, second), strict=True)
    return [(wing, share.zone, share.hits) for wing, share in shares if share.hits]


def _able(field: Field, wing: Wing, zones: Sequence[int]) -> tuple[int, ...]:
    """There must be soldiers to face, which a hero in line is not."""
    zone, faced = zones[wing.index], field.wings[1 - wing.index].zones[zones[1 - wing.index]]
    if (field.round == 1 and wing.host.surprised) or not any(unit.troop.men for unit in faced):
        return ()
    return tuple(
        number
        for number, hero in wing.heroes.items()
        if hero.forayed_in != field.round and wing.mounts[number] in wing.zones[zone]
    )


def _settle(field: Field, wing: Wing, fought: Foray, arena: Arena, worth: Sequence[int]) -> Share:
    """Soldiers who are out, have fled or have broken are lost. A hero counts for no BR."""
    stakes = fought.stakes[wing.index]
    bands = [n for n, band in enumerate(fought.setup.bands) if band.side == wing.index]
    for number, band in zip(stakes, bands, strict=False):
        hero = wing.heroes[number]
        hero.come_back(arena.bands[band][0])
        hero.forayed_in = field.round
        if not hero.hp:
            wing.fell(number)
    lost = 0
    for band in bands:
        men = arena.bands[band]
        standing = 0 if band in arena.broken else sum(man.fighting for man in men)
        lost += worth[band] * (len(men) - standing) // len(men)
    hits, wing.owed = divmod(wing.owed + lost, POINTS)
    return Share(
        zone=fought.zones[wing.index],
        stakes=tuple(stakes.items()),
        sent=sum(worth[band] for band in bands),
        lost=lost,
        hits=hits,
        carried=wing.owed,
        fallen=tuple(number for number in stakes if not wing.heroes[number].hp),
    )

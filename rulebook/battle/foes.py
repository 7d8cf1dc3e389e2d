"""What a foray starts from: its ground, its heroes, and the soldiers whom the stake calls out."""

from collections.abc import Sequence
from typing import NamedTuple

from rulebook.battle.field import Field, Wing
from rulebook.battle.grounds import DEFENDER
from rulebook.battle.setup import POINTS
from rulebook.forays.ground import FRONT, Feature, Ground, rear
from rulebook.forays.setup import MOST_MEN, Band, Setup
from rulebook.forays.sheets import Reach
from rulebook.forays.soldiers import soldiers

HALF = POINTS // 2
MOST_SOLDIERS = min(400, MOST_MEN)
"""On a side. At the large scales a stake would call out thousands."""


class Levy(NamedTuple):
    """Soldiers of one type and one domain, and the points of BR that they stand for."""

    troop: str
    domain: int
    men: int
    points: int


def call_out(field: Field, wing: Wing, zone: int, points: int) -> list[Levy]:
    """That much of a zone, or all of it: those who fight in this step first, then as they stand.

    Part of a unit is its share of the men, rounded down, and still stands for its whole part of
    the stake. A stake too small for anybody brings one man.
    """
    shooting = field.step.name == "shooting"
    units = [unit for unit in wing.zones[zone] if unit.troop.men]
    if not units:
        return []
    units.sort(key=lambda unit: (unit.troop.missile is not shooting, unit.index))
    found: dict[tuple[str, int], tuple[int, int]] = {}
    left, room = points, MOST_SOLDIERS
    for unit in units:
        troop, part = unit.troop, min(left, unit.points)
        kind, men = (troop.type, field.owner(wing, unit.index)), troop.men * part // unit.points
        if men > room:
            men, part = room, part * room // men
        if men and (kind in found or len(found) < field.rules.forays.stakes.groups):
            had, worth = found.get(kind, (0, 0))
            found[kind] = had + men, worth + part
            left, room = left - part, room - men
    first = units[0]
    lone = Levy(first.troop.type, field.owner(wing, first.index), 1, min(points, first.points))
    return [Levy(*kind, *size) for kind, size in found.items()] or [lone]


def muster(
    field: Field, zones: Sequence[int], stakes: Sequence[dict[int, int]]
) -> tuple[Setup, list[int]]:
    """The foray, and the points that each of its bands stands for. A side's soldiers come out
    whenever the other side has staked: as its foes, or as the support of their own heroes."""
    ground, table = _ground(field), field.rules.forays
    bands = [_hero(field, wing, n) for wing in field.wings for n in stakes[wing.index]]
    worth = [0] * len(bands)
    points = HALF * max(sum(staked.values()) for staked in stakes)
    for wing in field.wings:
        if stakes[1 - wing.index]:
            for levy in call_out(field, wing, zones[wing.index], points):
                bands.append(
                    soldiers(wing.index, levy.troop, levy.men, levy.domain, ground, field.rules)
                )
                worth.append(levy.points)
    # Not named by its zone, whose number would tell of a dungeon's unknown entrances.
    return Setup(tuple(bands), table, table.rounds, ground, f"foray-{field.forays + 1}"), worth


def _ground(field: Field) -> Ground:
    if field.setup.walls:
        return Ground(features=(Feature(rear(DEFENDER), height=True),))
    return Ground(corridor=field.ground.enclosed)


def _hero(field: Field, wing: Wing, number: int) -> Band:
    """He starts in a rear if he has nothing for melee, or has something to loose in a shooting."""
    captain, hero = wing.host.captains[number], wing.heroes[number]
    sheet, officer = hero.sheet, captain.officer
    melee = [weapon.reach is Reach.MELEE for weapon in sheet.weapons]
    shoots = not all(melee) or any(splash.uses for splash in sheet.splashes)
    behind = not any(melee) or (shoots and field.step.name == "shooting")
    return Band(
        side=wing.index,
        name=officer.name,
        sheet=sheet,
        start=rear(wing.index) if behind else FRONT,
        wounds=sheet.hp - hero.hp,
        domain=field.owner(wing, captain.home),
        officer=officer.serial,
    )

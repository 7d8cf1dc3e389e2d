"""A played turn, as far as the viewer took part in it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from battles.store import battle_key
from campaign.log import read_events
from campaign.models import Turn
from rulebook import events
from rulebook.days import is_saturday
from rulebook.hexes import Hex
from rulebook.terms import BattleType, MarchPace, Stance
from sunset.knowledge.armies import Step
from sunset.knowledge.inbox import Link, link_for
from sunset.knowledge.loyalty import LoyaltyRollView, rolls_in
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import happenings, terms

News = events.ArmyEvent | events.Encountered | events.Tidings


@dataclass(frozen=True)
class TurnHead:
    number: int
    days: str
    last_day: int
    saturday: bool
    previous: int | None
    next: int | None


@dataclass(frozen=True)
class DayMarch:
    day: str
    hexes: tuple[str, ...]
    forced: bool


@dataclass(frozen=True)
class Track:
    """One army's turn: where it began, how it marched and how it stood at the end."""

    name: str
    domain: Banner
    start: Hex
    start_hex: str
    steps: tuple[Step, ...]
    days: tuple[DayMarch, ...]
    at: Hex
    hex: str
    stance: Stance
    men: int
    in_battle: bool


@dataclass(frozen=True)
class Happening:
    day: str
    domain: Banner
    text: str
    battle: str | None
    link: Link | None = None
    rolls: tuple[LoyaltyRollView, ...] = ()


@dataclass(frozen=True)
class TurnView:
    head: TurnHead
    tracks: tuple[Track, ...]
    happenings: tuple[Happening, ...]


def turn_view(viewer: Viewer, number: int) -> TurnView:
    turn = viewer.turn(number)
    rows = turn.event_set.exclude(audience=None)
    told = read_events(rows.filter(audience=viewer.domain.serial) if viewer.domain else rows)
    return turn_view_of(viewer, turn, told)


def turn_view_of(viewer: Viewer, turn: Turn, told: Sequence[events.Event]) -> TurnView:
    """`told` holds only what the viewer may know."""
    viewer = viewer.at(turn)
    marches = defaultdict(list)
    for event in told:
        if isinstance(event, events.Marched):
            marches[event.army.serial].append(event)
    news = [event for event in told if isinstance(event, News)]
    return TurnView(
        head=head_of(viewer, turn),
        tracks=tuple(
            _track(viewer, event.domain, position, marches[position.army.serial])
            for event in told
            if isinstance(event, events.Mustered)
            for position in event.positions
        ),
        happenings=tuple(_happening(viewer, event) for event in sorted(news, key=_day_and_army)),
    )


def _day_and_army(event: News) -> tuple[int, float]:
    """Not as they happened: which army was met first would tell the enemy's initiative."""
    if isinstance(event, events.Tidings):
        return event.day, math.inf
    army = event.army if isinstance(event, events.ArmyEvent) else event.armies[0]
    return event.day, army.serial


def head_of(viewer: Viewer, turn: Turn) -> TurnHead:
    days = viewer.day_name(turn.last_day)
    if turn.first_day != turn.last_day:
        days = f"{terms.weekday_name(turn.first_day)} – {days}"
    return TurnHead(
        number=turn.number,
        days=days,
        last_day=turn.last_day,
        saturday=is_saturday(turn.last_day),
        previous=turn.number - 1 if turn.first_day > 1 else None,
        next=turn.number + 1 if turn.number + 1 < viewer.campaign.turn else None,
    )


def _track(
    viewer: Viewer, domain: int, position: events.Position, marches: list[events.Marched]
) -> Track:
    name = viewer.land.name
    start = marches[0].start if marches else position.hex
    return Track(
        name=position.army.name,
        domain=viewer.banners[domain],
        start=start,
        start_hex=name(start),
        steps=tuple(
            Step(place, terms.weekday_mark(march.day) if count == len(march.path) else "")
            for march in marches
            for count, place in enumerate(march.path, start=1)
        ),
        days=tuple(
            DayMarch(
                terms.weekday_name(march.day),
                tuple(map(name, march.path)),
                march.pace is MarchPace.FORCED,
            )
            for march in marches
        ),
        at=position.hex,
        hex=name(position.hex),
        stance=position.stance,
        men=position.men,
        in_battle=position.in_battle,
    )


def _happening(viewer: Viewer, event: News) -> Happening:
    battle, link = None, None
    if isinstance(event, events.Tidings):
        text = happenings.tidings(event, viewer.setting)
        link = link_for(viewer, event.kind, event.particulars) if viewer.domain else None
    elif isinstance(event, events.ArmyEvent):
        text = happenings.army_event(event, viewer.land)
    else:
        text = happenings.encounter(event, viewer.banners[event.enemy].name, viewer.land)
        if event.type is not BattleType.NO_BATTLE:
            commanders = event.under or event.domain, event.enemy
            battle = battle_key(viewer.campaign, event.day, event.hex, *commanders)
    day = terms.weekday_name(event.day)
    rolls = rolls_in(viewer, event) if isinstance(event, events.Tidings) else ()
    return Happening(day, viewer.banners[event.domain], text, battle, link, rolls)

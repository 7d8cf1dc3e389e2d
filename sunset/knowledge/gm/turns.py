"""A played turn whole: every die, every lie and every meeting."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from battles.store import key_of
from campaign.log import read_events
from campaign.models import Turn
from rulebook import events
from rulebook.meetings import Meeting, Side
from rulebook.scouting import GM_MODIFIER, UNROLLED, Roll
from rulebook.terms import BattleType, Heading, Result
from sunset.knowledge.battles import SideView, side_view
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.inbox import Link, link_for
from sunset.knowledge.prisoners import QuestioningView, questioning
from sunset.knowledge.reports import ReportView, describe
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import happenings, terms


@dataclass(frozen=True)
class RollView:
    dice: tuple[int, ...]
    modifiers: tuple[tuple[str, int], ...]
    total: int
    result: Result


@dataclass(frozen=True)
class PartyView:
    domain: Banner
    armies: str
    hex: str
    men: int
    divisions: int
    heading: Heading


@dataclass(frozen=True)
class ScoutingView:
    day: str
    kind: str
    observer: PartyView
    target: PartyView
    roll: RollView
    told: ReportView | None
    false: bool
    questioning: QuestioningView | None


@dataclass(frozen=True)
class TrueSide:
    side: SideView
    roll: RollView
    why: str
    entered: bool


@dataclass(frozen=True)
class MeetingView:
    battle: str | None
    day: str
    hex: str
    terrain: str
    reinforcements: int
    type: BattleType
    scouted: bool
    """Not an assault, a sally or a descent, for which nobody rolls."""
    why: str
    sides: tuple[TrueSide, ...]


@dataclass(frozen=True)
class InitiativeView:
    army: str
    domain: Banner
    die: int
    strategy: int
    forced: int
    total: int
    tie_breaks: tuple[int, ...]


@dataclass(frozen=True)
class OrderNote:
    domain: Banner
    army: str
    text: str


@dataclass(frozen=True)
class AsideView:
    day: str
    text: str
    link: Link | None


@dataclass(frozen=True)
class WholeTurn:
    played_at: datetime
    notes: tuple[OrderNote, ...]
    asides: tuple[AsideView, ...]
    meetings: tuple[MeetingView, ...]
    scouting: tuple[ScoutingView, ...]
    initiative: tuple[tuple[str, tuple[InitiativeView, ...]], ...]


def whole_turn(viewer: Viewer, number: int) -> WholeTurn:
    turn = viewer.turn(number)
    happened = read_events(turn.event_set.exclude(code=events.Marched.code))
    return whole_turn_of(viewer, turn, happened)


def whole_turn_of(viewer: Viewer, turn: Turn, happened: Sequence[events.Event]) -> WholeTurn:
    require_true_view(viewer)
    viewer = viewer.at(turn)
    armies = {
        position.army.serial: (position.army.name, viewer.banners[event.domain])
        for event in happened
        if isinstance(event, events.Mustered)
        for position in event.positions
    }
    return WholeTurn(
        played_at=turn.played_at,
        notes=tuple(
            OrderNote(viewer.banners[event.domain], event.army.name, event.note)
            for event in happened
            if isinstance(event, events.Noted)
        ),
        asides=tuple(
            AsideView(
                terms.weekday_name(event.day),
                happenings.tidings(event, viewer.setting),
                link_for(viewer, event.kind, event.particulars),
            )
            for event in happened
            if isinstance(event, events.Aside)
        ),
        meetings=tuple(
            meeting_view(viewer, event.meeting)
            for event in happened
            if isinstance(event, events.Met)
        ),
        scouting=tuple(
            _scouting(viewer, event, turn.number)
            for event in happened
            if isinstance(event, events.Scouted)
        ),
        initiative=tuple(
            (
                terms.weekday_name(event.day),
                tuple(
                    InitiativeView(
                        *armies[r.army], r.die, r.strategy, r.forced, r.total, r.tie_breaks
                    )
                    for r in event.rolls
                ),
            )
            for event in happened
            if isinstance(event, events.InitiativeRolled)
        ),
    )


def meeting_view(viewer: Viewer, meeting: Meeting) -> MeetingView:
    """`viewer` looks at the meeting's turn: see `Viewer.at`."""
    require_true_view(viewer)
    terrain = viewer.land.terrain_at(meeting.hex)
    scouted = not meeting.enclosed and any(side.roll != UNROLLED for side in meeting.sides)
    return MeetingView(
        battle=key_of(viewer.campaign, meeting) if meeting.is_battle else None,
        day=viewer.day_name(meeting.day),
        hex=viewer.land.name(meeting.hex),
        terrain=terrain,
        reinforcements=viewer.rules.terrain[terrain].reinforcements,
        type=meeting.type,
        scouted=scouted,
        why=_why_this_type(viewer, meeting) if scouted else _ordered(viewer, meeting),
        sides=tuple(
            TrueSide(
                side_view(viewer, side), _roll(side.roll), _why_aware(viewer, side), side.entered
            )
            for side in meeting.sides
        ),
    )


def _ordered(viewer: Viewer, meeting: Meeting) -> str:
    name = viewer.banners[meeting.sides[0].domain].name
    return _("The attack was made by “%(domain)s”, and nobody scouted for it.") % {"domain": name}


def _why_this_type(viewer: Viewer, meeting: Meeting) -> str:
    first, second = sorted(meeting.sides, key=lambda side: not side.aware)
    if second.aware:
        text = _("Both sides were aware. Stances: %(first)s against %(second)s.")
    elif first.aware:
        text = _("Only “%(domain)s” was aware. Stances: %(first)s against %(second)s.")
    else:
        text = _("Neither side was aware. Stances: %(first)s against %(second)s.")
    return text % {
        "domain": viewer.banners[first.domain].name,
        "first": terms.term(first.stance, "stance"),
        "second": terms.term(second.stance, "stance"),
    }


def _why_aware(viewer: Viewer, side: Side) -> str:
    if side.roll.result.sees:
        return _("Aware: its roll was marginal or better.")
    if side.warned_on is not None:
        text = _("Aware: its roll failed, but a report placed this enemy in the region (%(day)s).")
        return text % {"day": viewer.day_name(side.warned_on)}
    return _("Unaware: its roll failed, and no recent report placed this enemy in the region.")


def _roll(roll: Roll) -> RollView:
    # In the order of the rules, since the database does not keep a JSON object's.
    names = [name for name in terms.TERMS["modifier"] if name in roll.modifiers]
    modifiers = tuple((terms.term(name, "modifier"), roll.modifiers[name]) for name in names)
    given = sorted(item for item in roll.modifiers.items() if item[0].startswith(GM_MODIFIER))
    modifiers += tuple((name.removeprefix(GM_MODIFIER), value) for name, value in given)
    return RollView(roll.dice, modifiers, roll.total, roll.result)


def _scouting(viewer: Viewer, event: events.Scouted, turn: int) -> ScoutingView:
    def party(force: events.Party) -> PartyView:
        return PartyView(
            domain=viewer.banners[force.domain],
            armies=", ".join(army.name for army in force.armies),
            hex=viewer.land.name(force.hex),
            men=force.men,
            divisions=force.divisions,
            heading=force.heading,
        )

    told = describe(viewer, event.sighting, event.day, turn, "") if event.sighting else None
    return ScoutingView(
        day=terms.weekday_name(event.day),
        kind=event.kind,
        observer=party(event.observer),
        target=party(event.target),
        roll=_roll(event.roll),
        told=told,
        false=told is not None and not event.roll.result.sees,
        questioning=questioning(viewer, event.sighting, event.questioning)
        if event.sighting
        else None,
    )

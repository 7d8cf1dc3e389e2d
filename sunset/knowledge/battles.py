"""Battles, as a side that fought in them knows them."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.http import Http404

from battles.models import Battle
from rulebook import codec
from rulebook.hexes import Hex
from rulebook.meetings import Meeting, Side
from rulebook.terms import BattleType, Stance
from rulebook.verdicts import BattleResult, SideResult
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import terms


@dataclass(frozen=True)
class BattleHead:
    key: str
    turn: int
    day: str
    at: Hex
    hex: str
    type: BattleType
    domains: tuple[Banner, ...]
    closed: bool
    winner: Banner | None


@dataclass(frozen=True)
class ContingentView:
    army: str
    men: int
    on_field: tuple[str, ...]
    off_field: tuple[str, ...]
    late: bool


@dataclass(frozen=True)
class SideView:
    domain: Banner
    stance: Stance
    aware: bool
    surprised: bool
    denied_zones: str
    contingents: tuple[ContingentView, ...]


@dataclass(frozen=True)
class LossView:
    army: str
    division: str
    type: str
    had: int
    lost: int


@dataclass(frozen=True)
class OutcomeView:
    """How it ended for one side. The enemy learns only the first three."""

    domain: Banner
    men_lost: int
    retreat: str | None
    losses: tuple[LossView, ...] = ()
    destroyed: tuple[str, ...] = ()
    mended: tuple[str, ...] = ()


@dataclass(frozen=True)
class BattleView:
    head: BattleHead
    own: SideView | None
    """None for the GM, who reads both sides in `knowledge.gm`."""
    outcomes: tuple[OutcomeView, ...]
    note: str


def open_battles(viewer: Viewer) -> list[BattleHead]:
    return _newest_first(_head(viewer, *battle, None) for battle in viewer.open_battles)


def battles(viewer: Viewer, turn: int | None = None) -> list[BattleHead]:
    """Those of one turn, or of all, newest first."""
    rows = viewer.battles if turn is None else viewer.battles.filter(turn__number=turn)
    return _newest_first(_head(viewer, *_read(row)) for row in rows.select_related("turn"))


def stored_battle(viewer: Viewer, key: str) -> Battle:
    row = viewer.battles.filter(key=key).select_related("turn").first()
    if row is None:
        raise Http404
    return row


def battle(viewer: Viewer, key: str) -> BattleView:
    row = stored_battle(viewer, key)
    _, turn, meeting, result = _read(row)
    ours = viewer.domain.serial if viewer.domain else None
    return BattleView(
        head=_head(viewer, key, turn, meeting, result),
        own=next((side_view(viewer, side) for side in meeting.sides if side.domain == ours), None),
        outcomes=tuple(
            _outcome(viewer, side, in_full=ours in (None, side.domain))
            for side in sorted(result.sides if result else (), key=lambda side: side.domain)
        ),
        note=row.note,
    )


def side_view(viewer: Viewer, side: Side) -> SideView:
    return SideView(
        domain=viewer.banners[side.domain],
        stance=side.stance,
        aware=side.aware,
        surprised=side.surprised,
        denied_zones=", ".join(terms.term(zone, "zone") for zone in side.denied_zones),
        contingents=tuple(
            ContingentView(
                army=part.army.name,
                men=part.men,
                on_field=tuple(division.name for division in part.on_field),
                off_field=tuple(division.name for division in part.off_field),
                late=part.late,
            )
            for part in side.contingents
        ),
    )


def _newest_first(heads: Iterable[BattleHead]) -> list[BattleHead]:
    # Not as stored: the order in which battles began depends on other armies' initiative.
    return sorted(heads, key=lambda head: (-head.turn, head.at, head.key))


def _read(row: Battle) -> tuple[str, int, Meeting, BattleResult | None]:
    result = codec.load(BattleResult, row.result) if row.result else None
    return row.key, row.turn.number, codec.load(Meeting, row.meeting), result


def _head(
    viewer: Viewer, key: str, turn: int, meeting: Meeting, result: BattleResult | None
) -> BattleHead:
    return BattleHead(
        key=key,
        turn=turn,
        day=viewer.day_name(meeting.day),
        at=meeting.hex,
        hex=viewer.land.name(meeting.hex),
        type=meeting.type,
        domains=tuple(viewer.banners[serial] for serial in sorted(s.domain for s in meeting.sides)),
        closed=result is not None,
        winner=viewer.banners[result.winner] if result and result.winner else None,
    )


def _outcome(viewer: Viewer, side: SideResult, in_full: bool) -> OutcomeView:
    domain, troops = viewer.banners[side.domain], viewer.rules.troops
    retreat = viewer.land.name(side.retreat) if side.retreat else None
    if not in_full:
        return OutcomeView(domain, side.men_lost, retreat)
    losses = tuple(
        LossView(
            loss.army.name,
            loss.division.name,
            terms.troop_name(troops[loss.type]),
            loss.had,
            loss.lost,
        )
        for loss in side.losses
    )
    destroyed = tuple(army.name for army in side.destroyed)
    mended = tuple(division.name for division in side.mended)
    return OutcomeView(domain, side.men_lost, retreat, losses, destroyed, mended)

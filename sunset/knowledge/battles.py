"""Battles, as a side that fought in them knows them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.core.paginator import Page
from django.db.models import QuerySet
from django.http import Http404

from battles.fight import UNDER_WAY, Fight
from battles.models import Battle
from rulebook import codec
from rulebook.armies import Named
from rulebook.hexes import Hex
from rulebook.meetings import Side
from rulebook.terms import BattleType, Stance
from rulebook.verdicts import BattleResult, SideResult
from sunset.knowledge.paging import page_of
from sunset.knowledge.viewer import OPEN_BATTLE, Banner, OpenBattle, Viewer
from sunset.words import terms
from sunset.words.happenings import NOTICES

PAGE = 20


@dataclass(frozen=True)
class BattleHead:
    key: str
    turn: int
    day: str
    at: Hex
    hex: str
    type: BattleType
    site: str
    """The name of the stronghold or the dungeon, if it is fought in one."""
    enclosed: bool
    domains: tuple[Banner, ...]
    """The two that command."""
    allies: tuple[Banner, ...]
    """The others on the viewer's side or, for the GM, on either."""
    stage: str
    held: bool
    calls: bool
    """It is waiting for the viewer."""
    ending: str
    winner: Banner | None
    miniatures: bool
    """It is at a table of the companion, or has its result from one."""

    @property
    def at_table(self) -> bool:
        return self.miniatures and self.stage in UNDER_WAY

    @property
    def closed(self) -> bool:
        return self.stage == Battle.Stage.PUBLISHED


@dataclass(frozen=True)
class NoticeView:
    at: datetime
    text: str
    note: str
    domain: Banner | None


@dataclass(frozen=True)
class ContingentView:
    army: str
    men: int
    on_field: tuple[str, ...]
    off_field: tuple[str, ...]
    late: bool
    ally: Banner | None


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
    notices: tuple[NoticeView, ...]
    commander: Banner | None
    """The ally who commands the viewer's side, if the viewer does not."""


def calls_on(viewer: Viewer, battle: OpenBattle) -> bool:
    """A domain is called to choose; the GM, to review or to choose for a domain of his own."""
    if viewer.domain:
        return viewer.domain.serial in battle.awaited
    return not viewer.played.issuperset(battle.awaited) or battle.stage == Battle.Stage.REVIEW


def open_battles(viewer: Viewer) -> list[BattleHead]:
    return _newest_first(_head(viewer, battle) for battle in viewer.open_battles)


def battles(viewer: Viewer, *turns: int) -> list[BattleHead]:
    """Those of these turns, newest first."""
    return _heads(viewer, viewer.battles.filter(turn__number__in=turns))


def published(viewer: Viewer, number: str | None) -> Page[BattleHead]:
    """One page, in the order of `_newest_first`."""
    rows = viewer.battles.filter(closed_turn__isnull=False)
    ranked = rows.order_by("-turn__number", "meeting__hex__0", "meeting__hex__1", "key")
    return page_of(ranked, PAGE, number, lambda shown: _heads(viewer, shown))


def published_before(viewer: Viewer, turn: int) -> list[BattleHead]:
    """Those published while this turn was the coming one, or by the turn itself as it began."""
    return _heads(viewer, viewer.battles.filter(closed_turn=turn))


def _heads(viewer: Viewer, rows: QuerySet[Battle]) -> list[BattleHead]:
    found = rows.values_list(*OPEN_BATTLE, "ending", "result__winner")
    return _newest_first(
        _head(viewer, codec.load(OpenBattle, row[:-2]), *row[-2:]) for row in found
    )


def stored_fight(viewer: Viewer, key: str) -> Fight:
    row = viewer.battles.filter(key=key).select_related("turn").first()
    if row is None:
        raise Http404
    return Fight(viewer.campaign, row)


def eyes_of(viewer: Viewer, fight: Fight) -> int | None:
    """The viewer's side of a battle. The GM has none, and sees both."""
    return fight.meeting.side_with(viewer.domain.serial) if viewer.domain else None


def commands(viewer: Viewer, side: Side) -> bool:
    """Whether the viewer may know what the side is asked and has chosen. Its allies only watch."""
    return viewer.domain is None or viewer.domain.serial == side.domain


def own_divisions(viewer: Viewer, side: Side, divisions: Iterable[Named]) -> tuple[str, ...]:
    """The names of those that are the viewer's. An ally's marching order is the ally's secret."""
    own = {
        division.serial
        for part in side.contingents
        if viewer.domain is None or viewer.domain.serial == side.owners[part.army.serial]
        for division in (*part.on_field, *part.off_field)
    }
    return tuple(division.name for division in divisions if division.serial in own)


def battle(viewer: Viewer, key: str) -> BattleView:
    fight = stored_fight(viewer, key)
    viewer = viewer.at(fight.row.turn)
    row, meeting, eyes = fight.row, fight.meeting, eyes_of(viewer, fight)
    result = codec.load(BattleResult, row.result) if row.result else None
    ours = None if eyes is None else meeting.sides[eyes]
    commander = viewer.banners[ours.domain] if ours and not commands(viewer, ours) else None
    addressed = (None,) if commander else (None, eyes)
    ended = zip(meeting.sides, result.sides, strict=True) if result else ()
    return BattleView(
        head=_head(viewer, _summary(fight), row.ending, result.winner if result else None),
        own=side_view(viewer, ours) if ours else None,
        outcomes=tuple(
            _outcome(viewer, side, outcome, in_full=ours is None or side is ours)
            for side, outcome in sorted(ended, key=lambda pair: pair[0].domain)
        ),
        notices=tuple(
            NoticeView(
                at=notice.at,
                text=str(NOTICES[notice.code]),
                note=notice.note,
                domain=None
                if notice.side is None
                else viewer.banners[meeting.sides[notice.side].domain],
            )
            for notice in fight.notices
            # An amendment, and its note, would tell of a result that is not yet published.
            if eyes is None or (notice.side in addressed and (result or notice.code != "amended"))
        ),
        commander=commander,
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
                ally=viewer.banners[part.domain] if part.domain else None,
            )
            for part in side.contingents
        ),
    )


def stage_of(viewer: Viewer, fight: Fight) -> str:
    return _stage(viewer, _summary(fight))


def _stage(viewer: Viewer, battle: OpenBattle) -> str:
    """A side is not told that the enemy is choosing how to pursue: it would know who has won."""
    asked = [battle.meeting.sides[side].domain for side in battle.waiting]
    pursuing = battle.over and asked and battle.table is None
    if pursuing and viewer.domain and viewer.domain.serial not in asked:
        return Battle.Stage.REVIEW.value
    return battle.stage


def _summary(fight: Fight) -> OpenBattle:
    row, progress = fight.row, fight.progress
    position = (row.stage, row.held, progress.waiting, progress.over, progress.called)
    return OpenBattle(row.key, row.turn.number, fight.meeting, *position, progress.table)


def _newest_first(heads: Iterable[BattleHead]) -> list[BattleHead]:
    """Not as stored: the order in which battles began depends on other armies' initiative."""
    return sorted(heads, key=lambda head: (-head.turn, head.at, head.key))


def _head(
    viewer: Viewer, battle: OpenBattle, ending: str = "", winner: int | None = None
) -> BattleHead:
    meeting, own = battle.meeting, viewer.domain
    known = [side for side in meeting.sides if own is None or own.serial in side.domains]
    return BattleHead(
        key=battle.key,
        turn=battle.turn,
        day=viewer.day_name(meeting.day),
        at=meeting.hex,
        hex=viewer.land.name(meeting.hex),
        type=meeting.type,
        site=site.name if (site := meeting.walls or meeting.depths) else "",
        enclosed=meeting.enclosed,
        domains=tuple(viewer.banners[serial] for serial in sorted(s.domain for s in meeting.sides)),
        allies=tuple(viewer.banners[serial] for side in known for serial in side.domains[1:]),
        stage=_stage(viewer, battle),
        held=battle.held,
        calls=not ending and calls_on(viewer, battle),
        ending=ending,
        winner=viewer.banners[winner] if winner else None,
        miniatures=battle.table is not None and ending in ("", Battle.Ending.FOUGHT),
    )


def _outcome(viewer: Viewer, met: Side, side: SideResult, in_full: bool) -> OutcomeView:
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
    mended = own_divisions(viewer, met, side.mended)
    return OutcomeView(domain, side.men_lost, retreat, losses, destroyed, mended)

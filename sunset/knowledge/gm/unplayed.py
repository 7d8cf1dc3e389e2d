"""Turns that are no part of the game: the coming one's dry run, and those that were abandoned."""

from dataclasses import dataclass
from datetime import datetime

from django.http import Http404

from campaign.models import Edit, Turn
from rulebook import codec, events
from rulebook.hexmap import HexMap
from rulebook.meetings import Meeting
from rulebook.terms import BattleType
from rulebook.verdicts import BattleResult
from sunset.knowledge import battles
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.gm.edits import EditView, edit_view
from sunset.knowledge.gm.turns import WholeTurn, whole_turn_of
from sunset.knowledge.turns import TurnView, turn_view_of
from sunset.knowledge.viewer import Banner, Viewer
from sunset.turns import approval, records, rows
from sunset.turns.rehearsal import rehearsal


@dataclass(frozen=True)
class DryRun:
    turn: TurnView
    whole: WholeTurn
    settled: list[battles.BattleHead]
    edition: str


@dataclass(frozen=True)
class RewindView:
    number: int
    to: int
    last_turn: int
    made_at: datetime
    actor: str
    reason: str

    @property
    def turns(self) -> range:
        return range(self.to, self.last_turn + 1)


@dataclass(frozen=True)
class LostResult:
    hex: str
    type: BattleType
    winner: Banner | None
    losses: tuple[tuple[Banner, int], ...]


@dataclass(frozen=True)
class AbandonedTurn:
    rewind: RewindView
    turn: TurnView
    whole: WholeTurn
    results: list[LostResult]
    """Of the battles that the turn wound up, and of those published after it."""
    edits: list[EditView]
    """Made after it."""


def dry_run(viewer: Viewer) -> DryRun:
    require_true_view(viewer)
    edition = approval.edition(viewer.campaign)
    with rehearsal(viewer.campaign.pk) as played:
        turn, happened = played.turn, played.outcome.events
        return DryRun(
            turn_view_of(viewer, turn, happened),
            whole_turn_of(viewer, turn, happened),
            battles.published_before(viewer, turn.number),
            edition,
        )


def rewinds(viewer: Viewer) -> list[RewindView]:
    """Newest first."""
    require_true_view(viewer)
    columns = ("number", "to", "last_turn", "made_at", "actor", "reason")
    return [RewindView(*row) for row in viewer.campaign.rewinds.reverse().values_list(*columns)]


def abandoned_turn(viewer: Viewer, rewind: int, number: int) -> AbandonedTurn:
    """Given the number 0, the first that the rewind abandoned."""
    head = next((each for each in rewinds(viewer) if each.number == rewind), None)
    if head is None or (number := number or head.to) not in head.turns:
        raise Http404
    lost = viewer.campaign.rewinds.get(number=rewind).abandoned
    [row] = (row for row in lost["turns"] if row["number"] == number)
    turn = Turn(campaign=viewer.campaign, **rows.checked(records.TURNS, row))
    then = viewer.at(turn)
    [land] = (each["land"] for each in lost["maps"] if each["version"] == turn.map_version)
    then.land = codec.load(HexMap, land)
    happened = [
        codec.load(events.BY_CODE[event["code"]], event["particulars"])
        for event in lost["events"]
        if event["turn"] == number
    ]
    closed = range(number + (number > head.to), number + 2)
    fought = [b for b in (*lost["reopened"], *lost["battles"]) if b["closed_turn"] in closed]
    return AbandonedTurn(
        head,
        turn_view_of(then, turn, happened),
        whole_turn_of(then, turn, happened),
        [_result(then, battle) for battle in fought],
        [
            edit_view(then, Edit(**rows.checked(records.EDITS, edit)))
            for edit in reversed(lost["edits"])
            if edit["turn"] == number + 1
        ],
    )


def _result(viewer: Viewer, battle: rows.Row) -> LostResult:
    meeting, result = (
        codec.load(Meeting, battle["meeting"]),
        codec.load(BattleResult, battle["result"]),
    )
    return LostResult(
        viewer.land.name(meeting.hex),
        meeting.type,
        None if result.winner is None else viewer.banners[result.winner],
        tuple((viewer.banners[side.domain], side.men_lost) for side in result.sides),
    )

"""The fights on their own that the viewer has a part in. The GM has all."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from django.core.paginator import Page
from django.db.models import Q, QuerySet
from django.http import Http404

from battles.affrays import bout_of, raid_of
from battles.models import Affray
from rulebook import codec
from rulebook.forays.bout import Bout
from rulebook.forays.log import AnyEntry, Ended
from rulebook.forays.setup import Setup
from rulebook.refusal import Refusal
from sunset.knowledge.paging import page_of
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words.refusals import explain
from sunset.words.topics.affrays import earned, parties, verdict

PAGE = 20


@dataclass(frozen=True)
class Fights:
    any: bool
    calls: tuple[str, ...]
    """The keys of those in which it is the viewer's turn."""


@dataclass(frozen=True)
class RaidView:
    raider: Banner
    target: Banner
    stake: Fraction
    earned: str
    """For the raider, once it is over. It never says whether the bonus has been used, since that
    would tell of an army in range."""


@dataclass(frozen=True)
class AffrayView:
    key: str
    name: str
    turn: int
    sides: tuple[str, ...]
    calls: bool
    verdict: str
    """Empty while it is fought."""
    raid: RaidView | None


def fights_of(viewer: Viewer) -> Fights:
    rows = _rows(viewer) if viewer.domain else _rows(viewer).exclude(awaited=None)
    found = list(rows.order_by("number").values_list("key", "awaited"))
    return Fights(bool(found), tuple(key for key, awaited in found if _calls(viewer, awaited)))


def affray_list(viewer: Viewer, page: str | None) -> Page[AffrayView]:
    """Those under way first, and then the newest."""

    def read(rows: Iterable[Affray]) -> list[AffrayView]:
        return [_view(viewer, row) for row in rows]

    rows = _rows(viewer).alias(over=Q(awaited=None)).order_by("over", "-number").defer("play")
    return page_of(rows, PAGE, page, read)


def affray(viewer: Viewer, key: str) -> tuple[AffrayView, Bout, list[AnyEntry]]:
    """With its stored log, if it is over. The last two hold both sides' secrets, and are for
    `knowledge.bouts` to read."""
    row = _rows(viewer).filter(key=key).first()
    if row is None:
        raise Http404
    return _view(viewer, row), bout_of(row), codec.load(list[AnyEntry], row.log)


def replays(bout: Bout, log: list[AnyEntry]) -> bool:
    """Whether its steps still give its stored log. A later engine may fight them otherwise."""
    try:
        return bout.fray.arena.log == log
    except Refusal:
        return False


def why_paused(viewer: Viewer) -> str:
    campaign = viewer.campaign
    if viewer.domain and campaign.ended:
        return explain(Refusal("campaign-ended"))
    if viewer.domain and campaign.awaiting_since:
        return explain(Refusal("turn-awaits-approval", turn=campaign.turn))
    return ""


def _rows(viewer: Viewer) -> QuerySet[Affray]:
    rows = Affray.objects.filter(campaign=viewer.campaign)
    return rows.filter(domains=viewer.domain) if viewer.domain else rows


def _calls(viewer: Viewer, awaited: int | None) -> bool:
    if awaited is None or viewer.campaign.ended:
        return False
    if viewer.domain:
        return viewer.domain.serial == awaited
    return awaited not in viewer.standing or awaited not in viewer.played


def _view(viewer: Viewer, row: Affray) -> AffrayView:
    bands, words = codec.load(Setup, row.setup).bands, viewer.setting
    sides = [sorted({band.domain or 0 for band in bands if band.side == side}) for side in (0, 1)]
    said = ""
    if row.log:
        winner = codec.load(Ended, row.log[-1]).winner
        said = verdict([] if winner is None else sides[winner], words)
    named = tuple(parties(side, words) for side in sides)
    calls = _calls(viewer, row.awaited)
    return AffrayView(row.key, row.name, row.turn, named, calls, said, _raid(viewer, row))


def _raid(viewer: Viewer, row: Affray) -> RaidView | None:
    if (raid := raid_of(row)) is None:
        return None
    raider, target = viewer.banners[raid.raider], viewer.banners[raid.target]
    told = row.awaited is None and (viewer.domain is None or viewer.domain.serial == raid.raider)
    return RaidView(raider, target, raid.stake, earned(row.bonus, target.name) if told else "")

"""The campaign's story, as much of it as the reader may know, newest first.

It is worded when read and searched as worded, so a search can match nothing that is not shown.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby, islice

from rulebook.names import fold
from sunset.knowledge import opened
from sunset.knowledge.chronicle.between import Between
from sunset.knowledge.chronicle.entries import Entry, Kind
from sunset.knowledge.chronicle.played import Played
from sunset.knowledge.turns import head_of
from sunset.knowledge.viewer import Banner, Viewer

PAGE = 50
FIRST_BATCH = 5


@dataclass(frozen=True)
class Query:
    words: str = ""
    kind: Kind | None = None
    domain: Banner | None = None
    turn: int | None = None
    """The latest turn to show."""


@dataclass(frozen=True)
class Chapter:
    """A turn, and what followed it until the next. Turn 0 is what came before the first."""

    turn: int
    days: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Chronicle:
    chapters: tuple[Chapter, ...]
    older: bool
    whole: bool
    """It tells of every domain."""


def kinds_for(viewer: Viewer) -> list[Kind]:
    truth = opened.widest(viewer)
    if truth.watching:
        return [Kind.ANNOUNCEMENTS, Kind.CHANGES]
    return [kind for kind in Kind if kind is not Kind.ORDERS or truth.domain is None]


def read(viewer: Viewer, query: Query, page: int) -> Chronicle:
    turns = {turn.number: turn for turn in viewer.campaign.turns.order_by("number")}
    truth, kinds = opened.widest(viewer), {query.kind} if query.kind else set(Kind)
    between, played = Between(viewer, truth, turns, kinds), Played(viewer, truth, turns, kinds)
    numbers = [n for n in (*reversed(turns), 0) if query.turn is None or n <= query.turn]
    wanted = set(fold(query.words).split())
    matching = (
        (number, entry)
        for batch in _batches(numbers)
        for later, (number, entries) in zip(between.after(batch), played.of(batch), strict=True)
        for entry in chain(later, entries)
        if entry.matches(wanted, query.domain)
    )
    found = list(islice(matching, (page - 1) * PAGE, page * PAGE + 1))
    chapters = (
        Chapter(n, head_of(viewer, turns[n]).days if n else "", tuple(entry for _n, entry in group))
        for n, group in groupby(found[:PAGE], key=lambda pair: pair[0])
    )
    return Chronicle(tuple(chapters), len(found) > PAGE, truth.domain is None)


def _batches(numbers: list[int]) -> Iterator[list[int]]:
    """Ever larger, so that the first page reads little and a whole search makes few queries."""
    size = FIRST_BATCH
    while numbers:
        yield numbers[:size]
        numbers, size = numbers[size:], size * 4

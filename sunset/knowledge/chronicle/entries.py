"""What a chronicle is made of."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Set
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from rulebook.names import fold
from sunset.knowledge.inbox import Link
from sunset.knowledge.viewer import Banner, Viewer

Rows = dict[Any, list[Any]]


class Kind(StrEnum):
    ARMIES = "armies"
    REPORTS = "reports"
    BATTLES = "battles"
    LETTERS = "letters"
    ANNOUNCEMENTS = "announcements"
    NEWS = "news"
    ORDERS = "orders"
    CHANGES = "changes"


@dataclass(frozen=True)
class Entry:
    kind: Kind
    when: str
    text: str
    domains: tuple[Banner, ...] = ()
    """Shown beside it."""
    named: tuple[Banner | None, ...] = ()
    """Others whom its words name."""
    details: tuple[str, ...] = ()
    written: str = ""
    """What somebody typed."""
    mark: str = ""
    link: Link | None = None

    def matches(self, folded_words: Set[str], domain: Banner | None) -> bool:
        if domain and domain not in (*self.domains, *self.named):
            return False
        if not folded_words:
            return True
        names = (banner.name for banner in self.domains)
        shown = fold(
            " ".join((self.when, self.text, *names, *self.details, self.written, self.mark))
        )
        return all(word in shown for word in folded_words)


def link(reader: Viewer, label: str, route: str, *args: object, anchor: str = "") -> Link:
    return Link(route, (reader.slug, reader.side, *args), label, anchor)


def grouped(pairs: Iterable[tuple[Hashable, Any]]) -> Rows:
    groups = defaultdict(list)
    for key, row in pairs:
        groups[key].append(row)
    return groups

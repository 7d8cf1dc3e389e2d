"""A GM's open values, by group."""

from dataclasses import dataclass

from accounts.models import User
from rulebook.tabletop.book import Book, OpenValue, open_values
from rulebook.tabletop.log import Basis, Source
from sunset.words import tabletop as words
from tabletop.books import book_of


@dataclass(frozen=True)
class ValueView:
    key: str
    label: str
    allowed: OpenValue
    ours: str
    """Our default, in words."""
    entered: str
    """As it is stored, or blank."""
    text: str
    """The one that counts, in words."""
    source: Source


@dataclass(frozen=True)
class GroupView:
    key: str
    title: str
    values: tuple[ValueView, ...]

    @property
    def entered(self) -> int:
        return sum(value.source is Source.ENTERED for value in self.values)


def own_groups(user: User, game: str) -> list[GroupView]:
    return groups(book_of(user.pk, game))


def groups(book: Book) -> list[GroupView]:
    found: dict[str, list[ValueView]] = {}
    for key, allowed in open_values(book.game).items():
        basis = book.basis(key.partition(".")[2])
        view = ValueView(
            key=key,
            label=words.word("open-value", key),
            allowed=allowed,
            ours=words.value_text(Basis(key, allowed.default, Source.OURS)),
            entered=basis.value if basis.source is Source.ENTERED else "",
            text=words.value_text(basis),
            source=basis.source,
        )
        found.setdefault(key.rpartition(".")[0], []).append(view)
    return [GroupView(key, words.word("open-value", key), tuple(its)) for key, its in found.items()]

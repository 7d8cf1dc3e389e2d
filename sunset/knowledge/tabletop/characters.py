"""A person's own characters. Others learn of one only what he brings to their table."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, QuerySet, Sum
from django.http import Http404

from accounts.models import User
from rulebook.names import fold
from rulebook.tabletop.shturm.honours import Honour, Outcome, in_force
from rulebook.tabletop.shturm.lists import Bonus, Rank
from rulebook.tabletop.shturm.veterans import Veteran
from tabletop import honours
from tabletop.models import Character, Seat


@dataclass(frozen=True)
class AwardView:
    honour: Honour
    table: str
    at: datetime


@dataclass(frozen=True)
class GameView:
    table: str
    key: str
    """Empty once the table is deleted, or he has left it."""
    at: datetime
    side: int
    spent: int
    outcome: Outcome


@dataclass(frozen=True)
class CharacterView:
    key: str
    name: str
    rank: Rank
    retired: bool
    awards: tuple[AwardView, ...]
    """The earliest first, prize points among them."""
    games: int
    spent: int

    @property
    def honours(self) -> list[Honour]:
        return [award.honour for award in self.awards]

    @property
    def bonuses(self) -> list[Bonus]:
        """Those that he would bring to a game."""
        return [each.bonus for each in in_force(self.rank, self.honours) if each.bonus]

    @property
    def earned(self) -> int:
        return sum(honour.points for honour in self.honours)

    @property
    def points(self) -> int:
        """The prize points that he may still spend."""
        return max(self.earned - self.spent, 0)

    @property
    def owed(self) -> int:
        """Those that he spent before their award was undone."""
        return max(self.spent - self.earned, 0)


def own_characters(user: User) -> list[CharacterView]:
    """Those in service first, and then by rank and name."""
    found = _views(Character.objects.filter(owner=user))
    return sorted(found, key=lambda one: (one.retired, -list(Rank).index(one.rank), fold(one.name)))


def own_character(user: User, key: str) -> CharacterView:
    if found := _views(Character.objects.filter(owner=user, key=key)):
        return found[0]
    raise Http404


def own_veterans(user: User, refunds: Mapping[str, int] | None = None) -> dict[str, Veteran]:
    """By key, for the rules. `refunds` are prize points that count as not spent."""
    found = {}
    for each in own_characters(user):
        points = max(each.earned - each.spent + (refunds or {}).get(each.key, 0), 0)
        awards = tuple(each.honours)
        found[each.key] = Veteran(each.name, each.rank, user.username, awards, points, each.retired)
    return found


def own_games(user: User, key: str) -> list[GameView]:
    """Those of one character, the latest first."""
    seated = set(Seat.objects.filter(user=user).values_list("table", flat=True))
    rows = honours.appearances().filter(character__owner=user, character__key=key).reverse()
    rows = rows.select_related("character", "step__table").defer("step__before", "step__action")
    games = []
    for row in rows:
        table = row.step.table if row.step and row.step.table_id in seated else None
        name, address = (table.name, table.key) if table else (row.table_name, "")
        games.append(GameView(name, address, row.at, row.side, row.spent, honours.outcome_of(row)))
    return games


def _views(rows: QuerySet[Character]) -> list[CharacterView]:
    awards = defaultdict(list)
    for award in honours.awards().filter(character__in=rows):
        view = AwardView(honours.honour_of(award), award.table_name, award.at)
        awards[award.character_id].append(view)
    played = honours.appearances().filter(character__in=rows).order_by().values_list("character")
    totals = {pk: (games, spent) for pk, games, spent in played.annotate(Count("pk"), Sum("spent"))}
    return [
        CharacterView(
            row.key,
            row.name,
            Rank(row.rank),
            row.retired,
            tuple(awards[row.pk]),
            *totals.get(row.pk, (0, 0)),
        )
        for row in rows
    ]

"""The chronicle's entries between turns: letters, messages, changes and rewinds."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Set
from datetime import datetime
from functools import partial

from django.db.models import Q
from django.utils.translation import gettext as _

from armies.orders import NOTE_EDIT
from campaign.models import Edit, Letter, Rewind, Turn
from sunset.knowledge import letters
from sunset.knowledge.chronicle.entries import Entry, Kind, link
from sunset.knowledge.viewer import GM_SIDE, Banner, Viewer
from sunset.notify.letters import NOTICES
from sunset.notify.models import Message
from sunset.words import happenings, terms

ROUTINE = (
    *NOTICES,
    *("turn-played", "turn-awaits", "rewound", "report-arrived", "reminder", "turn-overdue"),
    *("battle-waits", "battle-review", "battle-closed", "battle-played", "fight-waits"),
)
"""Messages that only call the reader to something which the chronicle has anyway."""
ORDERS = ("march", "hold", "formation", "planned")
BEGUN = ("offer-waiting", "offer-withdrawn", "treaty-ending", "report-passed")
ANSWERED = ("offer-accepted", "offer-declined", "offer-void")
"""Steps of diplomacy. The edit's `domain` takes one of the first sort, its `other` one of these."""
DEALINGS = (*BEGUN, *ANSWERED, "handed-over", "treaty-set")
ECHOED = {code: code for code in (*DEALINGS, "seat-removed")} | {"seated": "seat-filled"}
"""Edits, each with the message that says the same."""
PRIVATE = (NOTE_EDIT, "invited", "invitation-withdrawn", "link-made", "link-used", "links-ended")
"""Edits and messages that opening the campaign does not show."""


class Between:
    """`reader` is the person, and `truth` the eyes that he may use. Letters are his own always."""

    def __init__(
        self, reader: Viewer, truth: Viewer, turns: Mapping[int, Turn], kinds: Set[Kind]
    ) -> None:
        self.reader, self.truth, self.kinds = reader, truth, kinds
        self._numbers = [0, *turns]
        self._played_at = [turn.played_at for turn in turns.values()]
        self._filed: dict[int, list[tuple[datetime, Callable[[], Entry]]]] = defaultdict(list)
        self._rewinds = list(reader.campaign.rewinds.defer("abandoned"))

    def after(self, numbers: list[int]) -> Iterator[Iterator[Entry]]:
        """What followed each of a run of turns: newest first, and worded only as far as read."""
        self._filed.clear()
        told = self._file_edits(self._under(numbers, "made_at", "turn", ahead=1))
        self._file_messages(self._under(numbers, "sent_at", "era"), told)
        self._file_letters(self._under(numbers, "sent_at", "turn", ahead=1))
        for rewind in self._rewinds:
            self._file(Kind.CHANGES, rewind.to - 1, rewind.made_at, partial(self._rewind, rewind))
        for number in numbers:
            filed = sorted(self._filed[number], key=lambda pair: pair[0])
            yield (word() for _at, word in reversed(filed))

    def _under(self, numbers: list[int], at: str, era: str, ahead: int = 0) -> Q:
        """The rows that `_file` puts under these turns. The column `era` is `ahead` of the era."""
        first, last = self._numbers.index(min(numbers)), self._numbers.index(max(numbers))
        found = Q()
        if first:
            found &= Q((f"{at}__gte", self._played_at[first - 1]))
            since = Q((f"{era}__gte", min(numbers) + ahead))
            found &= since if ahead else since | Q((era, None))
        if last < len(self._played_at):
            before = Q((f"{at}__lt", self._played_at[last]))
            found &= before | Q((f"{era}__lte", max(numbers) + ahead))
        return found

    def _file(self, kind: Kind, era: int | None, at: datetime, word: Callable[[], Entry]) -> None:
        """What outlived its turn in a rewind goes under the last turn that was played before it."""
        if kind in self.kinds:
            by_time = self._numbers[bisect_right(self._played_at, at)]
            self._filed[by_time if era is None else min(era, by_time)].append((at, word))

    def _file_letters(self, when: Q) -> None:
        for row in (
            letters.readable(self.reader)
            .filter(when)
            .select_related("sender", "recipient")
            .defer("sender__hexes", "recipient__hexes")
        ):
            kind = Kind.ANNOUNCEMENTS if row.announcement else Kind.LETTERS
            self._file(kind, row.turn - 1, row.sent_at, partial(self._letter, kind, row))

    def _file_edits(self, when: Q) -> set[tuple[str, int]]:
        """Gives the code and the era of the messages that these make needless."""
        rows = Edit.objects.filter(when, campaign=self.reader.campaign).order_by("pk")
        if self.reader.domain:
            serial = self.reader.domain.serial
            own = Q(code__in=(NOTE_EDIT, *BEGUN), particulars__domain=serial)
            own |= Q(code__in=ANSWERED, particulars__other=serial)
            others = Q(public=True) if self.truth.domain else ~Q(code__in=PRIVATE)
            rows = rows.filter(own | others).defer("before", "after")
        for row in rows:
            kind = _kind_of_edit(row.code)
            self._file(kind, row.turn - 1, row.made_at, partial(self._edit, kind, row))
        told = {(row.code, row.turn - 1) for row in rows if row.public}
        if self.truth.domain is None:
            told |= {(ECHOED[row.code], row.turn - 1) for row in rows if row.code in ECHOED}
        return told

    def _file_messages(self, when: Q, told: Set[tuple[str, int]]) -> None:
        """One that went to several domains is told once, and not at all beside its edit."""
        rows = Message.objects.filter(when, campaign=self.reader.campaign)
        if self.truth.domain:
            rows = rows.filter(domain=self.truth.domain)
        elif self.reader.domain:
            rows = rows.exclude(domain=None).exclude(code__in=PRIVATE)
        found = rows.exclude(code__in=ROUTINE).order_by("pk")
        last, readers = None, list[int | None]()
        columns = ("code", "particulars", "era", "sent_at", "domain__serial")
        for code, particulars, era, at, to in found.values_list(*columns):
            if (code, era) in told:
                continue
            if (code, particulars, era) != last or to in readers:
                last, readers = (code, particulars, era), []
                self._file(Kind.NEWS, era, at, partial(self._news, code, particulars, at, readers))
            readers.append(to)

    def _news(
        self, code: str, particulars: dict[str, object], at: datetime, readers: list[int | None]
    ) -> Entry:
        headline, detail = happenings.message(code, particulars, self.reader.setting)
        told = tuple(self.reader.banners[serial] for serial in readers if serial)
        shown = () if self.truth.domain else told
        named = self._named(headline)
        return Entry(Kind.NEWS, terms.moment(at), headline, shown, named, written=detail)

    def _named(self, text: str) -> tuple[Banner, ...]:
        return tuple(banner for banner in self.reader.listed if banner.name in text)

    def _edit(self, kind: Kind, row: Edit) -> Entry:
        setting, when, details = self.reader.setting, terms.moment(row.made_at), []
        if self.truth.domain is None:
            when = f"{when} · {row.actor}"
        if self.reader.domain is None:
            changed = happenings.changes(row.code, row.before, row.after, setting)
            details = [f"{label}: {was or '—'} → {now or '—'}" for label, was, now in changed]
        text = happenings.edit(row.code, row.particulars, setting)
        return Entry(kind, when, text, named=self._named(text), details=tuple(details))

    def _letter(self, kind: Kind, row: Letter) -> Entry:
        reader, when = self.reader, terms.moment(row.sent_at)
        if row.announcement:
            return Entry(kind, when, _("The GM announces:"), written=row.text)
        ends = [end.serial if end else None for end in (row.sender, row.recipient)]
        sender, recipient = (letters.banner_of(reader, end) for end in ends)
        own, other = (letters.banner_of(reader, end) for end in letters.facing(reader, *ends))
        sides = [other.key if other else GM_SIDE]
        route = "conversation"
        if own and reader.domain is None:
            route, sides = "correspondence", [own.key, *sides]
        return Entry(
            kind,
            when,
            f"{_name(sender)} → {_name(recipient)}",
            named=(sender, recipient),
            written=row.text,
            link=link(reader, _("The conversation"), route, *sides, anchor="new"),
        )

    def _rewind(self, row: Rewind) -> Entry:
        if row.to == row.last_turn:
            text = _("Turn %(first)s was abandoned, to be played again.")
        else:
            text = _("Turns %(first)s–%(last)s were abandoned, to be played again.")
        kept = link(self.reader, _("See what was abandoned"), "abandoned", row.number)
        return Entry(
            Kind.CHANGES,
            terms.moment(row.made_at),
            text % {"first": row.to, "last": row.last_turn},
            written=row.reason,
            mark=_("rewound"),
            link=None if self.reader.domain else kept,
        )


def _kind_of_edit(code: str) -> Kind:
    if code == NOTE_EDIT:
        return Kind.LETTERS
    if code in DEALINGS:
        return Kind.NEWS
    return Kind.ORDERS if code in ORDERS else Kind.CHANGES


def _name(seat: Banner | None) -> str:
    return seat.name if seat else _("Game master")

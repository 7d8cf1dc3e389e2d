"""A table's side of a campaign battle. Callers hold the campaign's lock before a table's."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2b

import msgspec
from django.db.models import QuerySet

from accounts.models import User
from battles import tabling
from battles.fight import Fight
from campaign.models import Campaign
from rulebook import codec
from rulebook.refusal import Refusal
from rulebook.tabletop.ages.checks import unpriced_faults
from rulebook.tabletop.ages.fielding import FieldArmy
from rulebook.tabletop.ages.outcome import outcome
from rulebook.tabletop.ages.state import Battle as Game
from rulebook.tabletop.bridge.muster import Muster, muster
from rulebook.tabletop.log import Line
from tabletop.models import Table
from tabletop.playing import Actor, act
from tabletop.posting import Posting
from tabletop.tables import changing, open_table, post_notice


def stamp(value: object) -> str:
    return blake2b(msgspec.json.encode(codec.dump(value)), digest_size=8).hexdigest()


def draft_of(fight: Fight) -> Muster:
    """As the GM last had it, even at an earlier table, unless the troops have changed."""
    last = _postings(fight).filter(basis=stamp(fight.setup)).order_by("pk").last()
    return codec.load(Muster, last.muster) if last else muster(fight.setup, fight.rules)


def posting_of(fight: Fight) -> Posting | None:
    """That of the table which the battle names, if this site still has the table."""
    if fight.progress.table is None:
        return None
    found = _postings(fight).filter(table__key=fight.progress.table.key)
    return found.select_related("table").first()


@contextmanager
def adjusting(fight: Fight, shown: str) -> Iterator[Muster]:
    """The draft, to be changed in place. `shown` is its stamp as the GM's page had it."""
    draft = _fresh_draft(fight, shown)
    yield draft
    _store(fight, draft)


def regroup(fight: Fight, size: int, reserves: Sequence[int]) -> None:
    """Convert afresh, without the GM's adjustments."""
    fight.require_here()
    _store(fight, muster(fight.setup, fight.rules, size, reserves))


def send(fight: Fight, gm: User, name: str, shown: str) -> None:
    """Open a table with both armies on it. It plays by this GM's open values."""
    draft, table = _fresh_draft(fight, shown), open_table(gm, "ages", name)
    names = dict(fight.campaign.domains.values_list("serial", "name"))
    for side, array in enumerate(draft.arrays):
        host = fight.setup.hosts[array.host]
        fielding = FieldArmy(side, names[host.domain], array.army, True, array.generals_corps(host))
        act(table.pk, Actor(gm.username, None, True), fielding)
    table.steps.update(before=None)  # Or they could be undone, and other armies fielded.
    with changing(table.pk) as laid:
        post_notice(laid, gm.username, Line("bridge-opened"))
    _store(fight, draft, table)
    tabling.send_away(fight, table.key)


def bring_home(fight: Fight, key: str) -> None:
    """Take the result of the table with this key, which must be the battle's."""
    posting = posting_of(fight) if tabling.game_of(fight).key == key else None
    if posting is None or posting.table_id is None:
        raise Refusal("bridge-not-at-table")
    with changing(posting.table_id) as table:
        if (ended := outcome(codec.load(Game, table.state))) is None:
            raise Refusal("bridge-not-over")
        tabling.take_result(fight, codec.load(Muster, posting.muster), ended)


def reconcile(campaign: Campaign, actor: str) -> None:
    """After battles have been saved: a table is open if its battle is at it, and else closed."""
    postings = Posting.objects.filter(campaign=campaign)
    for posting in postings.select_related("table", "battle").defer("muster", "table__state"):
        row = posting.battle
        if posting.table is None:
            if row is None or row.closed_turn is not None:
                posting.delete()
            continue
        fight = Fight(campaign, row) if row and row.closed_turn is None else None
        game = fight.progress.table if fight else None
        ours = game is not None and game.key == posting.table.key
        live = ours and fight is not None and fight.under_way
        if posting.table.closed == live:
            with changing(posting.table.pk) as table:
                table.closed = not live
                if live:
                    post_notice(table, actor, Line("bridge-reopened"))
                else:
                    post_notice(table, actor, Line("bridge-returned" if ours else "bridge-left"))


def _postings(fight: Fight) -> QuerySet[Posting]:
    return Posting.objects.filter(battle=fight.row)


def _fresh_draft(fight: Fight, shown: str) -> Muster:
    fight.require_here()
    draft = draft_of(fight)
    if stamp(draft) != shown:
        raise Refusal("bridge-draft-moved-on")
    return draft


def _store(fight: Fight, draft: Muster, table: Table | None = None) -> None:
    for array in draft.arrays:
        if faults := unpriced_faults(array.army):
            raise faults[0]
    _postings(fight).filter(table=None).delete()
    Posting.objects.create(
        campaign=fight.campaign,
        battle=fight.row,
        table=table,
        muster=codec.dump(draft),
        basis=stamp(fight.setup),
    )

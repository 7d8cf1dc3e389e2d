"""The GM sends a battle to a table, and takes it back, under the campaign's lock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from accounts.models import User
from battles import tabling
from battles.fight import Fight
from battles.store import open_fight
from campaign.locking import Act, acting
from rulebook import codec
from rulebook.meetings import Meeting
from rulebook.refusal import Refusal
from rulebook.tabletop.ages.state import Battle as Game
from rulebook.tabletop.bridge.muster import Muster
from sunset.notify import inbox
from sunset.notify.models import Message
from sunset.turns.battles import umpire
from tabletop import bridging
from tabletop.models import Table
from tabletop.posting import Posting

PLAYED = "battle-played"


@contextmanager
def adjusting(act: Act, key: str, shown: str) -> Iterator[Muster]:
    """No player hears of it, and it cannot alter a turn, so it is not logged."""
    with acting(act) as campaign, bridging.adjusting(open_fight(campaign, key), shown) as draft:
        yield draft


def regroup(act: Act, key: str, size: int, reserves: Sequence[int]) -> None:
    with acting(act) as campaign:
        bridging.regroup(open_fight(campaign, key), size, reserves)


def send(act: Act, key: str, edition: str, gm: User, name: str, shown: str) -> None:
    umpire(act, key, edition, lambda fight: bridging.send(fight, gm, name, shown))


def tell_if_over(table_id: int, posting: Posting) -> None:
    """After a step, under the table's lock. The GM may be elsewhere, and the armies wait for him.

    He is told once, even if the end is undone and reached again.
    """
    table = Table.objects.get(pk=table_id)
    if not (posting.battle and codec.load(Game, table.state).over):
        return
    campaign = posting.campaign
    told = Message.objects.filter(campaign=campaign, code=PLAYED, particulars__table=table.key)
    if not told.exists():
        hex = codec.load(Meeting, posting.battle.meeting).hex
        about = {"battle": posting.battle.key, "hex": hex, "table": table.key}
        inbox.send([inbox.message(campaign, None, PLAYED, **about)])


def bring_home(act: Act, key: str, table: str) -> None:
    umpire(act, key, None, lambda fight: bridging.bring_home(fight, table))


def call_back(act: Act, key: str, table: str) -> None:
    def step(fight: Fight) -> None:
        if tabling.game_of(fight).key != table:
            raise Refusal("bridge-not-at-table")
        tabling.call_back(fight)

    umpire(act, key, None, step)

"""Between the stored realm and the rulebook's."""

from typing import Any

from armies.store import LEAVERS, LEVIES
from battles import models
from campaign import ledger
from campaign.keeps import load_keeps, save_keeps
from campaign.models import Campaign
from campaign.shelves import ESTATES, Shelf
from rulebook.hexes import Hex
from rulebook.realm.dungeons import Dungeon
from rulebook.realm.sieges import Siege
from rulebook.realm.state import Realm

SIEGES = Shelf(models.Siege, Siege)
DUNGEONS = Shelf(models.Dungeon, Dungeon)

_SHELVES: dict[str, Shelf[Any]] = {
    "estates": ESTATES,
    "sieges": SIEGES,
    "dungeons": DUNGEONS,
    "levies": LEVIES,
    "leavers": LEAVERS,
}


def sieges_by_hex(campaign: Campaign) -> dict[Hex, Siege]:
    return {siege.hex: siege for siege in SIEGES.load(campaign)}


def load_realm(campaign: Campaign) -> Realm:
    switches = campaign.switches
    return Realm(
        switches=switches,
        balances=ledger.balances(campaign) if switches.treasury else {},
        keeps=load_keeps(campaign),
        removed=frozenset(campaign.domains.filter(removed=True).values_list("serial", flat=True)),
        **{name: shelf.load(campaign) for name, shelf in _SHELVES.items()},
    )


def save_realm(campaign: Campaign, before: Realm, after: Realm) -> None:
    """What differs, apart from the balances, which only the ledger's lines change."""
    save_keeps(campaign, before.keeps, after.keeps)
    for name, shelf in _SHELVES.items():
        if getattr(before, name) != getattr(after, name):
            shelf.store(campaign, getattr(after, name))

"""Ordering a dungeon cleared, and telling what it gave up."""

from armies.command import in_command
from armies.duties import give_duty
from battles.delving import hauls_of
from battles.realm import DUNGEONS, sieges_by_hex
from campaign.locking import Act
from campaign.models import Campaign
from rulebook.armies import Army
from rulebook.meetings import Meeting
from rulebook.realm.supply import is_shut_in
from rulebook.refusal import Refusal
from rulebook.terms import Task
from sunset.notify import inbox


def order_clearing(act: Act, army: int, dungeon: int) -> Army:
    """It is judged only by what the domain knows: the turn finds out the rest."""
    with in_command(act) as command:
        domain, dungeons = command.domain.serial, DUNGEONS.load(command.campaign)
        site = next((d for d in dungeons if d.serial == dungeon and domain in d.known_to), None)
        if site is None:
            raise Refusal("no-such-dungeon")
        if not site.entrances_known_to([domain]):
            raise Refusal("no-known-entrance", dungeon=site.name)
        going, sieges = command.army(army), sieges_by_hex(command.campaign)
        if going.hex == site.hex and is_shut_in(going, sieges):
            raise Refusal("gates-besieged", army=going.name)
        return give_duty(command, going, site.hex, [Task.CLEAR])


def tell_of_treasure(campaign: Campaign, meeting: Meeting) -> None:
    """For a battle that has just been published. The GM is told too, for his own books."""
    for dungeon, haul in hauls_of(campaign, meeting):
        found = {"dungeon": dungeon.name, "gp": haul.gold, "trove": haul.trove}
        taker = campaign.domains.get(serial=haul.domain)
        to_taker = inbox.message(campaign, taker, "dungeon-cleared", **found)
        to_gm = inbox.message(campaign, None, "dungeon-taken", domain=haul.domain, **found)
        inbox.send([to_taker, to_gm])

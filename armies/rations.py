"""A player's choice of how an army forages, and the end of hunger when supply is turned off."""

from collections.abc import Iterable
from dataclasses import replace

from armies.command import in_command
from armies.store import load_armies, save_armies
from campaign.locking import Act
from campaign.models import Campaign
from rulebook.realm.sieges import Siege
from rulebook.realm.supply import unchecked
from rulebook.refusal import Refusal
from rulebook.terms import Foraging


def set_foraging(act: Act, serial: int, foraging: Foraging) -> None:
    with in_command(act) as command:
        army = command.army(serial)
        if not command.campaign.switches.supply:
            raise Refusal("supply-is-off")
        if foraging is not army.rations.foraging:
            changed = replace(army, rations=replace(army.rations, foraging=foraging))
            command.save("foraging-chosen", changed, foraging=foraging)


def forget_supply(campaign: Campaign, sieges: Iterable[Siege]) -> None:
    """The caller holds the campaign's lock."""
    by_hex = {siege.hex: siege for siege in sieges}
    pairs = ((army, unchecked(army, by_hex)) for army in load_armies(campaign))
    save_armies(campaign, [now for was, now in pairs if now != was])

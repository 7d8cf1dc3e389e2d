"""The GM turning the treasury and supply on and off."""

from dataclasses import asdict

from armies.rations import forget_supply
from battles.realm import SIEGES
from campaign.locking import Act, acting
from campaign.log import record_edit
from rulebook.realm.switches import Switches
from sunset.notify import inbox


def set_switches(act: Act, wanted: Switches) -> bool:
    """Log it and tell the players. False if it would change nothing."""
    with acting(act) as campaign:
        was, now = asdict(campaign.switches), asdict(wanted)
        if was == now:
            return False
        campaign.options = now
        campaign.save(update_fields=["options"])
        if was["supply"] and not wanted.supply:
            forget_supply(campaign, SIEGES.load(campaign))
        for name in (name for name in now if now[name] != was[name]):
            code = f"{name}-{'on' if now[name] else 'off'}"
            record_edit(campaign, act.actor, code, public=True)
            if not campaign.setting_up:
                inbox.tell_players(campaign, code)
        return True

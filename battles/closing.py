"""Closing a battle with the result that the GM enters."""

from armies.store import load_armies, remove_armies, save_armies
from battles.models import Battle
from campaign.log import record_edit
from campaign.maps import land_of, owners_of
from campaign.models import Campaign
from rulebook import codec, verdicts
from rulebook.meetings import Meeting
from rulebook.refusal import Refusal
from rulebook.state import State
from rulebook.verdicts import Verdict


def positions(campaign: Campaign) -> State:
    """The map and the armies as they stand, without battles or reports."""
    return State(
        day=campaign.day,
        land=land_of(campaign),
        armies=tuple(load_armies(campaign)),
        owners=owners_of(campaign.domains.all()),
    )


def close_battle(campaign: Campaign, key: str, verdict: Verdict, note: str, actor: str) -> Meeting:
    """Apply the result once, and free the armies. The caller holds the campaign's lock."""
    battle = Battle.objects.select_related("turn").get(campaign=campaign, key=key)
    if battle.closed_turn is not None:
        raise Refusal("battle-closed")
    meeting, state = codec.load(Meeting, battle.meeting), positions(campaign)
    result, survivors = verdicts.close_battle(
        meeting, battle.turn.number, verdict, state, campaign.rules
    )
    remove_armies(campaign, set(meeting.armies) - {army.serial for army in survivors})
    save_armies(campaign, survivors)
    battle.result, battle.note, battle.closed_turn = codec.dump(result), note, campaign.turn
    battle.save()
    record_edit(campaign, actor, "battle-closed", hex=state.land.name(meeting.hex))
    return meeting

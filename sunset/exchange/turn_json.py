"""The GM's view of a turn, as `sunset run_turn --json` prints it. Scripts rely on its keys."""

from typing import Any

from rulebook.events import Met, Party, Scouted
from rulebook.meetings import Side
from sunset.turns.play import Played


def turn_json(played: Played) -> dict[str, Any]:
    names = dict(played.turn.campaign.domains.values_list("serial", "name"))
    state, events = played.outcome.state, played.outcome.events

    def party(force: Party) -> dict[str, Any]:
        return {"domain": names[force.domain], "armies": [army.name for army in force.armies]}

    def side(met: Side) -> dict[str, Any]:
        armies = [part.army.name for part in met.contingents]
        return {
            "domain": names[met.domain],
            "armies": armies,
            "stance": met.stance,
            "aware": met.aware,
        }

    return {
        "turn": played.turn.number,
        "armies": [
            {
                "domain": names[army.domain],
                "name": army.name,
                "hex": state.land.name(army.hex),
                "men": army.men,
                **({"supplied": not army.hungry} if state.realm.switches.supply else {}),
            }
            for army in state.armies
        ],
        "scouting": [
            {
                "day": event.day,
                "kind": event.kind,
                "observer": party(event.observer),
                "target": party(event.target),
                "dice": event.roll.dice,
                "modifiers": event.roll.modifiers,
                "total": event.roll.total,
                "result": event.roll.result,
            }
            for event in events
            if isinstance(event, Scouted)
        ],
        "meetings": [
            {
                "day": event.day,
                "hex": state.land.name(event.meeting.hex),
                "type": event.meeting.type,
                "sides": [side(met) for met in event.meeting.sides],
            }
            for event in events
            if isinstance(event, Met)
        ],
    }

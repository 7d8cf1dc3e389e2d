"""What the GM needs in order to close a battle."""

from dataclasses import dataclass

from battles.closing import positions
from rulebook.hexes import Hex
from rulebook.verdicts import barred_hexes, has_sallied, line_of_retreat, retreat_options
from sunset.knowledge.battles import stored_fight
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.gm.turns import MeetingView, meeting_view
from sunset.knowledge.sheets import DivisionView, division_view
from sunset.knowledge.viewer import Banner, Viewer


@dataclass(frozen=True)
class WayOut:
    at: Hex
    hex: str
    terrain: str
    blocked: bool
    """An opposing army stands there."""


@dataclass(frozen=True)
class Combatant:
    domain: Banner
    serial: int
    divisions: tuple[tuple[str, DivisionView], ...]
    """Each with its army's name."""
    ways_out: tuple[WayOut, ...]
    line_of_retreat: str | None
    enclosed: bool
    attacks: bool
    """It is the first side, which on walls or in a dungeon is the attacker."""
    sallied: bool


def true_meeting(viewer: Viewer, key: str) -> MeetingView:
    fight = stored_fight(viewer, key)
    return meeting_view(viewer.at(fight.row.turn), fight.meeting)


def combatants(viewer: Viewer, key: str) -> list[Combatant]:
    """The two sides of a battle, or none if it is closed."""
    require_true_view(viewer)
    meeting = next((battle.meeting for battle in viewer.open_battles if battle.key == key), None)
    if meeting is None:
        return []
    state, land, found = positions(viewer.campaign), viewer.land, []
    for side in meeting.sides:
        owners = side.owners
        ours = [a for a in state.armies if a.serial in owners]
        held = barred_hexes(meeting, side, state)
        line = line_of_retreat(meeting, side, state)
        found.append(
            Combatant(
                domain=viewer.banners[side.domain],
                serial=side.domain,
                divisions=tuple(
                    (army.name, division_view(viewer, division))
                    for army in ours
                    for division in army.divisions
                ),
                ways_out=tuple(
                    WayOut(place, land.name(place), land.terrain_at(place), place in held)
                    for place in retreat_options(meeting, state)
                ),
                line_of_retreat=land.name(line) if line else None,
                enclosed=meeting.enclosed,
                attacks=side is meeting.sides[0],
                sallied=has_sallied(meeting, side, state),
            )
        )
    return found

"""The GMs' notes, hidden strongholds and their picture; and the map as a file."""

from dataclasses import replace

from rulebook.hexes import Hex
from sunset.desk.drafts import Submission, current_draft, save_draft
from sunset.desk.strongholds import Hold
from sunset.desk.underlay import lay_underlay
from tests.map_editor.support import picture
from tests.web.visiting import get

GM_ONLY = {"gm:map-editor", "gm:map-generated", "gm:map-picture"}
NORTH = 3


def visits(west):
    yield get(west, "map-svg")


def furnish(campaign, other):
    """One public change in both worlds, and in the other, secrets saved along with it."""
    lay_underlay(campaign.pk, picture(colour="red" if other else "blue"), (100, 100))
    stored = current_draft(campaign)
    draft = replace(stored, land=replace(stored.land, rivers=((Hex(30, 1), Hex(31, 1)),)))
    if other:
        lair = Hold(Hex(5, 3), "Lair", NORTH, 900, hidden=True)
        draft = replace(draft, holds=(*draft.holds, lair), notes={Hex(4, 4): "A dragon sleeps"})
    save_draft(campaign.pk, "gm", Submission(stored.edition, draft))
    campaign.refresh_from_db()

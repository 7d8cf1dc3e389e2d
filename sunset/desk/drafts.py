"""The map as the editor holds it, and saving what the GM has made of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2b

from campaign.locking import locked
from campaign.log import record_edit
from campaign.maps import Label, labels_of, land_of, owners_of
from campaign.models import Campaign
from campaign.notes import gm_notes, pin_gm_notes
from rulebook.armies import Army
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.refusal import Refusal
from sunset.desk.land import replace_map
from sunset.desk.strongholds import Hold, load_holds
from sunset.desk.underlay import Placement, place_underlay

_MOST_LOGGED = 200


@dataclass(frozen=True)
class Draft:
    land: HexMap
    labels: tuple[Label, ...]
    owners: Mapping[Hex, int]
    holds: tuple[Hold, ...]
    notes: Mapping[Hex, str]

    @cached_property
    def edition(self) -> str:
        """Equal for equal drafts. A turn changes nothing that goes into it."""
        ordered = (sorted(self.owners.items()), sorted(self.holds), sorted(self.notes.items()))
        content = ascii((self.land, self.labels, ordered))
        return blake2b(content.encode(), digest_size=16).hexdigest()


@dataclass(frozen=True)
class Submission:
    edition: str
    """Of the draft that the GM began from."""
    draft: Draft
    """Its notes are only those that he changed, with an empty text for one taken down."""
    placement: Placement | None = None


@dataclass(frozen=True)
class Saved:
    draft: Draft
    armies: list[Army] = field(default_factory=list)
    """Those that were moved to land, as are `holds`."""
    holds: list[Hold] = field(default_factory=list)


def current_draft(campaign: Campaign) -> Draft:
    return Draft(
        land=land_of(campaign),
        labels=labels_of(campaign),
        owners=owners_of(campaign.live_domains),
        holds=tuple(load_holds(campaign)),
        notes=gm_notes(campaign),
    )


def save_draft(campaign_id: int, actor: str, sent: Submission) -> Saved:
    """It names no turn, since a map is as good after a turn as before it."""
    with locked(campaign_id) as campaign:
        stored, draft = current_draft(campaign), sent.draft
        notes = {at: text for at, text in {**stored.notes, **draft.notes}.items() if text}
        repeated = replace(draft, notes=notes).edition == stored.edition
        named = {*draft.owners.values(), *(hold.domain for hold in draft.holds)}
        live = set(campaign.live_domains.values_list("serial", flat=True))
        if not repeated and (sent.edition != stored.edition or not named <= live):
            raise Refusal("map-changed-meanwhile")
        if sent.placement:
            place_underlay(campaign, sent.placement)
        if repeated:
            return Saved(stored)
        moved = replace_map(campaign, actor, draft.land, draft.labels, draft.owners, draft.holds)
        _change_notes(campaign, actor, stored.notes, draft.notes)
        saved, placed = current_draft(campaign), set(draft.holds)
        return Saved(saved, moved, [hold for hold in saved.holds if hold not in placed])


def _change_notes(
    campaign: Campaign, actor: str, stored: Mapping[Hex, str], changes: Mapping[Hex, str]
) -> None:
    changed = sorted(place for place, text in changes.items() if text != stored.get(place, ""))
    if not changed:
        return
    pin_gm_notes(campaign, changes)
    name = land_of(campaign).name
    before, after = (
        [(name(place), notes.get(place, "")) for place in changed[:_MOST_LOGGED]]
        for notes in (stored, changes)
    )
    record_edit(campaign, actor, "gm-notes-changed", before=before, after=after)

"""What the map editor shows."""

from dataclasses import asdict
from typing import Any

from django.http import Http404

from campaign.models import Underlay
from sunset.desk.drafts import Draft, current_draft
from sunset.desk.underlay import placement_of
from sunset.exchange.map_drafts import dump_draft
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Viewer


def editor_state(viewer: Viewer, draft: Draft | None = None) -> dict[str, Any]:
    """The stored map, with the domains and armies that are drawn on it, as JSON."""
    require_true_view(viewer)
    draft, placement = draft or current_draft(viewer.campaign), placement_of(viewer.campaign)
    return {
        "edition": draft.edition,
        "map": dump_draft(draft) | {"picture": asdict(placement) if placement else None},
        "domains": [
            {"serial": serial, "name": domain.name, "colour": domain.colour}
            for serial, domain in viewer.domains.items()
        ],
        "armies": [
            {"hex": army.hex, "name": army.name, "domain": army.domain} for army in viewer.armies
        ],
    }


def picture(viewer: Viewer) -> tuple[bytes, str]:
    """The picture under the grid, and its media type."""
    require_true_view(viewer)
    row = Underlay.objects.filter(campaign=viewer.campaign).first()
    if row is None:
        raise Http404
    return bytes(row.content), row.media_type

"""An archive: the whole of a campaign as one JSON document. See docs/files.md."""

import json
from collections.abc import Collection
from typing import Any

from campaign.locking import locked
from sunset.turns import records, rows
from sunset.turns.rewind import NOTICE

FAMILY = "sunset-archive/"
FORMAT = FAMILY + "1"


def export_campaign(campaign_id: int, notes_of: Collection[str] | None = None) -> dict[str, Any]:
    """Given the user names `notes_of`, everybody else's private notes are left out."""
    with locked(campaign_id) as campaign:
        [own] = rows.dump(records.CAMPAIGN, campaign)
        used = {campaign.map_version, *campaign.turns.values_list("map_version", flat=True)}
        tables = {table.name: rows.dump(table, campaign) for table in records.TABLES}
    tables["maps"] = [row for row in tables["maps"] if row["version"] in used]
    if notes_of is not None:
        readable = (None, *notes_of)
        tables["notes"] = [note for note in tables["notes"] if note["author"] in readable]
    # All that rewinds leave behind stands under one key.
    rewinds = {
        "made": tables.pop("rewinds"),
        "notices": [row for row in tables["messages"] if row["code"] == NOTICE],
        "shown_attempts": dict(sorted(campaign.shown_attempts.items())),
    }
    tables["messages"] = [row for row in tables["messages"] if row["code"] != NOTICE]
    return {"format": FORMAT, "slug": campaign.slug, "campaign": own, **tables, "rewinds": rewinds}


def archive_text(campaign_id: int, notes_of: Collection[str] | None = None) -> str:
    archive = export_campaign(campaign_id, notes_of)
    return json.dumps(archive, ensure_ascii=False, separators=(",", ":"))

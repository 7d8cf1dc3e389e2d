"""Private notes pinned to hexes."""

import re
from collections.abc import Mapping
from typing import Any

from campaign.models import Campaign, Note
from rulebook.hexes import Hex
from rulebook.refusal import Refusal

MAX_NOTE = 2000
MAX_NOTES = 1000
MAX_GM_NOTES = 20_000

_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


def pin_note(campaign_id: int, author_id: int, place: Hex, text: str) -> None:
    """Set the author's note on a hex. An empty text takes it down."""
    text = clean_note(text)
    where: dict[str, Any] = {"column": place.column, "row": place.row}
    own = Note.objects.filter(campaign_id=campaign_id, author_id=author_id)
    if not text:
        own.filter(**where).delete()
        return
    if own.exclude(**where).count() >= MAX_NOTES:
        raise Refusal("too-many-notes", most=MAX_NOTES)
    Note.objects.update_or_create(
        campaign_id=campaign_id, author_id=author_id, defaults={"text": text}, **where
    )


def gm_notes(campaign: Campaign) -> dict[Hex, str]:
    rows = Note.objects.filter(campaign=campaign, author=None).order_by("column", "row")
    return {Hex(c, r): text for c, r, text in rows.values_list("column", "row", "text")}


def pin_gm_notes(campaign: Campaign, notes: Mapping[Hex, str]) -> None:
    """Set notes that only the campaign's GMs read. An empty text takes one down."""
    texts = gm_notes(campaign) | {place: clean_note(text) for place, text in notes.items()}
    rows = [
        Note(campaign=campaign, column=place.column, row=place.row, text=text)
        for place, text in sorted(texts.items())
        if text
    ]
    if len(rows) > MAX_GM_NOTES:
        raise Refusal("too-many-notes", most=MAX_GM_NOTES)
    Note.objects.filter(campaign=campaign, author=None).delete()
    Note.objects.bulk_create(rows, batch_size=1000)


def clean_note(text: str) -> str:
    text = _UNSTORABLE.sub("", text).replace("\r\n", "\n").strip()
    if len(text) > MAX_NOTE:
        raise Refusal("note-too-long", most=MAX_NOTE, length=len(text))
    return text

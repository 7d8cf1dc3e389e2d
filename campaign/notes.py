"""Private notes pinned to hexes."""

from typing import Any

from campaign.models import Note
from rulebook.hexes import Hex
from rulebook.refusal import Refusal

MAX_NOTE = 2000
MAX_NOTES = 1000


def pin_note(campaign_id: int, author_id: int, place: Hex, text: str) -> None:
    """Set the author's note on a hex. An empty text takes it down."""
    text = text.replace("\r\n", "\n").strip()
    where: dict[str, Any] = {"column": place.column, "row": place.row}
    own = Note.objects.filter(campaign_id=campaign_id, author_id=author_id)
    if not text:
        own.filter(**where).delete()
        return
    if len(text) > MAX_NOTE:
        raise Refusal("note-too-long", most=MAX_NOTE, length=len(text))
    if own.exclude(**where).count() >= MAX_NOTES:
        raise Refusal("too-many-notes", most=MAX_NOTES)
    Note.objects.update_or_create(
        campaign_id=campaign_id, author_id=author_id, defaults={"text": text}, **where
    )

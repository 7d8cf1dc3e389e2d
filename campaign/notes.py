"""Private notes pinned to hexes."""

from collections.abc import Mapping
from typing import Any

from campaign.models import Campaign, Note
from rulebook.hexes import Hex
from rulebook.refusal import Refusal

MAX_NOTE = 2000
MAX_NOTES = 1000
MAX_GM_NOTES = 20_000


def pin_note(campaign_id: int, author_id: int, place: Hex, text: str) -> None:
    """Set the author's note on a hex. An empty text takes it down."""
    text = _cleaned(text)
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


def pin_gm_notes(campaign: Campaign, notes: Mapping[Hex, str]) -> None:
    """Set notes that only the campaign's GMs read. An empty text takes one down."""
    shared = Note.objects.filter(campaign=campaign, author=None)
    texts = {note.hex: note.text for note in shared}
    texts |= {place: _cleaned(text) for place, text in notes.items()}
    rows = [
        Note(campaign=campaign, column=place.column, row=place.row, text=text)
        for place, text in sorted(texts.items())
        if text
    ]
    if len(rows) > MAX_GM_NOTES:
        raise Refusal("too-many-notes", most=MAX_GM_NOTES)
    shared.delete()
    Note.objects.bulk_create(rows, batch_size=1000)


def _cleaned(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > MAX_NOTE:
        raise Refusal("note-too-long", most=MAX_NOTE, length=len(text))
    return text

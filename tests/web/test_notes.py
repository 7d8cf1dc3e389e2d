"""Private notes on hexes."""

from campaign import notes
from campaign.models import Note
from tests.support import Visitor
from tests.web.reading import send, text, typed


def pin(visitor, words, at="0505"):
    return send(visitor.get("hex", at=at), text=words)


def test_a_note_is_pinned_rewritten_and_removed(west):
    assert "0505 A ford" in text(pin(west, "A ford"))
    pin(west, "A ford\r\nand a mill", at="5.5")
    assert typed(west.get("hex", at="0505"), "text") == "A ford\nand a mill"
    assert Note.objects.count() == 1
    assert "The note is gone" in text(send(west.get("hex", at="0505"), remove=""))
    assert not Note.objects.exists()


def test_a_note_is_private_even_from_the_gm(campaign, west, east, gm):
    pin(west, "I shall betray East")
    for reader in (east, gm, Visitor(campaign, "gm", "West")):
        assert "betray" not in text(reader.get("map")) + text(reader.get("hex", at="0505"))
        pin(reader, "Mine")
    assert "betray" not in text(gm.get("orders"))
    assert typed(west.get("hex", at="0505"), "text") == "I shall betray East"


def test_too_long_a_note_is_refused_and_kept(west):
    refused = pin(west, "я" * 2001)
    assert "2000 characters long at most; this one is 2001" in text(refused)
    assert typed(refused, "text") == "я" * 2001
    assert not Note.objects.exists()


def test_at_the_limit_old_notes_can_still_be_changed(west, monkeypatch):
    monkeypatch.setattr(notes, "MAX_NOTES", 1)
    pin(west, "First")
    assert "as many notes as one campaign allows" in text(pin(west, "Second", at="0606"))
    pin(west, "Changed")
    assert [note.text for note in Note.objects.all()] == ["Changed"]


def test_a_hex_that_cannot_be_found_says_why_and_keeps_the_name(west):
    page = west.get("hex", at="9999")
    assert "Hex 9999 is off the map" in text(page)
    assert typed(page, "at") == "9999"

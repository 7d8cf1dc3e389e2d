"""The inbox on the site."""

from sunset.knowledge import inbox
from sunset.notify.models import Message
from tests.support import Visitor, play
from tests.web.reading import Page, send, text


def unread(visitor):
    return visitor.get("troops").context["frame"].unread


def test_p2_ten_edits_send_nothing_and_the_turn_sends_one_digest(campaign, west):
    for column in range(3, 13):
        saved = send(west.get("order", west.key("Host")), waypoints=f"{column}.5")
        assert "Host. Marching" in text(saved)
    assert not Message.objects.exists()
    play(campaign)
    page = west.get("inbox")
    assert [letter.headline for letter in page.context["letters"]] == ["Turn 1 has been played."]
    assert west.url("turn", 1) in Page(page).links


def test_a_message_is_new_until_the_inbox_has_been_opened(campaign, west, east):
    play(campaign)
    assert unread(west) == 1
    marks = [west.get("inbox").context["letters"][0].unread for _visit in range(2)]
    assert marks == [True, False]
    assert (unread(west), unread(east)) == (0, 1)


def test_reading_a_turn_marks_its_digest_alone(campaign, west, gm):
    play(campaign)
    play(campaign)
    for reader in (west, gm):
        reader.get("turn", 1)
        assert [letter.unread for letter in reader.get("inbox").context["letters"]] == [True, False]


def test_the_gm_reading_a_domains_inbox_leaves_it_new_for_the_player(campaign, west):
    play(campaign)
    assert "Turn 1 has been played" in text(Visitor(campaign, "gm", "West").get("inbox"))
    assert unread(west) == 1


def test_older_messages_are_on_later_pages_and_stay_new(campaign, west, monkeypatch):
    monkeypatch.setattr(inbox, "PAGE", 2)
    for _turn in range(3):
        play(campaign)
    assert "?page=2" in Page(west.get("inbox")).links
    assert unread(west) == 1
    last = west.get("inbox", page=2)
    assert "Turn 1 has been played" in text(last)
    assert "?page=3" not in Page(last).links

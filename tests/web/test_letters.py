"""Letters and announcements, through their pages."""

from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign import seats
from campaign.models import Campaign, Letter
from campaign.prose import clean_prose
from rulebook.refusal import Refusal
from sunset.knowledge.letters import PAGE
from sunset.notify.letters import LETTERS_AN_HOUR, MAX_LETTER, Draft, write
from sunset.turns.rewind import rewind
from tests.support import Visitor, army, domain, found, play, scenario
from tests.web.reading import Page, send, text, typed

WEST, EAST, NORTH, WILDS = 1, 2, 3, 4


@pytest.fixture
def campaign():
    names = {"West": "west", "East": "east", "North": "north", "Wilds": None}
    places = ("0202", "2202", "0211", "2211")
    held = (domain(n, p, army(n, at)) for (n, p), at in zip(names.items(), places, strict=True))
    return found(scenario(*held))


@pytest.fixture
def spectator(campaign):
    visitor = Visitor(campaign, "onlooker")
    seats.seat_spectator(campaign, visitor.user)
    visitor.side = "watch"
    return visitor


def write_to(writer, reader, words):
    return send(writer.get("conversation", reader.side), text=words)


def follow_notice(visitor):
    [link] = [link for link in Page(visitor.get("inbox")).links if link.endswith("#new")]
    return visitor.client.get(link)


def test_a_letter_reaches_its_reader_who_answers_it(west, east):
    assert west.url("conversation", east.side) in Page(west.get("letters")).links
    write_to(west, east, "Peace?\r\nThink on it.")
    assert "unread: 1" in text(east.get("letters"))
    assert "unread" not in text(west.get("letters"))
    assert "“West” has written to you." in text(east.get("inbox"))
    opened = follow_notice(east)
    assert "new Peace? Think on it." in text(opened)
    assert "The GM can read every letter." in text(opened)
    assert "unread" not in text(east.get("letters"))
    send(opened, text="Never")
    assert "Never" in text(follow_notice(west))


def test_only_its_two_ends_and_the_gm_read_a_letter(campaign, west, east, gm, spectator):
    write_to(west, east, "Let us fall on North")
    north = Visitor(campaign, "north", "North")
    for page in (
        north.get("letters"),
        north.get("conversation", west.side),
        spectator.get("letters"),
    ):
        assert "Let us fall" not in text(page)
    assert spectator.get("conversation", west.side).status_code == 404
    assert "Between players" in text(gm.get("letters"))
    overheard = gm.get("correspondence", west.side, east.side)
    assert "Let us fall on North" in text(overheard)
    assert not [form for form in Page(overheard).forms if "text" in form.names]
    assert "unread: 1" in text(east.get("letters"))
    assert "has a player" in text(gm.post("correspondence", west.side, east.side, text="Forged"))
    assert Letter.objects.count() == 1


def test_a_player_and_the_gm_write_to_each_other(west, gm):
    write_to(west, gm, "May I build a raft?")
    send(follow_notice(gm), text="You may")
    assert "The GM has written to you." in text(west.get("inbox"))
    assert "You may" in text(follow_notice(west))


def test_the_gm_answers_for_a_domain_with_no_player_and_is_not_named(campaign, west, gm):
    wilds = Visitor(campaign, "gm", "Wilds")
    write_to(west, wilds, "Gold for passage")
    assert "“West” has written to “Wilds”, which you play." in text(gm.get("inbox"))
    assert "unread: 1" in text(gm.get("letters"))
    send(follow_notice(gm), text="More gold")
    write_to(wilds, west, "Much more")
    assert "unread" not in text(gm.get("letters"))
    heard = follow_notice(west).context["thread"].letters
    assert [(each.sender.name, each.author, each.text) for each in heard] == [
        ("West", "west", "Gold for passage"),
        ("Wilds", "", "More gold"),
        ("Wilds", "", "Much more"),
    ]


def test_a_conversation_has_one_notice_which_reading_it_clears(campaign, west, east):
    def unread():
        return east.get("rules").context["frame"].unread

    for words in ("One", "Two", "Three"):
        write_to(west, east, words)
    assert unread() == 1
    write_to(Visitor(campaign, "north", "North"), east, "Another conversation")
    assert unread() == 2
    east.get("conversation", west.side)
    assert unread() == 1
    write_to(west, east, "Four")
    assert unread() == 2
    assert text(east.get("inbox")).count("“West” has written") == 1


def test_every_member_reads_an_announcement_and_only_the_gm_makes_one(west, gm, spectator):
    send(gm.get("announcements"), text="No turn at New Year")
    assert "No turn at New Year" in text(follow_notice(west))
    assert "unread: 1" in text(spectator.get("letters"))
    assert "No turn at New Year" in text(spectator.get("announcements"))
    for member in (west, spectator):
        assert member.post("announcements", text="I win").status_code == 404
    assert Letter.objects.count() == 1


def test_letters_pass_with_the_seat(campaign, west, east):
    write_to(east, west, "To whoever rules there")
    seats.unseat_player(campaign.pk, WEST, "gm")
    heir = Visitor(campaign, "heir", "West")
    seats.seat_player(campaign.domains.get(serial=WEST), heir.user)
    assert west.get("conversation", east.side).status_code == 404
    assert "To whoever rules there" in text(follow_notice(heir))


def test_a_form_sent_twice_sends_once_but_the_same_words_can_be_said_again(west, east):
    page = west.get("conversation", east.side)
    send(page, text="Yes")
    send(page, text="Yes")
    send(page, text="From another tab")
    write_to(west, east, "Yes")
    assert [letter.text for letter in Letter.objects.all()] == ["Yes", "From another tab", "Yes"]


@pytest.mark.parametrize("meanwhile", ["a turn", "approval", "the end"])
def test_nothing_that_the_clock_does_refuses_a_letter(campaign, west, east, meanwhile):
    page = west.get("conversation", east.side)
    if meanwhile == "a turn":
        play(campaign)
    else:
        state = {"ended": True} if meanwhile == "the end" else {"awaiting_since": timezone.now()}
        Campaign.objects.update(**state)
    send(page, text="Still here")
    assert "Still here" in text(follow_notice(east))


def test_a_rewind_leaves_a_letter_and_its_notice(campaign, west, east):
    play(campaign)
    write_to(west, east, "Remember this")
    rewind(campaign.pk, 1, "gm")
    assert "Remember this" in text(follow_notice(east))


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (" \r\n ", "There is nothing to send"),
        ("я" * (MAX_LETTER + 1), "10000 characters long at most; it is 10001"),
        ("a\x00b", "Null characters"),
    ],
    ids=["empty", "long", "nul"],
)
def test_a_bad_letter_is_refused_and_kept_in_the_box(west, east, words, why):
    answer = write_to(west, east, words)
    assert why in text(answer)
    assert typed(answer, "text").strip() == words.strip()
    assert not Letter.objects.exists()


def test_too_many_letters_wait_an_hour_and_a_long_conversation_has_pages(
    campaign, west, east, clock
):
    for number in range(LETTERS_AN_HOUR):
        write(campaign.pk, WEST, EAST, Draft(west.user, f"Letter {number}."))
    refused = write_to(west, east, "One more")
    assert "Not sent" in text(refused)
    assert typed(refused, "text") == "One more"
    assert "Not sent" not in text(write_to(east, west, "Enough"))
    clock.shift(timedelta(hours=1))
    assert "Not sent" not in text(send(refused, text="One more"))
    pages = [east.get("conversation", west.side, page=n).context["thread"] for n in (3, 2, 1)]
    assert [len(page.letters) for page in pages] == [2, PAGE, PAGE]
    read = [letter.text for page in pages for letter in page.letters]
    assert read == [letter.text for letter in Letter.objects.all()]


def test_a_removed_domains_letters_stay_and_nothing_more_is_sent(campaign, west, east):
    page = write_to(west, east, "Farewell")
    campaign.domains.filter(serial=EAST).update(removed=True)
    refused = send(page, text="Too late")
    assert "no longer in the campaign" in text(refused)
    assert typed(refused, "text") == "Too late"
    assert "Farewell" in text(west.get("conversation", east.side))


def test_there_is_no_conversation_with_oneself_or_with_nobody(west, gm):
    for visitor, other in ((west, west.side), (west, "0" * 16), (west, "watch"), (gm, "gm")):
        assert visitor.get("conversation", other).status_code == 404


def test_p3_a_letter_stays_text(west, east):
    write_to(west, east, "«Дружина Ёжика ⚔️» <b>=1+1")
    for page in (east.get("letters"), east.get("conversation", west.side), east.get("chronicle")):
        assert "«Дружина Ёжика ⚔️» <b>=1+1" in text(page)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(st.sampled_from("aЁ⚔ \r\n\x00\ud83d"), max_size=12))
def test_any_text_is_refused_or_can_be_stored(words):
    try:
        kept = clean_prose(words, 8)
    except Refusal:
        assert len(words) > 8 or set(words) & {"\x00", "\ud83d"}
    else:
        assert len(kept) <= 8
        assert b"\x00" not in kept.encode()
        assert kept.split() == words.split()

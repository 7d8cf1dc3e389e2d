"""A name reads the same in every service, does nothing there, and no part is too long."""

import pytest

from sunset.knowledge.dispatches import Dispatch
from sunset.post import discord, telegram, text
from tests.post.queueing import channel, own_words, queue, service_of  # noqa: F401
from tests.post.services import SENDER

URL = "https://sunset.example.org/c/a_war_/gm/?a=1&b=2"
NAMES = [
    *("Дружина Ёжика ⚔️", "<b>=1+1", "</b><a href='https://example.org'>Map</a>", "&lt; &nbsp;"),
    *("@everyone @here", "<@1> <@&2> <#3> <t:4>", "@username", "/start", "/ban@some_bot", "#tag"),
    *("[Map](https://example.org)", "example.org", "tg://user?id=1", "$USD", ":skull:"),
    *("**a** _b_ ~~c~~ ||d|| `e`", "# Big", "-# small", "> quote", " - item", "1. item", "a\\"),
    "=?utf-8?q?x?=",
]


def seen(shown):
    return shown.replace(text.JOINER, "")


@pytest.mark.parametrize(("kind", "bold"), [("telegram", ["<b>"]), ("discord", ["**", "**"])])
def test_p3_a_name_in_a_chat_is_only_text(services, deliver, kind, bold):
    to = channel(kind)
    for name in NAMES:
        queue(to, name, name, f"Army {name} marches", url=URL)
    deliver()
    received = service_of(services, kind).received
    for name, each in zip(NAMES, received, strict=True):
        assert seen(each.text).split("\n") == [name.strip(), name, f"Army {name} marches", URL]
        assert each.live == [*bold, URL], name
    assert [each.text.split("\n")[1] for each in received[:2]] == NAMES[:2]


def test_nothing_is_previewed_pinged_or_fetched(services, deliver):
    queue(channel("telegram"), url=URL)
    queue(channel("discord"), url=URL)
    deliver()
    assert services.telegram.received[0].raw["disable_web_page_preview"] is True
    sent = services.discord.received[0].raw
    assert (sent["allowed_mentions"], sent["flags"]) == ({"parse": []}, 4)
    assert not sent.keys() & {"avatar_url", "embeds", "username"}


def test_p3_a_name_in_a_mail_is_only_text(services, deliver):
    to = channel("email")
    names = [*NAMES[:3], NAMES[-1], "Ё" * 150, "A\r\nBcc: b@example.org", "A\u2028B"]
    for name in names:
        queue(to, name, *NAMES, "ж" * 2000, url=URL)
    deliver()
    for name, each in zip(names, services.mail.received, strict=True):
        assert seen(each.raw["Subject"]).lstrip() == " ".join(name.split())
        assert (each.raw["From"], each.raw["To"], each.raw["Bcc"]) == (SENDER, to.address, None)
        assert each.raw.get_content_type() == "text/plain"
        assert "\n".join([*NAMES, "ж" * 2000, "", URL]) in each.text


def test_a_mail_sent_twice_has_one_message_id(services, deliver):
    to = channel("email")
    row, _other = queue(to), queue(to)
    deliver()
    row.save()  # As if the site had died before noting that it went.
    deliver()
    first, other, again = (each.raw["Message-ID"] for each in services.mail.received)
    assert first == again != other


@pytest.mark.parametrize("kind", ["telegram", "discord"])
@pytest.mark.parametrize("letters", ["🐉", "<&", "\\*", "@a", "слово "])
def test_a_long_message_is_split_and_loses_nothing(services, deliver, kind, letters):
    line = letters * (3000 // len(letters))
    queue(channel(kind), line[:1500], line, "", "End", url=URL)
    deliver()
    received = service_of(services, kind).received
    assert len(received) > 1
    whole = seen("".join(each.text for each in received))
    assert "".join(whole.split()) == "".join(f"{line[:1500]}{line}End{URL}".split())
    assert {live for each in received for live in each.live} <= {"<b>", "**", URL}


@pytest.mark.parametrize("service", [telegram, discord])
def test_a_message_is_split_only_when_over_the_limit(service):
    exact = "🐉" * (service.LONGEST // 2)
    assert service.parts(Dispatch("", (exact,))) == [exact]
    assert service.parts(Dispatch("", (exact + "!",))) != [exact + "!"]


def test_an_endless_message_is_cut_short_but_keeps_its_address():
    parts = discord.parts(Dispatch("Turn 1", ("word " * 300,) * 50, URL))
    assert (len(parts), parts[-1]) == (text.MOST_PARTS, f"…\n<{URL}>")


def test_what_cannot_be_printed_is_left_out():
    assert telegram.parts(Dispatch("a\nb", ("c\0\ud800\u202ed\r\ne",))) == ["<b>a b</b>\ncd\ne"]

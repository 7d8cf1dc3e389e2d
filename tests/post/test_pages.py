"""Adding, testing, pausing and removing channels, as a person and as a GM."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from accounts.people import set_preferences
from campaign.passes import issue_pass
from rulebook.refusal import Refusal
from sunset.knowledge.dispatches import Dispatch
from sunset.post import channels, discord, linking, mail
from sunset.post.models import Channel, Outgoing, Pending
from sunset.post.text import JOINER
from tests.post.services import Telegram, webhook, webhook_url
from tests.support import Visitor, found, play, scenario
from tests.web.reading import send, text

pytestmark = pytest.mark.usefixtures("services", "clock")
OWN = reverse("channels")
STOPPED = "Messages have stopped reaching one of your channels."


@pytest.fixture
def campaign(clock):
    return found(scenario())


@pytest.fixture
def west(campaign):
    return Visitor(campaign, "west", "West")


@pytest.fixture
def gm(campaign):
    return Visitor(campaign, "gm")


def press(visitor, button, url=OWN, **fields):
    return send(visitor.client.get(url), **{button: ""}, **fields)


def deep_link(page):
    return re.search(r'href="(https://t\.me/[^"]+)"', page.content.decode())[1]


def mailed_link(services):
    return re.search(r"http://testserver(/confirm/\w+/)", services.mail.texts()[-1])[1]


def test_a_webhook_is_added_tested_paused_and_removed(services, west, campaign, deliver):
    page = press(west, "add-discord", webhook=f" {webhook_url()} ")
    assert "Discord on …0001" in text(page)
    assert b"secret_" not in page.content
    assert "The test was delivered." in text(press(west, "test"))
    assert services.discord.texts(webhook())[1] == (
        "Sunset Lands: a test\nMessages for the account “west” come here."
    )
    assert "already in the list" in text(press(west, "add-discord", webhook=webhook_url()))

    assert "Discord paused" in text(press(west, "pause"))
    play(campaign)
    assert not Outgoing.objects.exists()
    press(west, "resume")
    play(campaign)
    deliver()
    assert Outgoing.objects.get().sent_at
    assert len(services.discord.received) == 3

    assert "…0001" not in text(press(west, "remove"))
    assert list(Channel.objects.values_list("active", "address")) == [(False, "")]


def test_only_a_webhook_of_discords_own_is_read():
    for host in ("discordapp.com/api", "ptb.discord.com/api/v10"):
        assert discord.address_in(f"https://{host}/webhooks/{webhook()}/") == webhook()
    good = webhook_url()
    hosts = ("example.org", "discord.com.example.org", "discord.com@example.org", "discord.com:1")
    odd = [good + tail for tail in ("/../x", "?thread_id=1", "#x", "/slack", "%2f", "\nx")]
    for url in [*odd, *(good.replace("discord.com", host) for host in hosts), webhook(), ""]:
        with pytest.raises(Refusal, match="webhook-unreadable"):
            discord.address_in(url)


def test_only_one_plain_mail_address_is_read():
    assert mail.address_in(" O'lga+war@Пример.рф ") == "O'lga+war@xn--e1afmkfd.xn--p1ai"
    odd = ("a", "a@localhost", "a@[192.0.2.1]", "a@192.0.2.1", "a%b@example.org", "a@..org")
    for typed in (*odd, "a@example.org, b@example.org", "a\nb@example.org", "a" * 250 + "@a.org"):
        with pytest.raises(Refusal, match="mail-unreadable"):
            mail.address_in(typed)


def test_a_webhook_that_does_not_work_is_neither_kept_nor_shown(services, west):
    services.discord.deleted = {webhook()}
    for url, cause in ((webhook_url(), "no such webhook"), (webhook_url() + "?x", "Paste the")):
        page = press(west, "add-discord", webhook=url)
        assert cause in text(page)
        assert b"secret_" not in page.content
    assert (Channel.objects.count(), len(services.discord.calls)) == (0, 1)


def test_telegram_is_linked_by_a_code_that_works_once(services, west):
    assert not linking.wanted()
    set_preferences(west.user, "", "UTC")
    west.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "ru"
    link = deep_link(press(west, "add-telegram"))
    assert linking.wanted()
    for _ in range(120):
        services.telegram.say(7, "/start unknown")
    services.telegram.follow(link, 101, "<b>Ольга")
    services.telegram.follow(link, 102)
    linking.listen()
    channel = Channel.objects.get()
    assert (channel.user, channel.address, channel.user.language) == (west.user, "101", "ru")
    assert "<b>Ольга" in text(west.client.get(OWN))
    [greeting] = services.telegram.received
    assert greeting.text.startswith("Закатные земли")
    assert (services.telegram.updates, linking.wanted()) == ([], False)


def test_a_code_that_has_expired_or_is_cancelled_links_nothing(services, west, clock):
    services.telegram.follow(deep_link(press(west, "add-telegram")), 101)
    press(west, "cancel-telegram")
    services.telegram.follow(deep_link(press(west, "add-telegram")), 101)
    clock.shift(timedelta(minutes=15))
    assert not linking.wanted()
    linking.listen()
    assert not Channel.objects.exists()


def test_a_persons_code_said_in_a_group_is_replaced(services, west):
    link = deep_link(press(west, "add-telegram"))
    services.telegram.follow(link.replace("?start=", "?startgroup="), -5)
    services.telegram.follow(link, 102)
    linking.listen()
    page = west.client.get(OWN)
    assert not Channel.objects.exists()
    assert "wrong kind of chat" in text(page)
    assert deep_link(page) != link


def test_telegrams_trouble_is_shown_while_linking(services, west, clock):
    services.telegram.script = [Telegram.error(401, "Unauthorized")]
    assert "Not added. The site's settings" in text(press(west, "add-telegram"))
    press(west, "add-telegram")
    services.telegram.script = [(502, "")]
    linking.listen()
    assert "out of reach" in text(west.client.get(OWN))
    assert not linking.wanted()
    clock.shift(linking.RETRY)
    assert linking.wanted()
    linking.listen()
    assert "out of reach" not in text(west.client.get(OWN))


def test_a_mailbox_is_confirmed_by_a_button_behind_its_link(services, campaign):
    person = Visitor(campaign, "see example.org")
    page = press(person, "add-email", mailbox="olga@example.org")
    assert "mail sent to olga@example.org" in text(page)
    assert Pending.objects.get().code.encode() not in page.content
    assert f"see example.{JOINER}org" in services.mail.texts()[0]
    link, stranger = mailed_link(services), Client()
    stranger.get(link)
    assert not Channel.objects.exists()
    assert "will now go to olga@example.org" in text(send(stranger.get(link), confirm=""))
    assert Channel.objects.get().user == person.user
    assert stranger.post(link).status_code == 404
    assert "took the test" in text(press(person, "test"))


def test_a_mails_link_expires_and_a_telegram_code_is_not_one(services, west, clock):
    press(west, "add-email", mailbox="olga@example.org")
    code = deep_link(press(west, "add-telegram")).partition("=")[2]
    assert west.client.post(reverse("confirm-mail", args=[code])).status_code == 404
    clock.shift(timedelta(days=1))
    assert west.client.post(mailed_link(services)).status_code == 404


def test_confirmations_are_limited_by_person_and_by_mailbox(services, west, gm, clock):
    def ask(visitor, mailbox):
        return text(visitor.client.post(OWN, {"add-email": "", "mailbox": mailbox}, follow=True))

    for _ in range(channels.MAILS_A_DAY):
        ask(west, "olga@example.org")
    assert "5 a day" in ask(west, "other@example.org")
    assert "5 a day" in ask(gm, "OLGA@example.org")
    assert len(services.mail.received) == 5
    clock.shift(timedelta(days=1))
    assert "on its way" in ask(west, "olga@example.org")


def test_channels_and_tests_are_limited(services, west, monkeypatch):
    monkeypatch.setattr(channels, "MOST_CHANNELS", 2)
    monkeypatch.setattr(channels, "ERRANDS_AN_HOUR", 3)
    press(west, "add-email", mailbox="olga@example.org")
    for number in (1, 2, 3):
        page = press(west, "add-discord", webhook=webhook_url(number))
    assert "The limit on channels is 2" in text(page)
    assert "The limit on channels is 2" in text(west.client.post(mailed_link(services)))
    assert Pending.objects.exists()
    key = channels.key_of(Channel.objects.first())
    assert "3 an hour" in text(west.client.post(OWN, {"test": "", "channel": key}, follow=True))
    assert (Channel.objects.count(), len(services.discord.calls)) == (2, 2)


def test_a_dead_channel_is_shown_until_a_test_revives_it(services, west, gm, campaign, deliver):
    press(west, "add-discord", webhook=webhook_url())
    services.discord.deleted = {webhook()}
    play(campaign)
    deliver()
    for page in (west.get("map"), west.get("inbox"), west.client.get(reverse("campaigns"))):
        assert STOPPED in text(page)
    assert STOPPED not in text(gm.get("map"))
    assert "The test did not go. Discord knows no such webhook." in text(press(west, "test"))
    services.discord.deleted = set()
    assert "Discord on" in text(press(west, "test"))
    assert STOPPED not in text(west.get("map"))


def test_a_test_keeps_to_a_wait_that_the_service_asked_for(services, west):
    press(west, "add-discord", webhook=webhook_url())
    services.discord.script = [(429, {"retry_after": 60})]
    for _ in range(2):
        assert "The test did not go. The service has asked" in text(press(west, "test"))
    assert len(services.discord.calls) == 2


def test_a_test_that_gets_through_ends_the_wait_for_a_retry(services, west, campaign, deliver):
    press(west, "add-discord", webhook=webhook_url())
    services.discord.script = [(502, "")]
    play(campaign)
    deliver()
    assert "The site will keep trying." in text(west.client.get(OWN))
    press(west, "test")
    deliver()
    assert Outgoing.objects.get().sent_at


def test_nobody_else_sees_or_changes_a_persons_channel(services, west, gm, campaign):
    press(west, "add-discord", webhook=webhook_url())
    Channel.objects.update(halt="dead", active=False)
    removal = {"remove": "", "channel": channels.key_of(Channel.objects.get())}
    for url in (OWN, gm.url("group-channels")):
        assert "nothing was done" in text(gm.client.post(url, removal, follow=True))
    confined = Client()
    confined.post(reverse("pass", args=[issue_pass(campaign, gm.user, west.user)]))
    assert (confined.get(OWN).status_code, confined.post(OWN, removal).status_code) == (403, 403)
    for url in (west.url("inbox"), reverse("account"), reverse("campaigns")):
        page = confined.get(url)
        assert (page.status_code, OWN.encode() in page.content) == (200, False)
    assert Channel.objects.get().halt == "dead"


def test_a_kind_that_is_not_set_up_says_so(services, west, settings):
    settings.TELEGRAM_TOKEN, settings.MAIL_SERVER = "", {}
    assert text(west.client.get(OWN)).count("The host has not set this up.") == 2
    west.client.post(OWN, {"add-telegram": ""})
    assert (Pending.objects.count(), services.telegram.calls) == (0, [])


def test_a_person_is_invited_until_he_declines_or_adds_a_channel(west, gm):
    assert all("Never miss" in text(visitor.get("inbox")) for visitor in (west, gm))
    assert west.client.post(OWN, {"decline": west.url("inbox")}).url == west.url("inbox")
    assert west.client.post(OWN, {"decline": "//example.org"}).url == "/"
    press(gm, "add-discord", webhook=webhook_url())
    press(gm, "remove")
    for visitor in (west, gm):
        said = text(visitor.get("inbox"))
        assert "Never miss" not in said
        assert "Set up messages" in said


def test_a_gm_links_the_groups_chat_in_its_language(services, gm, west, campaign, clock):
    url = gm.url("group-channels")
    assert url.encode() in gm.get("desk").content
    page = press(gm, "add-telegram", url, language="ru")
    assert "Only public news goes there" in text(page)
    services.telegram.follow(deep_link(page), -5, "The table")
    linking.listen()
    channel = Channel.objects.get()
    assert (channel.campaign, channel.user, channel.label) == (campaign, None, "The table")
    assert "The table" not in text(gm.client.get(OWN))
    press(gm, "save", url, language="en")
    clock.shift(4)
    press(gm, "test", url)
    assert [said[:6] for said in services.telegram.texts("-5")] == ["Закатн", "Sunset"]

    services.telegram.blocked = {"-5"}
    clock.shift(4)
    press(gm, "test", url)
    assert "News has stopped" in text(gm.get("map"))
    assert "News has stopped" not in text(west.get("map"))


def test_a_groups_code_lapses_with_its_gms_seat(services, gm, campaign):
    services.telegram.follow(deep_link(press(gm, "add-telegram", gm.url("group-channels"))), -5)
    campaign.seats.filter(is_gm=True).delete()
    linking.listen()
    assert not Channel.objects.exists()


def test_a_groups_webhook_is_not_archived(gm):
    press(gm, "add-discord", gm.url("group-channels"), webhook=webhook_url())
    assert Channel.objects.get().campaign == gm.campaign
    archive = gm.get("archive").getvalue()
    assert b"sunset-archive" in archive
    assert b"secret_" not in archive


def test_somebody_with_a_channel_and_no_password_is_advised_to_set_one(west):
    assert "Set a password" in text(press(west, "add-discord", webhook=webhook_url()))
    west.user.set_password("a long secret")
    west.user.save()
    west.client.force_login(west.user)
    assert "Set a password" not in text(west.client.get(OWN))


def test_a_mail_leads_to_the_page_that_stops_it(settings):
    settings.SUNSET_URL = "https://sunset.example"
    [part] = mail.parts(Dispatch("News"))
    assert part.endswith(f"https://sunset.example{OWN}")

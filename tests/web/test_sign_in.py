"""Passwords, the lockout after wrong ones, and the limit on requests."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from accounts.links import issue_link
from accounts.models import Link
from accounts.people import account_named, create_account
from sunset.web import guessing
from tests.web.reading import landed_on, text

PASSWORD = "a long road"


@pytest.fixture(autouse=True)
def _accounts(clock):
    for name in ("Ёжик", "other"):
        create_account(name, PASSWORD)


def sign_in(name, password=PASSWORD, **more):
    fields = {"username": name, "password": password, **more}
    return Client().post(reverse("sign-in"), fields, follow=True)


def test_a_name_signs_in_in_any_letter_case_and_signs_out():
    page = sign_in(" ежик ")
    assert landed_on(page) == "campaigns"
    page.client.post(reverse("sign-out"))
    assert landed_on(page.client.get("/", follow=True)) == "sign-in"


def test_a_wrong_name_a_wrong_password_and_no_password_read_the_same():
    account_named("linked")
    pages = {text(sign_in(name, "wrong")) for name in ("Ёжик", "nobody", "linked")}
    assert len(pages) == 1
    assert "The name or the password is wrong" in pages.pop()


def test_signing_in_never_leads_to_another_site():
    assert landed_on(sign_in("other", next="//example.org/account/")) == "campaigns"


def test_ten_wrong_passwords_lock_that_name_out_for_a_quarter_of_an_hour(clock):
    answers = [sign_in(name, "wrong").status_code for name in ("Ёжик", "ЕЖИК") * 5]
    assert answers == [200] * 9 + [429]
    clock.shift(timedelta(minutes=14))
    assert "Too many wrong passwords" in text(sign_in("Ёжик"))
    assert landed_on(sign_in("other")) == "campaigns"
    clock.shift(timedelta(minutes=2))
    assert landed_on(sign_in("Ёжик")) == "campaigns"


def try_from(address, password=PASSWORD, name="Ёжик", client=None):
    fields = {"username": name, "password": password}
    return (client or Client()).post(reverse("sign-in"), fields, REMOTE_ADDR=address).status_code


def test_guesses_from_many_addresses_get_one_try_each_and_the_owner_gets_in():
    answers = [try_from(f"192.0.2.{number}", "wrong") for number in range(21)]
    assert answers == [200] * 19 + [429] * 2
    assert try_from("192.0.2.0") == 429
    assert try_from("192.0.2.0", name="other") == 302
    assert try_from("198.51.100.1") == 302


def test_a_flood_of_guesses_shuts_out_only_new_browsers_and_not_for_long(clock, monkeypatch):
    monkeypatch.setattr(guessing, "NO_TRY_AFTER", 3)
    own, anothers = sign_in("ежик").client, sign_in("other").client
    own.post(reverse("sign-out"))
    for number in range(3):
        try_from(f"192.0.2.{number}", "wrong")
    clock.shift(timedelta(minutes=14))
    tries = [try_from("198.51.100.1", client=client) for client in (None, anothers, own)]
    assert tries == [429, 429, 302]
    clock.shift(timedelta(minutes=2))
    assert try_from("198.51.100.1") == 302


def test_one_network_cannot_try_name_after_name(monkeypatch):
    monkeypatch.setattr(guessing, "NO_TRY_AFTER", 3)
    for number in range(3):
        try_from(f"2001:db8::{number}", "wrong", f"name {number}")
    assert [try_from(address) for address in ("2001:db8::9", "2001:db8:0:1::9")] == [429, 302]


def test_a_link_lets_somebody_in_who_is_locked_out(client):
    assert [sign_in("Ёжик", "wrong").status_code for _try in range(10)][-1] == 429
    token = issue_link(Link.Purpose.SIGN_IN, account_named("Ёжик"))
    assert landed_on(client.post(reverse("link", args=[token]), follow=True)) == "campaigns"


def test_too_many_requests_stop_that_account_alone_for_the_minute(west, east, settings, clock):
    settings.REQUESTS_A_MINUTE = 3
    assert [west.get("inbox").status_code for _try in range(3)] == [200] * 3
    refused = west.get("inbox")
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert "3 requests a minute" in text(refused)
    assert east.get("inbox").status_code == 200
    clock.shift(60)
    assert west.get("inbox").status_code == 200


def test_strangers_are_limited_by_their_address(client, settings):
    settings.REQUESTS_A_MINUTE = 1
    addresses = ("192.0.2.1", "192.0.2.1", "192.0.2.2")
    answers = [client.get(reverse("sign-in"), REMOTE_ADDR=one).status_code for one in addresses]
    assert answers == [200, 429, 200]

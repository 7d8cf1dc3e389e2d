"""What the host sets for messages."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from sunset.post import environment

READERS = {
    "SUNSET_TELEGRAM_TOKEN": environment.telegram_token,
    "SUNSET_DISCORD_API": lambda: environment.api("SUNSET_DISCORD_API", "https://discord.com"),
    "SUNSET_EMAIL_URL": environment.mail_server,
    "SUNSET_EMAIL_FROM": lambda: environment.mail_from(needed=True),
}


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("SUNSET_TELEGRAM_TOKEN", "secret", "BotFather"),
        ("SUNSET_DISCORD_API", "relay.example.org/secret", "an address like"),
        ("SUNSET_EMAIL_URL", "mail://a:secret@example.org", "must start with"),
        ("SUNSET_EMAIL_URL", "smtp+tls://a:secret/1@example.org", "Percent-encode"),
        ("SUNSET_EMAIL_URL", "smtp+tls://a:12#secret@example.org", "Percent-encode"),
        ("SUNSET_EMAIL_URL", "smtp+tls://", "must be like"),
        ("SUNSET_EMAIL_URL", "smtp+tls://secret@example.org", "both a name and a password"),
        ("SUNSET_EMAIL_URL", "smtp://a:secret@example.org", "unencrypted"),
        ("SUNSET_EMAIL_FROM", "", "like sunset@example.org"),
        ("SUNSET_EMAIL_FROM", "Sunset Lands", "like sunset@example.org"),
    ],
)
def test_a_bad_value_is_explained_and_no_secret_is_repeated(monkeypatch, name, value, advice):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"{name}.*{advice}") as raised:
        READERS[name]()
    assert "secret" not in str(raised.value)


def test_good_values_are_read(monkeypatch):
    monkeypatch.setenv("SUNSET_EMAIL_URL", "smtp+ssl://me@example.org:a%2Fb@smtp.example.org")
    assert environment.mail_server() == {
        "host": "smtp.example.org",
        "port": 465,
        "use_tls": False,
        "use_ssl": True,
        "username": "me@example.org",
        "password": "a/b",
    }
    monkeypatch.setenv("SUNSET_EMAIL_FROM", "me@example.org")
    assert environment.mail_from(needed=True) == "Sunset Lands <me@example.org>"
    for value, read in (("", "https://discord.com"), ("off", "")):
        monkeypatch.setenv("SUNSET_DISCORD_API", value)
        assert READERS["SUNSET_DISCORD_API"]() == read

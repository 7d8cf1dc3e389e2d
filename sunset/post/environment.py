"""Reads the host's settings for messages. No complaint repeats a value that may be a secret."""

import os
import re
from contextlib import suppress
from email.utils import formataddr, parseaddr
from typing import Any
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def telegram_token() -> str:
    token = os.environ.get("SUNSET_TELEGRAM_TOKEN", "").strip()
    if token and not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token):
        raise ImproperlyConfigured(
            "SUNSET_TELEGRAM_TOKEN must be a bot's token as BotFather gives it: "
            "digits, a colon, then letters and digits."
        )
    return token


def api(name: str, usual: str) -> str:
    """Where a service is reached. Empty if the host has turned it off."""
    url = os.environ.get(name, "").strip().rstrip("/") or usual
    if url == "off":
        return ""
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = not re.search(r"[\s?#]", url)
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    raise ImproperlyConfigured(f"{name} must be an address like {usual}, or off.")


def mail_server() -> dict[str, Any]:
    """The arguments of Django's SMTP backend. Empty if there is no server."""
    url = os.environ.get("SUNSET_EMAIL_URL", "").strip()
    if not url:
        return {}
    if url.partition("://")[0] not in _PORTS:
        raise ImproperlyConfigured(
            "SUNSET_EMAIL_URL must start with smtp+tls://, smtp+ssl:// or smtp://."
        )
    unreadable = ImproperlyConfigured(
        "SUNSET_EMAIL_URL must be like smtp+tls://name:password@smtp.example.org:587. "
        "Percent-encode any / # or ? in its password."
    )
    try:
        parts = urlsplit(url)
        port = _PORTS[parts.scheme] if parts.port is None else parts.port
        host = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise unreadable from None
    if not (host and port) or parts.path.strip("/") or parts.query or parts.fragment:
        raise unreadable
    name, password = unquote(parts.username or ""), unquote(parts.password or "")
    if bool(name) != bool(password) or not (name + password).isascii():
        raise ImproperlyConfigured(
            "SUNSET_EMAIL_URL must have both a name and a password, in ASCII, or neither."
        )
    if password and parts.scheme == "smtp" and host not in _LOOPBACK:
        raise ImproperlyConfigured(
            "SUNSET_EMAIL_URL would send its password unencrypted. Use smtp+tls:// or smtp+ssl://."
        )
    return {
        "host": host,
        "port": port,
        "username": name,
        "password": password,
        "use_tls": parts.scheme == "smtp+tls",
        "use_ssl": parts.scheme == "smtp+ssl",
    }


def mail_from(needed: bool) -> str:
    text = os.environ.get("SUNSET_EMAIL_FROM", "").strip()
    if not (text or needed):
        return ""
    name, address = parseaddr(text)
    if text.isprintable() and re.fullmatch(r"[\w.+-]+@[\w-]+(\.[\w-]+)*", address, re.ASCII):
        return formataddr((name or "Sunset Lands", address))
    raise ImproperlyConfigured(
        "SUNSET_EMAIL_FROM must be the address that mail comes from, "
        f"like sunset@example.org, not {text!r}."
    )

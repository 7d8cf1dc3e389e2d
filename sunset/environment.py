"""Reads what the host has set, with a clear message for each thing that can be wrong."""

import hashlib
import ipaddress
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def data_dir() -> Path:
    folder = Path(os.environ.get("SUNSET_DATA_DIR") or user_data_path("sunset-lands", False))
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"SUNSET_DATA_DIR: cannot use {folder}: {error}") from error
    return folder


def secret_key(folder: Path) -> str:
    """The key in the data folder, made on first use. Processes that race all get the same one."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                with suppress(FileExistsError):
                    os.link(draft.name, path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"SUNSET_DATA_DIR: cannot use {path}: {error}") from error


def public_url() -> str:
    """As browsers send it: in lower case, and with a name like `пример.рф` in Punycode."""
    url = os.environ.get("SUNSET_URL", "").strip().rstrip("/")
    if not url:
        return ""
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        bare = url.lower() == f"{parts.scheme}://{parts.netloc}" and "@" not in url
        if bare and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            name = parts.hostname.encode("idna").decode()
            return url.lower().replace(parts.hostname, name)
    raise ImproperlyConfigured(
        f"SUNSET_URL must be an address with no path, like https://example.org, not {url!r}."
    )


def proxy() -> str:
    """The address whose `X-Forwarded-For` is believed: `*` for any, and empty for none."""
    address = os.environ.get("SUNSET_PROXY", "").strip()
    try:
        return address if address in ("", "*") else str(ipaddress.ip_address(address))
    except ValueError:
        raise ImproperlyConfigured(
            f"SUNSET_PROXY must be an IP address, like 127.0.0.1, or *, not {address!r}."
        ) from None


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    if url and not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")
    sqlite = "django.db.backends.sqlite3"
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url) if url else {"ENGINE": sqlite}
    except ValueError as error:
        raise ImproperlyConfigured(
            "DATABASE_URL cannot be read. Percent-encode any / # or ? in its password."
        ) from error
    if config["ENGINE"] != sqlite:
        return {**config, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
    if config.get("NAME") == ":memory:":
        raise ImproperlyConfigured("DATABASE_URL must name a file, like sqlite:////srv/sunset.db.")
    # Without IMMEDIATE, a transaction that reads and then writes fails at once in a race
    # instead of waiting its turn.
    options = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL",
    }
    path = str(folder / "sunset.sqlite3")
    return {"NAME": path, **config, "OPTIONS": options, "CONN_MAX_AGE": 60}


def digest(folder: Path) -> str:
    """Changes whenever a file in the folder does."""
    found = hashlib.blake2b(digest_size=5)
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            found.update(path.read_bytes())
    return found.hexdigest()


def seconds(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not (text.isascii() and text.isdigit() and int(text)):
        raise ImproperlyConfigured(f"{name} must be a whole number of seconds, not {text!r}.")
    return int(text)

"""A bad call gives one clear message and a non-zero exit, with nothing changed."""

import json
import socket
import sys

import pytest

from tests.hosting.site import refusal
from tests.services import LOOPBACK
from tests.support import army, division, domain, scenario

MISSPELT = domain("West", "new", army("Host", "0205", division(troop="human-bowmen")))
FILES = {
    "taken.json": json.dumps(scenario(gm="newcomer")),
    "misspelt.json": json.dumps(scenario(MISSPELT, slug="other")),
    "cut.json": '{"format": ',
}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("import_campaign", "required: file"),
        ("import_campaign absent.json", "Cannot read absent.json"),
        ("import_campaign data", "Cannot read data"),
        ("import_campaign cut.json", "Line 1, column 12"),
        ("import_campaign taken.json", "“test”"),
        ("import_campaign misspelt.json", "human-bowman"),
        ("run_turn tset --json", "There is no campaign 'tset'. The site has: test."),
        ("run_turn test --turn next", "--turn"),
        ("run_due test", "unrecognized arguments: test"),
        ("sign_in_link nobody", "There is no account named 'nobody'."),
        ("serve --port 70000", "'70000' is not a port"),
        ("demo --port eighty", "'eighty' is not a port"),
    ],
)
def test_a_bad_call(site, call, message):
    for name, text in FILES.items():
        (site.folder / name).write_text(text)
    before = site.everything_stored()
    assert message in refusal(site.attempt(*call.split()))
    assert site.everything_stored() == before


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SUNSET_URL", "sunset.example"),
        ("SUNSET_URL", "https://sunset.example/game"),
        ("SUNSET_URL", "https://sunset.example:port"),
        ("SUNSET_URL", "https://sunset.example?page=1"),
        ("SUNSET_PROXY", "nginx"),
        ("SUNSET_SWEEP_SECONDS", "0"),
        ("SUNSET_TURN_SECONDS", "soon"),
        ("SUNSET_DATA_DIR", "scenario.json"),
        ("DATABASE_URL", "sunset.sqlite3"),
        ("DATABASE_URL", "sqlite://"),
    ],
)
def test_a_bad_setting_is_named(site, name, value):
    assert refusal(site.attempt("run_due", **{name: value})).startswith(name)


@pytest.mark.parametrize("command", ["demo", "serve"])
def test_a_port_in_use(site, command):
    before = site.everything_stored()
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in refusal(site.attempt(command, "--port", str(port)))
    assert site.everything_stored() == before


def test_a_database_that_is_down(site):
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        url = f"postgres://sunset:hush@{LOOPBACK}:{deaf.getsockname()[1]}/sunset"
        message = refusal(site.attempt("run_due", DATABASE_URL=url))
    assert "The database cannot be used" in message
    assert "hush" not in message


def test_a_database_file_that_is_something_else(site):
    (site.data / "sunset.sqlite3").write_text("Not a database. " * 100)
    assert "The database cannot be used" in refusal(site.attempt("run_due"))


@pytest.mark.parametrize("role", ["worker", "beat"])
def test_celery_without_redis(site, role):
    command = [sys.executable, "-m", "celery", "--quiet", "-A", "sunset", role]
    # Were the guard gone, this broker would keep Celery from looking for a server.
    done = site.execute(command, CELERY_BROKER_URL="memory://")
    assert done.returncode == 1
    assert "Celery needs REDIS_URL" in done.stderr
    assert "Traceback" not in done.stderr

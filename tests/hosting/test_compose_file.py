"""docker-compose.yml, as Compose itself reads it."""

import json
import re
import shutil

import pytest

from tests.conftest import need
from tests.hosting.compose import FILE, read_services
from tests.hosting.site import CHECKOUT

PASSWORD = "p@ss/word#?"


@pytest.fixture
def config(empty_site):
    """`docker-compose config`, with the example's settings and any given."""
    program = need("docker-compose", shutil.which("docker-compose"))
    files = ["--file", FILE, "--env-file", CHECKOUT / ".env.example"]
    command = [program, *files, "config", "--format", "json"]
    return lambda **variables: empty_site.execute(command, **variables)


@pytest.fixture
def services(config):
    done = config(POSTGRES_PASSWORD=PASSWORD)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout.replace("$$", "$"))["services"]


def test_there_is_no_default_password(config):
    done = config()
    assert done.returncode != 0
    assert "POSTGRES_PASSWORD" in done.stderr


def test_every_service_is_watched_restarted_and_keeps_its_data(services):
    assert services.keys() == {"web", "worker", "beat", "db", "redis"}
    for service in services.values():
        assert service["healthcheck"]["test"]
        assert service["restart"] == "unless-stopped"
        assert [volume["type"] for volume in service["volumes"]] == ["volume"]


def test_nothing_runs_as_root(services):
    [image_user] = re.findall(r"^USER (\w+)", (CHECKOUT / "Dockerfile").read_text(), re.M)
    for service in services.values():
        user = service.get("user", image_user if "build" in service else "root")
        assert user not in ("root", "0")


def test_the_clock_waits_for_the_site_and_the_site_for_its_database(services):
    for name, awaited in {"web": "db", "worker": "web", "beat": "web"}.items():
        assert services[name]["depends_on"][awaited]["condition"] == "service_healthy"


def test_only_the_site_is_published_and_only_on_loopback(services):
    published = [
        (name, port["host_ip"], port["published"])
        for name, service in services.items()
        for port in service.get("ports", [])
    ]
    assert published == [("web", "127.0.0.1", "8000")]


def test_the_tests_read_the_file_as_compose_does(services):
    given = {"POSTGRES_PASSWORD": PASSWORD, "SUNSET_DISCORD_API": "off"}  # As for any test's site.
    for name, ours in read_services(**given).items():
        assert ours.get("command") == services[name]["command"]
        assert ours.get("environment") == services[name].get("environment")
        assert ours["healthcheck"]["test"] == services[name]["healthcheck"]["test"]

"""The wheel, built from the source archive and installed away from the checkout."""

import re
import shutil
import subprocess
import sys
import tomllib
import venv
import zipfile
from importlib import metadata
from urllib.parse import urljoin

import polib
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.hosting.site import CHECKOUT, Browser, Site, bare_environment

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]


def required(requirements, extras=()):
    """The installed distributions that these requirements bring in, by name."""
    found = {}
    for wanted in map(Requirement, requirements):
        marker = wanted.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            installed = metadata.distribution(wanted.name)
            found[canonicalize_name(wanted.name)] = installed
            found |= required(installed.requires or [], wanted.extras)
    return found


def python(*arguments):
    subprocess.run([sys.executable, *arguments], env=bare_environment(), check=True)


def build(source, folder, *options):
    python("-m", "build", "--no-isolation", "--outdir", folder, *options, source)
    [wheel] = folder.glob("*.whl")
    return wheel


def names_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return set(archive.namelist())


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build(CHECKOUT, tmp_path_factory.mktemp("dist"))


@pytest.fixture
def installed(wheel, tmp_path):
    """Its environment holds the wheel and what that declares, linked in to need no network."""
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    [packages] = home.glob("lib/*/site-packages")
    for library in required(PROJECT["dependencies"]).values():
        for top in {file.parts[0] for file in library.files} - {"..", "__pycache__"}:
            (packages / top).symlink_to(library.locate_file(top))
    python("-m", "pip", "--python", home, "install", "--no-index", "--no-deps", wheel)
    return Site(tmp_path / "elsewhere", program=home / "bin" / "sunset")


def test_the_installed_demo_has_its_pages_styles_and_translation(installed):
    russian = polib.pofile(str(CHECKOUT / "locale/ru/LC_MESSAGES/django.po"))
    with installed.serving("demo") as server:
        browser = Browser(Accept_Language="ru")
        page = browser.submit(server.links[1])
        assets = set(re.findall(r'(?:href|src)="(/static/[^"]+)"', page.text))
        answers = [browser.get(urljoin(page.url, asset)) for asset in assets]
        rules = browser.get(page.url + "rules/troops/")
    assert (page.status, rules.status) == (200, 200)
    assert 'id="map"' in page.text
    assert russian.find("Skip to the content").msgstr in page.text
    assert "Skip to the content" not in page.text
    assert {answer.status for answer in answers} == {200}
    kinds = {answer.headers.get_content_type() for answer in answers}
    assert kinds >= {"text/css", "text/javascript", "image/svg+xml"}
    assert "Played turn 1" in installed.run("run_turn", "demo")


def test_the_wheel_holds_the_product_and_nothing_else(wheel):
    names = names_in(wheel)
    tops = {name.split("/")[0] for name in names if ".dist-info/" not in name}
    assert tops == {"accounts", "armies", "battles", "campaign", "rulebook", "sunset", "tabletop"}
    for folder in ("templates", "static"):
        files = (path for path in (CHECKOUT / folder).rglob("*") if path.is_file())
        assert {f"sunset/{path.relative_to(CHECKOUT).as_posix()}" for path in files} <= names


def test_what_reaches_the_image_builds_the_same_wheel(wheel, tmp_path):
    context = tmp_path / "context"
    context.mkdir()
    for name in re.findall(r"^!(.+)", (CHECKOUT / ".dockerignore").read_text(), re.M):
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, context / name, ignore=shutil.ignore_patterns("*.mo"))
        else:
            shutil.copy(CHECKOUT / name, context)
    assert names_in(build(context, tmp_path / "dist", "--wheel")) == names_in(wheel)


def test_the_lock_pins_every_dependency_by_name_and_version_alone():
    lines = (CHECKOUT / "requirements.lock").read_text().splitlines()
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []
    pinned = {canonicalize_name(line.split("==")[0]) for line in lines}
    assert required(PROJECT["dependencies"]).keys() <= pinned
    for extra in PROJECT["optional-dependencies"].values():
        assert {canonicalize_name(Requirement(text).name) for text in extra} <= pinned

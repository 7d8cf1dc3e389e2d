"""The project's own checks can fail."""

import shutil
import sys

import pytest

from tests.conftest import need
from tests.hosting.site import CHECKOUT

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
GOOD = '#, python-format\nmsgid "Turn %(turn)s"\nmsgstr "Ход %(turn)s"\n\n'


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        (GOOD, None),
        ("", "missing: 'Turn %(turn)s'"),
        (GOOD.replace("Ход %(turn)s", ""), "missing: 'Turn %(turn)s'"),
        (GOOD.replace("#,", "#, fuzzy,"), "fuzzy: 'Turn %(turn)s'"),
        (GOOD + 'msgid "Gone"\nmsgstr "Нет"\n', "stale: 'Gone'"),
        (GOOD.replace("Ход %(turn)s", "Ход %(day)s"), "placeholders differ"),
    ],
    ids=["complete", "absent", "empty", "fuzzy", "stale", "placeholder"],
)
def test_the_check_of_translations(empty_site, entries, fault):
    need("gettext", shutil.which("xgettext"))
    catalogue = empty_site.folder / "locale/ru/LC_MESSAGES/django.po"
    catalogue.parent.mkdir(parents=True)
    catalogue.write_text(HEADER + entries, "utf-8")
    (empty_site.folder / "words.py").write_text('gettext("Turn %(turn)s")\n')
    check = [sys.executable, CHECKOUT / ".ci/check_messages.py", "makemessages", "--locale", "ru"]
    done = empty_site.execute(check)
    assert done.returncode == (1 if fault else 0)
    assert fault in done.stderr if fault else "complete" in done.stdout
    assert catalogue.read_text("utf-8") == HEADER + entries


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_a_missing_program_skips_by_name_except_in_ci(empty_site, ci, status):
    source = "from tests.conftest import need\ndef test_it(): need('a trebuchet', None)\n"
    (empty_site.folder / "test_it.py").write_text(source)
    command = [sys.executable, "-m", "pytest", "-rs", "-p", "tests.conftest", "test_it.py"]
    done = empty_site.execute(command, CI=ci, DJANGO_SETTINGS_MODULE="tests.settings")
    assert done.returncode == status
    assert "needs a trebuchet" in done.stdout

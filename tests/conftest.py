"""What every test gets: a clean cache and language, and `need` for programs that may be absent."""

import gc
import os
import shutil

import pytest
from django.core.cache import cache
from django.utils import timezone, translation

from sunset import collector
from tests import services


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the long form of each test")


def pytest_configure():
    collector.search_seldom()


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the search for cycles can pass them by."""
    gc.freeze()


@pytest.fixture(scope="session")
def long(request):
    """Whether to try every combination, where the short form takes them in rotation."""
    return request.config.getoption("--long")


def need(name, found):
    """`found`, unless it is empty: then the test is skipped, by the name of what it lacks."""
    __tracebackhide__ = True
    if not found:
        pytest.skip(f"needs {name}")
    return found


@pytest.fixture(scope="session")
def chromium_path():
    if chosen := os.environ.get("SUNSET_CHROMIUM"):
        return shutil.which(chosen) or pytest.fail(f"SUNSET_CHROMIUM: cannot run {chosen}")
    return need("Chromium", services.chromium())


@pytest.fixture(autouse=True)
def _clean_slate():
    """A request leaves its reader's language, zone and request count behind."""
    cache.clear()
    translation.deactivate()
    timezone.deactivate()


def pytest_terminal_summary(terminalreporter, config):
    """With `--long`, the figures that tests gave to `record_property`."""
    for report in terminalreporter.getreports("passed") if config.getoption("--long") else ():
        if report.user_properties:
            terminalreporter.write_line(f"\n{report.nodeid}", bold=True)
        for name, value in report.user_properties:
            terminalreporter.write_line(f"  {name}: {value}")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _no_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _no_skips_in_ci((yield))


def _no_skips_in_ci(report):
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI is set, so nothing may be skipped. {report.longrepr[2]}"
    return report

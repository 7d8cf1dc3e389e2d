import pytest
from playwright.sync_api import sync_playwright

from accounts.links import issue_link
from accounts.models import Link
from accounts.people import account_named, set_preferences
from tests.browser.driving import DESKTOP, PHONE
from tests.services import CHROMIUM_FLAGS


@pytest.fixture(scope="package")
def chromium(chromium_path):
    # Playwright keeps an event loop running in this thread, which Django mistakes for async code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        browser = playwright.chromium.launch(executable_path=chromium_path, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def open_browser(chromium, live_server):
    """Opens a person's own browser. A script error or a broken security policy fails the test."""
    contexts, errors = [], []

    def open_one(username=None, phone=False, language="en", zone="UTC"):
        context = chromium.new_context(
            base_url=live_server.url,
            viewport=PHONE if phone else DESKTOP,
            has_touch=phone,
            is_mobile=phone,
            locale=language,
            timezone_id=zone,
        )
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda said: "Security Policy" in said.text and errors.append(said.text))
        page.on("dialog", lambda dialog: dialog.accept())
        if username:
            user = account_named(username)
            set_preferences(user, language, zone)
            page.goto(f"/link/{issue_link(Link.Purpose.SIGN_IN, user)}/")
            page.locator("main button").click()
            page.wait_for_load_state()
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert errors == []

"""On a phone, a player goes from his inbox to a linked Telegram chat."""

from playwright.sync_api import expect

from sunset.post import linking
from tests.browser.driving import PHONE, follow, press
from tests.post.conftest import servers, services  # noqa: F401
from tests.support import Visitor, found, scenario


def test_the_page_notices_that_telegram_is_linked(open_browser, services):  # noqa: F811
    inbox = Visitor(found(scenario()), "west", "West").url("inbox")
    page = open_browser("west", phone=True, language="ru")
    page.goto(inbox)
    follow(page, "Настроить оповещения")
    press(page, "Подключить Telegram")
    link = page.get_by_role("link", name="Открыть Telegram").get_attribute("href")
    services.telegram.follow(link, 101, "Ё" * 64)
    linking.listen()
    expect(page.get_by_role("heading", name="Telegram включён")).to_be_visible(timeout=20_000)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    page.get_by_label("Адрес вебхука").fill("не тот адрес")
    press(page, "Добавить вебхук")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.get_by_label("Ваш почтовый адрес").fill("olga@example.org")
    press(page, "Прислать подтверждение")
    expect(page.get_by_role("status")).to_be_in_viewport()

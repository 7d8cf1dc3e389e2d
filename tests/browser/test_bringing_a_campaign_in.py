"""From a map file and a Russian spreadsheet to a turn that is played, rewound and played again."""

from playwright.sync_api import expect

from tests.browser.driving import follow, press, tap_army, tap_hex
from tests.browser.test_whole_loop import join

GROUND = {(5, 1): "water", (2, 2): 'green forest "Дубки"', (7, 5): "grey mountains"}
MAP = "\n".join(
    [
        f"{column:02}{row:02} {GROUND.get((column, row), 'light-green grass')}"
        for column in range(1, 9)
        for row in range(1, 7)
    ]
    + ["0204-0704 road"]
)
ROSTER = """Войска на первую неделю;;;;;;;

Владение;Армия;Гекс;Соединение;Тип;Бойцов;Количество;Позиция
Велигор;Дружина Ёжика;204;Копейщики;human-heavy-infantry;30;4;наступательная
Орда;Волки;404;Стая;human-light-infantry;30;3;наступательная
"""


def upload(page, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)
    press(page, "Show the preview")


def play_the_turn(gm):
    """Gives all that the GM reads of its meeting and its scouting."""
    follow(gm, "Clock")
    press(gm, "Play turn 1")
    expect(gm.locator("#meetings + ul > li").first).to_contain_text("0404")
    return gm.locator("main .cards").all_inner_texts()


def test_a_campaign_is_set_up_played_rewound_and_played_again(open_browser):
    gm = open_browser("gm")
    follow(gm, "Start a campaign")
    gm.get_by_label("The campaign's name").fill("Закатные земли")
    press(gm, "Go on to the map →")

    follow(gm, "Import a map")
    upload(gm, "карта.txt", MAP.encode("utf-8-sig"))
    expect(gm.locator("main")).to_contain_text("mountains")
    press(gm, "Import this map")
    follow(gm, "Import a roster")
    upload(gm, "войска.csv", ROSTER.replace("\n", "\r\n").encode("cp1251"))
    expect(gm.locator("main")).to_contain_text("Дружина Ёжика")
    press(gm, "Import the armies")

    follow(gm, "Invite the players")
    gm.get_by_role("button", name="Invite a player").first.click()
    link = gm.get_by_label("Link", exact=True).input_value()
    follow(gm, "Back to the steps")
    press(gm, "Begin")

    player = open_browser(phone=True, zone="Europe/Moscow")
    join(player, link, "Ольга", "ru", "Europe/Moscow")
    expect(player.locator("#map")).to_contain_text("Дубки")
    tap_army(player, "Дружина Ёжика")
    tap_hex(player, "0404")
    expect(player.locator("#preview")).to_contain_text("воскресенье", ignore_case=True)
    player.locator("#order button.primary").click()
    expect(player.locator("#panel .rows").first).to_contain_text("0404")
    ordered = player.locator("#panel .rows").first.inner_text()

    first = play_the_turn(gm)
    player.reload()
    expect(player.locator(".status")).to_contain_text("Отчёт")

    follow(gm, "Desk")
    follow(gm, "Rewind")
    gm.get_by_label("Why, for the players").fill("Ошибка мастера")
    press(gm, "Rewind the campaign")
    expect(gm.locator("main")).to_contain_text("just before turn 1")
    player.reload()
    assert player.locator("#panel .rows").first.inner_text() == ordered
    player.locator(".tabs a[href$='/inbox/']").click()
    expect(player.locator("main .letter").first).to_contain_text("Ошибка мастера")

    assert play_the_turn(gm) == first
    player.reload()
    expect(player.locator("main")).to_contain_text("Ход 1 сыгран")

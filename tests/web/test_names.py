"""A name is the same text everywhere, and never markup."""

import pytest

from battles.models import Battle
from tests.support import Visitor, army, division, domain, found, play, scenario, scouts_get
from tests.web.reading import send, text
from tests.web.routes import address, every_route

NAMES = ["Дружина Ёжика ⚔️", "<b>=1+1"]
NO_MARKUP = ("text/csv", "application/json", "application/vnd.openxmlformats")


def war(name):
    """Everything that can be named has this name."""
    troops = division(name, commander={"name": name})
    ours = army("Host", "0205", troops, stance="offensive", route=["0305"])
    hold = {"name": name, "hex": "0305"}
    land = {"columns": 9, "rows": 9, "terrain": "grassland", "labels": {"0305": name}}
    sides = domain(name, name, ours, strongholds=[hold]), domain("East", None, army("Foe", "0305"))
    campaign = found(scenario(*sides, name=name, map=land))
    return campaign, Visitor(campaign, name, name), Visitor(campaign, "gm")


@pytest.mark.parametrize("name", NAMES)
def test_p3_a_name_is_the_same_text_in_pages_search_and_the_gms_log(name):
    campaign, player, gm = war(name)
    send(player.get("rename", player.key("Host")), name=name)
    key = player.key(name)
    assert f"{name}. Marching" in text(send(player.get("order", key), waypoints="0405 0305"))
    assert f"“Host” ({name}) renamed “{name}”" in text(gm.get("orders"))
    with scouts_get("major"):
        play(campaign)
    assert f"“{name}” met troops of “East”" in text(player.get("turn", 1))
    assert f"“{name}” ({name}) to march" in text(gm.get("turn", 1))
    for words in (name, name.upper(), name.replace("Ё", "Е")):
        assert f"seen by the scouts of “{name}”" in text(player.get("reports", words=words))


@pytest.mark.parametrize("name", NAMES)
def test_p3_a_message_in_the_inbox_leads_to_the_same_name(name):
    campaign, player, gm = war(name)
    with scouts_get("major"):
        play(campaign)
    send(gm.get("table", Battle.objects.get().key), winner=player.side, note=name)
    inbox = player.get("inbox")
    assert name in text(inbox)
    result = player.get("battle", inbox.context["letters"][0].battle)
    assert f"Winner: {name}" in text(result)
    assert [notice.note for notice in result.context["battle"].notices] == [name]


def test_p3_no_page_turns_a_name_into_markup():
    name = "<b x='\">=1+1 %(hex)s {0}"
    campaign, player, gm = war(name)
    send(player.get("hex", at="0305"), text=name)
    with scouts_get("major"):
        play(campaign)
    in_campaign = [route for route in every_route() if ":side>" in route.pattern]
    shown = 0
    for route in in_campaign:
        sides = {"gm": ["gm"], "key": [player.side], "side": ["gm", player.side]}
        [kind] = [kind for kind in sides if f"<{kind}:side>" in route.pattern]
        for side in sides[kind]:
            reader = gm if side == "gm" or route.name == "officers" else player
            page = reader.client.get(address(route, campaign, side), {"at": "0305"})
            if page["Content-Type"].startswith(NO_MARKUP):
                assert page["X-Content-Type-Options"] == "nosniff", route
                continue
            assert "<b x" not in page.content.decode(), route
            shown += name in text(page)
    assert shown >= 30

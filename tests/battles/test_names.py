"""In a battle's pages and its text for a chat, a name is the same text and never markup."""

import html
import re

import pytest

from rulebook.battle.choices import Ask
from tests.battles.support import EAST, WEST, asking, divisions, foe, host, step, war, won_by
from tests.support import Visitor
from tests.web.reading import text


@pytest.mark.parametrize("name", ["Дружина Ёжика ⚔️", "</textarea><b x='\">=1+1 %(hex)s {0}"])
def test_p3_from_the_deployment_to_the_ransom(name):
    parts = divisions(name, "Second", "Third")
    campaign = war(ours=[host(*parts) | {"name": name}], theirs=[foe(*parts)])
    campaign.domains.filter(serial=WEST).update(name=name)
    west, east = Visitor(campaign, "west", name), Visitor(campaign, "east", "East")
    gm = Visitor(campaign, "gm")

    def shows(page, words=name):
        assert "<b x" not in page.text
        assert words in text(page)
        return page

    for ask in (Ask.DEPLOY, Ask.LOSSES, Ask.ORDERS):
        key = asking(campaign, ask)[0].row.key
        shows(west.get("battle", key), f"{name}'s Van")
        shows(gm.get("battle", key))
    side = won_by(campaign, WEST).side_of(EAST)
    for route in ("terms", "table"):
        shows(gm.get(route, key))
    amend = shows(gm.get("amend", key))
    step(shows(step(amend, note=name, **{f"fate-{side}-0": "captured"})), publish="")
    for reader in (west, east, gm):
        page = shows(reader.get("battle", key), f"Winner: {name}")
        chat = html.unescape(
            re.search(r"<textarea[^>]*readonly[^>]*>(.*?)</textarea>", page.text, re.S)[1]
        )
        assert f"Winner: {name}" in chat
        assert f"{name}: captured" in chat
        shows(reader.get("dice", key))
    shows(west.get("captives"))
    first = west.get("captives").context["held"][0][0]
    west.post("captives", captive=first.key, terms="", ransom="1")
    shows(east.get("inbox"), f"“{name}” has named terms for {name}")

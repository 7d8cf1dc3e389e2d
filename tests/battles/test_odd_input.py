"""Whatever is put in a battle's forms, the answer is a page and never a crash.

The forms that any campaign has are tried in `tests.web`. These need a battle at some point.
"""

import pytest

from rulebook.battle.choices import Ask
from sunset.knowledge import what_if
from tests.battles.support import WEST, asking, nothing_changes, step, won_by
from tests.web.reading import Page

ODD = ("a\0b", "9" * 3000, "-1")


def refuses_oddities(page, names, **button):
    """Each odd value is answered with a complaint, and changes nothing."""
    form = Page(page).form_with(names[0])
    assert set(names) <= form.names
    url = form.action or page.request["PATH_INFO"]
    with nothing_changes():
        for name in names:
            for odd in ODD:
                answer = page.client.post(url, form.values | button | {name: odd}, follow=True)
                said = answer.context.get("form")
                flashed = [message.level_tag for message in answer.context["messages"]]
                held = [terms.errors for _captive, terms in answer.context.get("held", ())]
                assert (said and said.errors) or "error" in flashed or any(held), (name, odd[:5])


@pytest.mark.parametrize("ask", [Ask.DEPLOY, Ask.ORDERS])
def test_the_field(west, ask):
    campaign = west.campaign
    fight, _question = asking(campaign, ask)
    page = west.get("battle", fight.row.key)
    prompt, names = page.context["view"].prompt, Page(page).form_with("moment").names
    unit, officer = (
        next(key for key in keys if key in names)
        for keys in (prompt.unit_keys, prompt.officer_keys)
    )
    refuses_oddities(page, ["moment", unit, officer])


@pytest.mark.parametrize("ask", [Ask.LOSSES, Ask.AIM, Ask.VICTIMS])
def test_a_pick(campaign, key, west, ask):
    asking(campaign, ask)
    refuses_oddities(west.get("battle", key), ["pick", "turn"])


def test_the_gms_forms(campaign, key, west, gm):
    won_by(campaign, WEST)
    refuses_oddities(gm.get("battle", key), ["edition"], publish="")
    refuses_oddities(
        gm.get("amend", key), ["edition", "dead-0-0", "fate-1-0", "retreat-0"], note="So"
    )
    refuses_oddities(gm.get("terms", key), ["type", "foremost"])
    refuses_oddities(gm.get("table", key), [west.side, "winner"], winner="draw")
    with nothing_changes():
        for route in ("terms", "amend", "void"):
            for odd in ODD[:2]:
                assert "note" in step(gm.get(route, key), note=odd).context["form"].errors


def test_a_captives_terms(campaign, key, west, gm):
    won_by(campaign, WEST)
    fates = {f"fate-{s}-{n}": "unhurt" if n else "captured" for s in (0, 1) for n in range(3)}
    step(step(gm.get("amend", key), note="So", **fates), publish="")
    refuses_oddities(west.get("captives"), ["ransom", "exchange", "captive"], terms="", ransom="5")


def test_the_odds(west, monkeypatch):
    monkeypatch.setattr(what_if, "RUNS", 10)
    names = ("type", "foremost", "terrain", "troop-0", "count-0", "divisions", "leadership")
    refuses_oddities(west.get("odds"), [f"odds-{name}" for name in names])
    for odd in (*ODD[:2], "1-", "²-²"):
        assert west.get("odds", army=odd).status_code == 404
        assert west.get("odds", report=odd).status_code == 404

"""The "what if" page."""

from datetime import timedelta

import pytest

from sunset.knowledge import what_if
from sunset.web.common import odds
from tests.battles.support import FOOT, HORSE, nothing_changes
from tests.support import (
    army,
    division,
    domain,
    fight_out,
    found,
    scenario,
    stored_army,
)
from tests.web.reading import send, text, typed


@pytest.fixture
def few_runs(monkeypatch):
    monkeypatch.setattr(what_if, "RUNS", 20)


def ask(page, **fields):
    fields = {"type": "pitched-battle", **fields}
    return send(page, **{f"odds-{name}": value for name, value in fields.items()})


def guess(troop, count):
    return {"troop-0": troop, "count-0": str(count)}


def test_it_fights_a_thousand_battles_and_stores_nothing(west):
    with nothing_changes():
        page = ask(west.get("odds"), **guess(FOOT, 2))
    outlook = page.context["outlook"]
    assert outlook.ours.wins + outlook.theirs.wins + outlook.draws == 1000
    assert outlook.ours.wins > 900
    assert (outlook.ours.men, outlook.theirs.men) == (240, 60)
    assert "“Host” wins" in text(page)


def test_the_type_the_side_that_it_favours_and_the_plan_count(campaign, west, few_runs):
    page, even = west.get("odds"), guess(FOOT, 9) | {"divisions": "3"}

    def ours(page=page, **fields):
        return ask(page, **even, **fields).context["outlook"].ours

    assert ours(type="ambush", foremost="ours").wins > ours(type="ambush", foremost="theirs").wins
    parts = stored_army(campaign, "Host").divisions
    posts = {campaign.key("division", part.serial): "reserve" for part in parts[:2]}
    assert ours(send(page, **posts)) != ours() == ours()


def test_a_guess_starts_from_the_players_own_report(campaign, key, west):
    blank = west.get("odds")
    assert typed(blank, "odds-troop-1") == ""
    fight_out(campaign, key)
    reports = west.get("odds").context["reports"]
    seen = next(each for each in reports if "light cavalry" in each.text and not each.prisoner)
    page = west.get("odds", report=f"{seen.turn}-{seen.key}")
    names = ("troop-0", "count-0", "troop-1", "count-1", "divisions")
    assert [typed(page, f"odds-{name}") for name in names] == [FOOT, "7", HORSE, "2", "3"]


def test_another_domains_report_is_not_found(west, east):
    seen = west.get("odds").context["reports"][0]
    assert west.get("odds", report=f"{seen.turn}-{seen.key}").status_code == 200
    assert east.get("odds", report=f"{seen.turn}-{seen.key}").status_code == 404


def test_only_the_gm_can_use_a_real_enemy(west, gm, few_runs):
    page, foe = gm.get("odds", army=gm.key("Host")), gm.key("Foe")
    assert ask(page, enemy=foe).context["outlook"].theirs.men == 240
    assert "cannot fight itself" in text(ask(page, enemy=gm.key("Host")))
    sent = ask(west.get("odds"), **guess(FOOT, 1)).wsgi_request.POST.dict()
    forged = west.post("odds", **sent, **{"odds-enemy": foe})
    assert forged.context["outlook"].theirs.men == 30


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        (guess(FOOT, 0), "at least one unit"),
        (guess(FOOT, 121), "less than or equal to 120"),
        (guess(FOOT, 100) | {"troop-1": HORSE, "count-1": "21"}, "limit for each side is 120"),
    ],
)
def test_an_enemy_of_no_size_or_too_large_is_refused_and_kept(west, fields, why):
    refused = ask(west.get("odds"), **fields)
    assert why in text(refused)
    assert "outlook" not in refused.context
    assert {name: typed(refused, f"odds-{name}") for name in fields} == fields


def test_each_person_has_ten_requests_a_minute(west, east, clock, few_runs):
    page = west.get("odds")
    assert all("outlook" in ask(page).context for _request in range(10))
    assert "Too many requests for odds" in text(ask(page))
    assert "outlook" in ask(east.get("odds")).context
    clock.shift(timedelta(minutes=1))
    assert "outlook" in ask(page).context


def test_only_two_are_worked_out_at_once(west, few_runs):
    page = west.get("odds")
    with odds._working, odds._working:
        assert "somebody else's odds" in text(ask(page))
    assert "outlook" in ask(page).context


class TestAVastArmy:
    @pytest.fixture
    def campaign(self):
        return found(scenario(domain("West", "west", army("Host", "0205", division(count=121)))))

    def test_it_is_refused_too(self, west):
        assert "limit for each side is 120" in text(ask(west.get("odds")))

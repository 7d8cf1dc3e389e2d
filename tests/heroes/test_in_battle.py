"""A hero in line on the battle's pages, and when the choice is fixed."""

from dataclasses import replace

import pytest

from battles import umpiring
from battles.models import Captive
from rulebook.verdicts import Verdict
from sunset.knowledge import what_if
from tests.battles.storms import assault, descent, page
from tests.battles.support import (
    BY_PLAN,
    EAST,
    FOOT,
    WEST,
    aftermath_of,
    confirm,
    fought_until,
    nothing_changes,
    step,
    the_fight,
    war,
)
from tests.heroes.support import HERO, make_hero, officer_named, venture_fields
from tests.support import Visitor, fight_out, step_in, stored_army
from tests.web.reading import send, text


@pytest.fixture
def campaign():
    campaign = war()
    make_hero(campaign, berta(campaign))
    return campaign


@pytest.fixture
def key(campaign):
    return the_fight(campaign).row.key


def berta(campaign):
    return officer_named(campaign, "Host", "Berta")


def choose(west, way):
    fields = venture_fields(west.campaign, berta(west.campaign), way)
    return send(west.get("plan", west.key("Host")), **fields)


def in_line(campaign):
    return [t.br for host in the_fight(campaign).setup.hosts for t in host.troops if t.hero]


def test_the_choice_and_the_sheet_count_until_his_side_has_deployed(campaign, key, west, east):
    confirm(east.get("battle", key))
    unaware = text(east.get("battle", key))
    assert "3.5 Hero Berta" in text(choose(west, "line"))
    assert text(east.get("battle", key)) == unaware
    choose(west, "commands")
    assert in_line(campaign) == []
    choose(west, "line")
    make_hero(campaign, berta(campaign), replace(HERO, abilities=2))
    confirm(west.get("battle", key))
    choose(west, "commands")
    make_hero(campaign, berta(campaign), None)
    assert in_line(campaign) == [5.5]


def test_a_deployment_that_waits_for_the_enemys_fixes_it(campaign, key, west):
    confirm(west.get("battle", key))
    choose(west, "line")
    assert in_line(campaign) == []


def test_he_cannot_be_deployed_with_another_unit(campaign, key, west):
    prompt = choose(west, "line").context["view"].prompt
    astray = {"moment": prompt.moment, prompt.officer_keys[1]: prompt.unit_keys[0]}
    with nothing_changes():
        answer = west.post("battle", key, **astray)
    assert "Berta stands in line as a unit" in text(answer)


def test_he_is_lost_with_his_unit_and_the_enemy_sees_only_a_hero(campaign, key, gm, west, east):
    choose(west, "line")
    side = the_fight(campaign).side_of(WEST)

    def killed(fight):
        return not fight.under_way and aftermath_of(fight).bills[side].fates[1] == "dead"

    fought_until(campaign, killed, BY_PLAN)
    step(gm.get("amend", key), note="As it fell")
    fight_out(campaign, key)
    ours, theirs = (text(who.get("battle", key)) for who in (west, east))
    assert "Hero · Berta" in ours and "★ Berta: dead" in ours
    assert "3.5 Hero stands in line" in theirs
    assert "Berta" not in theirs and "Widowmaker" not in theirs
    assert "Berta" not in text(west.get("armies"))


def test_a_captive_has_the_sheet_that_the_gm_last_gave_him(campaign, key, gm):
    step_in(campaign, key, umpiring.finish)
    make_hero(campaign, berta(campaign), replace(HERO, level=9))
    fate = {f"fate-{the_fight(campaign).side_of(WEST)}-1": "captured"}
    step(step(gm.get("amend", key), note="Taken", **fate), publish="")
    assert Captive.objects.get(officer__name="Berta").officer["hero"]["level"] == 9


def test_a_table_result_that_ends_his_army_sends_him_home(campaign, key):
    losses = {unit.serial: unit.men for unit in stored_army(campaign, "Host").units}
    step_in(campaign, key, umpiring.enter_result, Verdict(EAST, losses, {}), "")
    assert [(row.officer["name"], row.captor) for row in Captive.objects.all()] == [("Berta", None)]


@pytest.mark.parametrize("staged", [assault, descent])
@pytest.mark.parametrize(
    ("domain", "army", "name"), [("West", "Host", "Berta"), ("East", "Foe", "Xan")]
)
def test_he_stands_on_either_side_of_walls_and_entrances(staged, domain, army, name):
    campaign = staged()
    officer, player = officer_named(campaign, army, name), Visitor(campaign, domain.lower(), domain)
    make_hero(campaign, officer)
    send(player.get("plan", player.key(army)), **venture_fields(campaign, officer, "line"))
    for side in ("West", "East"):
        confirm(page(campaign, side))
    assert f"Hero {name}" in text(page(campaign, "GM"))
    fight_out(campaign, the_fight(campaign).row.key)
    assert f"Hero {name}" in text(page(campaign, domain))


def test_the_odds_count_him(campaign, west, monkeypatch):
    monkeypatch.setattr(what_if, "RUNS", 10)
    make_hero(campaign, berta(campaign), replace(HERO, level=20))
    enemy = {"odds-type": "pitched-battle", "odds-troop-0": FOOT, "odds-count-0": "16"}
    enemy["odds-divisions"] = "4"

    def wins(way):
        fields = venture_fields(campaign, berta(campaign), way)
        return send(west.get("odds"), **enemy, **fields).context["outlook"].ours.wins

    assert wins("line") > wins("commands")

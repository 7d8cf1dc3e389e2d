"""An assault and a dungeon, fought from their pages."""

import pytest
from django.core.cache import cache

from armies.store import load_armies
from rulebook.battle.choices import Ask
from sunset.knowledge import what_if
from tests.battles.storms import assault, descent, page, posted
from tests.battles.support import (
    BY_ROUNDS,
    EAST,
    FOOT,
    WEST,
    aftermath_of,
    asking,
    confirm,
    nothing_changes,
    prompt_of,
    step,
    the_fight,
    unit_keys,
    won_by,
)
from tests.support import Visitor
from tests.web.reading import Page, send


def text(response):
    return Page(response).text


def drawn(response, side=0):
    zones = response.context["view"].field[side].zones
    return [(zone.title, [float(token.br) for token in zone.tokens]) for zone in zones]


def publish(campaign):
    step(page(campaign, "GM"), publish="")


def test_the_besieger_deploys_first_and_names_those_at_the_breaches():
    campaign = assault(engines={"heavy-ballista": 1})
    assert prompt_of(page(campaign, "East")) is None
    ours, units = page(campaign, "West"), unit_keys(campaign, "Host")
    for words in ("Assault: Greyhold", "You deploy first", "Breaches: 1", "light catapult × 5"):
        assert words in text(ours)
    with nothing_changes():
        refused = confirm(ours, **posted(units, *["assault"] * 9))
        assert "Assault zone: too many units (9). Places there: 8." in text(refused)
        assert len(drawn(refused)[1][1]) == 9
        assert prompt_of(confirm(ours, **posted(units, "walls")))
    confirm(ours, **posted(units[::-1], "breaches", "assault"))
    theirs, horse = page(campaign, "East"), the_fight(campaign).setup.hosts[0].troops[-1].br
    assert drawn(theirs, 1)[:2] == [("Breaches", [horse]), ("Assault zone", [-(-horse // 4)])]
    assert [title for title, _units in drawn(theirs)] == ["Walls", "Interior"]
    confirm(theirs, **posted(unit_keys(campaign, "Foe"), "walls", "walls"))
    told = text(page(campaign, "West"))
    for words in ("Artillery, assault zone.", "+2 defending", "heavy ballista × 1", "under cover"):
        assert words in told


@pytest.mark.parametrize("stage", [assault, descent])
@pytest.mark.parametrize(
    ("who", "button", "why", "left"),
    [
        ("West", "Break off", "“West” broke off the attack after round 1.", ["Foe", "Host"]),
        ("East", "Surrender", "“East” surrendered after round 1.", ["Host"]),
    ],
)
def test_giving_up(stage, who, button, why, left):
    campaign = stage()
    asking(campaign, Ask.ORDERS, grips=BY_ROUNDS)
    assert button in text(page(campaign, who))
    assert "Withdraw" not in text(page(campaign, who))
    for name in ("West", "East"):
        confirm(page(campaign, name), **({"withdraw": ""} if name == who else {}))
    assert why not in text(page(campaign, "West"))
    publish(campaign)
    for name in ("West", "East", "GM"):
        assert why in text(page(campaign, name))
        assert page(campaign, name, "dice").context["proof"].holds
    assert ("taken prisoner" in text(page(campaign, "West"))) == (who == "East")
    assert sorted(army.name for army in load_armies(campaign)) == left
    assert not any(
        paid.wounded for paid in aftermath_of(the_fight(campaign)).bills[who == "East"].tolls
    )


def test_losses_are_chosen_by_what_units_are_worth_where_they_stand():
    campaign = assault()
    fight, _question = asking(campaign, Ask.LOSSES, serial=EAST)
    theirs = page(campaign, "East")
    assert "Walls. Hits taken" in text(theirs)
    option = prompt_of(theirs).options[0]
    assert f"BR {float(fight.setup.hosts[1].troops[option.number].br + 1):g}" in option.label
    confirm(theirs)
    assert the_fight(campaign).progress != fight.progress


def test_a_hidden_entrance_is_shown_to_the_attacker_once_it_is_struck_from():
    campaign = descent()
    ours, units = page(campaign, "West"), unit_keys(campaign, "Host")
    assert [title for title, _units in drawn(ours)] == ["Gate", "Well", "Reserve"]
    refused = confirm(ours, **posted(units, "entrance-2", "entrance-2"))
    assert "“Well”: an entrance holds only one unit" in text(refused)
    confirm(ours, **posted(units, "entrance-1"))
    theirs = page(campaign, "East")
    assert "Crack hidden from the attacker" in text(theirs)
    confirm(theirs, **posted(unit_keys(campaign, "Foe"), "entrance-1", "entrance-3"))
    ours = page(campaign, "West")
    assert "and so reveals it: “Crack”." in text(ours)
    assert prompt_of(ours).zones.keys() == {"entrance-1", "entrance-2", "entrance-3", "reserve"}
    deployed, fought = ours.context["chapters"][0], ours.context["view"]
    assert [len(each.field[1].zones) for each in (deployed, fought)] == [3, 4]
    assert "hidden from the attacker" not in text(ours)


@pytest.mark.parametrize("stage", [assault, descent])
def test_the_gm_has_it_fought_again_on_the_same_ground(stage):
    campaign = stage()
    before = won_by(campaign, EAST)
    terms = page(campaign, "GM", "terms")
    assert not {"type", "foremost"} & Page(terms).form_with("edition").names
    step(terms, **{"attack-0": 2})
    after = the_fight(campaign)
    assert (after.meeting, after.setup.hosts[0].edge.attack) == (before.meeting, 2)
    assert after.dice_key != before.dice_key
    assert "nobody scouted for it" in text(page(campaign, "GM"))


@pytest.mark.parametrize("stage", [assault, descent])
@pytest.mark.parametrize(("retreat", "left"), [("", None), ("0604", "field")])
def test_at_a_table_beaten_defenders_are_taken_unless_the_gm_spares_them(stage, retreat, left):
    campaign = stage()
    table = page(campaign, "GM", "table")
    assert "If it lost: all are taken prisoner" in text(table)
    step(table, winner=campaign.key("domain", WEST), **{campaign.key("domain", EAST): retreat})
    assert {a.name: a.quarters for a in load_armies(campaign)}.get("Foe") == left
    assert "Winner: West" in text(page(campaign, "West"))


@pytest.mark.parametrize("stage", [assault, descent])
def test_voiding_leaves_both_armies_as_they_were(stage):
    campaign = stage()
    before = load_armies(campaign)
    won_by(campaign, EAST)
    step(page(campaign, "GM", "amend"), note="As it was")
    step(page(campaign, "GM", "void"))
    assert (the_fight(campaign).row.ending, load_armies(campaign)) == ("void", before)


def test_the_odds_go_by_the_ground_that_is_supposed(monkeypatch):
    monkeypatch.setattr(what_if, "RUNS", 60)
    cache.clear()
    campaign = assault()
    west = Visitor(campaign, "west", "West")

    def wins(changes=(), **query):
        guess = {"odds-troop-0": FOOT, "odds-count-0": 5, **dict(changes)}
        return send(west.get("odds", **query), **guess).context["outlook"].ours.wins

    whole = wins(ground="walls", capacity=1)
    assert whole < wins(ground="walls", capacity=1, breaches=2) <= wins()
    assert wins({"odds-engines": 20}, ground="walls", capacity=1, breaches=2) < whole
    assert wins(ground="dungeon", entrances=2) < wins(ground="dungeon", entrances=2, ours="theirs")
    refused = send(west.get("odds", ground="walls"), **{"odds-capacity": 0})
    assert list(refused.context["form"].errors) == ["capacity"]

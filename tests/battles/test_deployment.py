"""Deploying, in secret or in turn."""

import pytest

from rulebook.battle.setup import CENTRE, LEFT, RESERVE, RIGHT
from tests.battles.support import (
    confirm,
    last_answer,
    nothing_changes,
    prompt_of,
    the_fight,
    unit_keys,
    war,
)
from tests.web.reading import text, typed

LINE = ["left"] * 4 + ["centre"] * 3 + ["right"] * 2
"""Each division in a zone of its own."""


def placing(campaign, name, zones):
    return dict(zip(unit_keys(campaign, name), zones, strict=True))


def riding(campaign, page, name, units=(0, 4, 7)):
    """By default each commander rides with his own division."""
    keys = unit_keys(campaign, name)
    return dict(zip(prompt_of(page).officer_keys[:3], (keys[unit] for unit in units), strict=True))


def counts(side):
    return [len(zone.tokens) for zone in side.zones]


def test_secret_deployments_are_shown_together_once_both_are_in(campaign, key, west, east):
    page, before = west.get("battle", key), the_fight(campaign)
    assert "deploy in secret" in text(page)
    zones = [*LINE[:-1], "reserve"]
    waiting = confirm(page, **placing(campaign, "Host", zones), **riding(campaign, page, "Host"))
    assert "Waiting for the enemy" in text(waiting)
    assert last_answer(before).zones == (*[LEFT] * 4, *[CENTRE] * 3, RIGHT, RESERVE)
    assert last_answer(before).mounts == (0, 4, 7)
    assert counts(waiting.context["view"].field[0]) == [4, 3, 1, 1]

    theirs = east.get("battle", key)
    assert counts(theirs.context["view"].field[1]) == [0, 0, 0, 0]
    fighting = confirm(theirs)
    assert counts(fighting.context["chapters"][0].field[1]) == [4, 3, 1, 1]
    assert the_fight(campaign).row.stage == "fighting"


class TestInTurn:
    @pytest.fixture
    def campaign(self):
        return war("envelopment")

    def test_the_surprised_side_goes_first_and_is_seen(self, campaign, key, west, east):
        assert prompt_of(west.get("battle", key)) is None
        page = east.get("battle", key)
        assert "You are surprised" in text(page)
        zones = placing(campaign, "Foe", [*LINE[:7], "reserve", "reserve"])
        assert prompt_of(confirm(page, **zones, **riding(campaign, page, "Foe"))) is None
        ours = west.get("battle", key)
        assert prompt_of(ours).ask == "deploy"
        assert counts(ours.context["view"].field[1]) == [4, 3, 0, 2]
        assert not any(name in text(ours) for name in ("Xan", "Yorick", "Zoya", "Foe"))

    def test_the_other_side_cannot_go_out_of_turn(self, campaign, key, west):
        with nothing_changes():
            refused = west.post("battle", key, moment=the_fight(campaign).moment)
        assert refused.context["form"].non_field_errors()

    def test_a_denied_zone_is_refused(self, campaign, key, east):
        page = east.get("battle", key)
        with nothing_changes():
            refused = confirm(page, **placing(campaign, "Foe", LINE))
        assert "Right flank: a surprised side may not deploy there" in text(refused)


@pytest.mark.parametrize(
    ("zones", "mounts", "why"),
    [
        (["reserve"] * 9, (0, 4, 7), "At least one unit must stand in a front zone"),
        (LINE, (0, 1, 7), "Centre: a front zone admits units only if it has a commander"),
        ([*LINE[:6], "left", *LINE[7:]], (0, 4, 7), "Left flank: too many units (5)"),
    ],
)
def test_a_refusal_names_its_rule_and_keeps_the_draft(campaign, key, west, zones, mounts, why):
    page = west.get("battle", key)
    draft = placing(campaign, "Host", zones) | riding(campaign, page, "Host", mounts)
    with nothing_changes():
        refused = confirm(page, grip="every", **draft)
    assert why in text(refused)
    assert {name: typed(refused, name) for name in draft} == draft
    assert typed(refused, "grip") == "every"


class TestWithOnlyTheVanguards:
    @pytest.fixture
    def campaign(self):
        return war("meeting-engagement")

    def test_a_unit_that_has_not_come_up_cannot_be_placed(self, campaign, key, west):
        fight, rear = the_fight(campaign), unit_keys(campaign, "Host")[-1]
        assert rear not in west.get("battle", key).text
        with nothing_changes():
            refused = west.post("battle", key, moment=fight.moment, **{rear: "reserve"})
        assert "Only units and officers that are on the field" in text(refused)

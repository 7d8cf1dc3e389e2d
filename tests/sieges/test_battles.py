"""What follows when a battle at a stronghold is published."""

import pytest

from battles import umpiring
from rulebook.terms import Quarters
from rulebook.verdicts import Verdict
from tests.sieges.support import AT, EAST, UNDER_WAY, WEST, Field, order, text
from tests.support import division, fight_out, play, step_in, stored_army


def begun(side, name, task, **more):
    field = Field(["blockade"], UNDER_WAY, **more)
    order(getattr(field, side), name, *task.split())
    play(field.campaign)
    return field


def at_the_table(field, winner):
    step_in(field.campaign, field.battle, umpiring.enter_result, Verdict(winner, {}, {}), "")


@pytest.mark.parametrize("ending", ["published", "by the turn", "table"])
def test_a_won_assault_takes_the_stronghold(ending):
    strong = {"divisions": [division(troop="human-heavy-infantry", count=30)]}
    field = begun("west", "Host", "blockade assault", host=strong, castle={"damage": 1500})
    assert field.keep.domain == EAST
    if ending == "table":
        at_the_table(field, WEST)
    elif ending == "published":
        fight_out(field.campaign, field.battle)
    else:
        play(field.campaign)
    assert (field.keep.domain, field.keep.works.damage, field.siege) == (WEST, 1500, None)
    assert stored_army(field.campaign, "Host").order.duty is None
    for who in (field.west, field.east, field.gm):
        assert text(who.get("inbox")).count("took “Castle” from “East” by assault") == 1


@pytest.mark.parametrize("winner", [EAST, None, "void"])
def test_after_any_other_assault_the_siege_goes_on(winner):
    field = begun("west", "Host", "blockade assault")
    if winner == "void":
        step_in(field.campaign, field.battle, umpiring.void, "")
    else:
        at_the_table(field, winner)
    assert (field.keep.domain, field.siege.blockaded) == (EAST, True)
    assert not play(field.campaign).outcome.new_battles


@pytest.mark.parametrize(("name", "task"), [("Guard", "sally"), ("Relief", "garrison")])
def test_beating_the_besieger_in_the_open_ends_the_siege_at_once(name, task):
    field = begun("east", name, task)
    at_the_table(field, EAST)
    assert (field.keep.domain, field.siege) == (EAST, None)
    assert "The siege of “Castle” is over." in text(field.west.get("inbox"))
    play(field.campaign)
    assert stored_army(field.campaign, name).quarters is Quarters.GARRISON


def test_a_sally_that_is_fought_and_lost_falls_back_inside():
    field = begun("east", "Guard", "sally", guard={"divisions": [division(count=12)]})
    assert "back inside its walls" in text(field.gm.get("table", field.battle))
    fight_out(field.campaign, field.battle)
    guard = stored_army(field.campaign, "Guard")
    assert guard.men < 360
    assert (guard.hex, guard.quarters) == (field.keep.hex, Quarters.GARRISON)
    assert field.siege.besieger == WEST
    assert "Inside" in text(field.east.get("stronghold", AT))

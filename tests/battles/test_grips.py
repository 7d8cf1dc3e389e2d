"""How closely a side commands, and handing over to its plan."""

from rulebook.battle.choices import Ask
from tests.battles.support import (
    BY_HAND,
    BY_ROUNDS,
    WEST,
    asked,
    asking,
    confirm,
    fought_until,
    hand_over,
    last_answer,
    nothing_changes,
    prompt_of,
    the_fight,
    won_by,
)
from tests.support import undone
from tests.web.reading import text


def test_two_plans_fight_the_whole_battle(campaign, key, west, east):
    assert "Waiting for the enemy" in text(hand_over(west.get("battle", key)))
    assert "The battle is over" in text(hand_over(east.get("battle", key)))
    assert the_fight(campaign).row.stage == "review"


def test_each_grip_is_asked_its_own_questions_and_the_battle_is_the_same(campaign, key, west, east):
    fight, _question = asking(campaign, Ask.LOSSES)
    fight.row.attempt -= 1
    fight.progress.grips = list(BY_ROUNDS)
    fight.start_over()
    fight.advance()
    fight.save()
    hand_over(east.get("battle", key))
    asks, logs = {}, []
    for grip in ("plan", "rounds", "every"):
        with undone():
            page, asks[grip] = west.post("grip", key, grip=grip), set()
            while prompt := prompt_of(page):
                asks[grip].add(prompt.ask)
                page = confirm(page, **{} if prompt.ask is Ask.DEPLOY else {"by-plan": ""})
            logs.append(the_fight(campaign).row.log)
    assert asks["plan"] == set()
    assert asks["rounds"] == {Ask.DEPLOY, Ask.ORDERS}
    assert asks["every"] >= {Ask.DEPLOY, Ask.ORDERS, Ask.LOSSES}
    assert logs[0] == logs[1] == logs[2] != []


def test_a_grip_sent_with_a_choice_holds_from_then_on(campaign, key, west):
    confirm(west.get("battle", key), grip="every")
    fight = the_fight(campaign)
    assert fight.progress.grips[fight.side_of(WEST)] == "every"
    assert fight.progress.grips[1 - fight.side_of(WEST)] == "rounds"


def test_handing_over_in_mid_battle_keeps_what_was_fought(campaign, key, west, east):
    before = fought_until(campaign, lambda f: f.under_way and f.machine.field.round == 2, BY_HAND)
    for player in (west, east):
        hand_over(player.get("battle", key))
    after = the_fight(campaign)
    assert after.row.stage == "review"
    assert after.machine.field.log[: before.progress.shown] == before.machine.field.log


def test_command_can_be_taken_back_from_the_plan(campaign, key, west):
    waiting = hand_over(west.get("battle", key))
    assert asked(the_fight(campaign), WEST) is None
    assert prompt_of(hand_over(waiting, "rounds")).ask == "deploy"


def test_handing_over_does_not_undo_a_choice_that_is_in(campaign, key, west, east):
    before, _question = asking(campaign, Ask.ORDERS, lambda f, q: len(f.progress.waiting) == 2)
    hand_over(confirm(west.get("battle", key), withdraw=""))
    hand_over(east.get("battle", key))
    assert last_answer(before).withdraw


def test_a_grip_that_is_none_or_comes_too_late_is_refused(campaign, key, west):
    with nothing_changes():
        assert "not one of the choices" in text(west.post("grip", key, grip="iron"))
    won_by(campaign, WEST)
    with nothing_changes():
        assert "already been made" in text(west.post("grip", key, grip="every"))


def test_a_waiting_page_is_told_to_reload_once_the_battle_moves(key, west, east):
    seen = confirm(west.get("battle", key)).context["view"].pulse
    assert west.get("pulse", key, seen=seen).status_code == 204
    confirm(east.get("battle", key))
    assert west.get("pulse", key, seen=seen)["HX-Refresh"] == "true"


def test_the_gm_leaves_a_side_to_its_plan_from_his_desk(campaign, key, east, gm):
    fields = {"turn": campaign.turn, "grip": "plan"}
    answer = gm.client.post(east.url("grip", key) + "?then=desk", fields)
    assert answer.url == gm.url("battle", key)
    assert the_fight(campaign).progress.waiting == [the_fight(campaign).side_of(WEST)]

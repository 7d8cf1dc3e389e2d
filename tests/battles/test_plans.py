"""An army's standing plan."""

from rulebook.battle.choices import Ask
from rulebook.battle.setup import RESERVE, RIGHT
from rulebook.plans import Commit, Mark, Plan, Sacrifice, Share, Weight
from tests.battles.support import (
    asking,
    hand_over,
    last_answer,
    nothing_changes,
    prompt_of,
    the_fight,
)
from tests.support import stored_army
from tests.web.reading import landed_on, send, text, typed

ODD_PLAN = {
    "weight": Weight.RIGHT,
    "held_back": Share.HALF,
    "commit": Commit.LAST,
    "sacrifice": Sacrifice.FEWEST,
    "mark": Mark.RESERVE,
    "withdraw_at": Share.NONE,
}


def post_field(campaign, number):
    return campaign.key("division", stored_army(campaign, "Host").divisions[number].serial)


def test_a_plan_is_kept_with_the_army_and_shown_again(campaign, west):
    fields = {name: value.value for name, value in ODD_PLAN.items()}
    fields[post_field(campaign, 0)] = "right"
    saved = send(west.get("plan", west.key("Host")), pursue=[], **fields)
    assert landed_on(saved) == "battle"
    army = stored_army(campaign, "Host")
    assert army.plan == Plan(posts=((army.divisions[0].serial, RIGHT),), pursue=False, **ODD_PLAN)
    again = west.get("plan", west.key("Host"))
    assert {name: typed(again, name) for name in [*fields, "pursue"]} == fields | {"pursue": None}


def test_the_plan_suggests_the_deployment_and_makes_it(campaign, key, west, east):
    send(west.get("plan", west.key("Host")), **{post_field(campaign, 2): "reserve"})
    before, page = the_fight(campaign), west.get("battle", key)
    assert prompt_of(page).draft.zones[7:] == (RESERVE, RESERVE)
    hand_over(page)
    hand_over(east.get("battle", key))
    assert last_answer(before) == prompt_of(page).draft


def test_changing_a_plan_in_mid_battle_does_not_alter_the_past(campaign, key, west):
    before, _question = asking(campaign, Ask.ORDERS, lambda f, q: f.machine.field.round == 2)
    told = west.get("battle", key).context["chapters"]
    fields = {name: value.value for name, value in ODD_PLAN.items()}
    after = send(west.get("plan", west.key("Host")), **fields)
    assert stored_army(campaign, "Host").plan != Plan()
    assert after.context["chapters"] == told
    assert the_fight(campaign).machine.field.log == before.machine.field.log


def test_a_term_that_is_none_is_refused(west):
    with nothing_changes():
        assert "no longer open" in text(send(west.get("plan", west.key("Host")), weight="up"))

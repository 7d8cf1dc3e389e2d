"""Before a turn, what the GM does not hold is finished by the plans and published."""

import pytest

from armies.store import load_armies
from battles import umpiring
from battles.models import Battle
from rulebook.battle.choices import Ask
from rulebook.hexes import Hex
from tests.battles.support import (
    EAST,
    FIELD,
    WEST,
    aftermath_of,
    asking,
    confirm,
    foe,
    host,
    last_answer,
    nothing_changes,
    step,
    the_fight,
    war,
    winner_of,
    won_by,
)
from tests.support import armies_in, army, domain, play, step_in, stored_army, undone
from tests.web.reading import send, text


@pytest.fixture
def campaign():
    """North and South have a battle of their own, and West has an army to spare."""
    north = domain("North", "north", army("Raiders", "2003", stance="offensive", route=["2004"]))
    south = domain("South", "south", army("Watch", "2004"))
    return war(ours=[host(), army("Spare", "0110")], theirs=[foe()], others=[north, south])


def stages(campaign):
    rows = Battle.objects.filter(campaign=campaign, turn__number=1)
    return [rows.get(domains__name=name).stage for name in ("West", "North")]


def test_the_turn_publishes_what_the_plans_would_have_fought(campaign, key, west):
    with undone():
        step_in(campaign, key, umpiring.finish)
        by_the_plans = the_fight(campaign).row.log
    play(campaign)
    assert stages(campaign) == ["published", "published"]
    assert the_fight(campaign).row.log == by_the_plans
    assert "Time ran out" in text(west.get("battle", key))


def test_a_choice_that_is_in_is_played(campaign, key, west):
    before, _question = asking(campaign, Ask.ORDERS, lambda f, q: len(f.progress.waiting) == 2)
    confirm(west.get("battle", key), withdraw="")
    play(campaign)
    assert last_answer(before).withdraw
    assert winner_of(the_fight(campaign)) != WEST
    assert "Time ran out" not in text(west.get("battle", key))


def test_an_amendment_that_was_not_published_is_kept(campaign, key, gm):
    side = won_by(campaign, WEST).side_of(EAST)
    step(gm.get("amend", key), note="South", **{f"retreat-{side}": "0606"})
    amended = aftermath_of(the_fight(campaign))
    play(campaign)
    assert aftermath_of(the_fight(campaign)) == amended
    assert stored_army(campaign, "Foe").hex == Hex(6, 6)


def test_an_army_marches_in_the_turn_that_frees_it(campaign, west):
    won_by(campaign, WEST)
    send(west.get("order", west.key("Host")), waypoints="0305")
    play(campaign)
    assert stored_army(campaign, "Host").hex == Hex(3, 5)


def test_a_held_battle_keeps_its_armies_while_the_others_march(campaign, key, west, gm):
    page = west.get("battle", key)
    step(gm.get("battle", key), hold="")
    with nothing_changes():
        assert "GM is holding this battle" in text(confirm(page))
    for name, goal in (("Host", "0305"), ("Spare", "0310")):
        send(west.get("order", west.key(name)), waypoints=goal)
    play(campaign)
    assert stages(campaign) == ["deploying", "published"]
    assert [stored_army(campaign, name).hex for name in ("Host", "Foe")] == [FIELD, FIELD]
    assert stored_army(campaign, "Spare").hex == Hex(3, 10)

    step(gm.get("battle", key), release="")
    assert "Waiting for the enemy" in text(confirm(west.get("battle", key)))
    play(campaign)
    assert stages(campaign) == ["published", "published"]


def test_the_gm_can_hold_every_battle_until_he_has_reviewed_it(campaign, key, west, east, gm):
    send(gm.get("battles"), review_every_battle="on")
    send(west.get("order", west.key("Spare")), waypoints="0310")
    play(campaign)
    assert stages(campaign) == ["deploying", "deploying"]
    assert stored_army(campaign, "Spare").hex == Hex(3, 10)
    for player in (west, east):
        player.post("grip", key, grip="plan")
    play(campaign)
    assert stages(campaign) == ["review", "deploying"]
    assert stored_army(campaign, "Host").hex == FIELD
    step(gm.get("battle", key), publish="")
    assert stages(campaign) == ["published", "deploying"]


def test_the_snapshot_holds_the_state_before_the_wind_up(campaign, key, west):
    confirm(west.get("battle", key))
    armies, row = load_armies(campaign), the_fight(campaign).row
    snapshot = play(campaign).turn.snapshot
    snapshot.refresh_from_db()
    state = snapshot.state
    assert armies_in(state) == armies != load_armies(campaign)
    [kept] = [battle for battle in state["open_battles"] if battle["key"] == key]
    assert (kept["stage"], kept["progress"], kept["log"]) == ("deploying", row.progress, [])
    assert state["wounded"] == state["captives"] == []

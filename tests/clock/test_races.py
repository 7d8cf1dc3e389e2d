"""Real threads, each on its own connection, going for one campaign together."""

from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

import pytest

from armies import orders
from campaign.models import Snapshot
from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from rulebook.terms import Stance
from sunset.turns import clock, play
from tests.clock.support import PATIENCE, Gate, coming, in_thread, race, told, utc
from tests.support import Visitor, act, army, domain, found, scenario, stored_army

pytestmark = pytest.mark.django_db(transaction=True)

MARCH = {"waypoints": "0405", "pace": "normal", "stance": "defensive"}
EVERYONE = ["East", "GM", "West"]


def test_t1_two_workers_and_the_gms_button_play_one_turn(campaign, gm, go_to):
    for turn, saturday in enumerate(["03-06", "03-13", "03-20", "03-27"], start=1):
        go_to(f"{saturday} 20:00")
        worker = partial(clock.play_if_due, campaign.pk, turn)
        *_, page = race(worker, worker, partial(gm.client.post, gm.url("run"), {"turn": turn}))
        assert page.status_code == 302
        assert "The turn failed" not in gm.get("clock").text
        assert campaign.turns.count() == Snapshot.objects.count() == turn
        assert told(campaign, "turn-played") == sorted(EVERYONE * turn)
    assert coming(campaign) == (5, "04-03 20:00")


def test_t1_those_who_come_during_a_turn_do_not_play_the_next(campaign, go_to, monkeypatch):
    go_to("03-06 20:00")
    resolving = Gate(monkeypatch, play, "play_turn")
    with ThreadPoolExecutor(3) as pool:
        first = in_thread(pool, partial(clock.play_if_due, campaign.pk, 1))
        with resolving:
            others = [
                in_thread(pool, partial(late, campaign.pk, 1))
                for late in (clock.play_if_due, play.run_turn)
            ]
            assert others[1] in wait(others, timeout=0.5).not_done
        assert first.result(PATIENCE).turn.number == 1
        assert [other.result(PATIENCE) for other in others] == [None, None]
    assert coming(campaign) == (2, "03-13 20:00")
    assert told(campaign, "turn-played") == EVERYONE


def test_t1_a_task_delivered_again_a_week_late_plays_nothing(campaign, go_to):
    go_to("03-06 20:00")
    assert clock.play_if_due(campaign.pk, 1)
    go_to("03-13 20:00")
    assert clock.play_if_due(campaign.pk, 1) is None
    assert clock.due_turns() == [(campaign.pk, 2)]


def test_t2_an_order_that_comes_during_the_turn_is_refused_with_its_text(campaign, monkeypatch):
    west = Visitor(campaign, "west", "West")
    send = partial(west.post, "order", west.key("Host"), turn=1, **MARCH)
    resolving = Gate(monkeypatch, play, "play_turn")
    with ThreadPoolExecutor(2) as pool:
        turn = in_thread(pool, partial(play.run_turn, campaign.pk, 1))
        with resolving:
            order = in_thread(pool, send)
            assert wait([order], timeout=0.5).not_done
        assert turn.result(PATIENCE)
        page = order.result(PATIENCE).text
    assert "Nothing was saved: this page was opened for turn 1" in page
    assert 'name="waypoints" value="0405"' in page
    host = stored_army(campaign, "Host")
    assert (host.hex, host.order.route) == (Hex(2, 5), ())


def test_t2_an_order_being_saved_as_the_turn_starts_is_played(campaign, monkeypatch):
    serial, march = stored_army(campaign, "Host").serial, orders.March((Hex(4, 5),))
    give = partial(orders.order_march, act(campaign, 1), serial, march, Stance.DEFENSIVE)
    saving = Gate(monkeypatch, orders, "order_for")
    with ThreadPoolExecutor(2) as pool:
        order = in_thread(pool, give)
        with saving:
            turn = in_thread(pool, partial(play.run_turn, campaign.pk, 1))
            assert wait([turn], timeout=0.5).not_done
        order.result(PATIENCE)
        assert turn.result(PATIENCE)
    assert stored_army(campaign, "Host").hex == Hex(4, 5)


def test_t2_in_a_free_race_every_order_is_played_or_refused():
    rows = range(1, 7)
    campaign = found(scenario(domain("West", "west", *(army(f"A{r}", f"01{r:02}") for r in rows))))

    def send(acting, marcher):
        goal = Hex(marcher.hex.column + 1, marcher.hex.row)
        try:
            orders.order_march(acting, marcher.serial, orders.March((goal,)), Stance.DEFENSIVE)
        except Refusal as refusal:
            assert refusal.code == "turn-closed"
            return marcher.hex
        return goal

    for turn in range(1, 6):
        calls = [partial(send, act(campaign, 1), stored_army(campaign, f"A{r}")) for r in rows]
        played, *promised = race(partial(play.run_turn, campaign.pk, turn), *calls)
        assert played
        after = [stored_army(campaign, f"A{r}") for r in rows]
        assert [(each.hex, each.order.route) for each in after] == [(at, ()) for at in promised]


def test_t7_two_clicks_at_one_instant_extend_once(campaign):
    fields = {"turn": 1, "seen": utc("03-06 20:00").isoformat(), "by": "24"}
    tabs = [Visitor(campaign, "gm") for _ in range(2)]
    race(*(partial(tab.client.post, tab.url("extend"), fields) for tab in tabs))
    assert coming(campaign) == (1, "03-07 20:00")
    assert told(campaign, "extended") == ["East", "West"]

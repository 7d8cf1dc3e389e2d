"""Backups and restores beside turns and orders, each on a connection of its own."""

from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

import pytest

from armies import orders
from armies.store import load_armies
from campaign.models import Campaign
from rulebook.refusal import Refusal
from rulebook.terms import Stance
from sunset.turns import play
from sunset.upkeep.backup import format, loading
from tests.clock.support import PATIENCE, Gate, in_thread
from tests.hosting.backups.support import rows, run, shelved
from tests.support import act


def order_for(campaign):
    """A call that gives an order for the turn that is now coming."""
    army = next(army for army in load_armies(campaign) if army.domain == 1)
    march = orders.March((army.hex._replace(row=1),))
    return partial(orders.order_march, act(campaign, 1), army.serial, march, Stance.DEFENSIVE)


def test_turns_and_orders_go_on_between_the_tables_of_a_backup(either, file, monkeypatch):
    campaign, before, write = Campaign.objects.get(), rows(), format.write

    def play_on():
        order_for(campaign)()
        play.run_turn(campaign.pk, campaign.turn)

    def interrupted(tables):
        for table, content in tables:
            if table.table in ("armies_report", "campaign_event"):
                in_thread(pool, play_on).result(PATIENCE)
            yield table, content

    with ThreadPoolExecutor(1) as pool, monkeypatch.context() as patch:
        patch.setattr(format, "write", lambda to, head, rest: write(to, head, interrupted(rest)))
        run("backup", file)
    assert Campaign.objects.get().turn == 6
    run("restore", file)
    assert rows() == before


def test_a_restore_waits_for_a_turn_and_saves_it(either, file, monkeypatch):
    campaign, before = Campaign.objects.get(), rows()
    run("backup", file)
    resolving = Gate(monkeypatch, play, "play_turn")
    with ThreadPoolExecutor(2) as pool:
        turn = in_thread(pool, partial(play.run_turn, campaign.pk, 4))
        with resolving:
            restore = in_thread(pool, partial(run, "restore", file))
            assert wait([restore], timeout=0.4).not_done
        assert turn.result(PATIENCE) and restore.result(PATIENCE)
    assert rows() == before
    run("restore", *shelved())
    assert Campaign.objects.get().turn == 5


def test_during_a_restore_readers_see_the_old_site_and_writers_wait(either, file, monkeypatch):
    campaign, then = Campaign.objects.get(), rows()
    run("backup", file)
    play.run_turn(campaign.pk, 4)
    give_order, now = order_for(campaign), rows()
    loaded = Gate(monkeypatch, loading, "_count_on")
    with ThreadPoolExecutor(2) as pool:
        restore = in_thread(pool, partial(run, "restore", file))
        with loaded:
            order = in_thread(pool, give_order)
            assert rows() == now
            assert wait([order], timeout=0.2).not_done
        restore.result(PATIENCE)
        with pytest.raises(Refusal, match="turn-closed"):
            order.result(PATIENCE)
    assert rows() == then

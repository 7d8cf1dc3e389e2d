"""The worker is killed at random moments in turns and battles."""

import os
import signal
from collections import Counter
from random import Random

import psycopg

from tests.drills.faults import clerk, war

WHOLE_EVERY = 10


def test_a_killed_worker_changes_nothing(rig, undisturbed, long, record_property):
    chance, kills, places, campaigns = Random(5), Counter(), set(), 0

    def plan(slug, step, statements):
        calls = round(5000 ** chance.random())
        rig.plan(slug, step, statement=chance.randint(1, statements), calls=calls)

    def kill(slug, step, then=lambda: None):
        """`then` comes before it, so that the retry cannot be first."""
        victim = rig.frozen(slug)
        inside = _holds_the_campaign(rig, victim["backend"], slug)
        assert inside == (victim["where"] != "after the commit")
        whole = kills.total() % WHOLE_EVERY == 2
        kills[step if inside else "committed", whole] += 1
        places.add(victim["where"])
        then()
        # Stopped first, so that it cannot go on once its file is gone.
        os.kill(victim["pid"], signal.SIGSTOP)
        rig.thaw(slug)
        if whole:
            rig.kill("worker")
            rig.start_worker()
        else:
            os.kill(victim["pid"], signal.SIGKILL)

    def killed(*kinds):
        return sum(number for (kind, _whole), number in kills.items() if kind in kinds)

    while killed("turn", "battle") < (100 if long else 1):
        slug, campaigns = war.begin(rig), campaigns + 1
        for number, step in enumerate(war.STEPS):
            if step == "battles":  # A kill would change which of them goes first.
                war.play(rig, [slug], [step])
                continue
            moment = slug, step, undisturbed.statements[number]
            plan(*moment)
            rig.ask(clerk.fall_due, slug, step)
            # Two in a row are the most that pass for accidents.
            if (campaigns + number) % 5 and (long or number == 0):
                kill(slug, step, then=lambda moment=moment: plan(*moment))
            elif (campaigns + number) % 5 == 0:
                kill(slug, step, then=lambda at=(slug, step): rig.plan(*at, committed=True))
            kill(slug, step)
            rig.wait(clerk.settled, slug)
            assert rig.ask(clerk.outcome, slug) == undisturbed.outcomes[number]

    assert killed("turn") and killed("battle") and killed("committed")
    record_property("kills inside a turn's transaction", killed("turn"))
    record_property("kills inside a battle's transaction", killed("battle"))
    record_property("kills just after the commit", killed("committed"))
    record_property("of all these, of the whole worker", sum(n for k, n in kills.items() if k[1]))
    record_property("different functions killed in", len(places - {"the end", "after the commit"}))
    record_property("campaigns that ended as the undisturbed one", campaigns)


def _holds_the_campaign(rig, backend, slug):
    """By PostgreSQL's word, that connection is in a writing transaction, and the row is locked."""
    with psycopg.connect(rig.site.environment["DATABASE_URL"]) as connection:
        asked = "SELECT FROM pg_stat_activity WHERE pid = %s AND backend_xid IS NOT NULL"
        open_transaction = connection.execute(asked, [backend]).rowcount
        free = "SELECT FROM campaign_campaign WHERE slug = %s FOR NO KEY UPDATE SKIP LOCKED"
        return bool(open_transaction) and not connection.execute(free, [slug]).rowcount

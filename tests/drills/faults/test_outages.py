"""Redis is wiped, and PostgreSQL restarts in the middle of a turn. Nothing else is restarted."""

import signal
from collections import Counter
from contextlib import contextmanager

import redis

from tests.drills.faults import clerk, war
from tests.hosting.site import Browser
from tests.services import LOOPBACK, wait_for


def test_play_resumes_by_itself(rig, undisturbed, database, broker, long, record_property):
    @contextmanager
    def backlog(slug, step):
        """Both of the worker's processes are held up, so tasks wait in it and in Redis."""
        others = [war.begin(rig) for _ in range(2)]
        for other in others:
            rig.plan(other, "turn", statement=1, calls=1)
            rig.ask(clerk.fall_due, other, "turn")
            rig.frozen(other)
        rig.ask(clerk.fall_due, slug, step)
        with redis.Redis(LOOPBACK, broker.port) as client:
            wait_for(lambda: client.llen("celery"), "tasks to wait in Redis")
            yield client
        for other in others:
            rig.thaw(other)

    def flush_redis(slug, step):
        with backlog(slug, step) as client:
            client.flushall()

    def restart_redis_empty(slug, step):
        with backlog(slug, step):
            broker.stop(signal.SIGKILL)
            broker.start()

    def restart_postgres(slug, step, by=signal.SIGINT):
        rig.plan(slug, step, statement=statements - 1, calls=1)
        rig.ask(clerk.fall_due, slug, step)
        rig.frozen(slug)
        database.stop(by)
        assert Browser().get(f"{rig.address}/health/").status >= 500
        database.start()
        rig.thaw(slug)
        rig.ask(clerk.reconnect)

    def crash_postgres(slug, step):
        restart_postgres(slug, step, signal.SIGQUIT)

    outages, done = [restart_postgres, flush_redis, crash_postgres, restart_redis_empty], Counter()
    processes = {name: running.process for name, running in rig.running.items()}
    for _ in range(4 if long else 1):
        slug, waiting = war.begin(rig), iter(outages)
        page, cookie = rig.ask(clerk.players, slug)["Far"]
        for number, step in enumerate(war.STEPS):
            if step == "battles":
                war.play(rig, [slug], [step])
                continue
            outage, statements = next(waiting), undisturbed.statements[number]
            outage(slug, step)
            rig.wait(clerk.settled, slug)
            assert rig.ask(clerk.outcome, slug) == undisturbed.outcomes[number]
            # Each of the server's threads has a connection of its own to lose.
            answers = [Browser(Cookie=cookie).get(rig.address + page) for _ in range(8)]
            assert {(each.status, each.url) for each in answers} == {(200, rig.address + page)}
            done[outage.__name__] += 1
        outages.append(outages.pop(0))

    assert [name for name, process in processes.items() if process.poll() is not None] == []
    for name, number in done.items():
        record_property(name.replace("_", " "), number)

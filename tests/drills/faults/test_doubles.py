"""Two beats, two workers, and every task delivered twice."""

from collections import Counter

from tests.drills.faults import clerk, war
from tests.services import wait_for


def test_doubles_play_and_queue_everything_once(rig, undisturbed, long, record_property):
    rig.start_worker("second-worker")
    rig.start_beat("second-beat")
    twice = rig.faults / "twice"
    try:
        slugs = [war.begin(rig) for _ in range(30 if long else 3)]
        twice.touch()
        wait_for(lambda: _at_work(rig) == {"worker", "second-worker", "beat", "second-beat"}, "all")
        war.play(rig, slugs)
        outcomes = [rig.ask(clerk.outcome, slug) for slug in slugs]
    finally:
        twice.unlink(missing_ok=True)
        output = rig.kill("second-beat") + rig.kill("second-worker")

    assert outcomes == [undisturbed.outcomes[-1]] * len(slugs)
    assert "Traceback" not in output
    begun = Counter((task, name) for _, what, task, name in _log(rig) if what == "begun")
    repeated = Counter(name for (_task, name), times in begun.items() if times == 2)
    assert repeated["sunset.play_turn"] >= len(slugs) and repeated["sunset.time_out"] >= len(slugs)
    record_property("campaigns that ended as the undisturbed one", len(slugs))
    for name, number in sorted(repeated.items()):
        record_property(f"{name} tasks run twice", number)
    record_property("turns played", sum(len(each["turns"]) for each in outcomes))
    record_property("inbox messages", sum(len(each["messages"]) for each in outcomes))
    record_property("messages queued", sum(each["queued"].total() for each in outcomes))


def _log(rig):
    file = rig.faults / "traffic"
    return [line.split() for line in file.read_text().splitlines()] if file.exists() else []


def _at_work(rig):
    groups = {int(line[0]) for line in _log(rig)}
    return {name for name, running in rig.running.items() if running.process.pid in groups}

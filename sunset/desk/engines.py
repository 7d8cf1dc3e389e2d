"""The GM giving an army siege engines, and taking them away."""

from collections.abc import Mapping

from campaign.locking import Act
from rulebook.realm.trains import with_engines
from sunset.desk.bench import Seen, Upshot, at_bench


def set_engines(act: Act, seen: Seen, counts: Mapping[str, int]) -> Upshot:
    with at_bench(act) as bench:
        army = bench.take(seen)
        bench.store(army, with_engines(army, counts))
        return bench.upshot

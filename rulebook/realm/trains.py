"""An army's train of siege engines: adding to it and taking from it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from rulebook.armies import Army, Battery
from rulebook.refusal import Refusal

MAX_ENGINES = 1000
"""Of one type, in one army."""


def with_engines(army: Army, counts: Mapping[str, int]) -> Army:
    """With these and no others."""
    if any(count > MAX_ENGINES for count in counts.values()):
        raise Refusal("too-many-engines", most=MAX_ENGINES)
    batteries = (Battery(kind, count) for kind, count in sorted(counts.items()) if count)
    return replace(army, engines=tuple(batteries))


def gaining(army: Army, counts: Mapping[str, int]) -> Army:
    return with_engines(army, Counter(dict(army.engines)) + Counter(counts))


def losing(army: Army, counts: Mapping[str, int]) -> Army:
    left = Counter(dict(army.engines))
    if any(not 0 <= count <= left[kind] for kind, count in counts.items()):
        raise Refusal("not-so-many-engines", army=army.name)
    return with_engines(army, left - Counter(counts))

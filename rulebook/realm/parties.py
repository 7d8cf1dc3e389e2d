"""Who stands on which side of a stronghold's walls. `here` is always the armies in its hex."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulebook.armies import Army
from rulebook.realm.siegecraft import blockade_needs, blockading, stretches
from rulebook.realm.sieges import Siege, is_besieging
from rulebook.realm.strongholds import Keep
from rulebook.tables import Rules
from rulebook.terms import Quarters, Stance
from rulebook.treaties import Treaties


def is_welcome(domain: int, keep: Keep, treaties: Treaties) -> bool:
    return domain == keep.domain or domain in treaties.allies_of(keep.domain)


def can_find(domain: int, keep: Keep, siege: Siege | None) -> bool:
    return not keep.hidden or domain == keep.domain or bool(siege and domain in siege.besiegers)


def garrison(here: Iterable[Army]) -> list[Army]:
    return [army for army in here if army.quarters is Quarters.GARRISON]


def defenders(keep: Keep, here: Iterable[Army]) -> list[int]:
    """Its lord, and the allies who have troops inside."""
    return list(dict.fromkeys((keep.domain, *(army.domain for army in garrison(here)))))


def outside(here: Iterable[Army], domains: Sequence[int]) -> list[Army]:
    return [army for army in here if army.quarters is Quarters.FIELD and army.domain in domains]


def besiegers(
    keep: Keep, siege: Siege | None, here: Sequence[Army], treaties: Treaties
) -> list[int]:
    """The domain that leads the siege, or would begin one, and then the allies who share it.

    Whoever has begun a siege keeps it while he has an army in the hex, whatever its orders.
    """
    within, old = defenders(keep, here), siege.besiegers if siege else ()
    foes = [
        army
        for army in here
        if army.quarters is Quarters.FIELD
        and (army.domain in old or is_besieging(army))
        and all(treaties.opposed(army.domain, domain) for domain in within)
    ]
    present = _by_size(foes)
    side = ([domain for domain in old if domain in present] if siege else present)[:1]
    return _with_allies(side, present, within, treaties)


def covering(
    keep: Keep, camp: Sequence[int], here: Sequence[Army], treaties: Treaties
) -> list[Army]:
    """The lord's and his allies' armies before the walls, but for those that avoid battle."""
    ready = [a for a in here if a.quarters is Quarters.FIELD and a.stance is not Stance.EVASIVE]
    return outside(ready, _with_allies([keep.domain], _by_size(ready), camp, treaties))


def standing(
    siege: Siege, keep: Keep | None, here: Sequence[Army], treaties: Treaties, rules: Rules
) -> Siege | None:
    """What is left of a siege with these armies. A blockade may lapse here, but never closes."""
    if keep is None or not (side := besiegers(keep, siege, here, treaties)):
        return None
    needed = blockade_needs(keep, stretches(siege, rules), rules)
    held = siege.blockaded and blockading(outside(here, side)) >= needed
    return replace(siege, besieger=side[0], allies=tuple(side[1:]), blockaded=held)


def taken(keep: Keep, domain: int) -> Keep:
    return replace(keep, domain=domain, works=replace(keep.works, warned_on=0))


def _by_size(armies: Iterable[Army]) -> list[int]:
    men: Counter[int] = Counter()
    for army in armies:
        men[army.domain] += army.men
    return sorted(men, key=lambda domain: (-men[domain], domain))


def _with_allies(
    side: list[int], present: Sequence[int], enemy: Sequence[int], treaties: Treaties
) -> list[int]:
    for domain in present:
        if domain not in side and treaties.joins(domain, side, enemy):
            side = [*side, domain]
    return side

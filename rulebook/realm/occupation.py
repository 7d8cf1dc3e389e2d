"""Who occupies an estate, and when the GM is called to confirm its conquest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from rulebook.armies import Army
from rulebook.board import Board
from rulebook.realm.costs import monthly_wages
from rulebook.realm.estates import Claim, Estate
from rulebook.realm.state import Holdings
from rulebook.realm.strongholds import Keep
from rulebook.tables import Rules
from rulebook.terms import Quarters
from rulebook.treaties import Treaties

BEGUN, ENDED = "occupation-begun", "occupation-ended"


class Weight(NamedTuple):
    """One invader against the defenders, in monthly wages. Each side has its allies' too."""

    invader: int
    invaders_gp: int
    defenders_gp: int

    @property
    def excess(self) -> int:
        return self.invaders_gp - self.defenders_gp


def threshold(estate: Estate, rules: Rules) -> int:
    """The excess of wages that is just too little."""
    return estate.families * rules.conquest.occupation_gp[estate.settled]


def armies_by_estate(armies: Iterable[Army], realm: Holdings) -> defaultdict[int, list[Army]]:
    found = defaultdict(list)
    for army in armies:
        if army.quarters is not Quarters.LAIR and (estate := realm.estate_at(army.hex)):
            found[estate.domain].append(army)
    return found


def holdouts(realm: Holdings, treaties: Treaties) -> defaultdict[int, list[Keep]]:
    """The strongholds on each estate that its lord or an ally of his still holds."""
    found = defaultdict(list)
    for keep in realm.keeps.values():
        estate = realm.estate_at(keep.hex)
        if estate and keep.domain in (estate.lord, *treaties.allies_of(estate.lord)):
            found[estate.domain].append(keep)
    return found


def weigh(lord: int, present: Sequence[Army], treaties: Treaties, rules: Rules) -> list[Weight]:
    """The weightiest first; of allies, the one who pays most himself."""
    invaders = {army.domain for army in present if treaties.opposed(army.domain, lord)}
    if not invaders:
        return []
    wages: Counter[int] = Counter()
    for army in present:
        wages[army.domain] += monthly_wages(army.units, rules)

    def weight(invader: int) -> Weight:
        ours = {invader, *treaties.allies_of(invader)} & invaders
        theirs = [d for d in (lord, *treaties.allies_of(lord)) if treaties.opposed(d, invader)]
        return Weight(invader, sum(wages[d] for d in ours), sum(wages[d] for d in theirs))

    return sorted(map(weight, invaders), key=lambda w: (-w.excess, -wages[w.invader], w.invader))


def prevailing(estate: Estate, weights: Iterable[Weight], rules: Rules) -> Weight | None:
    """The present occupier stays for as long as he has enough."""
    enough = [w for w in weights if estate.families and w.excess > threshold(estate, rules)]
    return min(enough, key=lambda weight: weight.invader != estate.occupier, default=None)


def claim_on(estate: Estate, holding_out: Sequence[Keep]) -> Claim | None:
    if estate.occupier is None or not all(keep.hidden for keep in holding_out):
        return None
    return Claim.BUT_FOR_HIDDEN if holding_out else Claim.FULL


def news_of(was: Estate, now: Estate) -> list[tuple[int, str, dict[str, int]]]:
    """Who is told what when the occupier changes. No figure is told: each would count an army."""
    if was.occupier == now.occupier:
        return []
    land = {"domain": now.domain}
    news = [(was.occupier, "occupation-lost", land)] if was.occupier else []
    if now.occupier is None:
        return [*news, (now.lord, "land-freed", land)]
    told = now.lord, "land-occupied", {**land, "enemy": now.occupier}
    return [*news, (now.occupier, "occupation-won", land), told]


def occupy(board: Board) -> None:
    """At the end of each day."""
    if not board.realm.estates:
        return
    present = armies_by_estate(board.armies.values(), board.realm)
    holding_out = cache(lambda: holdouts(board.realm, board.treaties))
    for serial, was in sorted(board.realm.estates.items()):
        now = was if was.decreed else _counted(board, was, present[serial])
        claim = claim_on(now, holding_out()[serial]) if now.occupier else None
        if claim and (claim, now.occupier) != (was.claim, was.occupier):
            board.tell_gm(f"claim-{claim}", True, domain=serial, enemy=now.occupier)
        board.realm.estates[serial] = now if claim is now.claim else replace(now, claim=claim)


def _counted(board: Board, was: Estate, present: Sequence[Army]) -> Estate:
    best = prevailing(was, weigh(was.lord, present, board.treaties, board.rules), board.rules)
    occupier = best.invader if best else None
    if occupier == was.occupier:
        return was
    now = replace(was, occupier=occupier)
    for reader, kind, particulars in news_of(was, now):
        board.tell(reader, kind, **particulars)
    if best is None:
        board.tell_gm(ENDED, domain=was.domain, enemy=was.occupier)
        return now
    board.tell_gm(
        BEGUN,
        domain=was.domain,
        enemy=occupier,
        invaders_gp=best.invaders_gp,
        defenders_gp=best.defenders_gp,
        families=was.families,
        least_gp=threshold(was, board.rules),
    )
    return now

"""What a finished battle costs and earns. The GM may amend an `Aftermath` before it is applied."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from rulebook.battle.field import DESTROYED, GONE, ROUTED, Field, share_up
from rulebook.battle.log import Bearing
from rulebook.battle.setup import OFF_FIELD, Host, Setup
from rulebook.battle_tables import AftermathRules
from rulebook.meetings import Side
from rulebook.terms import OfficerFate


class Toll(Struct, frozen=True):
    """What became of one unit's men. Those not counted here are fit."""

    bearing: Bearing
    fielded: bool
    dead: int = 0
    wounded: int = 0
    """Those who will return."""
    prisoners: int = 0
    deserters: int = 0

    @property
    def absent(self) -> int:
        return self.dead + self.wounded + self.prisoners + self.deserters

    @property
    def defeated(self) -> bool:
        return self.bearing in GONE and self.absent > 0


class Bill(Struct, frozen=True):
    """One side's, for each of its units and officers."""

    tolls: tuple[Toll, ...]
    fates: tuple[OfficerFate, ...]
    surrendered: bool = False


class Aftermath(Struct, frozen=True, omit_defaults=True):
    winner: int | None
    attacker: int
    bills: tuple[Bill, ...]
    revealed: tuple[int, ...] = ()
    """The serials of a dungeon's entrances that the attacker learned of in the fighting."""

    @property
    def yielding(self) -> int:
        """The side that retreats: the loser, or the attacker after a draw."""
        return self.attacker if self.winner is None else 1 - self.winner


def reckon(field: Field) -> Aftermath:
    """In a draw both sides count their losses as winners do."""
    table, bills = field.table.aftermath, []
    for wing in field.wings:
        lost = field.winner == 1 - wing.index
        tolls = [
            toll(f.troop.men, f.bearing, f.zone != OFF_FIELD, lost, table) for f in wing.fighters
        ]
        if lost and field.ground.enclosed:
            tolls = [_taken(paid) for paid in tolls]
        fates = [wing.fates.get(officer, OfficerFate.UNHURT) for officer in range(wing.deputy)]
        bill = Bill(tuple(tolls), tuple(fates))
        bills.append(surrender(bill, wing.host) if lost and wing.host.cornered else bill)
    found = map(field.ground.entrance, sorted(field.ground.unknown - field.unknown))
    revealed = tuple([entrance.serial for entrance in found if entrance])
    return Aftermath(field.winner, field.attacker, tuple(bills), revealed)


def _taken(paid: Toll) -> Toll:
    """Under walls or under ground, none of a loser's wounded slip away."""
    return Toll(paid.bearing, paid.fielded, paid.dead, prisoners=paid.prisoners + paid.deserters)


def toll(men: int, bearing: Bearing, fielded: bool, lost: bool, table: AftermathRules) -> Toll:
    if bearing is DESTROYED:
        dead = share_up(men, table.destroyed_dead)
        hurt = men - dead
        return Toll(bearing, fielded, dead, 0 if lost else hurt, hurt if lost else 0)
    if bearing is not ROUTED:
        return Toll(bearing, fielded)
    dead = share_up(men, table.routed_dead)
    hurt = min(men - dead, share_up(men, table.routed_wounded))
    gone = share_up(hurt, table.routed_wounded_lost)
    if lost:
        return Toll(bearing, fielded, dead, prisoners=gone, deserters=hurt - gone)
    return Toll(bearing, fielded, dead, wounded=hurt - gone, deserters=gone)


def surrender(bill: Bill, host: Host) -> Bill:
    """With nowhere to retreat to, everybody who is left is taken."""
    tolls = (
        Toll(t.bearing, t.fielded, t.dead, 0, troop.men - t.dead - t.deserters, t.deserters)
        for t, troop in zip(bill.tolls, host.troops, strict=True)
    )
    fates = (fate if fate is OfficerFate.DEAD else OfficerFate.CAPTURED for fate in bill.fates)
    return Bill(tuple(tolls), tuple(fates), surrendered=True)


def spoils(setup: Setup, aftermath: Aftermath, table: AftermathRules) -> int:
    """The winner's gold: a month's wages of each enemy unit defeated, and the prisoners' ransom."""
    if aftermath.winner is None:
        return 0
    loser = aftermath.yielding
    return sum(
        troop.men * troop.wage_gp * paid.defeated + paid.prisoners * table.ransom_gp
        for troop, paid in zip(setup.hosts[loser].troops, aftermath.bills[loser].tolls, strict=True)
    )


def share_spoils(total: int, side: Side) -> dict[int, int]:
    """By domain, in proportion to the men that each brought. The odd coins are the commander's."""
    men: Counter[int] = Counter()
    for part in side.contingents:
        men[part.domain or side.domain] += part.men
    shares = {domain: total * count // men.total() for domain, count in men.items()}
    shares[side.domain] += total - sum(shares.values())
    return shares


def experience(setup: Setup, aftermath: Aftermath, table: AftermathRules) -> list[int]:
    """What each of the winner's officers earns, the leader first. Nothing after a draw."""
    if (winner := aftermath.winner) is None:
        return []
    lost = [
        sum(t.men * t.xp for t, paid in zip(host.troops, bill.tolls, strict=True) if paid.defeated)
        for host, bill in zip(setup.hosts, aftermath.bills, strict=True)
    ]
    host, tolls = setup.hosts[winner], aftermath.bills[winner].tolls
    led = Counter(
        t.division.serial
        for t, paid in zip(host.troops, tolls, strict=True)
        if paid.fielded and not t.hero
    )
    commands = [led[captain.division or 0] for captain in host.captains[1:]]
    return share_experience(max(0, lost[1 - winner] - lost[winner]), commands, table)


def share_experience(total: int, commands: Sequence[int], table: AftermathRules) -> list[int]:
    """The leader's share, then the others' by the units they led. A leader alone takes all."""
    leaders = share_up(total, table.leader_xp) if any(commands) else total
    return [leaders, *((total - leaders) * units // max(1, sum(commands)) for units in commands)]

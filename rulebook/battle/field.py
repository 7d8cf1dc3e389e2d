"""The state of a battle while it is fought."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from rulebook.armies import Officer
from rulebook.battle.grounds import ATTACKER, Ground, ground_of
from rulebook.battle.heroes import Foray, champions
from rulebook.battle.log import AnyEntry, Bearing, Cause, Picture, Stand
from rulebook.battle.setup import CENTRE, FRONT, LEFT, OFF_FIELD, RESERVE, RIGHT, Host, Setup, Troop
from rulebook.dice import Dice, Run
from rulebook.organisation import best_strategist
from rulebook.tables import Rules
from rulebook.terms import OfficerFate

STEADY, RALLIED, WAVERING, DISORDERED, FLED, ROUTED, DESTROYED = Bearing
GOOD_ORDER = (STEADY, RALLIED)
SCATTERED = (DISORDERED, FLED)
GONE = (ROUTED, DESTROYED)


def share_up(number: int, share: Fraction) -> int:
    return -(-number * share.numerator // share.denominator)


class Fighter:
    """A unit. Once it is gone, `zone` is where it last stood."""

    __slots__ = (
        "bearing",
        "footing",
        "index",
        "led",
        "officers",
        "points",
        "power",
        "troop",
        "zone",
    )

    def __init__(self, index: int, troop: Troop) -> None:
        self.index = index
        self.troop = troop
        self.points = self.power = troop.points
        """`power` is what it attacks with."""
        self.footing = 0
        """What its place adds to its throws."""
        self.zone = OFF_FIELD
        self.bearing = STEADY
        self.officers: tuple[int, ...] = ()
        self.led = False
        """An officer rides with it, and not merely the deputy."""


class Wing:
    """One side."""

    def __init__(self, index: int, host: Host, deputy: Officer) -> None:
        self.index = index
        self.host = host
        self.fighters = [Fighter(number, troop) for number, troop in enumerate(host.troops)]
        self.zones: tuple[list[Fighter], ...] = ([], [], [], [])
        self.waiting = self.fighters.copy()
        """Not yet on the field."""
        self.officers = [*(captain.officer for captain in host.captains), deputy]
        self.deputy = len(host.captains)
        self.mounts: list[Fighter | None] = [None] * len(self.officers)
        self.defence = 0
        """What the ground adds to all its throws."""
        self.started = 0
        self.broken = 0
        """Units destroyed or routed; `broken_points` is their BR."""
        self.broken_points = 0
        self.scattered = 0
        self.bled = False
        """It has lost a unit this round."""
        self.tested = False
        self.held = [False, False, False]
        """Front zones that it has stood in, and has not left of its own will."""
        self.fates: dict[int, OfficerFate] = {}
        self.heroes = champions(host)
        self.owed = 0
        """The points that it has lost in forays, short of a whole hit."""

    def on_field(self) -> list[Fighter]:
        left, centre, right, reserve = self.zones
        return left + centre + right + reserve

    def has_front(self) -> bool:
        return any(self.zones[:RESERVE])

    def holds_out(self) -> bool:
        return self.has_front()

    def exposed(self) -> tuple[int, ...]:
        """The zones on which hits against an empty one may land."""
        if self.zones[CENTRE]:
            return (CENTRE,)
        return tuple([zone for zone in (LEFT, RIGHT, RESERVE) if self.zones[zone]])

    def is_present(self, officer: int) -> bool:
        mount = self.mounts[officer]
        return mount is not None and mount.zone != OFF_FIELD and mount.bearing not in GONE

    def is_lost(self, officer: int) -> bool:
        mount = self.mounts[officer]
        return mount is not None and mount.bearing in GONE

    def leader(self) -> int:
        """Who leads now, on the field or off it: the leader, the best strategist left, a deputy."""
        first = self.mounts[0]
        if first is None or first.bearing not in GONE:
            return 0
        left = {
            self.officers[number]: number
            for number, mount in enumerate(self.mounts[: self.deputy])
            if mount and mount.bearing not in GONE
        }
        return left[best_strategist(left)] if left else self.deputy

    def room(self, officers: Iterable[int], rules: Rules) -> int:
        """How many units a front zone holds with these officers in it.

        Where one commander may hold several zones, the leader holds any that he would hold better.
        """
        total = sum([self.officers[number].leadership for number in officers])
        if rules.battle.commander_in_each_zone:
            return total
        return max(total, self.officers[self.leader()].leadership)

    def commanders(self, zone: int) -> list[int]:
        return [number for fighter in self.zones[zone] for number in fighter.officers]

    def mount(self, officer: int, fighter: Fighter) -> None:
        if was := self.mounts[officer]:
            was.officers = tuple([number for number in was.officers if number != officer])
            was.led = was.officers not in ((), (self.deputy,))
        self.mounts[officer] = fighter
        fighter.officers += (officer,)
        fighter.led = fighter.officers != (self.deputy,)

    def fell(self, officer: int) -> None:
        """He is lost while his unit fights on, so he gets a destroyed one that is in no list."""
        bier = Fighter(OFF_FIELD, self.host.troops[0])
        bier.bearing = DESTROYED
        self.mount(officer, bier)

    def move(self, fighter: Fighter, zone: int) -> None:
        if fighter.zone == OFF_FIELD:
            self.waiting.remove(fighter)
            self.started += 1
        else:
            self.zones[fighter.zone].remove(fighter)
        self.zones[zone].append(fighter)
        fighter.zone = zone

    def scatter(self, fighter: Fighter, bearing: Bearing) -> None:
        """Send it to the reserve in disorder."""
        if fighter.bearing not in SCATTERED:
            self.scattered += 1
        fighter.bearing = bearing
        if fighter.zone != RESERVE:
            self.move(fighter, RESERVE)

    def steady(self, fighter: Fighter) -> None:
        if fighter.bearing in SCATTERED:
            self.scattered -= 1
        fighter.bearing, fighter.power = STEADY, fighter.points

    def remove(self, fighter: Fighter, bearing: Bearing) -> None:
        if fighter.bearing not in GONE:
            (self.waiting if fighter.zone == OFF_FIELD else self.zones[fighter.zone]).remove(
                fighter
            )
            self.scattered -= fighter.bearing in SCATTERED
            self.broken += 1
            self.broken_points += fighter.points
        fighter.bearing = bearing

    def stand(self) -> Stand:
        return Stand(
            tuple(fighter.zone for fighter in self.fighters),
            tuple(fighter.bearing for fighter in self.fighters),
            tuple(m.index if m and m.index != OFF_FIELD else None for m in self.mounts),
        )

    def note_zones_held(self) -> None:
        for zone in FRONT:
            if self.zones[zone]:
                self.held[zone] = True


class EnclosedWing(Wing):
    """A side on walls or in a dungeon, where a unit's place decides what it is worth.

    A zone that is part of another shares that one's list, so only `Fighter.zone` tells them apart.
    """

    def __init__(self, index: int, host: Host, deputy: Officer, ground: Ground) -> None:
        super().__init__(index, host, deputy)
        self.ground, self.defence = ground, ground.defence(index)
        lists: list[list[Fighter]] = [[] for _zone in range(ground.size)]
        self.zones = tuple([lists[ground.part_of(zone)] for zone in range(ground.size)])
        self._front = [zone for zone in ground.front if ground.part_of(zone) == zone]

    def on_field(self) -> list[Fighter]:
        return [fighter for zone in (*self._front, RESERVE) for fighter in self.zones[zone]]

    def has_front(self) -> bool:
        return any(self.zones[zone] for zone in self._front)

    def holds_out(self) -> bool:
        return any(self.zones)

    def exposed(self) -> tuple[int, ...]:
        """With nobody behind the front, the first zone that is held is struck from the rear."""
        return (next(zone for zone in (RESERVE, *self._front) if self.zones[zone]),)

    def move(self, fighter: Fighter, zone: int) -> None:
        super().move(fighter, zone)
        ground = self.ground
        fighter.footing = ground.footing(self.index, fighter.troop, zone)
        fighter.points = fighter.power = ground.points(self.index, fighter.troop, zone)
        if fighter.bearing is RALLIED:
            fighter.power = share_up(fighter.points, ground.rules.battle.morale.rallied_share)


class Field:
    def __init__(
        self,
        setup: Setup,
        rules: Rules,
        key: str,
        logged: bool = True,
        owners: Mapping[int, int] | None = None,
    ) -> None:
        """Without `logged` no entries are made, which is all that the odds leave out. `owners`
        has the domain of each army, where allies fight."""
        self.owners = owners or {}
        self.setup = setup
        self.rules = rules
        self.table = rules.battle
        self.key, self.dice = key, Dice(key)
        deputy = Officer.deputy(0, rules)
        self.ground = ground = ground_of(setup, rules)
        first, second = (
            EnclosedWing(side, host, deputy, ground)
            if ground.enclosed
            else Wing(side, host, deputy)
            for side, host in enumerate(setup.hosts)
        )
        self.wings = (first, second)
        self.heroic = bool(first.heroes or second.heroes)
        self.foray: Foray | None = None
        self.forays = 0
        """How many have been fought."""
        self.toil = 0
        """The work that they took, for whoever must limit it."""
        self.step = ground.steps[0]
        """The one being fought."""
        self.unknown = ground.unknown
        """Zones that the attacker has still not learned of."""
        self.logged = logged
        self.log: list[AnyEntry] = []
        self.round = 0
        self.attacker = 0
        self.winner: int | None = None
        self.cause: Cause | None = None
        """Why it ended, once it has."""

    def run(self, purpose: str, side: int, sides: int) -> Run:
        """The dice of one side for one purpose in this round."""
        return self.dice.run(f"{self.round}:{purpose}:{side}", sides)

    def owner(self, wing: Wing, unit: int) -> int:
        return self.owners.get(wing.host.troops[unit].army.serial, wing.host.domain)

    def open_zones(self, side: int) -> list[int]:
        """Those that the side may put units in."""
        unknown = self.unknown if side == ATTACKER else ()
        return [zone for zone in self.ground.zones(side) if zone not in unknown]

    def picture(self) -> Picture:
        return Picture(self.round, (self.wings[0].stand(), self.wings[1].stand()))

"""A plan answering a battle's questions. It goes by nothing that its player could not see."""

from dataclasses import replace
from operator import attrgetter

from rulebook.battle.choices import (
    Answer,
    Ask,
    Deployment,
    Exploits,
    Orders,
    Pick,
    Question,
    Stakes,
)
from rulebook.battle.deploying import suggest_deployment
from rulebook.battle.field import FLED, GONE, GOOD_ORDER, Field, Fighter, Wing
from rulebook.battle.foraying import highest_stake, stake_now
from rulebook.battle.sacrifice import choose_losses
from rulebook.battle.setup import CENTRE, LEFT, POINTS, RESERVE, RIGHT
from rulebook.battle.storming import man_places, relieve
from rulebook.plans import Commit, Mark, Plan, Venture
from rulebook.terms import Stance

_points = attrgetter("points")


class Tactician:
    """One side's plan at work in battles that all start from the same setup."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._deployment: Deployment | None = None

    def answer(self, field: Field, question: Question) -> Answer:
        plan, ask, wing = self.plan, question.ask, field.wings[question.side]
        if ask is Ask.LOSSES:
            units, needed = wing.zones[question.zone], question.count * POINTS
            return Pick(tuple(choose_losses(field, units, needed, plan.sacrifice)))
        if ask is Ask.ORDERS:
            return _orders(field, wing, plan, question.count)
        if ask is Ask.DEPLOY:
            if field.ground.enclosed:
                return man_places(field, wing, plan)
            self._deployment = self._deployment or suggest_deployment(wing, plan, field.rules)
            return self._deployment
        if ask is Ask.AIM:
            return Pick((_aim(field.wings[1 - wing.index], question.options, plan.mark),))
        if ask is Ask.LAST_STAND:
            return Pick((max(question.options, key=lambda unit: wing.fighters[unit].points),))
        if ask is Ask.PURSUE:
            return Pick(question.options if plan.pursue else ())
        if ask is Ask.STAKE:
            return Stakes(tuple(_stake(field, wing, plan, hero) for hero in question.options))
        if field.foray:
            return Exploits(field.foray.by_the_tactic())
        return Pick(_victims(field, question))


def planned_venture(field: Field, wing: Wing, plan: Plan, officer: int) -> Venture:
    """A plan keeps a hero back once he has lost more than half his hp."""
    serial, hero = wing.officers[officer].serial, wing.heroes[officer]
    found = (each for each in plan.ventures if each.officer == serial and not each.in_line)
    venture = next(found, Venture(serial))
    most = highest_stake(field.rules) if hero.hp * 2 >= hero.sheet.hp else 0
    return replace(venture, stake=min(venture.stake, most))


def _stake(field: Field, wing: Wing, plan: Plan, officer: int) -> int:
    return stake_now(field, planned_venture(field, wing, plan, officer))


def _strength(units: list[Fighter]) -> int:
    return sum(map(_points, units))


def _aim(enemy: Wing, options: tuple[int, ...], mark: Mark) -> int:
    if mark is Mark.RESERVE and RESERVE in options:
        return RESERVE
    flanks = [zone for zone in options if zone != RESERVE]
    choose = max if mark is Mark.STRONGER_FLANK else min
    return choose(flanks, key=lambda zone: _strength(enemy.zones[zone]))


def _victims(field: Field, question: Question) -> tuple[int, ...]:
    """A loser gives up routed units, then the weakest, and officers last. A winner the reverse."""
    fighters = field.wings[question.whose].fighters

    def worth(unit: int) -> tuple[bool, bool, int]:
        fighter = fighters[unit]
        standing = fighter.bearing not in GONE
        return standing, standing and fighter.led, fighter.points

    ranked = sorted(question.options, key=worth, reverse=question.side != question.whose)
    return tuple(ranked[: question.count])


def _gives_up(wing: Wing, enemy: Wing, plan: Plan) -> bool:
    if plan.slip_away and wing.tested and wing.host.stance is Stance.EVASIVE:
        return True
    if not wing.broken:
        return False
    whole = _strength(wing.fighters)
    left = whole - wing.broken_points
    return (
        plan.withdraw_at.reached(wing.broken_points, whole) and _strength(enemy.on_field()) > left
    )


def _orders(field: Field, wing: Wing, plan: Plan, most: int) -> Orders:
    call = max(wing.waiting, key=_points).index if wing.waiting else None
    shaken = [fighter for fighter in wing.on_field() if fighter.bearing not in GOOD_ORDER]
    shaken.sort(key=lambda fighter: (fighter.bearing is not FLED, -fighter.points))
    regroup = [fighter.index for fighter in shaken]
    if _gives_up(wing, field.wings[1 - wing.index], plan):
        return Orders(regroup=tuple(regroup[:most]), call=call, withdraw=True)
    fresh = [fighter for fighter in wing.zones[RESERVE] if fighter.bearing in GOOD_ORDER]
    if fresh and field.ground.enclosed:
        moves = relieve(field, wing, plan, fresh, most, len(regroup))
        return Orders(tuple(moves), tuple(regroup[: most - len(moves)]), call=call)
    if not fresh or plan.commit is Commit.LAST:
        return Orders(regroup=tuple(regroup[:most]), call=call)
    advance = _Advance(field, wing, sorted(fresh, key=_points))
    advance.refill(most)
    regroup = regroup[: most - len(advance.moves)]
    if plan.commit is Commit.AT_ONCE:
        advance.thicken(most - len(regroup))
    return Orders(tuple(advance.moves), tuple(regroup), tuple(advance.mounts.items()), call)


class _Advance:
    """Units going forward from the reserve, the strongest first, with the officers they need."""

    def __init__(self, field: Field, wing: Wing, fresh: list[Fighter]) -> None:
        self.wing, self.rules, self.fresh = wing, field.rules, fresh
        self.moves: list[tuple[int, int]] = []
        self.mounts: dict[int, int] = {}
        self.units = [zone.copy() for zone in wing.zones]
        self.posts = [wing.commanders(zone) for zone in range(len(wing.zones))]

    def refill(self, most: int) -> None:
        for zone in (CENTRE, LEFT, RIGHT):
            if self.fresh and len(self.moves) < most and not self.units[zone]:
                officer = self._release_officer()
                if officer is not None or self._room(zone) or self._hero_next():
                    self._send(zone)
                if officer is not None:
                    self._post(officer, zone)

    def thicken(self, most: int) -> None:
        manned = [zone for zone in (CENTRE, LEFT, RIGHT) if self.units[zone]]
        while manned and self.fresh and len(self.moves) < most:
            roomy = [zone for zone in manned if self._room(zone) > 0]
            if roomy:
                self._send(min(roomy, key=lambda zone: _strength(self.units[zone])))
            elif (officer := self._idle_officer()) is not None:
                self._post(officer, max(manned, key=self._room))
            elif self._room(zone := max(manned, key=self._room)) == 0 and self._hero_next():
                self._send(zone)
            else:
                return

    def _room(self, zone: int) -> int:
        return self.wing.room(self.posts[zone], self.rules) - len(self.units[zone])

    def _release_officer(self) -> int | None:
        """One from the reserve, or one whom his zone can do without."""
        if (idle := self._idle_officer()) is not None:
            return idle
        for zone in (CENTRE, LEFT, RIGHT):
            for officer in self.posts[zone][1:]:
                spare = self._room(zone) >= self.wing.officers[officer].leadership
                if spare and not self.wing.host.in_line(officer):
                    self.posts[zone].remove(officer)
                    return officer
        return None

    def _idle_officer(self) -> int | None:
        """One who leaves the reserve. A hero in line goes forward only as a unit."""
        for officer in reversed(self.posts[RESERVE]):
            if not self.wing.host.in_line(officer):
                self.posts[RESERVE].remove(officer)
                return officer
        return None

    def _hero_next(self) -> bool:
        """Make a hero the next unit to go, if there is one: he brings his own leadership."""
        self.fresh.sort(key=lambda fighter: fighter.troop.hero)
        return self.fresh[-1].troop.hero

    def _send(self, zone: int) -> None:
        fighter = self.fresh.pop()
        self.moves.append((fighter.index, zone))
        self.units[zone].append(fighter)
        for officer in fighter.officers:
            if officer in self.posts[RESERVE]:
                self.posts[RESERVE].remove(officer)
                self.posts[zone].append(officer)

    def _post(self, officer: int, zone: int) -> None:
        self.posts[zone].append(officer)
        self.mounts[officer] = max(self.units[zone], key=_points).index

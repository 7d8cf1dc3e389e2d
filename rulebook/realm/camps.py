"""What can be known in a force's camp. Truths and lies are both read off a `Camp`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.armies import Battery, Rations
from rulebook.forces import Force
from rulebook.hexes import Hex
from rulebook.roles import Roles
from rulebook.terms import Role, Stance
from rulebook.testimony import (
    Guard,
    OfMorale,
    OfOfficers,
    OfStance,
    OfSupply,
    OfTroops,
    Prisoner,
    Topic,
    Troops,
)


@dataclass(frozen=True, slots=True)
class Camp:
    """Its leader, stance, supply and march are those of the largest army; the rest is summed."""

    names: tuple[str, ...]
    """Of its officers, the leader first. `morale` is in the same order."""
    morale: tuple[int, ...]
    officers: int
    commanders: tuple[int, ...]
    """Each division's, as an index of `names`. `roles` and `troops` are in the same order."""
    roles: tuple[Roles, ...]
    troops: Troops
    stance: Stance
    engines: tuple[Battery, ...]
    rations: Rations
    goal: Hex | None

    @staticmethod
    def of(force: Force) -> "Camp":
        officers = [officer for army in force.armies for officer in army.officers]
        index = {officer.serial: n for n, officer in enumerate(officers)}
        divisions = [division for army in force.armies for division in army.divisions]
        largest = force.largest
        return Camp(
            names=tuple(officer.name for officer in officers),
            morale=tuple(officer.morale for officer in officers),
            officers=len(officers),
            commanders=tuple(index[division.commander.serial] for division in divisions),
            roles=tuple(division.roles for division in divisions),
            troops=tuple(tuple((u.type, u.men) for u in division.units) for division in divisions),
            stance=largest.stance,
            engines=tuple(battery for army in force.armies for battery in army.engines),
            rations=largest.rations,
            goal=largest.order.route[-1] if largest.order.route else None,
        )

    def told(self, worth: int, columns: Mapping[Topic, int]) -> Prisoner:
        """Lists are sorted, so that their order says nothing."""
        officers, supply, morale, stance, troops = (columns.get(topic) for topic in Topic)
        return Prisoner(
            worth,
            self._of_officers(officers) if officers else None,
            self._of_supply(supply) if supply else None,
            self._of_morale(morale) if morale else None,
            self._of_stance(stance) if stance else None,
            self._of_troops(troops) if troops else None,
        )

    def _of_officers(self, column: int) -> OfOfficers:
        commanders = sorted(self.names[n] for n in set(self.commanders)) if column > 2 else ()
        return OfOfficers(column, self.names[0], self.officers * (column > 1), tuple(commanders))

    def _of_supply(self, column: int) -> OfSupply:
        rations = self.rations
        if rations.want or rations.hungry_weeks:
            return OfSupply(column, False)
        base = rations.base if column > 1 else None
        return OfSupply(column, True, base, rations.line if column > 2 else ())

    def _of_morale(self, column: int) -> OfMorale:
        theirs = [self.morale[n] for n in self.commanders]
        worst, best = min(theirs) * (column > 1), max(theirs) * (column > 2)
        return OfMorale(column, self.morale[0], worst, best)

    def _of_stance(self, column: int) -> OfStance:
        counts: Counter[str] = Counter()
        for kind, count in self.engines if column > 1 else ():
            counts[kind] += count
        engines = tuple(Battery(*each) for each in sorted(counts.items()))
        guards = map(self._guard, (Role.VANGUARD, Role.REAR)) if column > 2 else ()
        return OfStance(column, self.stance, engines, *guards)

    def _guard(self, role: Role) -> Guard:
        divisions = zip(self.roles, self.troops, strict=True)
        sizes = [len(units) for held, units in divisions if role in held]
        return Guard(len(sizes), sum(sizes))

    def _of_troops(self, column: int) -> OfTroops:
        told = (
            tuple(sorted((kind, men * (column > 1)) for kind, men in units))
            for units in self.troops
        )
        troops = tuple(sorted(told, key=lambda units: (-len(units), units)))
        return OfTroops(column, troops, self.goal if column > 2 else None)

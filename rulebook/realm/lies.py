"""A prisoner's lie: the truth about a camp that the reader cannot rule out.

A liar changes only what the report does not tell, and only to what the rules allow.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from rulebook.armies import Army, Battery, Rations
from rulebook.dice import Stream
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.realm.camps import Camp
from rulebook.realm.lines import Ground, Presence, Reach, bases_of, folk_of
from rulebook.realm.state import Holdings
from rulebook.reports import Sighting
from rulebook.roles import mend_roles
from rulebook.tables import Rules
from rulebook.terms import Stance, Want
from rulebook.testimony import Topic, Troops
from rulebook.treaties import Treaties

T = TypeVar("T")

_NEAR_REGIONS = 2
"""How far off an invented goal or a secret base may lie."""
_RARELY = 6
"""One time in so many he invents siege engines, or a secret base."""
_NO_LINE = Rations(want=Want.CUT)


class Country(NamedTuple):
    """What a lie has to agree with, besides the report."""

    land: HexMap
    rules: Rules
    realm: Holdings
    armies: Mapping[int, Army]
    treaties: Treaties


def reshaped(camp: Camp, troops: Troops, rules: Rules) -> Camp:
    """The camp with other divisions, which its officers command as far as they go round."""
    apart = int(0 not in camp.commanders)
    posts = len(troops) + apart
    more = max(0, posts - len(camp.names))
    return replace(
        camp,
        names=camp.names + ("",) * more,
        morale=camp.morale + (rules.officers.morale.default,) * more,
        officers=posts + camp.officers - len({0, *camp.commanders}),
        commanders=tuple(range(apart, posts)),
        roles=tuple(mend_roles([frozenset()] * len(troops), rules)),
        troops=troops,
    )


@dataclass
class Liar:
    country: Country
    seen: Sighting
    army: Army
    """The force's largest."""
    checked_at: Hex
    """Where it stood when its supply was last checked."""
    stream: Stream

    def twisted(self, camp: Camp, topic: Topic) -> Camp:
        """It may come out just as it was."""
        twists = (self._officers, self._supply, self._morale, self._stance, self._troops)
        return twists[topic - 1](camp)

    def marching(self, camp: Camp) -> Camp:
        """Bound for somewhere that it can reach, most often onward; or for nowhere."""
        here, pick = self.army.hex, self.stream.pick
        near = self._near(here)
        if not near or self.stream.roll(3) == 1:
            return replace(camp, goal=None)
        keeps = self.country.realm.keeps
        towns = [place for place in near if place in keeps and not keeps[place].hidden]
        onward = [place for place in near if here.heading_to(place) is self.seen.heading]
        return replace(camp, goal=pick(pick([towns, onward, onward]) or near))

    def fed_from(self, bases: Iterable[Hex]) -> Rations:
        """As Saturday's check would find it, had it these bases."""
        line = Reach(self._ground, bases, self._barred).line_from(self.checked_at)
        return Rations(base=line.base, line=line.hexes) if line else _NO_LINE

    @cached_property
    def known_bases(self) -> list[Hex]:
        """Its domain's own, and on everybody's map: a lie gives away no secret."""
        realm = self.country.realm
        keeps = (keep for keep in realm.keeps.values() if not keep.hidden)
        blockaded = set(filter(realm.is_blockaded, realm.sieges))
        return sorted(bases_of(self.army.domain, keeps, blockaded, Treaties()))

    def _officers(self, camp: Camp) -> Camp:
        """He promotes another officer of the force, since a made-up name would be seen through."""
        names = list(camp.names)
        if others := [n for n, name in enumerate(names) if name and name != names[0]]:
            other = self.stream.pick(others)
            names[0], names[other] = names[other], names[0]
        staff = self.stream.pick((0, 0, 1, 2))
        return replace(camp, names=tuple(names), officers=len({0, *camp.commanders}) + staff)

    def _supply(self, camp: Camp) -> Camp:
        unchecked = not (camp.rations.base or camp.rations.want)
        if unchecked or self.checked_at in self.known_bases:
            return camp
        bases = self.known_bases
        if self.stream.roll(_RARELY) == 1:
            bases = [p for p in self._near(self.checked_at) if p not in self.country.realm.keeps]
            bases = [*self.known_bases, self.stream.pick(bases)] if bases else []
        elif camp.rations.base and self.stream.roll(2) == 1:
            bases = []
        bases = [base for base in bases if base != camp.rations.base]
        return replace(camp, rations=self.fed_from(bases) if bases else _NO_LINE)

    def _morale(self, camp: Camp) -> Camp:
        rating = self.country.rules.officers.morale
        shifted = (each + self.stream.pick((-2, -1, -1, 0, 0, 1, 1, 2)) for each in camp.morale)
        return replace(camp, morale=tuple(max(rating.least, min(rating.most, n)) for n in shifted))

    def _stance(self, camp: Camp) -> Camp:
        stream, engines = self.stream, camp.engines
        if engines and stream.roll(2) == 1:
            engines = ()
        elif not engines and stream.roll(_RARELY) == 1:
            kind, engine = stream.pick(sorted(self.country.rules.siege.engines.items()))
            engines = (Battery(kind, stream.roll(2 * engine.per_unit)),)
        stance = stream.pick([each for each in Stance if each is not camp.stance])
        return replace(camp, stance=stance, engines=engines, roles=self._shuffled(camp.roles))

    def _troops(self, camp: Camp) -> Camp:
        seen, tells = self.seen, self.country.rules.reports.tells
        troops = camp.troops
        if seen.level < tells.types:
            troops = self._retyped(troops)
        elif seen.level < tells.men:
            troops = self._recounted(troops)
        men = sum(men for units in troops for _kind, men in units)
        if seen.least_men <= men <= (seen.most_men or men):
            camp = replace(camp, troops=troops)
        return self.marching(camp)

    def _retyped(self, troops: Troops) -> Troops:
        """All the units of one type become another of the same race."""
        rules = self.country.rules
        old = self.stream.pick(sorted({kind for units in troops for kind, _men in units}))
        like = [
            key
            for key, troop in sorted(rules.troops.items())
            if troop.race == rules.troops[old].race and not troop.retired
        ]
        new = self.stream.pick(like or [old])

        def changed(men: int) -> tuple[str, int]:
            return new, max(1, men * rules.full_unit(new) // rules.full_unit(old))

        return tuple(
            tuple(changed(men) if kind == old else (kind, men) for kind, men in units)
            for units in troops
        )

    def _recounted(self, troops: Troops) -> Troops:
        """He hides its losses, or gives one division some."""
        full, stream = self.country.rules.full_unit, self.stream
        whole = tuple(tuple((kind, full(kind)) for kind, _men in units) for units in troops)
        if whole != troops and stream.roll(2) == 1:
            return whole
        index, quarters = stream.roll(len(troops)) - 1, stream.pick((2, 3))
        units = troops[index]
        hurt = stream.roll(len(units))
        thinned = tuple((kind, max(1, full(kind) * quarters // 4)) for kind, _men in units[:hurt])
        return (*troops[:index], thinned + units[hurt:], *troops[index + 1 :])

    def _near(self, here: Hex) -> list[Hex]:
        land = self.country.land
        around = (p for region in here.region.within(_NEAR_REGIONS) for p in land.land_in(region))
        shore = land.landmasses.get(here)
        return [place for place in around if place != here and land.landmasses[place] == shore]

    def _shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        left = list(items)
        return tuple(left.pop(self.stream.roll(len(left)) - 1) for _ in items)

    @cached_property
    def _ground(self) -> Ground:
        rules = self.country.rules
        return Ground(self.country.land, rules.supply, folk_of(self.army, rules))

    @cached_property
    def _barred(self) -> frozenset[Hex]:
        presence = Presence(self.country.armies.values(), self.country.treaties)
        return presence.barred_to(self.army.domain)

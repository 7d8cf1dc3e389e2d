"""The weather that the GM declares. Everybody knows it."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from rulebook.hexes import Hex
from rulebook.tables import Rules, Weather

FAIR = Weather(speed=Fraction(1), scouting=0)


@dataclass(frozen=True)
class Spell:
    kind: str
    first_day: int
    last_day: int
    centre: Hex | None = None
    """None for the whole map."""
    radius: int = 0

    def covers(self, place: Hex, day: int) -> bool:
        near = self.centre is None or self.centre.distance(place) <= self.radius
        return near and self.first_day <= day <= self.last_day


def weather_at(spells: Iterable[Spell], place: Hex, day: int, rules: Rules) -> Weather:
    """Spells that overlap do not add up: the worst of each effect counts."""
    over = [rules.weather[spell.kind] for spell in spells if spell.covers(place, day)]
    if not over:
        return FAIR
    return Weather(min(each.speed for each in over), min(each.scouting for each in over))

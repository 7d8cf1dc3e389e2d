"""Houses, bunkers, trenches and light cover, as the fight has left them."""

from dataclasses import dataclass

from rulebook.refusal import Refusal
from rulebook.tabletop.shturm.field import SHELTERS, FieldObject, Kind
from rulebook.tabletop.shturm.names import Name
from rulebook.tabletop.shturm.state import Fight, Harm

FALLS_AT = {Kind.HOUSE: 3, Kind.BUNKER: 6, Kind.TRENCH: 4}
HOUSE_WOUNDS_AT = 2
CHARGE_ON_BUNKER = 4


@dataclass(frozen=True, eq=False)
class Structure:
    fight: Fight
    built: FieldObject

    @property
    def serial(self) -> int:
        return self.built.serial

    @property
    def name(self) -> Name:
        return self.built.title

    title = name

    @property
    def harm(self) -> Harm:
        """To be read. Change `record()`."""
        found = (each for each in self.fight.harm if each.serial == self.serial)
        return next(found, Harm(self.serial))

    def record(self) -> Harm:
        if (harm := self.harm) not in self.fight.harm:
            self.fight.harm.append(harm)
        return harm

    @property
    def men_inside(self) -> int:
        """Of both sides, and still fighting."""
        men = (man for force in self.fight.forces for man in force.soldiers)
        return sum(man.fighting and man.inside == self.serial for man in men)

    @property
    def falls_at(self) -> int:
        """0 for one that nothing harms."""
        return FALLS_AT.get(self.built.kind, 0)

    @property
    def fallen(self) -> bool:
        return self.harm.razed or 0 < self.falls_at <= self.harm.damage

    @property
    def gone(self) -> bool:
        return self.harm.razed or (self.fallen and self.built.kind is Kind.TRENCH)

    @property
    def kind(self) -> Kind:
        """The ruin of a house or a bunker is light cover."""
        return Kind.LIGHT_COVER if self.fallen else self.built.kind


def structures(fight: Fight) -> list[Structure]:
    return [Structure(fight, each) for each in fight.field.objects if each.kind in SHELTERS]


def structure(fight: Fight, serial: int) -> Structure:
    built = fight.field.find(serial)
    if built.kind not in SHELTERS:
        raise Refusal("shturm-no-shelter", what=built.title)
    return Structure(fight, built)


def shelter(fight: Fight, serial: int | None) -> Structure | None:
    """None if it has been destroyed, or taken off the field."""
    if serial is None:
        return None
    return next((s for s in structures(fight) if s.serial == serial and not s.gone), None)

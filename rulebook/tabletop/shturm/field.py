"""The field, and the objects that stand on it. Their sizes are in inches."""

from enum import StrEnum

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.log import Term


class Kind(StrEnum):
    HOUSE = "house"
    BUNKER = "bunker"
    TRENCH = "trench"
    LIGHT_COVER = "light-cover"
    HILL = "hill"
    HIGH_FENCE = "high-fence"
    WATER = "water"
    WIRE = "wire"
    LOW_FENCE = "low-fence"
    TREES = "trees"
    BUSHES = "bushes"
    STREET = "street"
    OTHER = "other"


DECORATIONS = (Kind.LOW_FENCE, Kind.TREES, Kind.BUSHES, Kind.STREET, Kind.OTHER)
SHELTERS = (Kind.HOUSE, Kind.BUNKER, Kind.TRENCH, Kind.LIGHT_COVER)
"""Those that men can be inside."""


class Place(StrEnum):
    NORTH_WEST = "north-west"
    NORTH_EAST = "north-east"
    SOUTH_WEST = "south-west"
    SOUTH_EAST = "south-east"
    CENTRE = "centre"


class Size(StrEnum):
    LENGTH = "length"
    WIDTH = "width"
    HEIGHT = "height"
    AREA = "area"
    """In square inches. A hill's is that of its flat top."""


class FieldObject(Struct, omit_defaults=True):
    serial: int
    kind: Kind
    place: Place
    name: str = ""
    sizes: dict[Size, float] = {}
    """Those that were measured."""
    spotter: int | None = None
    """The side that has given this bunker a spotter."""

    @property
    def title(self) -> tuple[str | int | Term, ...]:
        """Its name, as a particular of a line or a refusal."""
        numbered = (Term("shturm-object", self.kind), self.serial)
        return (*numbered, f"({self.name})") if self.name else numbered


class Field(Struct, omit_defaults=True):
    """It is public: the source has every object described to the players before the fight."""

    objects: list[FieldObject] = []
    last_serial: int = 0
    lanes: int | None = None
    """The ways across that are open to vehicles, once somebody has counted them."""
    agreed: list[int] = []
    """The sides that agree to more objects than the rule allows."""

    def find(self, serial: int) -> FieldObject:
        for each in self.objects:
            if each.serial == serial:
                return each
        raise Refusal("shturm-field-no-such-object")

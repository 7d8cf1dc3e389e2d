"""The fixed vocabulary of the game. The values are stored, and are part of the public formats."""

from enum import StrEnum


class Stance(StrEnum):
    OFFENSIVE = "offensive"
    DEFENSIVE = "defensive"
    EVASIVE = "evasive"


class Role(StrEnum):
    VANGUARD = "vanguard"
    MAIN = "main"
    REAR = "rear"


class MarchPace(StrEnum):
    NORMAL = "normal"
    FORCED = "forced"


class TurnPace(StrEnum):
    WEEKLY = "weekly"
    DAILY = "daily"


class Result(StrEnum):
    """What a scouting roll comes to."""

    CATASTROPHE = "catastrophe"
    FAILURE = "failure"
    MARGINAL = "marginal"
    SUCCESS = "success"
    MAJOR = "major"

    @property
    def sees(self) -> bool:
        return self not in (Result.CATASTROPHE, Result.FAILURE)


class BattleType(StrEnum):
    NO_BATTLE = "no-battle"
    PITCHED_BATTLE = "pitched-battle"
    MEETING_ENGAGEMENT = "meeting-engagement"
    REAR_GUARD_ACTION = "rear-guard-action"
    SKIRMISH = "skirmish"
    AMBUSH = "ambush"
    ENVELOPMENT = "envelopment"
    DEEP_ENVELOPMENT = "deep-envelopment"
    REAR_GUARD_ENVELOPMENT = "rear-guard-envelopment"
    ASSAULT = "assault"
    DUNGEON = "dungeon"


OPEN_FIELD = tuple(t for t in BattleType if t not in (BattleType.ASSAULT, BattleType.DUNGEON))
"""What a meeting on the march can come to."""


class Heading(StrEnum):
    """A direction of march, clockwise from north, or none."""

    NORTH = "north"
    NORTH_EAST = "north-east"
    EAST = "east"
    SOUTH_EAST = "south-east"
    SOUTH = "south"
    SOUTH_WEST = "south-west"
    WEST = "west"
    NORTH_WEST = "north-west"
    STILL = "still"


COMPASS = tuple(heading for heading in Heading if heading is not Heading.STILL)


class Nerve(StrEnum):
    """What a morale roll comes to."""

    ROUT = "rout"
    FLEE = "flee"
    WAVER = "waver"
    STAND = "stand"
    RALLY = "rally"


class OfficerFate(StrEnum):
    UNHURT = "unhurt"
    WOUNDED = "wounded"
    CAPTURED = "captured"
    DEAD = "dead"


class Quarters(StrEnum):
    """Where in its hex an army is."""

    FIELD = "field"
    GARRISON = "garrison"
    """Inside the stronghold. It is scouted as usual, but meets nobody."""
    LAIR = "lair"
    """It defends a dungeon. It is not scouted, paid or fed, scouts nobody and meets nobody."""


class Task(StrEnum):
    """What an army can be ordered to do in a hex."""

    GARRISON = "garrison"
    TAKE = "take"
    BLOCKADE = "blockade"
    LINES = "lines"
    BOMBARD = "bombard"
    MINE = "mine"
    ASSAULT = "assault"
    SALLY = "sally"
    SURRENDER = "surrender"
    REPAIR = "repair"
    PILLAGE = "pillage"
    CLEAR = "clear"


class Calamity(StrEnum):
    ROUTED = "routed"
    LOSSES = "losses"
    HUNGER = "hunger"
    UNPAID = "unpaid"


class Foraging(StrEnum):
    """How far an army may go to feed itself when nothing reaches it."""

    NONE = "none"
    REQUISITION = "requisition"
    LOOT = "loot"
    """Once there is nothing left to requisition."""


class Want(StrEnum):
    """Why nothing reached an army along a line."""

    TOO_FAR = "too-far"
    CUT = "cut"
    UNPAID = "unpaid"

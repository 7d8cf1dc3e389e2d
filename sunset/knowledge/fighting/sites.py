"""What walls or a dungeon add to a battle's pages."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from rulebook.battle import log
from rulebook.battle.grounds import ATTACKER, DEFENDER
from rulebook.battle.setup import POINTS
from sunset.knowledge.fighting.eyes import Eyes
from sunset.words.terms import number, signed, term

MOST_GAPS_DRAWN = 8


@dataclass(frozen=True)
class SiteView:
    kind: str
    """`walls` or `dungeon`."""
    name: str
    breaches: int = 0

    @property
    def stretches(self) -> range:
        """Of wall, to be drawn with a gap between each two."""
        return range(min(self.breaches, MOST_GAPS_DRAWN) + 1)


@dataclass(frozen=True)
class BatteryView:
    name: str
    engines: int
    br: Fraction


def site_view(eyes: Eyes) -> SiteView | None:
    walls, depths = eyes.fight.setup.walls, eyes.fight.setup.depths
    if walls:
        return SiteView("walls", walls.name, walls.breaches)
    return SiteView("dungeon", depths.name) if depths else None


def batteries(eyes: Eyes, side: int) -> tuple[BatteryView, ...]:
    return tuple(
        BatteryView(term(each.type, "engine"), each.engines, Fraction(each.points, POINTS))
        for each in eyes.host(side).artillery
    )


def footing(eyes: Eyes, side: int) -> str:
    """What the ground does to a side's throws and BR."""
    if not eyes.ground.enclosed:
        return ""
    table, walls = eyes.fight.rules.assault, eyes.fight.setup.walls
    if side == DEFENDER:
        text = _("All throw at %(defending)s. Foot in front have +%(br)s BR.")
    elif walls and walls.breach_places:
        text = _(
            "Unless at a breach, foot who do not shoot throw at %(climbing)s, "
            "and cavalry have %(share)s of their BR."
        )
    else:
        text = _(
            "In front, foot who do not shoot throw at %(climbing)s, "
            "and cavalry have %(share)s of their BR."
        )
    return text % {
        "defending": signed(table.defending),
        "br": number(table.wall_br),
        "climbing": signed(table.climbing),
        "share": table.cavalry_share,
    }


def defeat(loser: int, cause: log.Cause) -> str:
    """The loser's last line in the story."""
    if cause is not log.Cause.WITHDREW:
        return _("Has no unit left, and is beaten.")
    return _("Breaks off the attack.") if loser == ATTACKER else _("Surrenders.")


def causes(loser: int) -> dict[log.Cause, str]:
    """The report's first sentence, where it is not that of the open field."""
    return {
        log.Cause.BROKEN: _("“%(side)s” had no unit left after round %(round)s."),
        log.Cause.WITHDREW: _("“%(side)s” broke off the attack after round %(round)s.")
        if loser == ATTACKER
        else _("“%(side)s” surrendered after round %(round)s."),
    }


def fate(site: SiteView, winner: int | None) -> str:
    if site.kind == "walls":
        taken, held = _("The stronghold “%(name)s” fell."), _("The stronghold “%(name)s” held.")
    else:
        taken = _("The dungeon “%(name)s” was cleared.")
        held = _("The dungeon “%(name)s” was not cleared.")
    return (taken if winner == ATTACKER else held) % {"name": site.name}

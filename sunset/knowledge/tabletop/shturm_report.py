"""How a game of Shturm ended."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rulebook.tabletop.hand import SIDES
from rulebook.tabletop.shturm.state import Fight, Health
from rulebook.tabletop.shturm.units import Troops
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.tabletop import said


@dataclass(frozen=True)
class ReportView:
    winner: int | None
    winner_name: str
    turns: int
    rows: tuple[tuple[str, int, int], ...]
    """A label, Red's count and Blue's."""
    feats: tuple[tuple[str, str], ...]
    """A man, and what he did."""


def report(sitter: Sitter) -> ReportView | None:
    fight = sitter.seen(Fight)
    if not fight.over:
        return None
    troops = [Troops(fight, side) for side in SIDES]
    red, blue = map(_counts, troops)
    return ReportView(
        winner=fight.winner,
        winner_name="" if fight.winner is None else fight.forces[fight.winner].name,
        turns=fight.turn,
        rows=tuple((label, red[label], blue[label]) for label in red if red[label] or blue[label]),
        feats=tuple(feat for each in troops for feat in _feats(each)),
    )


def _counts(troops: Troops) -> dict[str, int]:
    force = troops.force
    healths = [man.health for man in force.soldiers]
    return {
        _("Men fielded"): len(healths),
        _("Men unhurt"): healths.count(Health.FIT),
        _("Men wounded"): healths.count(Health.WOUNDED),
        _("Men killed"): healths.count(Health.KILLED),
        _("Men captured"): healths.count(Health.CAPTURED),
        _("Men who left the field"): healths.count(Health.FLED),
        _("Vehicles and aircraft fielded"): len(force.machines),
        _("Vehicles and aircraft lost"): sum(each.destroyed for each in force.machines),
        _("Artillery strikes spent"): force.strikes_spent,
        _("Smoke screens spent"): force.smoke_spent,
    }


def _feats(troops: Troops) -> list[tuple[str, str]]:
    feats = []
    for man in troops.men.values():
        deeds, name = man.state.deeds, said(man.title)
        if deeds.vehicles:
            feats.append((name, _("vehicles destroyed: %(count)s") % {"count": deeds.vehicles}))
        if deeds.took_prisoner:
            feats.append((name, _("took a prisoner")))
    return feats

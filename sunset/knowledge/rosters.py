"""The viewer's armies as the lines of a roster."""

from collections import Counter

from sunset.exchange.roster_files import Line
from sunset.exchange.roster_words import distinct, written
from sunset.knowledge.viewer import Viewer


def roster(viewer: Viewer) -> list[Line]:
    """A player's own armies, or every army for the GM."""
    lines = []
    domains = viewer.domains.values()
    for domain, owner in zip(domains, distinct(each.name for each in domains), strict=True):
        armies = [army for army in viewer.armies if army.domain == domain.serial]
        for army, name in zip(armies, distinct(each.name for each in armies), strict=True):
            where = owner, name, viewer.land.name(army.hex)
            labels = distinct(division.name for division in army.divisions)
            for division, label in zip(army.divisions, labels, strict=True):
                posture = army.stance, division.roles, written(division.commander.name)
                alike = Counter((unit.type, unit.men) for unit in division.units)
                lines += [
                    Line(*where, label, kind, men, count, *posture)
                    for (kind, men), count in alike.items()
                ]
    return lines

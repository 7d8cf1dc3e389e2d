"""Where the rules in force depart from the preset. Every member may know it."""

from dataclasses import dataclass

from rulebook import house
from rulebook.tables import Rules
from sunset.knowledge.viewer import Viewer
from sunset.words.rules.groups import Section
from sunset.words.rules.labels import SECTIONS, figure_label, label
from sunset.words.rules.values import worded


@dataclass(frozen=True)
class Departure:
    path: str
    label: str
    value: str
    usual: str


def sections(viewer: Viewer) -> dict[str, Section]:
    """All but those that are switched off."""
    on = viewer.campaign.switches
    return {key: s for key, s in SECTIONS.items() if not s.switch or getattr(on, s.switch)}


def by_section(viewer: Viewer) -> dict[str, list[Departure]]:
    changed, usual = house.departures(viewer.rules), house.usual_values(viewer.rules.preset)
    return {
        key: [
            Departure(path, label(path), worded(path, changed[path]), worded(path, usual[path]))
            for path in section.paths
            if path in changed
        ]
        for key, section in sections(viewer).items()
    }


def by_chapter(viewer: Viewer) -> dict[str, list[Departure]]:
    """Only the chapters of the Rules page that have any."""
    found: dict[str, list[Departure]] = {}
    for key, departures in by_section(viewer).items():
        if departures:
            found.setdefault(SECTIONS[key].chapter, []).extend(departures)
    return found


def troop_departures(rules: Rules) -> dict[str, list[Departure]]:
    """The changed figures of standard types, by the type's key."""
    usual = house.usual_values(rules.preset)
    found: dict[str, list[Departure]] = {}
    for path, value in house.departures(rules).items():
        if house.is_troops(path) and path in usual and not path.endswith(".retired"):
            words = figure_label(path), worded(path, value), worded(path, usual[path])
            found.setdefault(path.split(".")[1], []).append(Departure(path, *words))
    return found

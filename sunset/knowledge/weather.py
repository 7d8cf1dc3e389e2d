"""The weather, which every member knows."""

from dataclasses import dataclass

from rulebook.tables import Weather
from rulebook.weather import Spell
from sunset.desk.conditions import spells
from sunset.knowledge.viewer import Viewer
from sunset.words.topics.umpire import area, days


@dataclass(frozen=True)
class SpellView:
    key: str
    spell: Spell
    area: str
    days: str
    effect: Weather


def weather(viewer: Viewer) -> list[SpellView]:
    """What is declared for the days still to be played."""
    return [
        SpellView(
            viewer.key(f"weather {spell}"),
            spell,
            area(spell, viewer.setting),
            days(spell, viewer.setting),
            viewer.rules.weather[spell.kind],
        )
        for spell in spells(viewer.campaign)
    ]

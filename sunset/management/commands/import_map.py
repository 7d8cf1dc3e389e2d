from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from campaign.locking import Act
from sunset.desk.map_import import Upheaval, import_map
from sunset.exchange.maps import summary
from sunset.exchange.maps.building import BuiltMap, Choices, build, shown_ways
from sunset.exchange.maps.draft import Draft, short
from sunset.exchange.maps.files import read_map_file
from sunset.exchange.maps.vocabulary import Suggestion, suggest_terrain, suggest_way
from sunset.exchange.reading import MAX_BYTES
from sunset.management.base import SiteCommand, campaign_named, ready_database


class Command(SiteCommand):
    help = "Replaces a campaign's map with one from Text Mapper, Tiled, Worldographer or a sheet."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, slug: str, file: Path, **options: Any) -> None:
        try:
            with open(file, "rb") as opened:
                draft = read_map_file(opened.read(MAX_BYTES + 1))
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        built = build(draft, Choices())
        ready_database()
        campaign = campaign_named(slug)
        act = Act(campaign.pk, campaign.turn, "import_map")
        upheaval = import_map(act, built, short(file.name))
        self.stdout.write(f"Imported the map of {campaign.name}. Format: {draft.source}.")
        for line in (*_contents(draft, built), *_effects(upheaval)):
            self.stdout.write(line)


def _contents(draft: Draft, built: BuiltMap) -> Iterator[str]:
    yield " ".join(f"{name}: {figure}." for name, figure in summary.figures(built))
    yield from summary.remarks(built)
    for kind, places in sorted(built.places.items()):
        yield _matched(summary.kind_name(kind), len(places), suggest_terrain(kind))
    if built.gaps:
        yield f"  Hexes that the file lacks ({len(built.gaps)}): {Choices().gaps}"
    for word, count in sorted(shown_ways(draft).items()):
        yield _matched(f"Line {word}", count, suggest_way(word))
    if built.disguised:
        yield f"GM-only hexes, shown to players as the terrain around them: {built.disguised}."
    if built.long_labels:
        yield f"Labels too long for the map, kept as notes: {built.long_labels}."
    for heading, things in summary.left_out(built):
        yield f"Left out. {heading}: {things}"


def _matched(name: str, count: int, suggestion: Suggestion) -> str:
    doubt = summary.doubt(suggestion.certainty)
    return f"  {name} ({count}): {summary.choice_name(suggestion.choice)}{doubt and f', {doubt}'}"


def _effects(upheaval: Upheaval) -> Iterator[str]:
    for move in (*upheaval.armies, *upheaval.strongholds):
        yield f"Moved {move.name} ({move.domain}) from {move.start} to {move.end}."
    for name in upheaval.rerouted:
        yield f"The route of {name} was planned again, or dropped."
    for name, count in upheaval.lost_hexes:
        yield f"Hexes that {name} lost to water or the map's edge: {count}."
    for name in upheaval.full_notes:
        yield f"The note on {name} had no room for all that the file adds."

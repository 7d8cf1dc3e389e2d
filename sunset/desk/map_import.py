"""Putting an imported map in place of the campaign's, and foreseeing what that would disturb."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from armies.store import load_armies
from battles.store import open_battles
from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.maps import land_of, owners_of
from campaign.models import Campaign, Stronghold
from campaign.notes import MAX_NOTE, gm_notes, pin_gm_notes
from campaign.uploads import drop_upload, kept_upload
from rulebook.hexes import Hex
from sunset.desk.land import replace_map
from sunset.exchange.maps.building import BuiltMap

UPLOAD_KIND = "map"


@dataclass(frozen=True)
class Move:
    name: str
    domain: str
    start: str
    end: str


@dataclass(frozen=True)
class Upheaval:
    armies: tuple[Move, ...]
    strongholds: tuple[Move, ...]
    rerouted: tuple[str, ...]
    """The armies that stay, and whose route is cut."""
    lost_hexes: tuple[tuple[str, int], ...]
    """Each domain that loses land, and how many hexes."""
    lost_battles: tuple[str, ...]
    """The hexes of open battles that would not be land, which forbids the import."""
    full_notes: tuple[str, ...]
    """The hexes whose note has no room for all that the file adds."""


def import_map(act: Act, built: BuiltMap, file_name: str, token: str | None = None) -> Upheaval:
    """With `token`, it uses up that upload, so that a form sent twice acts once."""
    with acting(act) as campaign:
        if token is not None:
            kept_upload(campaign, UPLOAD_KIND, token)
            drop_upload(campaign, UPLOAD_KIND)
        upheaval = foresee(campaign, built)
        record_edit(campaign, act.actor, "map-imported", file=file_name)
        replace_map(campaign, act.actor, built.land, built.labels)
        notes = _added_to(gm_notes(campaign), built.notes)
        pin_gm_notes(campaign, {place: text[:MAX_NOTE] for place, text in notes.items()})
    return upheaval


def _added_to(old: Mapping[Hex, str], new: Mapping[Hex, str]) -> dict[Hex, str]:
    """A note that is there already stays, and gains only the lines that it lacks."""
    merged = {}
    for place, text in new.items():
        lines = old[place].split("\n") if place in old else []
        if added := [line for line in text.split("\n") if line not in lines]:
            merged[place] = "\n".join(lines + added)
    return merged


def foresee(campaign: Campaign, built: BuiltMap) -> Upheaval:
    old, land = land_of(campaign), built.land
    dry = [place for place in land.hexes() if land.is_land(place)]
    domains = list(campaign.live_domains)
    names = {domain.serial: domain.name for domain in domains}

    @cache
    def ashore(place: Hex) -> str:
        return land.name(min(dry, key=place.distance))

    def moves(things: list[tuple[str, int, Hex]]) -> tuple[Move, ...]:
        return tuple(
            Move(name, names[serial], old.name(place), ashore(place))
            for name, serial, place in things
            if dry and serial in names and not land.is_land(place)
        )

    armies = load_armies(campaign)
    holds = Stronghold.objects.filter(domain__campaign=campaign).select_related("domain")
    lost = [serial for place, serial in owners_of(domains).items() if not land.is_land(place)]
    notes = _added_to(gm_notes(campaign), built.notes)
    return Upheaval(
        armies=moves([(army.name, army.domain, army.hex) for army in armies]),
        strongholds=moves([(h.name, h.domain.serial, h.hex) for h in holds.order_by("pk")]),
        rerouted=tuple(
            army.name
            for army in armies
            if land.is_land(army.hex) and not all(map(land.is_land, army.order.route))
        ),
        lost_hexes=tuple((names[serial], lost.count(serial)) for serial in sorted(set(lost))),
        lost_battles=tuple(
            old.name(battle.hex)
            for battle in open_battles(campaign)
            if not land.is_land(battle.hex)
        ),
        full_notes=tuple(land.name(place) for place, text in notes.items() if len(text) > MAX_NOTE),
    )

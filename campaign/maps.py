"""A campaign's map, as it now is or as a turn was played on it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b

from campaign.models import Campaign, Domain, Map, Turn
from rulebook import codec
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap


@dataclass(frozen=True)
class Label:
    hex: Hex
    text: str


def land_of(at: Campaign | Turn) -> HexMap:
    return _loaded(_campaign_id(at), at.map_version)[0]


def labels_of(at: Campaign | Turn) -> tuple[Label, ...]:
    return _loaded(_campaign_id(at), at.map_version)[1]


def owners_of(domains: Iterable[Domain]) -> dict[Hex, int]:
    return {Hex(*place): domain.serial for domain in domains for place in domain.hexes}


def store_map(campaign: Campaign, land: HexMap, labels: Iterable[Label]) -> None:
    """Make this the campaign's map, and nothing more: see `sunset.desk.land`."""
    content = {"land": codec.dump(land), "labels": codec.dump(list(labels))}
    campaign.map_version = blake2b(json.dumps(content).encode(), digest_size=16).hexdigest()
    campaign.save(update_fields=["map_version"])
    campaign.maps.get_or_create(version=campaign.map_version, defaults=content)
    drop_unused_maps(campaign)


def drop_unused_maps(campaign: Campaign) -> None:
    """The newest unused one stays, for a page that is being drawn from it at this moment."""
    used = {campaign.map_version, *campaign.turns.values_list("map_version", flat=True)}
    unused = campaign.maps.exclude(version__in=used).order_by("-pk").values_list("pk", flat=True)
    campaign.maps.filter(pk__in=list(unused)[1:]).delete()


def forget_maps() -> None:
    """For after a rollback, when another campaign may be given the same id."""
    _loaded.cache_clear()


def _campaign_id(at: Campaign | Turn) -> int:
    return at.campaign_id if isinstance(at, Turn) else at.pk


@lru_cache(maxsize=32)
def _loaded(campaign_id: int, version: str) -> tuple[HexMap, tuple[Label, ...]]:
    row = Map.objects.get(campaign_id=campaign_id, version=version)
    return codec.load(HexMap, row.land), tuple(codec.load(list[Label], row.labels))

"""Reading a campaign's map."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from campaign.models import Campaign, Domain, Map
from rulebook import codec
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap


@dataclass(frozen=True)
class Label:
    hex: Hex
    text: str


def land_of(campaign: Campaign) -> HexMap:
    return _loaded(campaign.pk, campaign.map_version)[0]


def labels_of(campaign: Campaign) -> tuple[Label, ...]:
    return _loaded(campaign.pk, campaign.map_version)[1]


def owners_of(domains: Iterable[Domain]) -> dict[Hex, int]:
    return {Hex(*place): domain.serial for domain in domains for place in domain.hexes}


@lru_cache(maxsize=32)
def _loaded(campaign_id: int, _version: str) -> tuple[HexMap, tuple[Label, ...]]:
    row = Map.objects.get(campaign_id=campaign_id)
    return codec.load(HexMap, row.land), tuple(codec.load(list[Label], row.labels))

"""Strongholds as they are built."""

from dataclasses import dataclass

from django.http import Http404

from campaign.keeps import load_keeps
from rulebook.realm.strongholds import Keep
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Banner, Viewer


@dataclass(frozen=True)
class Built:
    keep: Keep
    hex: str
    owner: Banner


def built(viewer: Viewer) -> list[Built]:
    require_true_view(viewer)
    keeps = load_keeps(viewer.campaign)
    return [Built(keep, viewer.land.name(keep.hex), viewer.banners[keep.domain]) for keep in keeps]


def built_at(viewer: Viewer, place: str) -> Built:
    for each in built(viewer):
        if each.hex == place:
            return each
    raise Http404

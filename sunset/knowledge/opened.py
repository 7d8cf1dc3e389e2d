"""The truth, for every member, once the GM has ended the campaign and opened it."""

from typing import NoReturn

from django.http import Http404

from sunset.knowledge.viewer import Viewer


class Onlooker(Viewer):
    """Sees the game as the GM does, and can do nothing. `knowledge.gm` is closed to him."""

    def __init__(self, member: Viewer) -> None:
        # Nothing that the member has read is taken over: it was filtered for him.
        self.user, self.slug, self.side = member.user, member.slug, member.side
        self.campaign, self.banners = member.campaign, member.banners
        self.domains = self.standing = member.standing
        self.listed = list(self.banners.values())
        self.domain, self.open_domains = None, []
        self.is_gm = self.is_player = self.watching = False

    def act(self, turn: int) -> NoReturn:
        raise Http404


def is_open(viewer: Viewer) -> bool:
    return viewer.campaign.ended and viewer.campaign.opened


def widest(viewer: Viewer) -> Viewer:
    """The viewer himself or, once the campaign is opened, the truth."""
    return Onlooker(viewer) if viewer.domain and is_open(viewer) else viewer


def true_view(viewer: Viewer) -> Viewer:
    """For a GM at any time, and for anybody else once the campaign is opened."""
    if not (viewer.is_gm or is_open(viewer)):
        raise Http404
    return Onlooker(viewer) if viewer.domain else viewer

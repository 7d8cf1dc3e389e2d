"""The top of every campaign page: the deadline, what needs the viewer, and the last turn."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from rulebook.realm.switches import Switches
from sunset.knowledge import inbox
from sunset.knowledge.affrays import Fights, fights_of
from sunset.knowledge.armies import status_of
from sunset.knowledge.battles import calls_on
from sunset.knowledge.sieges import summonses
from sunset.knowledge.viewer import Banner, Viewer
from sunset.upkeep.lateness import troubled_campaigns


@dataclass(frozen=True)
class Frame:
    slug: str
    side: str
    campaign: str
    domain: Banner | None
    """None only in the GM's true view."""
    is_gm: bool
    watching: bool
    keeps_notes: bool
    domains: tuple[Banner, ...]
    sides: tuple[Banner, ...]
    """The domains that this person may look through."""
    turn: int
    last_turn: int | None
    deadline: datetime
    paused: bool
    setting_up: bool
    ended: bool
    opened: bool
    overdue: bool
    trouble: str
    """In the GM's true view, `late` or `failing` if the coming turn is. Otherwise empty."""
    awaiting: bool
    """The coming turn is waiting for the GM's approval."""
    unread: int
    idle_armies: int
    open_battles: int
    calls: tuple[str, ...]
    """The keys of the battles that wait for a choice of the viewer's, or for his review."""
    summonses: tuple[str, ...]
    """The hexes in which his garrison must choose between a sally and surrender."""
    fights: Fights
    ready: bool
    switches: Switches


def frame(viewer: Viewer) -> Frame:
    campaign, domain = viewer.campaign, viewer.domain
    own = viewer.armies if domain else []
    return Frame(
        slug=viewer.slug,
        side=viewer.side,
        campaign=campaign.name,
        domain=_banner(viewer),
        is_gm=viewer.is_gm,
        watching=viewer.watching,
        keeps_notes=viewer.keeps_notes,
        domains=tuple(viewer.banners[serial] for serial in viewer.domains),
        sides=tuple(viewer.banners[open_to.serial] for open_to in viewer.open_domains),
        turn=campaign.turn,
        last_turn=campaign.turn - 1 if campaign.day > 1 else None,
        deadline=campaign.deadline,
        paused=campaign.paused,
        setting_up=campaign.setting_up,
        ended=campaign.ended,
        opened=campaign.ended and campaign.opened,
        overdue=campaign.deadline <= timezone.now(),
        trouble=_trouble(viewer),
        awaiting=campaign.awaiting_since is not None,
        unread=inbox.unread_count(viewer),
        idle_armies=sum(status_of(viewer, army).needs_orders for army in own),
        open_battles=len(viewer.open_battles),
        calls=tuple(battle.key for battle in viewer.open_battles if calls_on(viewer, battle)),
        summonses=summonses(viewer),
        fights=fights_of(viewer),
        ready=domain is not None and domain.ready_turn == campaign.turn,
        switches=campaign.switches,
    )


def _trouble(viewer: Viewer) -> str:
    campaign = viewer.campaign
    if not viewer.is_gm or viewer.domain or campaign.deadline > timezone.now():
        return ""
    if not troubled_campaigns().filter(pk=campaign.pk).exists():
        return ""
    return "failing" if campaign.failures else "late"


def _banner(viewer: Viewer) -> Banner | None:
    if viewer.watching:
        return Banner(viewer.side, _("Spectator"), "#808080")
    return viewer.banners[viewer.domain.serial] if viewer.domain else None

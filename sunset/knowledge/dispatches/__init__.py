"""What a message that leaves the site says. It is worded as it is sent, through a `Viewer`."""

from django.conf import settings
from django.utils import timezone, translation

from campaign.models import Seat
from sunset.knowledge.dispatches import groups, people
from sunset.knowledge.dispatches.dispatch import Dispatch
from sunset.knowledge.viewer import GM_SIDE, Viewer
from sunset.post.models import Outgoing

__all__ = ["Dispatch", "dispatch_of"]


def dispatch_of(outgoing: Outgoing) -> Dispatch | None:
    """In the reader's language and zone. None if it is no longer his to know, or no longer true."""
    channel = outgoing.channel
    if campaign := channel.campaign:
        language = channel.language or settings.LANGUAGE_CODE
        with translation.override(language), timezone.override(campaign.timezone):
            return groups.news(campaign, outgoing)
    held = Seat.objects.filter(user__channel=channel).select_related("campaign", "domain", "user")
    seat = held.filter(outgoing=outgoing).first()
    if seat is None or seat.is_spectator:
        return None
    user, campaign = seat.user, seat.campaign
    side = campaign.key("domain", seat.domain.serial) if seat.domain else GM_SIDE
    language, zone = user.language or settings.LANGUAGE_CODE, user.timezone or campaign.timezone
    with translation.override(language), timezone.override(zone):
        return people.news(Viewer(user, campaign.slug, side), outgoing)

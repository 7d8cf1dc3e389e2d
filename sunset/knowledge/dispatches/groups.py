"""Public news, for a campaign's group. It reads nothing that a spectator could not."""

from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.maps import land_of
from campaign.models import Campaign
from sunset.address import site_address
from sunset.knowledge.dispatches.dispatch import Dispatch, next_deadline
from sunset.post import outbox
from sunset.post.models import Outgoing
from sunset.words import happenings
from sunset.words.topics import Setting


def news(campaign: Campaign, outgoing: Outgoing) -> Dispatch:
    code, told = outgoing.code, outgoing.particulars["told"]
    if code == outbox.DIGEST:
        headline, lines = happenings.MESSAGES[code] % told, next_deadline(campaign)
    else:
        names = dict(campaign.domains.values_list("serial", "name"))
        setting = Setting(land_of(campaign), campaign.rules, names, campaign.first_week)
        headline, detail = happenings.message(code, told, setting)
        lines = (told["text"] if code == "announcement" else detail).splitlines()
        if "deadline" in told:  # Its readers may live anywhere.
            lines.append(_("Time zone: %(zone)s.") % {"zone": campaign.timezone})
    url = site_address() + reverse("campaign", args=[campaign.slug])
    return Dispatch(f"{campaign.name}: {headline}", tuple(lines), url)

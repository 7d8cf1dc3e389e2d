"""A worded message, and the lines that several kinds of it share."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaign.models import Campaign
from sunset.words import terms

LONGEST_ITEM = 300


@dataclass(frozen=True)
class Dispatch:
    """Plain text. Any of it but `url` may hold names that people chose."""

    subject: str
    lines: tuple[str, ...] = ()
    url: str = ""


def listed(items: Sequence[str], most: int) -> list[str]:
    """A list short enough for a chat. The site has the rest."""
    lines = [f"• {Truncator(item).chars(LONGEST_ITEM)}" for item in items[:most]]
    if rest := len(items[most:]):
        lines.append("• " + _("and %(count)s more") % {"count": rest})
    return lines


def next_deadline(campaign: Campaign) -> list[str]:
    if campaign.paused or campaign.ended or campaign.awaiting_since:
        return []
    deadline = f"{terms.moment(campaign.deadline)} ({timezone.get_current_timezone_name()})"
    return [_("Turn %(turn)s is due at %(when)s.") % {"turn": campaign.turn, "when": deadline}]

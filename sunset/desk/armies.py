"""Storing a change that the GM makes to an army. Callers hold the campaign's lock."""

from armies.store import remove_armies, save_armies
from campaign.log import record_edit
from campaign.models import Campaign
from rulebook.armies import Army
from sunset.notify import inbox
from sunset.notify.models import Message


def store_change(campaign: Campaign, actor: str, before: Army | None, after: Army | None) -> None:
    """Create, change or remove an army, log both states, and tell its domain."""
    army = after or before
    if army is None or before == after:
        return
    if after:
        save_armies(campaign, [after])
    else:
        remove_armies(campaign, [army.serial])
    code = "army-changed" if before and after else "army-raised" if after else "army-removed"
    record_edit(
        campaign, actor, code, before=before, after=after, domain=army.domain, army=army.name
    )
    tell(campaign, army.domain, code, army=army.name)


def tell(campaign: Campaign, domain: int, code: str, /, **particulars: object) -> None:
    """Not if the same message still lies unread: ten edits to an army are one piece of news."""
    if campaign.setting_up:
        return
    news = inbox.message(campaign, campaign.domains.get(serial=domain), code, **particulars)
    unread = Message.objects.filter(domain=news.domain, code=code, era=news.era, read_by=None)
    if news.particulars not in unread.values_list("particulars", flat=True):
        inbox.send([news])

"""Channels for messages."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "channel-exists": _("That one is already in the list."),
    "channel-gone": _("That channel has been removed, so nothing was done."),
    "channel-not-offered": _("The host has not set this up."),
    "mail-unreadable": _("Give one mail address, like name@example.org."),
    "too-many-channels": _("The limit on channels is %(most)s. Remove one first."),
    "too-many-errands": _("The limit on tests and new channels is %(most)s an hour. Try later."),
    "too-many-mails": _("The limit on confirmation mails is %(most)s a day. Try tomorrow."),
    "webhook-unreadable": _(
        "Paste the whole address that “Copy Webhook URL” gives, and nothing after it. "
        "It starts with https://discord.com/api/webhooks/."
    ),
}

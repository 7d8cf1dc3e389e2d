"""The chores, as the status page names them."""

from django.utils.translation import gettext_lazy as _

TITLES = {
    "reminders": _("Reminders"),
    "post": _("Sending messages"),
    "linking": _("Linking Telegram"),
    "pruning": _("Clearing old messages"),
    "expiry": _("Clearing expired links"),
    "backup": _("The nightly backup"),
}

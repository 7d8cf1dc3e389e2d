"""Messages that the passing of time calls for."""

from django.utils.translation import gettext_lazy as _

MESSAGES = {
    "reminder": _("Turn %(turn)s is due at %(deadline)s, and you have not pressed “I am ready”."),
    "turn-overdue": _("Turn %(turn)s was due at %(due)s, and has not been played."),
}
DETAILS = {
    "reminder": _("The orders that you have saved will be played in any case."),
    "turn-overdue": _("Ask the host to look at the site's status, or play the turn yourself."),
}
LINKS = {
    "reminder": ("map", _("Give orders")),
    **dict.fromkeys(("turn-overdue", "turn-failed"), ("clock", _("Clock"))),
}

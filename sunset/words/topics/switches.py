"""The treasury and supply being turned on and off."""

from django.utils.translation import gettext_lazy as _

MESSAGES = {
    "treasury-on": _("The site now keeps each domain's treasury."),
    "treasury-off": _("The site no longer keeps the treasury. Gold is in the GM's own books."),
    "supply-on": _("Armies now need supply."),
    "supply-off": _("The site no longer checks supply."),
}
EDITS = MESSAGES
LINKS = dict.fromkeys(MESSAGES, ("rules", _("The rules in force")))

"""Forays inside battles."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "stake-out-of-range": _("A hero stakes from 0 to %(br)s BR, in halves."),
}

EDITS = {"foray-umpired": _("Acted in a foray of the battle in %(hex)s.")}

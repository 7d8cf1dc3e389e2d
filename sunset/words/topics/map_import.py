"""A map brought in from a file."""

from django.utils.translation import gettext_lazy as _

EDITS = {"map-imported": _("A map was imported from the file “%(file)s”.")}

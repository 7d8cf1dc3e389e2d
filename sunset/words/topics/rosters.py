"""Spreadsheets and rosters."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "hex-ambiguous": _("“%(text)s” could be hex %(one)s or %(other)s. Write its name in full."),
}

"""Spreadsheets and rosters."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "hex-ambiguous": _("“%(text)s” could be hex %(one)s or %(other)s. Write its name in full."),
    "roster-preview-stale": _(
        "Nothing was imported: the armies have changed since this preview was made. "
        "Look at it again, and import if it is still what you want."
    ),
}

"""A game of Three Ages of Rome in words."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "ages-lists-are-in": _("Both armies are on the table, so the lists can no longer change."),
    "ages-unplayable": _(
        "An army at the table has from 1 to %(units)s units, in no more than %(corps)s corps."
    ),
}

TABLE_LINES = {
    "ages-fielded": _("%(side)s fields “%(name)s”. Units: %(units)s. Points: %(points)s."),
    "ages-fielded-free": _(
        "%(side)s fields “%(name)s”, free of the points rules. Units: %(units)s. "
        "Points: %(points)s."
    ),
}

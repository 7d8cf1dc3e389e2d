"""Heroes and their sheets."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "hero-is-a-unit": _("%(officer)s stands in line as a unit, and cannot join another."),
    "dice-unreadable": _("Write dice like this: 1d8, 2d6+1 or 1d4-1."),
    "dice-out-of-range": _(
        "A roll may have from 1 to %(dice)s dice, of 2 to %(die)s sides, and may add or take away "
        "%(bonus)s at most."
    ),
}

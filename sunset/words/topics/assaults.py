"""Battles on walls and in dungeons."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "places-overfull": _("%(zone)s: too many units (%(count)s). Places there: %(most)s."),
    "entrance-overfull": _("“%(name)s”: an entrance holds only one unit of each side."),
    "type-fixed": _("A battle on walls or in a dungeon cannot be given another type."),
}

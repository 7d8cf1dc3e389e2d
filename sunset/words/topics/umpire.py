"""The GM's hand on weather, scouting, reports and turns."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "fewer-units-than-divisions": _("Give the force at least one unit for each of its divisions."),
    "report-of-oneself": _("Scouts report on other domains only, never on their own."),
}

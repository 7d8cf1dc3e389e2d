"""Shturm: the start and the end of a game, and the state of its men and vehicles."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "shturm-already-begun": _("Both companies are on the field, and neither can be changed now."),
    "shturm-game-over": _("The game is over. To go on with it, undo its end."),
    "shturm-no-such-unit": _("This company has no such man or vehicle."),
    "shturm-not-begun": _("The fight begins once both companies are on the field."),
    "shturm-points-fixed": _("The points cannot change once a company is on the field."),
    "shturm-points-range": _("A game is played with 1 to %(most)s command points a side."),
}

TABLE_LINES = {
    "shturm-begun": _("The lists are open: “%(red)s” against “%(blue)s”."),
    "shturm-fielded": _("%(side)s: the company is on the field."),
    "shturm-points-set": _("Command points for each side: %(points)s."),
}

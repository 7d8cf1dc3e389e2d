"""Who may do what on a fight's page."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "not-your-fighter": _("That fighter is not yours to command."),
    "only-the-gm-in-a-fight": _("Only the GM may undo, correct, type dice or end a fight."),
    "name-the-winner": _("Choose the side that has won, or nobody."),
}

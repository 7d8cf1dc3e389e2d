"""Labels for the rules of prisoners."""

from django.utils.translation import gettext_lazy as _

from sunset.words.prisoners import WORTHS
from sunset.words.rules.groups import Section, group

SECTION = Section(
    "prisoners",
    _("Prisoners taken by scouts"),
    _("Which reports bring a prisoner, and how much he tells."),
    "prisoners",
    (
        group(_("The level of detail that brings him"), "prisoners.levels", **WORTHS),
        group(
            _("Questioning"),
            "prisoners",
            knows_die=_("The most things that he knows"),
            dice=_("Dice rolled to question him"),
            die=_("Sides of each of these dice"),
            answers=_("What he does, by the total"),
        ),
    ),
)

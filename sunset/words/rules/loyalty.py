"""Labels for the rules of loyalty."""

from django.utils.translation import gettext_lazy as _

from sunset.words.rules.groups import Section, group

SECTION = Section(
    "loyalty",
    _("Loyalty"),
    _("When troops grumble or leave."),
    "loyalty",
    (
        group(
            _("The loyalty roll"),
            "loyalty",
            dice=_("Number of dice"),
            die=_("Faces of each die"),
            further_calamity=_("For each further calamity"),
            heavy_losses=_("Share of a unit whose loss is a calamity"),
        ),
        group(
            _("The highest total at which a unit"),
            "loyalty",
            leaves=_("Leaves"),
            grumbles=_("Grumbles"),
            stays=_("Stays, with no gain in loyalty"),
        ),
    ),
    switch="loyalty",
)

"""Labels for the rules of supply."""

from django.utils.translation import gettext_lazy as _

from rulebook.tables import rules_for
from sunset.words.rules.groups import Section, group, titles

SECTION = Section(
    "supply",
    _("Supply"),
    _("The length of a supply line, foraging and hunger."),
    "supply",
    (
        group(
            _("Supply line"),
            "supply",
            longest_line=_("Greatest length"),
            road=_("A hex with a road counts"),
            river=_("A hex with a river counts"),
        ),
        group(
            _("What a hex adds to a line"),
            "supply.terrain",
            **titles("terrain", rules_for().supply.terrain),
        ),
        group(_("Familiar ground"), "supply", home_ground=_("A hex of it counts at most")),
        group(
            _("Who finds which ground familiar"),
            "supply.at_home",
            human=_("Humans"),
            elf=_("Elves"),
            dwarf=_("Dwarves"),
            beastman=_("Every other race"),
        ),
        group(
            _("Foraging"),
            "supply",
            requisition_gp=_("Requisition from a family, gp"),
            requisition_days=_("Days until it can be taken again"),
            loot_gp=_("Loot from a family, gp"),
            foraging_speed=_("Speed is multiplied by"),
        ),
        group(_("Hunger"), "supply", hungry_attack=_("Modifier to attack throws")),
    ),
    switch="supply",
)

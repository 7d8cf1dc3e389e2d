"""Labels for the rules of sieges."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rulebook.tables import rules_for
from sunset.words.rules.groups import Section, group, titles

_ENGINES = titles("engine", rules_for().siege.engines)

SECTION = Section(
    "sieges",
    _("Sieges"),
    _("Walls, the blockade, stores, mines and engines."),
    "sieges",
    (
        group(
            _("Strongholds"),
            "siege",
            gp_per_shp=_("Value for each shp of stone, gp"),
            wood_share=_("Share of those shp that wood has"),
            gp_per_company=_("Value for each company of capacity, gp"),
            breach_shp=_("Shp lost for each breach"),
        ),
        group(
            _("The besieging army"),
            "siege",
            daily_work=_("A man's work in a day, gp"),
            engine_miles=_("Miles a day with engines, at most"),
        ),
        group(
            pgettext_lazy("heading", "Blockade"),
            "siege.blockade",
            companies=_("Companies for each point of capacity"),
            least_units=_("Fewest units"),
            stretch_feet=_("A stretch of siege lines, feet"),
            stretch_gp=_("Work on a stretch, gp"),
            stretch_spares=_("Companies that a stretch spares"),
        ),
        group(
            _("Stores for each point of capacity"),
            "siege.stores",
            usual=_("With no warning, gp"),
            weekly=_("For each week of warning, gp"),
            most=_("At most, gp"),
            warning_regions=_("An enemy this many regions away is a warning"),
        ),
        group(
            _("Mines"),
            "siege.mine",
            work_gp=_("Work on a mine, gp"),
            daily_gp=_("Work in a day, gp"),
            dice=_("Dice of damage"),
            die=_("Faces of a die of damage"),
            shp=_("Shp for each pip"),
            collapse_dice=_("Dice for a collapse"),
            collapse_die=_("Faces of a die for a collapse"),
            collapse_on=_("It collapses on this or less"),
        ),
        group(
            _("Repairs"),
            "siege.repair",
            stone=_("Shp of stone for each gp"),
            wood=_("Shp of wood for each gp"),
            share=_("Share of the damage that can be repaired in a siege"),
        ),
        *(
            group(
                title,
                f"siege.engines.{key}",
                wood=_("Daily damage to wood"),
                stone=_("Daily damage to stone"),
                ammunition_gp=_("Daily ammunition, gp"),
                per_unit=_("Engines in a unit"),
                br=_("The unit's BR at company scale"),
            )
            for key, title in _ENGINES.items()
        ),
    ),
)

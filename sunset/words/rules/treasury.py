"""The labels of the treasury's numbers."""

from django.utils.translation import gettext_lazy as _

from sunset.words.rules.groups import group

TREASURY = (
    group(
        _("Payday"),
        "treasury",
        _("Each payday brings a whole month's income and wages, however often it comes."),
        pay_weeks=_("Weeks between paydays"),
    ),
    group(
        _("For each family, gp"),
        "treasury",
        services_gp=_("Services"),
        taxes_gp=_("Taxes"),
        upkeep_gp=_("Upkeep, feasts and tithes"),
    ),
)

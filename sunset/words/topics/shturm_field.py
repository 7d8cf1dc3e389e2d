"""Shturm's field, its objects and its distances."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

REFUSALS = {
    "shturm-field-no-such-object": _("That object is no longer on the field."),
}

TABLE_TERMS = {
    "shturm-object": {
        "house": pgettext_lazy("field object", "House"),
        "bunker": pgettext_lazy("field object", "Bunker"),
        "trench": pgettext_lazy("field object", "Trench"),
        "light-cover": pgettext_lazy("field object", "Light cover"),
        "hill": pgettext_lazy("field object", "Hill"),
        "high-fence": pgettext_lazy("field object", "High fence"),
        "water": pgettext_lazy("field object", "Water"),
        "wire": pgettext_lazy("field object", "Barbed wire"),
        "low-fence": pgettext_lazy("field object", "Low fence"),
        "trees": pgettext_lazy("field object", "Trees"),
        "bushes": pgettext_lazy("field object", "Bushes"),
        "street": pgettext_lazy("field object", "Street scenery"),
        "other": pgettext_lazy("field object", "Other scenery"),
    },
    "shturm-place": {
        "north-west": pgettext_lazy("field quarter", "North-west"),
        "north-east": pgettext_lazy("field quarter", "North-east"),
        "south-west": pgettext_lazy("field quarter", "South-west"),
        "south-east": pgettext_lazy("field quarter", "South-east"),
        "centre": pgettext_lazy("field quarter", "Centre"),
    },
    "shturm-distance": {
        "height": pgettext_lazy("added distance", "from a height"),
        "award": pgettext_lazy("added distance", "award"),
    },
}

OPEN_VALUES = {
    "shturm.move": _("Move, in inches"),
    "shturm.move.skis": pgettext_lazy("move", "On skis"),
}

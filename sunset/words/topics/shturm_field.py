"""Shturm's field, its objects, its distances and its cards."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

REFUSALS = {
    "shturm-field-no-such-object": _("That object is no longer on the field."),
    "shturm-field-centre": _(
        "The centre takes one object, and it has %(count)s. By our ruling a decoration counts."
    ),
    "shturm-field-decorations": _(
        "%(place)s: a quarter takes at most %(most)s decorations, and this one has %(count)s."
    ),
    "shturm-field-fence-not-high": _(
        "%(thing)s: a fence under 1 inch is a low fence, and this one is %(given)s."
    ),
    "shturm-field-fence-not-low": _(
        "%(thing)s: a low fence is under 1 inch high, and this one is %(given)s."
    ),
    "shturm-field-full": _("The field has as many objects as a table can hold: %(most)s."),
    "shturm-field-lanes": _(
        "Vehicles need at least %(least)s lanes from edge to edge, and have %(count)s."
    ),
    "shturm-field-no-place-for-spotter": _(
        "A spotter can be posted only in a bunker that stands and has none."
    ),
    "shturm-field-no-spotter": _(
        "A bunker's spotter is bought with the company, and this one has none to spare."
    ),
    "shturm-field-not-crushed": _(
        "%(thing)s: only tracks crush wire, and only tracks and half-tracks crush a low fence."
    ),
    "shturm-field-objects": _(
        "%(place)s: a quarter takes at most %(most)s objects, and this one has %(count)s. "
        "By our ruling trenches and wire count."
    ),
    "shturm-field-occupied": _("%(thing)s: there are men inside. Move them out first."),
    "shturm-field-size-range": _("A size must be more than 0, and %(most)s at most."),
    "shturm-field-too-large": _(
        "%(thing)s, %(size)s: the rules allow at most %(most)s, and it has %(given)s."
    ),
    "shturm-field-wire-length": _(
        "%(thing)s: a segment of wire is %(length)s inches long, and this one is %(given)s."
    ),
}

TABLE_LINES = {
    "shturm-field-added": _("Placed on the field: %(thing)s. %(place)s."),
    "shturm-field-agreed": _("%(side)s: agreed to a denser field."),
    "shturm-field-crushed": _("%(thing)s: crushed by a vehicle (%(by)s)."),
    "shturm-field-described": _("Changed on the field: %(thing)s. %(place)s."),
    "shturm-field-disagreed": _("%(side)s: no longer agreed to a denser field."),
    "shturm-field-lanes-counted": _("Lanes open to vehicles: %(count)s."),
    "shturm-field-removed": _("Taken off the field: %(thing)s."),
    "shturm-field-spotter": _("%(thing)s now has a spotter (%(side)s)."),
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
    "shturm-size": {
        "length": _("length in inches"),
        "width": _("width in inches"),
        "height": _("height in inches"),
        "area": _("area in square inches"),
    },
    "shturm-mover": {
        "infantry": pgettext_lazy("crossing", "infantry"),
        "wheels": pgettext_lazy("crossing", "wheels"),
        "half-tracks": pgettext_lazy("crossing", "half-tracks"),
        "tracks": pgettext_lazy("crossing", "tracks"),
        "towed": pgettext_lazy("crossing", "towed guns"),
    },
    "shturm-crossing": {
        "free": _("pass freely"),
        "barred": _("cannot cross"),
        "by-the-door": _("in and out by the door alone"),
        "halts-beyond": _("cross, and end the move within 1 inch of it"),
        "halts-at-the-edge": _("cross, but halt at its near edge until the next turn"),
        "no-fire": _("cross, and do not fire in that turn"),
        "crushes": _("drive through, and destroy the segment"),
        "if-allowed": _("go onto its top if the referee allows"),
        "barred-unless-allowed": _("cannot cross, unless the referee makes an exception"),
        "may-stand": _("may be placed on it"),
    },
    "shturm-card": {
        "character": pgettext_lazy("card", "Character"),
        "squad": pgettext_lazy("card", "Squad"),
        "vehicle": pgettext_lazy("card", "Vehicle"),
        "aircraft": pgettext_lazy("card", "Aircraft"),
        "speciality": pgettext_lazy("card", "Speciality"),
        "experience": pgettext_lazy("card", "Experience"),
        "award": pgettext_lazy("card", "Award"),
        "smoke": pgettext_lazy("card", "Smoke"),
        "strike": pgettext_lazy("card", "Artillery strike"),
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

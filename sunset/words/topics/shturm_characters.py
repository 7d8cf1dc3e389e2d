"""Shturm's characters, and what they carry from game to game."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "shturm-character-name-taken": _("You already have a character named “%(name)s”."),
    "shturm-too-many-characters": _(
        "You have as many characters as one account may: %(most)s. Delete an old one."
    ),
}

TABLE_TERMS = {
    "shturm-bonus": {
        "attack": _("+1 to attack"),
        "defence": _("+1 to defence"),
        "command-point": _("+1 command point"),
        "vehicle-attack": _("+1 to attack in a vehicle"),
        "move": _("+1 to movement"),
        "command-distance": _("+1 to command distance"),
    },
    "shturm-ground": {
        "position": _("took or held a position at the risk of his life"),
        "wound": _("survived a wound"),
        "victory": _("won a story battle or a campaign as captain"),
        "two-vehicles": _("destroyed two enemy vehicles in one battle"),
        "dearer-unit": _("destroyed a unit dearer than his own vehicle"),
        "hand-to-hand": _("fought hand to hand"),
        "prisoner": _("took a prisoner"),
        "fire-control": _("swayed the battle by commanding guns, scouting or spotting"),
    },
}

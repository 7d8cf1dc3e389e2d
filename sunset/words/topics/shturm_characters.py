"""Shturm's characters, and what they carry from game to game."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

REFUSALS = {
    "shturm-character-already": _("He is a character already: %(name)s."),
    "shturm-character-both-sides": _(
        "%(name)s is in the other side's company. A character cannot fight on both sides."
    ),
    "shturm-character-gone": _("%(name)s: his player has deleted this character."),
    "shturm-character-not-yours": _(
        "%(man)s: this character has been deleted, or is not yours. "
        "Choose one of your own in the list, or none."
    ),
    "shturm-character-rank": _(
        "%(name)s serves in his own rank (%(own)s), and the list gives him another (%(listed)s). "
        "Change his place in the list, or his rank on his page."
    ),
    "shturm-character-retired": _(
        "%(name)s is retired. Return him to service, or take him out of the list."
    ),
    "shturm-character-twice": _("%(name)s stands twice in the company. A character is one man."),
    "shturm-character-unnamed": _("A character needs a name. Type one for him."),
    "shturm-prize-points-short": _(
        "%(name)s: prize points are spent once, and he has no more than %(left)s left."
    ),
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
    "shturm-game-result": {
        "unfinished": pgettext_lazy("a character's game", "not finished"),
        "won": pgettext_lazy("a character's game", "won"),
        "lost": pgettext_lazy("a character's game", "lost"),
        "drawn": pgettext_lazy("a character's game", "drawn"),
    },
    "shturm-character-fate": {
        "wounded": pgettext_lazy("a character's game", "wounded"),
        "killed": pgettext_lazy("a character's game", "killed"),
        "captured": pgettext_lazy("a character's game", "taken prisoner"),
        "fled": pgettext_lazy("a character's game", "left the field"),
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

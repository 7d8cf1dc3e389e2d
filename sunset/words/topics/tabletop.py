"""What both table games share."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

REFUSALS = {
    "list-moved-on": _(
        "Nothing was saved: the list has changed since this page was opened. "
        "Check it, and send again."
    ),
    "table-closed": _("This table is closed. Nothing more can be done or undone at it."),
    "table-dice-spare": _("Nothing was done: the game has changed, and needs fewer dice."),
    "table-done-already": _("That has just been done, and was not done again. See the log."),
    "table-gone": _("This table has been deleted."),
    "table-moved-on": _("Nothing was done: the game has moved on since this page was opened."),
    "table-name-the-card": _("You are using real dice, so name the card that you drew."),
    "table-no-such-face": _("This die shows a number from 1 to %(sides)s."),
    "table-not-your-side": _("Only that side's players can do this."),
    "table-only-watching": _("You are only watching this game."),
    "table-referee-only": _("Only the referee can do this."),
    "table-undo-not-yours": _("Only the side that took a step, or the referee, can undo it."),
    "table-undo-reveals": _(
        "That step showed you a secret, so only the other side or a neutral referee can undo it."
    ),
    "table-undo-too-deep": _("Undo goes back no further than the latest steps: %(most)s."),
    "too-many-lists": _("You have as many lists as one account may: %(most)s. Delete an old one."),
    "too-many-steps": _("This game has as many steps as a table can hold: %(most)s."),
    "too-many-tables": _(
        "You have as many tables as one account may: %(most)s. Delete an old one."
    ),
}

TABLE_TERMS = {
    "game": {"ages": _("Three Ages of Rome"), "shturm": _("Shturm")},
    "side": {"0": pgettext_lazy("table side", "Red"), "1": pgettext_lazy("table side", "Blue")},
    "source": {"ours": _("our value"), "entered": _("GM's value")},
}

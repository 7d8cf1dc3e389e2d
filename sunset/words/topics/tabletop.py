"""What both table games share."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

REFUSALS = {
    "list-gone": _("This list has been deleted."),
    "table-close-first": _("Close the table before you delete it."),
    "table-enemy-seated": _(
        "The game has begun, and that seat would show you your enemy's secrets. "
        "You can take it only when the other side has no player."
    ),
    "table-full": _("This table has as many people as it can seat: %(most)s."),
    "table-link-stopped": _("This link no longer works. Ask for a new one."),
    "table-not-seated": _("That person is no longer at this table."),
    "table-owner-only": _("Only the table's owner can do this."),
    "table-owner-stays": _("The table's owner is always its referee. He can close the table."),
    "table-side-not-free": _(
        "The game has begun, and sides have secrets. Only the table's owner can seat you there."
    ),
    "table-value-moved-on": _(
        "Nothing was saved: “%(value)s” has been changed since this page was opened. "
        "Save again to replace it."
    ),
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
    "table-undo-asked": _("You have asked already. The other side must agree."),
    "table-undo-too-deep": _("Undo goes back no further than the latest steps: %(most)s."),
    "too-many-lists": _("You have as many lists as one account may: %(most)s. Delete an old one."),
    "too-many-steps": _("This game has as many steps as a table can hold: %(most)s."),
    "too-many-tables": _(
        "You have as many tables as one account may: %(most)s. Delete an old one."
    ),
}

TABLE_LINES = {
    "table-asks-undo": _(
        "%(side)s asks to undo step %(number)s. It showed a secret, so the other side must agree."
    ),
    "table-has-seen": _("%(name)s has had a seat with secrets earlier in this game."),
    "table-left": _("%(name)s leaves the table."),
    "table-plays": _("%(name)s takes a side: %(side)s."),
    "table-referees": _("%(name)s is now a neutral referee, and sees the secrets of both sides."),
    "table-renamed": _("The table is now called “%(name)s”."),
    "table-reopened": _("The table is open again."),
    "table-secret-undone": _("Agreed: step %(number)s is undone."),
    "table-unseated": _("%(name)s no longer has a seat."),
    "table-values-changed": _(
        "The GM has changed open values. Fielded forces keep their cost. From now on:"
    ),
    "table-was-closed": _("The table is closed."),
    "table-watches": _("%(name)s is watching."),
}

_SIDES = {"0": pgettext_lazy("table side", "Red"), "1": pgettext_lazy("table side", "Blue")}

TABLE_TERMS = {
    "new-list": {"ages": pgettext_lazy("list", "New army"), "shturm": _("New company")},
    "place": {**_SIDES, "watching": _("Spectator"), "neutral": _("Neutral referee")},
    "game": {"ages": _("Three Ages of Rome"), "shturm": _("Shturm")},
    "side": _SIDES,
    "source": {"ours": _("our value"), "entered": _("GM's value")},
    "sources": {"ours": _("uses our values"), "entered": _("uses GM's values")},
}

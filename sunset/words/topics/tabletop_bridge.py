"""A campaign battle at a table."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "bridge-assault": _(
        "An assault cannot go to a table: Three Ages of Rome has no walls, breaches or ladders."
    ),
    "bridge-dungeon": _(
        "A battle in a dungeon cannot go to a table: Three Ages of Rome is fought in the open."
    ),
    "bridge-at-table": _("This battle is at a table. Return its result, or call it back, first."),
    "bridge-not-at-table": _("Nothing was done: the battle is no longer at that table."),
    "bridge-not-over": _("The game at the table is not over, so it has no result to return."),
    "bridge-side-played": _("That side has a player in the campaign, and is his to play."),
    "bridge-size": _("A side may have from %(least)s to %(most)s units at the table."),
    "bridge-draft-moved-on": _(
        "Nothing was done: the armies have changed since this page was opened. "
        "Check them, and send again."
    ),
}

MESSAGES = {
    "battle-tabled": _("The battle in %(hex)s will be fought at a table, with miniatures."),
    "battle-played": _("The game for the battle in %(hex)s is over. Return its result."),
}
LINKS = {"battle-tabled": ("battle-game", _("Go to the table"), "battle")}

TABLE_LINES = {
    "bridge-opened": _(
        "Both armies have come from the campaign, converted by this project's own rules."
    ),
    "bridge-returned": _("The result went back to the campaign, and the table closed."),
    "bridge-left": _(
        "The GM has called the battle back, or settled it in another way. This game does not "
        "count, and the table is closed."
    ),
    "bridge-reopened": _("The campaign was rewound, and the battle is at this table again."),
}

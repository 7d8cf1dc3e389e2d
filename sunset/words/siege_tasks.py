"""What each order at a stronghold is called on its page, and what it does."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from rulebook.realm.walls import as_units
from rulebook.tables import Rules
from rulebook.terms import Task
from sunset.words.terms import term


def described(task: Task, inside: bool, rules: Rules) -> tuple[str, str]:
    if task is Task.GARRISON and inside:
        return _("Hold the walls"), _("It stays inside, and fights only if it is assaulted.")
    table = rules.siege
    meanings = {
        Task.GARRISON: _("It meets nobody outside, and can be beaten only by a siege."),
        Task.REPAIR: _("It works on the walls from inside, and holds them meanwhile."),
        Task.SALLY: _("A pitched battle with the besiegers. If beaten, it falls back inside."),
        Task.SURRENDER: _("All its men and officers become prisoners. The army is lost."),
        Task.TAKE: _("Only if it is empty. Any order below takes an empty one too."),
        Task.BLOCKADE: _("Shuts the garrison in, to live on its stores."),
        Task.LINES: _("Units that each %(feet)s feet spare the blockade: %(units)s."),
        Task.BOMBARD: _("With its engines. Each %(shp)s shp lost is a breach."),
        Task.MINE: _("Days to dig it: %(days)s. Not on rock or behind a moat."),
        Task.ASSAULT: _(
            "A battle on the walls. With a bombardment or a mine, it waits for a breach."
        ),
    }
    figures = {
        "feet": table.blockade.stretch_feet,
        "units": as_units(table.blockade.stretch_spares, rules),
        "shp": table.breach_shp,
        "days": -(-table.mine.work_gp // table.mine.daily_gp),
    }
    return str(capfirst(term(task, "task"))), meanings[task] % figures

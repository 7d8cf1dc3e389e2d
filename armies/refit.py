"""Merging and disbanding a stored army's units, and changing its battle plan."""

from collections.abc import Collection
from dataclasses import replace

from armies.command import in_command
from armies.organisation import Engaged, free_army
from armies.store import discharge_wounded
from campaign.locking import Act
from rulebook import refit
from rulebook.armies import Division
from rulebook.organisation import changed_roles
from rulebook.plans import Plan
from rulebook.ventures import with_ventures


def refit_units(
    act: Act, serial: int, units: Collection[int], disband: bool, engaged: Engaged
) -> list[Division]:
    """Merge the units or disband them. Gives the divisions whose roles had to change."""
    with in_command(act) as command:
        army = free_army(command, serial, engaged)
        change = refit.disband_units if disband else refit.merge_units
        changed = change(army, units, command.campaign.rules)
        if disband:
            discharge_wounded(command.domain, units)
        code = "disbanded" if disband else "refitted"
        command.remake(code, [army], [changed], men=army.men - changed.men)
        return changed_roles([army], [changed])


def set_plan(act: Act, serial: int, plan: Plan) -> None:
    with in_command(act) as command:
        command.save("planned", with_ventures(replace(command.army(serial), plan=plan)))

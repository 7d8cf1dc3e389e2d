"""Other domains' tempers, rolls and departures are their own."""

from armies.store import save_armies
from rulebook.armies import Temper
from rulebook.tempers import with_tempers
from rulebook.terms import Calamity
from tests.support import stored_army

GM_ONLY = {"gm:leavers"}


def _stricken(campaign, name, *loyalties):
    army = stored_army(campaign, name)
    tempers = (Temper(loyalty, True, (Calamity.LOSSES,)) for loyalty in loyalties)
    serials = (unit.serial for unit in army.units)
    save_armies(campaign, [with_tempers(army, dict(zip(serials, tempers, strict=False)))])


def furnish(campaign, other):
    """The first Saturday costs West a unit in both worlds, and North one in the other."""
    _stricken(campaign, "Column", 10, -10)
    _stricken(campaign, "Trolls", 10 if other else 7)
    if other:
        _stricken(campaign, "Taken", -10, 10)
        _stricken(campaign, "Veterans", 10, 9, 8)

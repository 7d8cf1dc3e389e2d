"""Choosing how armies forage."""

from rulebook.terms import Foraging, Quarters
from tests.drills.bots.deeds import deed


@deed(0.3)
def choose_foraging(war):
    if army := war.pick([each for each in war.free_armies() if each.quarters is not Quarters.LAIR]):
        return war.order(army, "supply", foraging=war.pick(Foraging).value)

"""The GM steps into a fight, and takes it back."""

from battles.affrays import bout_of
from battles.models import Affray
from tests.drills.bots.deeds import deed


@deed(0)
def umpire_a_fight(war):
    going = Affray.objects.filter(campaign=war.campaign).exclude(awaited=None).order_by("number")
    if row := war.pick(going):
        moment = bout_of(row).play.moment
        war.send(war.gm, "fight", row.key, do="correct", moment=moment, man=0, initiative=6)
        return war.send(war.gm, "fight", row.key, do="undo", moment=moment + 1)

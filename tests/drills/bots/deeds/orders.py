"""Marches, stances and plans."""

from rulebook.battle.setup import ZONES
from rulebook.plans import Commit, Mark, Sacrifice, Weight
from tests.drills.bots.deeds import deed

STANCES = ("offensive", "offensive", "offensive", "defensive", "evasive")


@deed(1)
def march(war):
    if army := war.pick(war.free_armies()):
        luck = war.luck
        goals = [place for place in war.places if place != "{:02}{:02}".format(*army.hex)]
        return war.order(
            army,
            "order",
            waypoints=" ".join(luck.sample(goals, luck.randint(1, 2))),
            pace=luck.choice(["normal", "normal", "normal" if army.hungry else "forced"]),
            stance=luck.choice(STANCES),
            start_day=luck.choice(["", "", war.campaign.day + 2]),
            halt_on_sighting=luck.choice([[], [], [], "on"]),
            note=luck.choice(["", "", "", "Keep off the roads"]),
        )


@deed(0.2)
def hold_in_a_stance(war):
    if army := war.pick(war.free_armies()):
        return war.order(army, "order", hold="", stance=war.pick(STANCES))


@deed(0.2)
def plan(war):
    if army := war.pick(war.free_armies()):
        kinds = {"weight": Weight, "commit": Commit, "sacrifice": Sacrifice, "mark": Mark}
        return war.order(
            army,
            "plan",
            **{name: war.pick(kind).value for name, kind in kinds.items()},
            **{name: war.pick(["none", "1/4", "1/2"]) for name in ("held_back", "withdraw_at")},
            **{name: war.pick(["on", []]) for name in ("slip_away", "pursue")},
            **{war.key("division", war.pick(army.divisions).serial): war.pick(ZONES)},
        )


@deed(0.1)
def say_ready(war):
    return war.send(war.pick(war.players.values()), "ready", ready="")

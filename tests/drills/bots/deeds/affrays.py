"""The GM starts fights on their own, which last over several turns."""

from battles.models import Affray
from tests.drills.bots.deeds import deed
from tests.web.reading import Page


def _under_way(war):
    return Affray.objects.filter(campaign=war.campaign).exclude(awaited=None).order_by("number")


@deed(0)
def start_a_fight(war):
    """A player's bowmen, by hand, against the GM's orcs. It is fought at once if two are on."""
    chosen = {
        "name": war.name("Brawl"),
        "stamp": "",
        "rounds": 3,
        "side1-0-pick": "troop-human-bowman",
        "side1-0-men": war.luck.randint(1, 9),
        "side1-0-whose": war.pick(war.players.values()).side,
        "side2-0-pick": "troop-orc-light-infantry",
        "side2-0-men": war.luck.randint(1, 9),
        "side2-0-hand": [],
        "at_once" if _under_way(war).count() > 1 else "start": "",
    }
    form = Page(war.gm.get("new-fight")).form_with("start")
    return war.send(war.gm, "new-fight", **form.values | chosen)


@deed(0.1)
def act_in_a_fight(war):
    row = war.pick(each for each in _under_way(war) if each.awaited in war.players)
    if row:
        form = Page(war.players[row.awaited].get("fight", row.key)).forms
        moment = next(each.values for each in form if "moment" in each.names)
        return war.send(war.players[row.awaited], "fight", row.key, **moment | {"do": "tactic"})

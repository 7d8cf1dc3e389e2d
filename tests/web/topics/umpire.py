"""Modifiers, planted reports, dry runs and rewinds are the GM's; the weather is everybody's."""

from armies.models import Report
from rulebook.hexes import Hex
from rulebook.planting import Phantom
from rulebook.scouting import Favour
from rulebook.terms import Heading
from rulebook.weather import Spell
from sunset.desk import conditions, reports
from sunset.turns.approval import set_approval
from sunset.turns.rehearsal import rehearsal
from sunset.turns.rewind import rewind
from tests.support import act, play, scouts_get, stored_army

GM_ONLY = {
    *("gm:desk", "gm:archive", "gm:conditions", "gm:all-reports", "gm:plant", "gm:correct"),
    *("gm:dry-run", "gm:approval", "gm:rewind", "gm:abandoned"),
}


def parts(route, campaign):
    if route.name == "correct":
        row = Report.objects.filter(reader__campaign=campaign, turn=1).first()
        return {"key": campaign.key("report", row.reader.serial, 1, row.position)}
    return None


def furnish(campaign, other):
    with scouts_get("major" if other else "failure"):
        play(campaign)
    rewind(campaign.pk, 1, "gm", "A false start")
    campaign.refresh_from_db()


def furnish_later(campaign, other):
    gm = act(campaign)
    conditions.declare_weather(gm, Spell("snow", 15, 18, Hex(3, 12), 3))
    if other:
        conditions.give_favour(gm, Favour("A spy in the West", 1, 2, 1, 15, 40))
        lie = reports.Tale(Phantom(2, Hex(4, 4), Heading.STILL, 1, [("human-bowman", 9)]), 4)
        reports.plant(gm, stored_army(campaign, "Host").serial, lie, at_once=False)
        reports.plant(gm, stored_army(campaign, "Trolls").serial, lie, at_once=True)
        set_approval(gm, True)
        with rehearsal(campaign.pk):
            pass
    campaign.refresh_from_db()

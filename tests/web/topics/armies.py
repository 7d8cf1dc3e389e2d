"""The editor is the GM's, and so is whatever he does with it to other domains."""

from battles.models import Captive
from rulebook.editing import Levy
from rulebook.hexes import Hex
from rulebook.terms import Stance
from sunset.desk import hosts, officers, troops
from tests.editor.support import seen
from tests.support import act, stored_army

EAST, NORTH = 2, 3

GM_ONLY = {
    *("gm:changes", "gm:domains", "gm:edit-domain", "gm:remove-domain", "gm:edit-wounded"),
    *("gm:edit-captive", "gm:raise-army", "gm:edit-army", "gm:give-army"),
    *("gm:add-division", "gm:edit-division", "gm:add-units", "gm:edit-units", "gm:edit-unit"),
    *("gm:add-officer", "gm:edit-officer"),
}


def parts(route, campaign):
    if route.name in ("edit-domain", "remove-domain", "edit-wounded"):
        return {"key": campaign.key("domain", 1)}
    if route.name == "edit-captive":
        captive = Captive.objects.filter(owner__campaign=campaign).first()
        return captive and {"key": campaign.key("captive", captive.serial)}
    if route.name in ("edit-division", "add-units", "edit-unit", "edit-officer"):
        host = stored_army(campaign, "Host")
        kind, part = {
            "edit-unit": ("unit", host.units[0]),
            "edit-officer": ("officer", host.leader),
        }.get(route.name, ("division", host.divisions[0]))
        return {"part": campaign.key(kind, part.serial)}
    return None


def furnish(campaign, other):
    chief = stored_army(campaign, "Trolls").leader.serial
    traits = officers.Traits("Grendel" if other else "Bert", 4, 0, 0, 0)
    taken = officers.Transfer(captor=EAST)
    officers.change_officer(act(campaign), seen(campaign, "Trolls"), chief, traits, False, taken)


def furnish_later(campaign, other):
    if other:
        gm, levy = act(campaign), Levy("human-bowman", 3)
        details = hosts.Details("Conjured", Hex(3, 4), Stance.EVASIVE)
        hosts.raise_army(gm, NORTH, details, "Warlock", "Shades", levy)
        troops.add_division(gm, seen(campaign, "Conjured"), "Wights", None, levy)
        hosts.give_army(gm, seen(campaign, "Conjured"), EAST, "Turncoats")

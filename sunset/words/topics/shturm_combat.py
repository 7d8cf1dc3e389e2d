"""Shturm: the terms of a fight, and the labels of its open values."""

from django.utils.text import format_lazy
from django.utils.translation import pgettext_lazy

from rulebook.tabletop.book import open_values
from sunset.words.topics.shturm_terms import TABLE_TERMS as _LISTED

_GUNS = _LISTED["shturm-gun"]
_CANNON = pgettext_lazy("shturm fight", "Cannon of class {}")
_ARMS = {
    **_GUNS,
    **_LISTED["shturm-weapon"],
    **_LISTED["shturm-plane"],
    **{f"cannon-{size}": format_lazy(_CANNON, size) for size in range(2, 8)},
    "cannon-7-added": pgettext_lazy("shturm fight", "Cannon of class 7 (not in the source's list)"),
    "tank-flamethrower": _GUNS["flamethrower"],
    "grenade": pgettext_lazy("shturm fight", "Grenade"),
    "hands": pgettext_lazy("shturm fight", "Hand to hand"),
    "capture": pgettext_lazy("shturm fight", "Capture"),
    "spot": pgettext_lazy("shturm fight", "Spotting"),
    "strike": pgettext_lazy("shturm fight", "Artillery strike"),
    "light": pgettext_lazy("shturm fight", "Light weapons"),
}

TABLE_TERMS = {
    "shturm-arm": _ARMS,
    "shturm-side": {
        "0": pgettext_lazy("shturm fight", "(Red)"),
        "1": pgettext_lazy("shturm fight", "(Blue)"),
    },
    "shturm-test": {
        "hit": pgettext_lazy("shturm fight", "Hit test"),
        "wound": pgettext_lazy("shturm fight", "Wound test"),
        "spot": pgettext_lazy("shturm fight", "Spotting test"),
        "capture": pgettext_lazy("shturm fight", "Capture test"),
        "grenade": pgettext_lazy("shturm fight", "Grenade test"),
        "tank": pgettext_lazy("shturm fight", "Tank test"),
        "morale": pgettext_lazy("shturm fight", "Morale test"),
    },
    "shturm-verdict": {
        "failure": pgettext_lazy("shturm fight", "failure"),
        "success": pgettext_lazy("shturm fight", "success"),
        "track": pgettext_lazy("shturm fight", "hit and a broken track"),
        "critical": pgettext_lazy("shturm fight", "critical shot"),
        "breaks": pgettext_lazy("shturm fight", "surrender or retreat"),
        "digs-in": pgettext_lazy("shturm fight", "dig in"),
        "recovers": pgettext_lazy("shturm fight", "full recovery"),
    },
    "shturm-tank-verdict": {
        "failure": pgettext_lazy("reference", "a miss"),
        "success": pgettext_lazy("reference", "a hit"),
        "track": pgettext_lazy("reference", "a hit, and a broken track"),
        "critical": pgettext_lazy("shturm fight", "critical shot"),
    },
    "shturm-reason": {
        "experience": pgettext_lazy("shturm fight", "combat experience"),
        "attack": pgettext_lazy("shturm fight", "award for attack"),
        "vehicle-attack": pgettext_lazy("shturm fight", "award for attack in a vehicle"),
        "defence": pgettext_lazy("shturm fight", "the target's award for defence"),
        "agreed": pgettext_lazy("shturm fight", "agreed by the players"),
    },
    "shturm-state": {
        "fit": pgettext_lazy("shturm fight", "fit"),
        "wounded": pgettext_lazy("shturm fight", "wounded"),
        "killed": pgettext_lazy("shturm fight", "killed"),
        "captured": pgettext_lazy("shturm fight", "captured"),
        "fled": pgettext_lazy("shturm fight", "left the field"),
        "ready": pgettext_lazy("shturm fight", "ready"),
        "dug-in": pgettext_lazy("shturm fight", "dug in"),
        "retreating": pgettext_lazy("shturm fight", "retreating"),
        "fired": pgettext_lazy("shturm fight", "has fired"),
        "quiet": pgettext_lazy("shturm fight", "has not fired"),
        "spotted": pgettext_lazy("shturm fight", "spotted"),
        "leads": pgettext_lazy("shturm fight", "in command"),
        "open": pgettext_lazy("shturm fight", "in the open"),
        "height": pgettext_lazy("shturm fight", "on a height"),
        "dismounted": pgettext_lazy("shturm fight", "dismounted"),
        "destroyed": pgettext_lazy("shturm fight", "destroyed"),
        "running": pgettext_lazy("shturm fight", "in service"),
        "unmanned": pgettext_lazy("shturm fight", "no crew"),
        "track": pgettext_lazy("shturm fight", "track broken"),
        "mended": pgettext_lazy("shturm fight", "track whole"),
        "ruin": pgettext_lazy("shturm fight", "light cover"),
    },
    "shturm-answer": {
        "yes": pgettext_lazy("shturm fight", "yes"),
        "no": pgettext_lazy("shturm fight", "no"),
    },
}

OPEN_VALUES = {
    **{
        key: _ARMS[key.rpartition(".")[2]]
        for key in open_values("shturm")
        if key.startswith(("shturm.radius.", "shturm.pierce."))
    },
    "shturm.radius": pgettext_lazy("shturm fight", "Radius of fragments, in inches"),
    "shturm.pierce": pgettext_lazy("shturm fight", "Class of armour that a hit beats"),
    "shturm.wounds": pgettext_lazy("shturm fight", "Wounds"),
    "shturm.wounds.fatal": pgettext_lazy("shturm fight", "How many kill a man"),
    "shturm.hardiness": pgettext_lazy("shturm fight", "Damage that destroys"),
    "shturm.hardiness.vehicle": pgettext_lazy("shturm fight", "Vehicle"),
    "shturm.hardiness.gun": pgettext_lazy("shturm fight", "Towed gun"),
    "shturm.hardiness.aircraft": pgettext_lazy("shturm fight", "Aircraft"),
    "shturm.effect": pgettext_lazy("shturm fight", "Modifiers to tests"),
    "shturm.effect.wounded": pgettext_lazy("shturm fight", "The attacker is wounded"),
    "shturm.effect.dug-in": pgettext_lazy("shturm fight", "The target is dug in"),
    "shturm.effect.scout": pgettext_lazy("shturm fight", "A scout is spotting"),
    "shturm.aid": pgettext_lazy("shturm fight", "A medic's aid"),
    "shturm.aid.needs": pgettext_lazy("shturm fight", "Least roll that heals"),
    "shturm.lasting": pgettext_lazy("shturm fight", "How long it lasts"),
    "shturm.lasting.active-armour": pgettext_lazy("shturm fight", "Active armour, in hits"),
    "shturm.lasting.smoke": pgettext_lazy("shturm fight", "Smoke screen, in turns"),
    "shturm.ruling": pgettext_lazy("shturm fight", "Structures"),
    "shturm.ruling.class-seven": pgettext_lazy("shturm fight", "Cannon of class 7 harm them"),
}

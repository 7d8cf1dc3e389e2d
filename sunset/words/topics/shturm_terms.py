"""Shturm: what a company is made of, and the rows of its table of prices."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

TABLE_TERMS = {
    "shturm-rank": {
        "private": pgettext_lazy("shturm", "Private"),
        "junior": pgettext_lazy("shturm", "Junior commander"),
        "sergeant": pgettext_lazy("shturm", "Sergeant"),
        "lieutenant": pgettext_lazy("shturm", "Lieutenant"),
        "captain": pgettext_lazy("shturm", "Captain"),
    },
    "shturm-weapon": {
        "pistol": pgettext_lazy("shturm", "Pistol"),
        "rifle": pgettext_lazy("shturm", "Rifle"),
        "submachine-gun": pgettext_lazy("shturm", "Submachine gun"),
        "sniper-rifle": pgettext_lazy("shturm", "Sniper rifle"),
        "heavy-rifle": pgettext_lazy("shturm", "Heavy rifle"),
        "light-machine-gun": pgettext_lazy("shturm", "Light machine gun"),
        "heavy-machine-gun": pgettext_lazy("shturm", "Heavy machine gun"),
        "launcher": pgettext_lazy("shturm", "Grenade launcher"),
        "heavy-launcher": pgettext_lazy("shturm", "Heavy grenade launcher"),
        "under-barrel": pgettext_lazy("shturm", "Under-barrel launcher"),
        "anti-tank-rifle": pgettext_lazy("shturm", "Anti-tank rifle"),
        "light-mortar": pgettext_lazy("shturm", "Light mortar"),
        "heavy-mortar": pgettext_lazy("shturm", "Heavy mortar"),
        "flamethrower": pgettext_lazy("shturm", "Flamethrower"),
        "anti-air-missile": pgettext_lazy("shturm", "Anti-air missile"),
        "anti-tank-mine": pgettext_lazy("shturm", "Anti-tank mine"),
        "anti-personnel-mine": pgettext_lazy("shturm", "Anti-personnel mine"),
        "charge": pgettext_lazy("shturm", "Demolition charge"),
    },
    "shturm-speciality": {
        "medic": pgettext_lazy("shturm", "Medic"),
        "scout": pgettext_lazy("shturm", "Scout"),
        "radio": pgettext_lazy("shturm", "Radio operator"),
        "sapper": pgettext_lazy("shturm", "Sapper"),
        "driver": pgettext_lazy("shturm", "Driver"),
    },
    "shturm-mount": {
        "horse": pgettext_lazy("shturm", "Horse"),
        "skis": pgettext_lazy("shturm", "Skis"),
    },
    "shturm-running": {
        "towed": pgettext_lazy("shturm", "Towed gun"),
        "tracks": pgettext_lazy("shturm", "Tracked"),
        "half-tracks": pgettext_lazy("shturm", "Half-tracked"),
        "wheels": pgettext_lazy("shturm", "Wheeled"),
    },
    "shturm-gun": {
        "none": pgettext_lazy("shturm", "Unarmed"),
        "machine-gun": pgettext_lazy("shturm", "Machine gun"),
        "cannon": pgettext_lazy("shturm", "Cannon"),
        "howitzer": pgettext_lazy("shturm", "Howitzer"),
        "heavy-howitzer": pgettext_lazy("shturm", "Heavy howitzer"),
        "rockets": pgettext_lazy("shturm", "Rocket launcher"),
        "anti-air": pgettext_lazy("shturm", "Anti-aircraft gun"),
        "flamethrower": pgettext_lazy("shturm", "Tank flamethrower"),
    },
    "shturm-fitting": {
        "mine-plough": pgettext_lazy("shturm", "Mine plough"),
        "spotter": pgettext_lazy("shturm", "Spotter"),
        "active-armour": pgettext_lazy("shturm", "Active armour"),
    },
    "shturm-plane": {
        "fighter": pgettext_lazy("shturm", "Fighter"),
        "attack": pgettext_lazy("shturm", "Attack aircraft"),
        "bomber": pgettext_lazy("shturm", "Bomber"),
        "helicopter": pgettext_lazy("shturm", "Combat helicopter"),
    },
    "shturm-part": {
        "headquarters": pgettext_lazy("shturm", "Company staff"),
        "headquarters-short": pgettext_lazy("shturm", "HQ"),
        "platoon": pgettext_lazy("shturm", "Platoon"),
        "platoon-short": pgettext_lazy("shturm", "Pl."),
        "squad": pgettext_lazy("shturm", "Squad"),
        "squad-short": pgettext_lazy("shturm", "Sq."),
        "vehicle": pgettext_lazy("shturm", "Vehicle"),
        "gun": pgettext_lazy("shturm", "Gun"),
    },
    "shturm-price": {
        "medic": pgettext_lazy("shturm", "Medic's kit"),
        "pistol": pgettext_lazy("shturm", "Pistol"),
        "under-barrel": pgettext_lazy("shturm", "Under-barrel launcher"),
        "mine": pgettext_lazy("shturm", "Mine"),
    },
    "shturm-whose": {
        "author": pgettext_lazy("whose price", "author's"),
        "ours": pgettext_lazy("whose price", "our price"),
        "entered": pgettext_lazy("whose price", "GM's"),
    },
    "shturm-sample": {
        "infantry-company": pgettext_lazy("shturm", "Infantry company"),
        "armoured-group": pgettext_lazy("shturm", "Armoured group"),
        "small-platoon": pgettext_lazy("shturm", "Small platoon"),
    },
    "shturm-limit": {
        "men": pgettext_lazy("shturm", "men in a list"),
        "vehicles": pgettext_lazy("shturm", "vehicles in a list"),
        "aircraft": pgettext_lazy("shturm", "aircraft in a list"),
        "cards": pgettext_lazy("shturm", "cards of one kind"),
        "weapons": pgettext_lazy("shturm", "weapons for one man"),
        "group": pgettext_lazy("shturm", "men in a squad, staff or crew"),
        "squads": pgettext_lazy("shturm", "squads in a platoon"),
        "platoons": pgettext_lazy("shturm", "platoons in a list"),
    },
}


def _rows(group: str, kind: str, but: str = "") -> dict[str, object]:
    terms = TABLE_TERMS[f"shturm-{kind}"].items()
    return {f"shturm.{group}.{code}": word for code, word in terms if code not in but.split()}


def _classes(group: str, label: object) -> dict[str, object]:
    return {f"shturm.{group}.{n}": format_lazy("{} {}", label, n) for n in range(1, 8)}


OPEN_VALUES = {
    "shturm.man-price": _("Prices of men"),
    "shturm.man-price.private": pgettext_lazy("shturm", "Private's post"),
    "shturm.man-price.commander": pgettext_lazy("shturm", "Commander's post"),
    "shturm.man-price.scout": pgettext_lazy("shturm", "Scout's kit"),
    "shturm.man-price.radio": pgettext_lazy("shturm", "Radio operator's kit"),
    "shturm.man-price.sapper": pgettext_lazy("shturm", "Sapper's kit"),
    "shturm.man-price.driver": pgettext_lazy("shturm", "Driver"),
    "shturm.man-price.mount": pgettext_lazy("shturm", "Horse or skis"),
    "shturm.weapon-price": _("Prices of infantry weapons"),
    **_rows("weapon-price", "weapon", but="pistol under-barrel anti-tank-mine anti-personnel-mine"),
    "shturm.armour-price": _("Prices of armour"),
    **_classes("armour-price", pgettext_lazy("shturm", "Armour of class")),
    "shturm.gun-price": _("Prices of guns"),
    **_classes("gun-price", pgettext_lazy("shturm", "Gun of class")),
    **_rows("gun-price", "gun", but="none machine-gun cannon"),
    "shturm.aircraft-price": _("Prices of aircraft"),
    **_rows("aircraft-price", "plane"),
    "shturm.card-price": _("Prices of cards"),
    **_rows("card-price", "fitting"),
    "shturm.card-price.experience": pgettext_lazy("shturm", "Combat experience"),
    "shturm.card-price.smoke": pgettext_lazy("shturm", "Smoke screen"),
    "shturm.card-price.strike": pgettext_lazy("shturm", "Artillery strike"),
}

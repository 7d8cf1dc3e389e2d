"""Garrisons and sieges."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sunset.words import terms
from sunset.words.topics import Setting


def _dice(told: Mapping[str, Any]) -> dict[str, Any]:
    return {**told, "dice": " + ".join(map(str, told["dice"])) + f" = {sum(told['dice'])}"}


def _mine_rolled(told: Mapping[str, Any], setting: Setting) -> str:
    return gettext("The dice for the mine under “%(name)s”: %(dice)s.") % _dice(told)


def _mine_tested(told: Mapping[str, Any], setting: Setting) -> str:
    if told["collapsed"]:
        return gettext("The mine under “%(name)s” collapses: %(dice)s.") % _dice(told)
    return gettext("The mine under “%(name)s” holds: %(dice)s.") % _dice(told)


def _figures(stored: Mapping[str, int], setting: Setting) -> dict[str, object]:
    return {
        gettext("Shp lost"): stored["damage"],
        gettext("Stores"): terms.gold(stored.get("stores", 0)),
        gettext("Siege lines, feet"): stored.get("line_feet", 0),
        gettext("Mine"): terms.gold(stored.get("mine_work", 0)),
    }


REFUSALS = {
    "no-such-stronghold": _("You know of no stronghold there."),
    "at-peace-with-stronghold": _(
        "You are at peace with the lord of “%(name)s”, and not his ally, so your armies can "
        "neither besiege it nor go inside."
    ),
    "no-task-chosen": _("Choose what the army is to do there."),
    "task-not-open": _("That order cannot be given here now. Choose again."),
    "one-task-only": _("A garrison does one thing at a time. Choose one."),
    "has-no-engines": _("“%(army)s” has no siege engines to bombard with."),
    "engines-too-light": _("The engines of “%(army)s” are too light to harm these walls."),
    "stands-on-rock": _("“%(name)s” stands on rock, so no mine can be dug."),
    "has-a-moat": _("“%(name)s” has a moat, so no mine can be dug."),
    "gates-besieged": _("“%(army)s” is besieged, and can come out only in a sally."),
    "parted-by-walls": _(
        "One of these armies is inside the stronghold and the other outside. "
        "Bring them to the same side of the walls first."
    ),
    "lines-in-stretches": _("Siege lines are counted in whole stretches of %(feet)s feet."),
}

_CALLED_OFF = _("The GM ended the siege of “%(name)s”.")
_OVERRULED = _("The GM changed how things stand at “%(name)s”.")

_AT_A_STRONGHOLD = {
    "went-inside": _("“%(army)s” went into the garrison of “%(name)s”."),
    "kept-out": _("“%(army)s” cannot get through the blockade in %(hex)s, and waits outside."),
    "kept-in": _("“%(army)s” cannot march out of %(hex)s while it is blockaded."),
    "walls-whole": _("“%(army)s” has nothing left to repair in %(hex)s."),
    "repairs-at-limit": _("“%(army)s” has repaired all that can be in %(hex)s during a siege."),
    "walls-mended": _("Repairs at “%(name)s” this turn: %(shp)s shp."),
    "stronghold-held": _(
        "“%(army)s” found a garrison in %(hex)s. It will take a siege or an assault."
    ),
    "summons-refused": _(
        "Troops of “%(domain)s” came to the gates of “%(name)s”, and found them shut."
    ),
    "siege-begun": _("“%(domain)s” laid siege to “%(name)s” in %(hex)s."),
    "siege-ended": _("The siege of “%(name)s” is over."),
    "blockade-closed": _("The blockade of “%(name)s” is closed: its garrison lives on its stores."),
    "blockade-lapsed": _("The blockade of “%(name)s” is no longer kept up."),
    "too-few-to-blockade": _(
        "Too few to blockade “%(name)s”. Units needed: %(needed)s; missing: %(missing)s. "
        "Bring more, or dig siege lines."
    ),
    "lines-dug": _("The siege lines around “%(name)s” have grown to %(feet)s feet."),
    "lines-finished": _("“%(army)s” has finished the lines in %(hex)s: more would spare nobody."),
    "no-engines": _("“%(army)s” cannot bombard in %(hex)s: it has no siege engines."),
    "engines-useless": _(
        "“%(army)s” cannot bombard in %(hex)s: its engines are too light for these walls."
    ),
    "no-ammunition": _(
        "The engines of “%(army)s” are silent in %(hex)s. A day's ammunition costs %(cost_gp)s, "
        "and the treasury was %(missing_gp)s short."
    ),
    "bombarded": _(
        "“%(name)s” was bombarded this turn. Days: %(days)s; shp lost: %(shp)s; left: %(left)s."
    ),
    "ammunition-spent": _("Ammunition spent on “%(name)s” this turn: %(gp)s."),
    "breach-made": _("The walls of “%(name)s” are breached. Breaches in all: %(breaches)s."),
    "walls-down": _("The walls of “%(name)s” are down. Its garrison must sally or surrender."),
    "mine-meets-rock": _("“%(army)s” cannot dig a mine in %(hex)s: the stronghold stands on rock."),
    "mine-meets-moat": _("“%(army)s” cannot dig a mine in %(hex)s: the stronghold has a moat."),
    "mine-sprung": _("A mine was sprung under “%(name)s”. Shp lost: %(shp)s."),
    "mine-collapsed": _("The mine under “%(name)s” has collapsed, and its work is lost."),
    "assault-waits": _("“%(army)s” holds back its assault in %(hex)s until there is a breach."),
    "stores-eaten": _(
        "The garrison of “%(name)s” ate %(cost_gp)s of its stores. Left: %(left_gp)s "
        "(weeks: %(weeks)s)."
    ),
    "stores-gone": _("The stores of “%(name)s” are gone, and its garrison is hungry."),
    "forced-to-sally": _(
        "“%(army)s” has no walls left in %(hex)s and no other order, so it sallies."
    ),
    "sally-made": _("The garrison of “%(name)s” sallied."),
    "siege-called-off": _CALLED_OFF,
    "siege-overruled": _OVERRULED,
    "stronghold-taken": _("“%(domain)s” took “%(name)s” from “%(enemy)s”: it stood empty."),
    "stronghold-surrendered": _(
        "“%(name)s” surrendered, and passed from “%(enemy)s” to “%(domain)s”."
    ),
    "stronghold-stormed": _("“%(domain)s” took “%(name)s” from “%(enemy)s” by assault."),
}

TIDINGS = {
    **_AT_A_STRONGHOLD,
    "turned-out": _("“%(army)s” is outside in %(hex)s: no friendly stronghold shelters it there."),
    "stronghold-not-found": _("“%(army)s” found no stronghold in %(hex)s."),
    "stronghold-is-friendly": _(
        "“%(army)s” has nothing to besiege in %(hex)s: the stronghold is in friendly hands."
    ),
    "gates-shut": _(
        "“%(army)s” cannot go inside in %(hex)s: the stronghold is not in friendly hands."
    ),
    "bound-by-treaty": _("“%(army)s” gave up its orders in %(hex)s: they would break a treaty."),
    "siege-of-another": _(
        "“%(army)s” gave up its orders in %(hex)s: another domain, not your ally, is at the walls."
    ),
    "nobody-besieges": _("“%(army)s” stays inside in %(hex)s: nobody is besieging it."),
    "army-surrendered": _("“%(army)s” surrendered at “%(name)s”: %(men)s."),
    "prisoners-came-out": _("Troops of “%(domain)s” surrendered at “%(name)s”: %(men)s."),
    "garrison-captive": _("Prisoners from “%(domain)s” were taken at “%(name)s”: %(men)s."),
    "mine-rolled": _mine_rolled,
    "mine-tested": _mine_tested,
}

_LINKED = (
    *("siege-begun", "stronghold-held", "too-few-to-blockade", "no-ammunition", "bombarded"),
    *("walls-down", "stores-eaten", "stores-gone", "siege-overruled"),
    *("stronghold-taken", "stronghold-surrendered", "stronghold-stormed"),
)
LINKS = dict.fromkeys(_LINKED, ("stronghold", _("Stronghold"), "hex"))

LEDGER = {
    "ammunition": _("A day's ammunition against “%(name)s”"),
    "garrison-ransom": _("Prisoners who surrendered at “%(name)s”"),
}

EDITS = {
    "came-out": _("“%(army)s” (%(domain)s) came out of its stronghold."),
    "siege-overruled": _OVERRULED,
    "siege-called-off": _CALLED_OFF,
}

CHANGES = {"siege-overruled": _figures}

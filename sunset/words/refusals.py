"""The words for each `Refusal`."""

from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from rulebook.armies import Officer
from rulebook.dials import Path
from rulebook.refusal import Refusal
from rulebook.tabletop.log import Term
from rulebook.terms import Role
from sunset.words import terms
from sunset.words.rules.labels import label
from sunset.words.tabletop import worded
from sunset.words.topics import gathered

_OWN = {
    "account-name-taken": _("The name “%(name)s” is taken. Choose another, or sign in."),
    "already-seated": _("You already have a seat in this campaign. The link is still unused."),
    "already-there": _("The army is already in %(hex)s. To keep it there, choose “Hold”."),
    "army-left-empty": _(
        "An army must keep at least one unit. To be rid of it, merge it into another army."
    ),
    "army-name-taken": _("You already have an army named “%(name)s”."),
    "battle-closed": _("This battle has already been published."),
    "battle-held": _("The GM is holding this battle. Nothing moves until he lets it go on."),
    "battle-moved-on": _("Nothing was done: the battle has changed since this page was opened."),
    "choice-passed": _(
        "That choice has already been made, by you or by your plan, "
        "or the GM has changed the battle."
    ),
    "choose-units": _("Tick at least one unit."),
    "foot-via-reserve": _(
        "Foot move only between a front zone and the reserve. Cavalry go anywhere."
    ),
    "front-empty": _("At least one unit must stand in a front zone."),
    "losses-too-few": _("Those units count for %(br)s, and must add up to at least %(hits)s."),
    "losses-too-many": _("You may not lose a unit that is not needed to make up %(hits)s."),
    "merge-like-units": _("Tick two or more units of the same type."),
    "merge-weak-units": _("At least two of the units must be under strength."),
    "no-such-captive": _("That officer is no longer a captive."),
    "not-a-choice": _("That is not one of the choices open to you."),
    "not-on-the-field": _("Only units and officers that are on the field can be placed or moved."),
    "not-your-battle": _("Your domain is not in this battle."),
    "odds-busy": _("The site is working out somebody else's odds. Try again in a few seconds."),
    "odds-no-enemy": _("Give the enemy at least one unit."),
    "odds-same-army": _("An army cannot fight itself. Choose another enemy."),
    "odds-too-large": _("Too many units for the odds. The limit for each side is %(most)s."),
    "odds-too-often": _("Too many requests for odds. The limit for a minute is %(most)s."),
    "shaken-cannot-move": _("A wavering or disordered unit cannot move, even as it regroups."),
    "terms-changed": _("The terms have changed. Look at them again."),
    "terms-unchanged": _("Those are the battle's terms already."),
    "too-many-moves": _(
        "Moves and regroupings: %(count)s. Your leader's leadership allows %(most)s in a round."
    ),
    "wrong-number-caught": _("Choose exactly as many units as were caught: %(count)s."),
    "zone-denied": _("%(zone)s: a surprised side may not deploy there in this type of battle."),
    "zone-needs-commander": _("%(zone)s: a front zone admits units only if it has a commander."),
    "zone-overfull": _(
        "%(zone)s: too many units (%(count)s). Its commanders' leadership holds %(most)s."
    ),
    "deadline-moved": _("The deadline has already been moved, so it was not extended again."),
    "division-needs-commander": _(
        "“%(division)s” needs a commander. If no officer is free, ask the GM for one."
    ),
    "gm-seat-taken": _("This campaign already has a GM."),
    "hex-unreadable": _("“%(text)s” is not the name of a hex. Write it like %(example)s or 1.2."),
    "impossible-loss": _("A unit of %(men)s cannot lose %(lost)s."),
    "in-battle": _("“%(army)s” is in a battle, and cannot be regrouped until it is published."),
    "link-spent": _("This link has already been used."),
    "name-empty": _("A name cannot be empty."),
    "name-too-long": _("A name may be %(most)s characters long at most; this one is %(length)s."),
    "name-unprintable": _("A name cannot hold line breaks, tabs or control characters."),
    "no-destination": _("Tap a hex on the map, or type its name. To stay put, choose “Hold”."),
    "no-such-army": _("You have no such army."),
    "no-such-division": _("One of these divisions is no longer here."),
    "no-such-officer": _("That officer is not with these armies."),
    "no-way-through": _("There is no way over land from %(start)s to %(hex)s."),
    "not-together": _("Only your own armies that stand in one hex can be regrouped together."),
    "note-too-long": _("A note may be %(most)s characters long at most; this one is %(length)s."),
    "nowhere-to-retreat": _(
        "The loser has no free hex to retreat to, and so surrenders. "
        "Enter all its men as lost, or choose where it goes."
    ),
    "off-the-map": _("Hex %(hex)s is off the map, which runs from %(first)s to %(last)s."),
    "officer-stays": _(
        "%(officer)s commands “%(division)s”, which is staying. Send that whole division, "
        "or choose another leader. If no officer is free, ask the GM for one."
    ),
    "one-division-each": _("%(officer)s can command only one division."),
    "one-role-each": _("With three or more divisions, each takes exactly one role."),
    "retreat-not-adjacent": _("Hex %(hex)s is not a land hex next to the battle."),
    "route-too-long": _("The route is too long. The limit, in hexes, is %(most)s."),
    "seat-taken": _("“%(domain)s” already has a player."),
    "slug-taken": _(
        "The slug “%(slug)s” is taken by another campaign. Give this one a different slug."
    ),
    "small-army-roles": _(
        "With one or two divisions, either every division has all three roles, "
        "or one takes one role and the other takes the two that remain."
    ),
    "split-needs-both": _("Choose at least one unit to go, and leave at least one behind."),
    "start-too-late": _("The start is too far off. The longest wait, in days, is %(most)s."),
    "too-many-campaigns": _("You already run as many campaigns as one account may: %(most)s."),
    "too-many-changes": _("This domain's armies have been regrouped too many times."),
    "too-many-divisions": _(
        "“%(army)s” would have too many divisions (%(count)s): %(officer)s has leadership "
        "%(leadership)s. Combine divisions, choose another leader, or ask the GM "
        "to waive the limit."
    ),
    "too-many-notes": _("You have as many notes as one campaign allows: %(most)s."),
    "too-many-officers": _("The army has as many officers as it may: %(most)s."),
    "too-many-waypoints": _("There are too many waypoints. The limit is %(most)s."),
    "turn-closed": _(
        "Nothing was saved: this page was opened for turn %(turn)s, and the coming turn is now "
        "%(coming)s. It now shows the new situation. Check it, and send again if you still want to."
    ),
    "water": _("Hex %(hex)s is water, which armies cannot enter."),
    "winner-destroyed": _("A side that has lost every man cannot be the winner."),
    "winner-not-in-battle": _("The winner must be one of the two sides."),
    "wrong-quota": _(
        "An army of %(divisions)s divisions needs %(quota)s in its %(role)s, "
        "and this one has %(count)s there."
    ),
}
REFUSALS = gathered("REFUSALS", _OWN)


def explain(refusal: Refusal) -> str:
    particulars = {name: _worded(value) for name, value in refusal.particulars.items()}
    for name in (name for name in refusal.particulars if name.endswith("gp")):
        particulars[name] = terms.gold(int(str(refusal.particulars[name])))
    if refusal.code == "wrong-quota":
        least, most = particulars["least"], particulars["most"]
        particulars["quota"] = least if least == most else f"{least}–{most}"
    if "zone" in particulars:
        particulars["zone"] = terms.term(str(particulars["zone"]), "zone").capitalize()
    return str(REFUSALS[refusal.code] % particulars)


def _worded(value: object) -> object:
    if isinstance(value, Officer):
        return terms.officer_name(value)
    if isinstance(value, Path):
        return label(value)
    if isinstance(value, Term | tuple):
        return worded(value)
    if isinstance(value, Fraction):
        return terms.number(value)
    return terms.term(value, "role") if isinstance(value, Role) else value

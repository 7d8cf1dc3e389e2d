"""Shturm: the referee's awards."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "shturm-award-characters": _("Only a character can be given an award. Make him one first."),
    "shturm-award-officers": _(
        "%(name)s: awards with a bonus go only to officers, that is sergeants, lieutenants "
        "and captains."
    ),
    "shturm-award-once": _("%(name)s already has “%(bonus)s”, and each bonus is given only once."),
    "shturm-award-survivors": _(
        "%(name)s was killed. Awards go only to those who are alive at the end of the battle."
    ),
    "shturm-award-too-soon": _("Awards are given once the game is over."),
    "shturm-award-unattested": _(
        "The record shows only part of this ground. To give the award, attest that %(what)s."
    ),
    "shturm-award-unrecorded": _(
        "A bonus needs its ground, and the record does not show that he %(ground)s. "
        "If it happened off the sheet, attest it."
    ),
    "shturm-award-vehicle": _(
        "%(name)s: “+1 to attack in a vehicle” goes only to the commander of a tank, a carrier "
        "or an armoured car."
    ),
    "shturm-award-winning-captain": _(
        "%(name)s: “+1 command point” goes only to the captain of the winning side."
    ),
    "shturm-prize-range": _("One prize card holds from 1 to %(most)s points."),
    "shturm-too-many-awards": _("He has as many awards as one character may: %(most)s."),
}

TABLE_LINES = {
    "shturm-award-attested": _("The referee attests that %(what)s."),
    "shturm-award-off-sheet": _("The record does not show it. The referee attests it."),
    "shturm-award-recorded": _("The game's record shows it."),
    "shturm-awarded": _("%(man)s receives the award “%(award)s”, which has no bonus."),
    "shturm-awarded-bonus": _("%(man)s receives the award “%(award)s”, %(bonus)s: he %(ground)s."),
    "shturm-awarded-points": _("%(man)s receives the card “%(award)s”. Prize points: %(points)s."),
    "shturm-character-named": _("%(man)s becomes a character. His player is %(player)s."),
}

TABLE_TERMS = {
    "shturm-attested": {
        "position": _("he took or held a position"),
        "victory": _("this was a story battle, or it won a campaign"),
        "fire-control": _("what he did had a direct effect on the battle's success"),
    },
    # For an award that the referee leaves unnamed.
    "shturm-award-name": {
        "attack": _("For courage"),
        "defence": _("Wound badge"),
        "command-point": _("For victory"),
        "vehicle-attack": _("Tank ace"),
        "move": _("For close combat"),
        "command-distance": _("For skill in command"),
        "plain": _("For distinction"),
        "points": _("Prize card"),
    },
}

"""Labels for the rules of forays and small fights."""

from django.utils.translation import gettext_lazy as _

from sunset.words.rules.groups import Section, group

_SPANS = {
    "same": _("In the same position"),
    "other": _("Into another position"),
    "rears": _("From rear to rear"),
}

SECTION = Section(
    "forays",
    _("Forays"),
    _("Fights man to man: positions, shooting, soldiers and stakes."),
    "forays",
    (
        group(
            _("Rounds of a fight"),
            "forays",
            initiative_die=_("Sides of the initiative die"),
            rounds=_("A foray ends after, rounds"),
            longest=_("A fight on its own ends after, rounds"),
        ),
        group(
            _("Ground and moving"),
            "forays",
            cover=_("Modifier to shots into cover"),
            height_actions=_("Actions to enter or leave a height"),
            flanking_actions=_("Actions for a flanking move"),
            lift_storeys=_("Storeys for one action, with a lift"),
        ),
        group(_("Shots of an ordinary weapon"), "forays.shooting.ordinary", **_SPANS),
        group(_("Shots of a sniper's weapon"), "forays.shooting.sniper", **_SPANS),
        group(_("Shots of a close-range weapon"), "forays.shooting.close", **_SPANS),
        group(
            _("Soldiers, man to man"),
            "forays.soldiers",
            damage_die=_("Sides of the damage die"),
            save=_("A save needs"),
            shaken=_("Share of a group out before it tests morale"),
            flees=_("They flee on this total or less"),
        ),
        group(
            _("Heroes' stakes"),
            "forays.stakes",
            most=_("Greatest stake of a hero, BR"),
            groups=_("Most groups of foes"),
        ),
        group(
            _("A hero in line"),
            "forays.line",
            divisor=_("Divisor of his BR"),
            company_foot=_("Foot soldiers in a full company"),
        ),
    ),
)

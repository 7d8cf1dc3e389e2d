"""Shturm: what is wrong with a company."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "shturm-company-size": _(
        "A company has two or three platoons. This one has %(count)s. "
        "A force of one platoon goes without a company staff."
    ),
    "shturm-crew-officers": _("%(unit)s: by our ruling, a crew has one officer at most."),
    "shturm-list-limit": _("The limit of %(what)s is %(most)s."),
    "shturm-man-unequipped": _("%(man)s: every man must have a weapon, a speciality or both."),
    "shturm-no-force": _("The list has no men and no vehicles yet."),
    "shturm-officer-misplaced": _(
        "%(man)s: a sergeant leads a squad, a lieutenant a platoon, and a captain the company. "
        "Change his rank or his place."
    ),
    "shturm-one-captain": _("A company is led by one captain. Its staff has %(count)s."),
    "shturm-one-lieutenant": _(
        "%(unit)s: a platoon is led by one lieutenant. This one has %(count)s."
    ),
    "shturm-one-plough": _(
        "%(unit)s: no more than one mine plough is allowed. By our ruling, that is one in the "
        "whole force."
    ),
    "shturm-one-sergeant": _("%(unit)s: a squad is led by one sergeant. This one has %(count)s."),
    "shturm-over-points": _(
        "The force costs more command points than it has: %(spent)s against %(most)s."
    ),
    "shturm-part-gone": _("That is no longer in the list. Nothing was changed."),
    "shturm-platoon-size": _(
        "%(unit)s: a platoon has two or three squads. This one has %(count)s. "
        "A force of one squad goes without a staff."
    ),
    "shturm-sign-twice": _(
        "%(unit)s: each vehicle and aircraft needs a sign of its own, and this one is taken."
    ),
    "shturm-squad-size": _(
        "%(unit)s: one commander's detachment is %(most)s men at most, himself included. This one"
        " has %(count)s."
    ),
    "shturm-towed-unarmed": _(
        "%(unit)s: a towed gun is bought for its gun alone, so it must have one."
    ),
}

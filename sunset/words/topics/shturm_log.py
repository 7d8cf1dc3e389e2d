"""Shturm: the log of a fight."""

from django.utils.translation import gettext_lazy as _

TABLE_LINES = {
    "shturm-aid": _("%(medic)s treats %(who)s."),
    "shturm-attack": _("%(side)s: %(arms)s."),
    "shturm-bail-out": _("By our ruling, each man aboard takes a wound test and gets out."),
    "shturm-bare-test": _("%(test)s."),
    "shturm-blown-up": _("A critical 20: %(who)s is destroyed."),
    "shturm-by-hand": _("Set by hand."),
    "shturm-by-radio": _("Fire is directed by radio: %(who)s."),
    "shturm-by-speech": _("Fire is directed from within speech: %(who)s."),
    "shturm-captured": _("%(who)s is taken prisoner by %(captor)s."),
    "shturm-damage-marked": _("Set by hand. %(who)s: damage %(damage)s of %(most)s."),
    "shturm-damaged": _("%(who)s: damage %(damage)s of %(most)s."),
    "shturm-deflected": _("%(who)s: by our ruling, active armour stops the hit."),
    "shturm-destroyed": _("%(who)s is destroyed."),
    "shturm-digs-in": _("The order is to dig in."),
    "shturm-drawn": _("The game ends in a draw."),
    "shturm-fragments": _("Caught by fragments: %(who)s."),
    "shturm-healed": _("By our ruling, he is fit again."),
    "shturm-idle": _("Unable to take part: %(who)s."),
    "shturm-killed": _("%(who)s is killed."),
    "shturm-marked": _("Set by hand. %(who)s: %(state)s."),
    "shturm-no-hits": _("The attack fails."),
    "shturm-no-wounds": _("The wound test fails: no new wounds."),
    "shturm-not-healed": _("He is still wounded."),
    "shturm-not-pierced": _("%(who)s: the hit does not beat armour of class %(armour)s."),
    "shturm-not-spotted": _("%(who)s is not spotted, and cannot be fired at."),
    "shturm-placed": _("%(side)s, %(who)s: %(where)s."),
    "shturm-proof": _(
        "%(who)s: light weapons and grenades cannot destroy armour of class %(armour)s."
    ),
    "shturm-razed": _("%(what)s is blown up. Take it off the field."),
    "shturm-razed-on-men": _("By our ruling, the men inside die."),
    "shturm-recovers": _("They recover fully. In command: %(who)s."),
    "shturm-retreats": _("They retreat to the nearest edge of the field."),
    "shturm-ruined": _("%(what)s is now light cover. Take its roof off."),
    "shturm-slain": _("A critical 20: %(who)s is killed."),
    "shturm-smoke": _(
        "%(side)s: a smoke screen is laid. By our ruling nobody sees through it until the end of "
        "turn %(turn)s."
    ),
    "shturm-spotted": _("%(who)s is spotted. By our ruling that holds until the turn ends."),
    "shturm-strike-spent": _("An artillery strike is spent. Left: %(left)s."),
    "shturm-surrenders": _("They surrender. Prisoners: %(count)s."),
    "shturm-test": _("%(test)s: %(who)s."),
    "shturm-track-broken": _("%(who)s: a track is broken."),
    "shturm-trench-gone": _("%(what)s is destroyed. By our ruling its men are left in the open."),
    "shturm-turn": _("Turn %(turn)s begins."),
    "shturm-verdicts": _("Result: %(verdicts)s."),
    "shturm-won": _("The game is over. The winner: %(side)s."),
    "shturm-wounded": _("%(who)s is wounded."),
}

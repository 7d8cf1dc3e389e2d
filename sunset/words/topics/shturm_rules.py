"""Shturm: why an action is against the rules."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "shturm-aircraft-only": _("By our ruling, an anti-air missile is fired only at aircraft."),
    "shturm-anti-aircraft-only": _(
        "By our ruling, only an anti-air missile, an anti-aircraft gun or a fighter can attack an"
        " aircraft."
    ),
    "shturm-bunker-proof": _(
        "%(who)s: a man in a bunker is safe from fire and fragments from outside. Only a sniper "
        "can hit him, and only if he fired in the last turn or, by our ruling, in this one."
    ),
    "shturm-cannot-harm": _("%(what)s can be harmed only by these: %(arms)s."),
    "shturm-choose-both": _("Tick at least one attacker and one target."),
    "shturm-commander-from-squad": _(
        "The new commander must be a man of this detachment who is still in the fight."
    ),
    "shturm-cover-unharmed": _("%(what)s: no weapon harms light cover. Fire at the men in it."),
    "shturm-damage-range": _("Its damage is from 0 to %(most)s."),
    "shturm-dice-range": _("A test throws from 1 to %(most)s dice."),
    "shturm-hill-for-guns": _("No vehicle may stand on a hill, except a towed gun."),
    "shturm-in-plain-sight": _(
        "%(who)s needs no spotting test. One is made for a man in a house, a bunker or light "
        "cover, until he is spotted."
    ),
    "shturm-in-vehicle": _(
        "%(who)s is inside a vehicle. By our ruling he cannot be hit there, fight hand to hand or "
        "lay a charge."
    ),
    "shturm-lacks-arm": _("%(who)s does not have this, or has used it up: %(arm)s."),
    "shturm-men-only": _("%(arm)s: the target must be a man."),
    "shturm-mine-for-vehicles": _("By our ruling, only a vehicle sets off an anti-tank mine."),
    "shturm-modifier-range": _("An agreed modifier is from −%(most)s to +%(most)s."),
    "shturm-morale-no-awards": _(
        "By our ruling, awards for attack and defence do not count in a morale test."
    ),
    "shturm-needs-sight": _(
        "%(arm)s: direct fire needs sight. By our ruling, only mortars, howitzers and rockets "
        "fire by a spotter."
    ),
    "shturm-no-fragments": _("This attack throws no fragments, so it catches nobody else."),
    "shturm-no-medic": _("%(who)s is not a medic."),
    "shturm-no-shelter": _(
        "%(what)s: men can be inside only a house, a bunker, a trench or light cover."
    ),
    "shturm-no-smoke": _("No smoke screen is left. Each card is used once."),
    "shturm-no-spotter": _(
        "%(who)s cannot direct this fire. The spotter is another man or vehicle."
    ),
    "shturm-no-strike": _("No artillery strike is left. Each card is used once."),
    "shturm-no-tracks": _("%(who)s has no tracks."),
    "shturm-not-wounded": _("%(who)s: a medic treats only the wounded."),
    "shturm-one-burst": _(
        "Fragments fly from one point. To catch other men with them, fire at one target."
    ),
    "shturm-out-of-fight": _("%(who)s is out of the fight."),
    "shturm-ploughs": _("%(who)s has a mine plough, and by our ruling mines do not harm it."),
    "shturm-quiet-house": _(
        "%(what)s: a house may not be fired at until the enemy has attacked from inside it."
    ),
    "shturm-quiet-in-house": _(
        "%(who)s: a man in a house can be spotted and shot at only if he fired in the last turn "
        "or, by our ruling, in this one."
    ),
    "shturm-quiet-in-trench": _(
        "%(who)s: a man in a trench can be shot at only if he fired in the last turn or, by our "
        "ruling, in this one."
    ),
    "shturm-retreating": _(
        "%(who)s is retreating, and by our ruling does nothing else until a morale test stops him."
    ),
    "shturm-strike-needs-radio": _(
        "An artillery strike follows the rules of spotting. By our ruling its guns are off the "
        "table, so choose a spotter who has a radio or a spotter's card."
    ),
    "shturm-structure-gone": _("%(what)s has been destroyed."),
    "shturm-unarmed": _("%(who)s has no weapon to fire."),
    "shturm-unmanned": _("%(who)s has nobody aboard who can fight, and by our ruling cannot act."),
    "shturm-volley-size": _("One attack has at most this many attackers: %(most)s."),
    "shturm-wall-between": _(
        "%(who)s is behind a wall. By our ruling, to fight hand to hand in a house or a bunker "
        "both men must be inside it."
    ),
}

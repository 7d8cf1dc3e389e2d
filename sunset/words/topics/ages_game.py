"""What a game of Three Ages of Rome refuses, and why."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "ages-both-sides": _("A melee needs units of both sides. Choose all who fight in it."),
    "ages-cannot-shoot": _(
        "%(unit)s: only archers, skirmishers, artillery and units with supporting archers shoot."
    ),
    "ages-charged-no-shot": _(
        "%(unit)s: a unit that charges does not shoot in that turn (our ruling)."
    ),
    "ages-choose-units": _("Tap at least one unit first."),
    "ages-done-already": _("%(side)s: this phase is already finished."),
    "ages-guns-stay": _("%(unit)s: artillery does not charge (our ruling)."),
    "ages-has-formed": _("%(unit)s: a unit changes its formation once in a turn (our ruling)."),
    "ages-has-fought": _("%(unit)s: a unit fights one melee in a turn, and this one has fought."),
    "ages-has-moved": _(
        "%(unit)s: a charge or a combat-zone test ends a unit's move (our ruling)."
    ),
    "ages-has-shot": _("%(unit)s: a unit shoots once in a turn, and this one has no shot left."),
    "ages-is-locked": _(
        "%(unit)s: a unit that is locked in melee can only fight on or break off, and cannot "
        "be shot at (our ruling)."
    ),
    "ages-is-routing": _("%(unit)s: a routing unit only flees, until it reforms."),
    "ages-leads-one": _(
        "%(command)s: a commander fights with only one unit in a turn (our ruling)."
    ),
    "ages-lists-are-in": _("Both armies are on the table, so the lists can no longer change."),
    "ages-needs-attack": _(
        "%(unit)s: a charge needs the order to attack, and the corps's order is “%(order)s”."
    ),
    "ages-needs-withdraw": _(
        "%(unit)s: this needs the order to withdraw, and the corps's order is “%(order)s” (our "
        "ruling)."
    ),
    "ages-no-catch": _(
        "Only a unit that began to pursue in this turn can catch a routing enemy, and only one."
    ),
    "ages-no-commander": _("%(command)s: the commander is already gone."),
    "ages-no-manoeuvre": _(
        "%(unit)s: a unit makes one disordering manoeuvre in a turn, and none if it is "
        "disorganised (our ruling)."
    ),
    "ages-no-omen": _(
        "You have no omen to play. Only a black card from 1 to 10 is kept, and it is played once."
    ),
    "ages-no-such-card": _("The deck of 52 has no such card."),
    "ages-no-such-unit": _("This game has no such unit or corps."),
    "ages-nobody-charged": _(
        "A melee needs a unit that charged in this turn and was not pushed back, a pursuer, or "
        "one that is locked in melee."
    ),
    "ages-nobody-fell-back": _(
        "No other unit of this side is routing, or has been pushed back in this turn."
    ),
    "ages-not-for-it": _("%(unit)s: “%(deed)s” does not apply to this unit as it stands."),
    "ages-not-on-table": _("%(unit)s: the unit is not on the table (%(place)s)."),
    "ages-nothing-corrected": _("That is how things stand already, so nothing was corrected."),
    "ages-omen-misplaced": _("Your omen needs another unit: %(omen)s."),
    "ages-one-target": _(
        "Shooting needs one or more shooters of one side, and exactly one enemy as their target."
    ),
    "ages-order-forbidden": _(
        "%(corps)s: a corps that is %(step)s cannot take the order “%(order)s”."
    ),
    "ages-order-missing": _("%(corps)s: every corps needs an order."),
    "ages-return-in-order": _(
        "%(unit)s: a pursuer returns only once it is in order again, that is, steady."
    ),
    "ages-tick-misplaced": _("“%(tick)s” cannot apply to that unit now."),
    "ages-too-tired": _("%(unit)s: a corps that is %(step)s may not attack."),
    "ages-unplayable": _(
        "An army at the table has from 1 to %(units)s units, in no more than %(corps)s corps."
    ),
    "ages-was-shot-at": _(
        "%(unit)s: it has been shot at in this turn. All who shoot at one target do so "
        "together (our ruling)."
    ),
    "ages-wrong-phase": _("That is not done in this phase: %(phase)s."),
}

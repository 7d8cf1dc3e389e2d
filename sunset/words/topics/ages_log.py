"""The log of a game of Three Ages of Rome."""

from django.utils.translation import gettext_lazy as _

TABLE_LINES = {
    "ages-fielded": _("%(side)s fields “%(name)s”. Units: %(units)s. Points: %(points)s."),
    "ages-fielded-free": _(
        "%(side)s fields “%(name)s”, free of the points rules. Units: %(units)s. Points: "
        "%(points)s."
    ),
    "ages-phase": _("▸ Turn %(turn)s: %(phase)s"),
    "ages-finished": _("%(side)s has finished: %(phase)s."),
    "ages-throw": _("%(purpose)s: %(owners)s"),
    "ages-drew": _("%(side)s draws a card for an omen."),
    "ages-drew-real": _("%(side)s draws a card for an omen from a real deck."),
    "ages-omen": _("%(side)s plays an omen: %(card)s."),
    "ages-favoured": _("%(unit)s: the omen works until the turn ends."),
    "ages-heartened": _("%(command)s: the corps takes heart, and is %(step)s."),
    "ages-sealed": _("%(side)s has given orders, in secret."),
    "ages-resealed": _("%(side)s has given orders anew, in secret."),
    "ages-order": _("%(command)s: the order is “%(order)s”."),
    "ages-obeys": _("%(command)s: without its commander, the corps keeps to “%(order)s”."),
    "ages-disobeys": _("%(command)s: without its commander, the corps chooses “%(order)s”."),
    "ages-commander-lost": _(
        "%(command)s: the commander is lost. A deputy appears in turn %(turn)s."
    ),
    "ages-general-lost": _("%(command)s: the general is lost. A deputy appears in turn %(turn)s."),
    "ages-deputy": _("%(command)s: a deputy takes command."),
    "ages-zone-charged": _("%(unit)s enters the combat zone, and charges."),
    "ages-zone-passed": _("%(unit)s may pass through the combat zone."),
    "ages-zone-balked": _("%(unit)s stops short of the combat zone."),
    "ages-deed": _("%(unit)s: %(deed)s."),
    "ages-disorder": _("%(unit)s is now %(step)s."),
    "ages-pushed": _("%(unit)s is pushed back %(cm)s cm."),
    "ages-routs": _("%(unit)s routs. Move it away from the enemy."),
    "ages-leaves": _("%(unit)s: %(place)s."),
    "ages-shooting": _("Shooting: %(shooters)s at %(target)s."),
    "ages-hit": _("%(unit)s, possible hits: %(count)s."),
    "ages-save": _("%(unit)s, saved: %(count)s."),
    "ages-shot": _("%(unit)s, hits taken: %(hits)s."),
    "ages-unharmed": _("%(unit)s is unharmed."),
    "ages-melee": _("Melee: %(red)s against %(blue)s."),
    "ages-melee-won": _("%(side)s wins the melee, by %(dealt)s to %(suffered)s."),
    "ages-melee-drawn": _(
        "The melee is drawn, at %(hits)s each, and goes on in the next turn (our ruling)."
    ),
    "ages-leader-falls": _("%(command)s: he who led the beaten unit falls."),
    "ages-leader-spared": _("%(command)s: he who led the beaten unit is unhurt."),
    "ages-restrained": _("%(unit)s holds back from pursuit."),
    "ages-pursues": _("%(unit)s pursues impetuously. Move it after the routers."),
    "ages-caught": _("%(unit)s catches %(router)s (our ruling)."),
    "ages-testing": _("%(side)s takes the tests of the turn's end."),
    "ages-reforms": _("%(unit)s reforms, and is %(step)s."),
    "ages-no-reform": _("%(unit)s does not reform, and is still %(step)s."),
    "ages-confident": _("%(command)s: confidence holds, below 7. The corps is still %(step)s."),
    "ages-falters": _("%(command)s: confidence falls, on 7 or more. The corps is now %(step)s."),
    "ages-leader-flees": _("%(command)s: the commander flees the field."),
    "ages-leader-stays": _("%(command)s: the commander stays with his men."),
    "ages-will-holds": _(
        "%(side)s: the general's will holds. Points lost: %(lost)s of %(points)s, so the roll "
        "must not be above %(number)s."
    ),
    "ages-will-breaks": _(
        "%(side)s: the general's will breaks, and the army retreats. Points lost: %(lost)s of "
        "%(points)s, and the roll is above %(number)s."
    ),
    "ages-spent": _("%(side)s has nobody left to fight with, and retreats (our ruling)."),
    "ages-concedes": _("%(side)s concedes, and retreats."),
    "ages-offers": _("%(side)s is ready to end the game as a draw."),
    "ages-retracts": _("%(side)s takes back the offer of a draw."),
    "ages-chase": _("%(side)s pursues the beaten army (our ruling)."),
    "ages-no-chase": _("%(side)s lets the beaten army go."),
    "ages-catches-none": _("%(unit)s catches nobody."),
    "ages-drawn": _("Both armies retreat. The battle is a draw."),
    "ages-won": _(
        "%(side)s wins: %(degree)s. Points lost, per cent: the winner %(won)s, the loser %(lost)s."
    ),
    "ages-corrected": _("The referee corrects %(what)s: %(before)s → %(after)s."),
    "ages-afresh": _("The referee lets %(unit)s act again in this turn."),
}

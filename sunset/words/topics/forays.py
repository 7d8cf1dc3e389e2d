"""Fights man to man: positions, weapons, ground, and why a deed is refused."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from rulebook.forays.ground import Feature, GoingRound, Ground, Kind, Place
from rulebook.forays.sheets import Reach

REACHES = {
    Reach.MELEE: pgettext_lazy("weapon class", "melee"),
    Reach.ORDINARY: pgettext_lazy("weapon class", "ordinary"),
    Reach.SNIPER: pgettext_lazy("weapon class", "sniper's"),
    Reach.CLOSE: pgettext_lazy("weapon class", "close-range"),
}

MODIFIERS = {
    "same": pgettext_lazy("shot", "in the same position"),
    "other": pgettext_lazy("shot", "into another position"),
    "rears": pgettext_lazy("shot", "from rear to rear"),
    "cover": pgettext_lazy("shot", "cover"),
}


def position(place: Place) -> str:
    """Whose rear it is depends on the reader, so the page adds that."""
    words = {
        Kind.FRONT: pgettext("position", "front"),
        Kind.FLANK: pgettext("position", "flank %(number)s"),
        Kind.REAR: pgettext("position", "rear %(number)s"),
        Kind.AWAY: pgettext("position", "out of the fight"),
    }
    return words[place.kind] % {"number": place.number}


def feature_words(feature: Feature) -> list[str]:
    found = (
        (feature.cover, pgettext("ground of a fight", "cover")),
        (feature.height, pgettext("ground of a fight", "height")),
        (feature.storey, pgettext("ground of a fight", "storey %(number)s")),
    )
    return [words % {"number": feature.storey} for there, words in found if there]


def ground_words(ground: Ground) -> list[str]:
    """What holds for the whole fight."""
    room = ground.room
    found = (
        (ground.corridor, pgettext("ground of a fight", "narrow corridor")),
        (ground.dead_end is not None, pgettext("ground of a fight", "dead end")),
        (ground.indoors, pgettext("ground of a fight", "indoors (rears a side: %(most)s)")),
        (room and ground.room_open, pgettext("ground of a fight", "small open room")),
        (room and not ground.room_open, pgettext("ground of a fight", "small closed room")),
        (ground.allows(GoingRound.FULL), pgettext("ground of a fight", "two flanks")),
        (ground.lift, pgettext("ground of a fight", "lift")),
    )
    said = [words % {"most": ground.indoors} for there, words in found if there]
    if not said and ground.features:
        return [pgettext("ground of a fight", "ground with cover or heights")]
    return said or [pgettext("ground of a fight", "open ground")]


REFUSALS = {
    "held": _(
        "Held: %(ours)s against %(theirs)s. Only a side that outnumbers the enemy can leave."
    ),
    "in-that-position-already": _("He is in that position already."),
    "no-such-position": _("This fight has no such position."),
    "no-more-rears": _("This ground limits the side's rears: %(most)s at most."),
    "no-rear-in-a-dead-end": _("A side in a dead end has no rear."),
    "goes-by-the-front": _("The way from one side's rear to the other's lies through the front."),
    "goes-by-the-front-or-a-flank": _(
        "The way from one side's rear to the other's lies through the front or a flank."
    ),
    "no-flanking-move": _("There is no flanking move on this ground."),
    "flanking-is-between-rears": _("A flanking move goes from one side's rear to the other's."),
    "flight-is-from-own-rear": _("A fighter can flee only from a rear of his own."),
    "no-flight-from-a-dead-end": _("Nobody can flee from a dead end."),
    "room-is-closed": _("Nobody can flee from a closed room."),
    "return-is-to-own-rear": _("One who has fled returns only to a rear of his own."),
    "fled-can-only-return": _("One who has fled can do nothing but return."),
    "melee-is-in-one-position": _("Melee happens only inside one position."),
    "struck-once-already": _(
        "The front gets only one blow at each man who passes it, and has had it."
    ),
    "no-such-foe": _("No such enemy is in the fight there."),
    "not-loaded": _("The weapon must be reloaded first."),
    "loaded-already": _("The weapon is fully loaded."),
    "no-uses-left": _("It has no uses left."),
    "nobody-to-heal": _("Only a wounded friend who is not out can be healed."),
    "healing-is-in-one-position": _("Healing reaches only those in the healer's position."),
    "no-such-deed": _("This fighter has no such action. Choose one from the list."),
    "too-few-dice": _("The next roll is %(dice)sd%(sides)s. Type all of its dice, or none."),
    "too-many-dice": _("Too many dice: the action used only %(used)s."),
    "no-such-face": _("A d%(sides)s cannot show %(face)s."),
    "no-such-fighter": _("This fight has no such fighter."),
    "hp-out-of-range": _("His hp must be from 0 to %(most)s."),
    "fight-is-over": _("The fight is over."),
    "fight-moved-on": _(
        "The fight has moved on since that page, so nothing was done. Choose again."
    ),
    "nothing-to-undo": _("There is nothing to undo in this fight."),
}

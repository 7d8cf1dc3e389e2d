"""Fights on their own, raids on scouts and the GM's monsters."""

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sunset.words.topics import Setting

REFUSALS = {
    "fight-deleted": _("The GM has deleted this fight."),
    "ground-corridor": _("A narrow corridor has one rear a side, and no flanks."),
    "ground-cover-in-rears": _("Only a rear can have cover."),
    "ground-dead-end": _("Side %(side)s is in a dead end, so it has no rear."),
    "ground-lift-alone": _("A lift needs a position on an upper storey."),
    "ground-no-flanks": _("There are flanks only with the full way of going round."),
    "ground-of-two-kinds": _("Choose one of these only: indoors, a narrow corridor, a small room."),
    "ground-position-twice": _("A position is listed twice under cover, height and storeys."),
    "ground-rears": _("Indoors, say how many rears a side may have: from 1 to %(most)s."),
    "ground-room": _("A small room has only the front: no rears and no flanks."),
    "ground-storeys": _("A storey is from 0 to %(most)s."),
    "ground-too-few-rears": _("There is no rear %(number)s: a side has %(most)s at most here."),
    "lineup-empty-side": _("Side %(side)s has nobody. Choose who fights for it."),
    "lineup-hero-twice": _("A hero can be in a fight only once: “%(name)s”."),
    "lineup-in-enemy-rear": _("Nobody starts in a rear of the enemy's."),
    "lineup-too-long": _(
        "With so many fighters (%(count)s), set “Rounds at most” to %(most)s or fewer."
    ),
    "lineup-too-many-bands": _("A fight may have %(most)s heroes and groups at most."),
    "lineup-too-many-men": _(
        "Side %(side)s has too many fighters: %(count)s. The most is %(most)s."
    ),
    "monster-name-taken": _("You already have a monster named “%(name)s”."),
    "raid-bonus-gone": _(
        "The raid cannot be reopened: its bonus has been used in a roll, or called off. "
        "Rewind to before that, or give a modifier by hand."
    ),
    "raid-groups": _("The scouts come in 1 to %(most)s groups."),
    "raid-of-one-domain": _("Choose one hero or more, all of one domain."),
    "raid-on-itself": _("A domain cannot raid its own scouts."),
    "raid-stake": _("These heroes may stake from a half to %(most)s BR, in halves."),
    "raid-stake-too-small": _("One such soldier is worth more than the stake. Raise it."),
    "too-many-fights": _("%(most)s fights are under way, which is the most. Finish or delete one."),
    "too-many-monsters": _("You may keep %(most)s monsters at most."),
}


def parties(domains: Sequence[int], setting: Setting) -> str:
    """By their serials, with 0 for the GM's own."""
    own = gettext("The GM's fighters")
    return ", ".join(setting.domains.get(serial, "") if serial else own for serial in domains)


def verdict(winners: Sequence[int], setting: Setting) -> str:
    if not winners:
        return gettext("Neither side won.")
    return gettext("Victory: %(names)s.") % {"names": parties(winners, setting)}


def earned(bonus: int, enemy: str) -> str:
    if not bonus:
        return gettext("Less than half a BR of scouts fell, so there is no bonus.")
    text = gettext("It earned +%(bonus)s to the next scouting roll against “%(enemy)s”.")
    return text % {"bonus": bonus, "enemy": enemy}


MESSAGES = {
    "fight-begun": _("You have a part in the fight “%(name)s”, which has begun."),
    "fight-deleted": _("The GM has deleted the fight “%(name)s”."),
    "fight-over": _("The fight “%(name)s” is over."),
    "fight-reopened": _("The GM has taken back the end of the fight “%(name)s”. It goes on."),
    "fight-waits": _("It is your turn in the fight “%(name)s”."),
    "raid-over": _("Your heroes have raided the scouts of “%(enemy)s”."),
}

DETAILS = {
    "fight-over": lambda told, setting: verdict(told["winners"], setting),
    "raid-over": lambda told, setting: earned(told["bonus"], setting.domains[told["enemy"]]),
}

LINKS = dict.fromkeys(MESSAGES.keys() - {"fight-deleted"}, ("fight", _("See the fight"), "fight"))

EDITS = {
    "fight-deleted": _("The fight “%(name)s” deleted."),
    "fight-reopened": _("The end of the fight “%(name)s” taken back."),
    "fight-started": _("The fight “%(name)s” started."),
}

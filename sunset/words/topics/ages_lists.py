"""The army lists of Three Ages of Rome."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

REFUSALS = {
    "ages-list-core-overspent": _(
        "Army points: the core units cost %(spent)s, and may cost at most %(most)s."
    ),
    "ages-list-empty-corps": _("%(corps)s: a corps needs at least one unit."),
    "ages-list-extras-overspent": _(
        "Army points: the extras cost %(spent)s, and may cost at most %(most)s."
    ),
    "ages-list-fixed": _(
        "This army's size, corps and units are set. Only types, traits and commanders may change."
    ),
    "ages-list-misfit": _(
        "%(unit)s: the type “%(kind)s” does not go with “%(trait)s” (our ruling)."
    ),
    "ages-list-no-commander": _("%(corps)s: every corps needs a commander."),
    "ages-list-no-corps": _("An army needs at least one corps."),
    "ages-list-no-general": _("An army needs a general."),
    "ages-list-not-empty": _("Only a list with no units can start from a sample."),
    "ages-list-other-size": _(
        "The author splits only 30 points. Here the extras are also a fifth (our ruling): "
        "core %(core)s, extras %(extras)s."
    ),
    "ages-list-part-gone": _("Nothing was saved: that corps or unit is no longer in the list."),
    "ages-list-size": _("An army's size is from %(least)s to %(most)s points."),
    "ages-list-too-many-corps": _("A list holds no more corps than this: %(most)s."),
    "ages-list-too-many-units": _("A list holds no more units than this: %(most)s."),
    "ages-list-unspent": _(
        "Points left unspent, which is allowed: core %(core)s, extras %(extras)s."
    ),
    "ages-list-unusual-corps": _(
        "An army usually has %(usual)s corps. This one has %(count)s, which is allowed."
    ),
}

TABLE_TERMS = {
    "ages-age": {
        "expansion": pgettext_lazy("ages list", "Age of Expansion"),
        "empire": pgettext_lazy("ages list", "Age of Empire"),
        "decline": pgettext_lazy("ages list", "Age of Decline"),
    },
    "ages-kind": {
        "pikes": pgettext_lazy("ages list", "Pikes"),
        "massed-foot": pgettext_lazy("ages list", "Massed foot"),
        "adaptable-foot": pgettext_lazy("ages list", "Adaptable foot"),
        "archers": pgettext_lazy("ages list", "Archers"),
        "rabble": pgettext_lazy("ages list", "Rabble"),
        "foot-skirmishers": pgettext_lazy("ages list", "Foot skirmishers"),
        "elephants": pgettext_lazy("ages list", "Elephants"),
        "artillery": pgettext_lazy("ages list", "Artillery"),
        "massed-cavalry": pgettext_lazy("ages list", "Massed cavalry"),
        "cataphracts": pgettext_lazy("ages list", "Cataphracts"),
        "horse-skirmishers": pgettext_lazy("ages list", "Horse skirmishers"),
        "chariots": pgettext_lazy("ages list", "Chariots"),
    },
    "ages-quality": {
        "raw": pgettext_lazy("ages list", "raw"),
        "trained": pgettext_lazy("ages list", "trained"),
        "veteran": pgettext_lazy("ages list", "veterans"),
    },
    "ages-armour": {
        "none": pgettext_lazy("ages list", "no armour"),
        "normal": pgettext_lazy("ages list", "armour"),
        "heavy": pgettext_lazy("ages list", "heavy armour"),
    },
    "ages-trait": {
        "raw": pgettext_lazy("ages list", "raw"),
        "veteran": pgettext_lazy("ages list", "veterans"),
        "shock": pgettext_lazy("ages list", "shock weapons"),
        "archers": pgettext_lazy("ages list", "supporting archers"),
        "no-shields": pgettext_lazy("ages list", "no shields"),
        "no-armour": pgettext_lazy("ages list", "no armour"),
        "heavy-armour": pgettext_lazy("ages list", "heavy armour"),
        "horse-armour": pgettext_lazy("ages list", "horse armour"),
    },
    "ages-grade": {
        "political": pgettext_lazy("ages list", "political"),
        "ordinary": pgettext_lazy("ages list", "ordinary"),
        "veteran": pgettext_lazy("ages list", "veteran"),
    },
    "ages-unnamed": {
        "corps": pgettext_lazy("ages list", "Corps"),
    },
    "ages-sample": {
        "republic": pgettext_lazy("ages list", "Roman Republic (our sample)"),
        "carthage": pgettext_lazy("ages list", "Carthage (our sample)"),
        "early-empire": pgettext_lazy("ages list", "Early Imperial Rome (our sample)"),
        "britons": pgettext_lazy("ages list", "Britons (our sample)"),
        "late-empire": pgettext_lazy("ages list", "Late Imperial Rome (our sample)"),
        "sassanids": pgettext_lazy("ages list", "Sassanid Persia (our sample)"),
    },
}

OPEN_VALUES = {
    "ages.cost": _("Cost of a unit"),
    **{f"ages.cost.{kind}": word for kind, word in TABLE_TERMS["ages-kind"].items()},
    "ages.surcharge": _("Added to a unit's cost"),
    **{f"ages.surcharge.{trait}": word for trait, word in TABLE_TERMS["ages-trait"].items()},
}

"""Labels for the rules of occupation and pillage."""

from django.utils.translation import gettext_lazy as _

from rulebook.realm.estates import Settled
from sunset.words.rules.groups import Section, group, titles

_SIZES = {
    "tiny": _("Pillage of the smallest land"),
    "small": _("Pillage of a small land"),
    "middling": _("Pillage of a middling land"),
    "large": _("Pillage of a large land"),
}
_EFFORT = {"men": _("Men needed"), "die": _("Sides of the die for days")}

SECTION = Section(
    "conquest",
    _("Conquest"),
    _("What occupation and pillage take, and what pillage yields."),
    "conquest",
    (
        group(
            _("Excess of wages that occupies, gp a family"),
            "conquest.occupation_gp",
            **titles("settled", Settled),
        ),
        *(
            group(title, f"conquest.sizes.{size}", families=_("Families, at most"), **_EFFORT)
            for size, title in _SIZES.items()
        ),
        group(_("Pillage of any larger land"), "conquest.beyond", **_EFFORT),
        group(
            _("What pillage yields"),
            "conquest.spoils",
            gold_dice=_("Gold a family: dice"),
            gold_die=_("Gold a family: sides"),
            provisions_die=_("Provisions a family: sides"),
            provisions_gp=_("Provisions a family: gp a pip"),
            prisoners_die=_("Prisoners from ten families: sides"),
            ruin_die=_("Families ruined of ten: sides"),
        ),
    ),
)

"""What a fighter's sheet holds, in the reader's language."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rulebook.forays.sheets import Amount, Reach
from sunset.words.terms import signed

LABELS = {
    "level": _("Level"),
    "abilities": _("Special abilities"),
    "hp": _("Hit points"),
    "ac": _("Armour class"),
    "attack": _("Attack throw"),
    "save": _("Saving throw"),
    "cleaves": _("Cleaves"),
}

_REACHES = {
    Reach.MELEE: pgettext_lazy("weapon class", "melee"),
    Reach.ORDINARY: pgettext_lazy("weapon class", "ordinary shot"),
    Reach.SNIPER: pgettext_lazy("weapon class", "sniper's shot"),
    Reach.CLOSE: pgettext_lazy("weapon class", "close shot"),
}


def reach_name(reach: Reach) -> str:
    return str(_REACHES[reach])


def dice_text(amount: Amount) -> str:
    """Such as 1d8+2."""
    return f"{amount.dice}d{amount.die}{signed(amount.bonus) if amount.bonus else ''}"

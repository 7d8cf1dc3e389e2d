"""The labels of the open values that a game of Three Ages of Rome plays by."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rulebook.tabletop.book import open_values
from sunset.words.topics import ages_lists, ages_terms

_GROUPS = {
    "omen": pgettext_lazy("ages", "What an omen does"),
    "leaderless": _("Order without a commander, by d6"),
    "commanders": pgettext_lazy("ages", "Commanders"),
    "speed": pgettext_lazy("ages", "Speed"),
    "distance": pgettext_lazy("ages", "Distances, cm"),
    "range": pgettext_lazy("ages", "Range, cm"),
    "zone": _("Roll to enter a combat zone"),
    "shooting-dice": pgettext_lazy("ages", "Dice in shooting"),
    "shooting": pgettext_lazy("ages", "To hit, in shooting"),
    "melee-dice": pgettext_lazy("ages", "Dice in melee"),
    "melee": pgettext_lazy("ages", "To hit, in melee"),
    "save": pgettext_lazy("ages", "Other modifiers to saves"),
    "shot": pgettext_lazy("ages", "Shooting, by hits"),
    "beaten": _("Lost melee, by the margin"),
    "disorder": pgettext_lazy("ages", "Levels of disorder gained"),
    "restraint": _("Roll to hold back from pursuit"),
    "pursuit": pgettext_lazy("ages", "Modifiers to holding back"),
    "reform": pgettext_lazy("ages", "Modifiers to reform"),
    "confidence": pgettext_lazy("ages", "Modifiers to confidence"),
    "will-number": _("Will number, by points lost of 30"),
    "will": pgettext_lazy("ages", "Modifiers to will"),
    "chase": _("Roll to catch a straggler"),
    "victory": _("Victory: lead in per cent of points lost"),
}

_OWN = {
    "falls": _("falls with a beaten unit on"),
    "flees": _("flees a broken corps on"),
    "deputy": pgettext_lazy("ages", "turns until a deputy"),
    "open-order": _("Adaptable foot in open order"),
    "supporting": pgettext_lazy("ages", "Supporting archers"),
    "zone": _("depth of a combat zone"),
    "omen": pgettext_lazy("ages", "omen"),
    "charge": pgettext_lazy("ages", "charge"),
    "hero": pgettext_lazy("ages", "he is a hero"),
    "loose": pgettext_lazy("ages", "loose order, against shooting"),
    "drawn": _("a drawn melee with hits"),
    "manoeuvre": pgettext_lazy("ages", "a disordering manoeuvre"),
    "break-off": pgettext_lazy("ages", "breaking off"),
    "mounted": pgettext_lazy("ages", "mounted"),
    "others": pgettext_lazy("ages", "other troops"),
    "holding": pgettext_lazy("ages", "not ordered to attack"),
    "fought": pgettext_lazy("ages", "fought this turn"),
    "each-routing": pgettext_lazy("ages", "each routing unit"),
    "each-gone": pgettext_lazy("ages", "each unit gone"),
    "half": pgettext_lazy("ages", "half the units lost"),
    "each-broken": pgettext_lazy("ages", "each broken corps"),
    "leader-lost": pgettext_lazy("ages", "commander lost"),
    "leader-political": pgettext_lazy("ages", "political commander"),
    "leader-veteran": pgettext_lazy("ages", "veteran commander"),
    "leader-hero": pgettext_lazy("ages", "heroic commander"),
    "will.leader-lost": pgettext_lazy("ages", "general lost"),
    "will.leader-political": pgettext_lazy("ages", "political general"),
    "will.leader-veteran": pgettext_lazy("ages", "veteran general"),
    "will.leader-hero": pgettext_lazy("ages", "heroic general"),
    "melee.pikes": pgettext_lazy("ages", "steady pikes in line"),
    "distance.column": pgettext_lazy("ages", "added in column"),
    "will-number.15": pgettext_lazy("ages", "15 or more"),
}


_LISTED, _PLAYED = ages_lists.TABLE_TERMS, ages_terms.TABLE_TERMS
_BORROWED = (
    *(_LISTED[f"ages-{kind}"] for kind in ("kind", "quality", "trait")),
    *(_PLAYED[f"ages-{k}"] for k in ("card", "disorder", "formation", "tick", "speed", "degree")),
)
# The first to have a name gives it.
_NAMES = {name: words for each in reversed((_OWN, *_BORROWED)) for name, words in each.items()}


def _label(group: str, name: str) -> object:
    if group in ("shot", "beaten"):
        step, hits = name.split("-")
        return format_lazy("{}, {}", _NAMES[step], hits)
    if f"{group}.{name}" in _NAMES:
        return _NAMES[f"{group}.{name}"]
    return name if name.isdigit() else _NAMES[name]


OPEN_VALUES = {
    **{f"ages.{group}": title for group, title in _GROUPS.items()},
    **{
        key: _label(*key.split(".")[1:])
        for key in open_values("ages")
        if key.split(".")[1] in _GROUPS
    },
}

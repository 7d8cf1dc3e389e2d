"""The words of a game of Three Ages of Rome."""

from collections.abc import Mapping

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rulebook.tabletop.ages.lists import MAX_UNITS
from rulebook.tabletop.ages.omens import DECK

_LETTERS = (pgettext_lazy("ages", "R"), pgettext_lazy("ages", "B"))
_SIGNS = {"spades": "♠", "clubs": "♣", "hearts": "♥", "diamonds": "♦"}
_COURT = {
    "11": pgettext_lazy("ages", "J"),
    "12": pgettext_lazy("ages", "Q"),
    "13": pgettext_lazy("ages", "K"),
}
_RANKS = {**{str(rank): str(rank) for rank in range(1, 11)}, **_COURT}

TABLE_TERMS: dict[str, Mapping[str, object]] = {
    "ages-tag": {
        f"{side}-{number}": format_lazy("{}{}", letter, number)
        for side, letter in enumerate(_LETTERS)
        for number in range(1, MAX_UNITS + 1)
    },
    "ages-rank": _RANKS,
    "ages-card": {
        card: format_lazy("{}{}", _RANKS[card.split("-")[1]], _SIGNS[card.split("-")[0]])
        for card in DECK
    },
    "ages-suit": {
        "spades": pgettext_lazy("ages", "♠ spades"),
        "clubs": pgettext_lazy("ages", "♣ clubs"),
        "hearts": pgettext_lazy("ages", "♥ hearts"),
        "diamonds": pgettext_lazy("ages", "♦ diamonds"),
    },
    "ages-phase": {
        "lists": pgettext_lazy("ages", "Lists"),
        "omens": pgettext_lazy("ages", "Omens"),
        "orders": pgettext_lazy("ages", "Orders"),
        "command": pgettext_lazy("ages", "Lost commanders"),
        "movement": pgettext_lazy("ages", "Movement"),
        "shooting": pgettext_lazy("ages", "Shooting"),
        "melee": pgettext_lazy("ages", "Melee"),
        "tests": pgettext_lazy("ages", "Turn's end"),
        "pursuit": pgettext_lazy("ages", "Pursuit"),
        "over": pgettext_lazy("ages", "The game is over"),
    },
    "ages-order": {
        "given": pgettext_lazy("ages", "The order given"),
        "attack": pgettext_lazy("ages", "Attack"),
        "hold": pgettext_lazy("ages", "Hold"),
        "withdraw": pgettext_lazy("ages", "Withdraw"),
    },
    "ages-disorder": {
        "steady": pgettext_lazy("ages", "steady"),
        "shaken": pgettext_lazy("ages", "shaken"),
        "disorganised": pgettext_lazy("ages", "disorganised"),
        "routing": pgettext_lazy("ages", "routing"),
    },
    "ages-confidence": {
        "confident": pgettext_lazy("ages", "confident"),
        "tired": pgettext_lazy("ages", "tired"),
        "exhausted": pgettext_lazy("ages", "exhausted"),
        "broken": pgettext_lazy("ages", "broken"),
    },
    "ages-place": {
        "table": pgettext_lazy("ages", "on the table"),
        "away": pgettext_lazy("ages", "pursuing off the table"),
        "withdrawn": pgettext_lazy("ages", "withdrawn from the field"),
        "fled": pgettext_lazy("ages", "fled from the table"),
        "removed": _("removed with its broken corps"),
        "dispersed": pgettext_lazy("ages", "dispersed"),
        "destroyed": pgettext_lazy("ages", "destroyed"),
    },
    "ages-formation": {
        "line": pgettext_lazy("ages", "line"),
        "column": pgettext_lazy("ages", "column"),
        "open": pgettext_lazy("ages", "open order"),
        "close": pgettext_lazy("ages", "massed"),
    },
    "ages-mark": {
        "charged": pgettext_lazy("ages", "charges"),
        "uncharged": pgettext_lazy("ages", "does not charge"),
        "flanked": pgettext_lazy("ages", "at a flank"),
        "passed": pgettext_lazy("ages", "passed a zone"),
        "balked": pgettext_lazy("ages", "stopped short"),
        "formed": pgettext_lazy("ages", "changed formation"),
        "strained": pgettext_lazy("ages", "manoeuvred"),
        "shot": pgettext_lazy("ages", "has shot"),
        "shot-at": pgettext_lazy("ages", "was shot at"),
        "fought": pgettext_lazy("ages", "has fought"),
        "pushed": pgettext_lazy("ages", "fell back"),
        "fury": pgettext_lazy("ages", "omen: to hit"),
        "ward": pgettext_lazy("ages", "omen: saves"),
        "locked": pgettext_lazy("ages", "locked in melee"),
        "pursuing": pgettext_lazy("ages", "pursuing"),
        "shoots": pgettext_lazy("ages", "may shoot"),
        "fights": pgettext_lazy("ages", "to fight"),
        "returns": pgettext_lazy("ages", "may return"),
    },
    "ages-post": {
        "safe": pgettext_lazy("ages", "in command"),
        "lost": pgettext_lazy("ages post", "lost"),
        "deputy": pgettext_lazy("ages", "a deputy commands"),
        "fled": pgettext_lazy("ages post", "fled"),
    },
    "ages-deed": {
        "charge": pgettext_lazy("ages", "Charge from the front"),
        "flank": _("Charge a flank or the rear"),
        "pass": _("Pass through a combat zone"),
        "line": pgettext_lazy("ages", "Form line"),
        "column": pgettext_lazy("ages", "Form column"),
        "open": pgettext_lazy("ages", "Take open order"),
        "close": pgettext_lazy("ages", "Close ranks"),
        "manoeuvre": pgettext_lazy("ages", "Make a disordering manoeuvre"),
        "break-off": pgettext_lazy("ages", "Break off from melee"),
        "retire": _("Leave the field for good"),
        "return": pgettext_lazy("ages", "Return to the table"),
        "jostled": _("Friends fell back through it"),
        "flee": _("It fled off the table"),
        "chase-off": _("It pursued off the table"),
    },
    "ages-done": {
        "flank": _("charges a flank or the rear, where there is no combat zone"),
        "line": pgettext_lazy("ages", "forms line"),
        "column": pgettext_lazy("ages", "forms column"),
        "open": pgettext_lazy("ages", "takes open order"),
        "close": pgettext_lazy("ages", "closes ranks"),
        "manoeuvre": pgettext_lazy("ages", "makes a disordering manoeuvre"),
        "break-off": pgettext_lazy("ages", "breaks off from melee"),
        "return": pgettext_lazy("ages", "returns to the table"),
        "jostled": _("friends fall back through it"),
    },
    "ages-tick": {
        "long-range": pgettext_lazy("ages", "beyond half range"),
        "moved": pgettext_lazy("ages", "moved this turn"),
        "cover": pgettext_lazy("ages", "in cover"),
        "flank": _("at the flank or rear"),
        "uphill": pgettext_lazy("ages", "uphill"),
        "rough": pgettext_lazy("ages", "bad going"),
        "commander": pgettext_lazy("ages", "commander leads it"),
        "general": pgettext_lazy("ages", "general leads it"),
        "commander-near": pgettext_lazy("ages", "commander near"),
        "enemy-near": pgettext_lazy("ages", "enemy near"),
    },
    "ages-throw": {
        "order": pgettext_lazy("ages", "Orders without a commander"),
        "zone": pgettext_lazy("ages", "Combat-zone test"),
        "hit": pgettext_lazy("ages", "To hit"),
        "save": pgettext_lazy("ages", "Saves"),
        "risk": pgettext_lazy("ages", "Risk to commanders"),
        "restraint": pgettext_lazy("ages", "Impetuous pursuit test"),
        "reform": pgettext_lazy("ages", "Reform"),
        "confidence": pgettext_lazy("ages", "Corps confidence"),
        "flight": pgettext_lazy("ages", "Flight of commanders"),
        "will": pgettext_lazy("ages", "The general's will"),
        "chase": pgettext_lazy("ages", "The last pursuit"),
    },
    "ages-omen": {
        "rally": _("a disordered unit of yours recovers one level"),
        "dismay": _("a steady or shaken enemy gains a level of disorder"),
        "fury": _("a unit of yours hits better for this turn"),
        "ward": _("a unit of yours saves better for this turn"),
        "heart": _("the tired or exhausted corps of a unit of yours recovers one step"),
        "table": _("do at the table what your book says"),
    },
    "ages-speed": {
        "slow": pgettext_lazy("ages", "slow"),
        "medium": pgettext_lazy("ages", "medium"),
        "fast": pgettext_lazy("ages", "fast"),
    },
    "ages-effect": {
        "one": pgettext_lazy("ages", "disorder +1"),
        "one-back": pgettext_lazy("ages", "disorder +1, pushed back"),
        "two-back": pgettext_lazy("ages", "disorder +2, pushed back"),
        "rout": pgettext_lazy("ages", "routs"),
        "destroyed": pgettext_lazy("ages", "destroyed"),
    },
    "ages-degree": {
        "narrow": pgettext_lazy("ages", "a narrow victory"),
        "clear": pgettext_lazy("ages", "a clear victory"),
        "crushing": pgettext_lazy("ages", "a crushing victory"),
    },
    "ages-ending": {
        "will": _("The battle ended when an army could fight no longer."),
        "conceded": _("The loser conceded the battle."),
        "agreed": _("The players agreed to end the battle."),
    },
}

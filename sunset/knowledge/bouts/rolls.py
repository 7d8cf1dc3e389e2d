"""The dice behind a line of a fight's log."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.casts import Cast
from rulebook.forays import log
from rulebook.forays.sheets import Amount
from rulebook.forays.striking import D20
from sunset.knowledge.bouts.witness import Witness
from sunset.words import terms
from sunset.words.kit import dice_text
from sunset.words.topics.forays import MODIFIERS


@dataclass(frozen=True)
class Roll:
    dice: tuple[int, ...]
    success: bool
    note: str
    typed: bool
    """Rolled at a table."""


@dataclass(frozen=True)
class Throws:
    label: str
    rolls: tuple[Roll, ...]

    @property
    def typed(self) -> bool:
        return any(roll.typed for roll in self.rolls)


def face_needed(attack: int, ac: int, modifiers: Mapping[str, int]) -> int:
    return min(D20, max(2, attack + ac - sum(modifiers.values())))


def reckoning(attack: int, ac: int, modifiers: Mapping[str, int]) -> str:
    """What the number needed is made of."""
    base = _("throw %(attack)s, AC %(ac)s") % {"attack": attack, "ac": terms.number(ac)}
    named = (f"{MODIFIERS[why]} {terms.signed(value)}" for why, value in modifiers.items())
    return ", ".join((base, *named))


def blows(eyes: Witness, struck: list[log.Struck]) -> Iterator[Throws]:
    """All by one band, with one weapon, at one band."""
    first = struck[0]
    sheet = eyes.bands[eyes.band_of[first.man]].sheet
    ac, damage = first.needs - sheet.attack, sheet.weapons[first.weapon].damage
    cleave, out = _("cleave"), pgettext("of a fighter", "out")

    def roll(blow: log.Struck) -> Roll:
        notes = [cleave] * blow.cleave
        if blow.damage:
            notes += [f"→ {_sum(damage, blow.damage, blow.lost)}", *[out] * (not blow.hp)]
        return Roll(blow.cast.dice, blow.damage is not None, " ".join(notes), not blow.cast.run)

    for modifiers, those in groupby(struck, lambda blow: blow.modifiers):
        label = _("Needs %(face)s+ (%(reckoning)s), damage %(damage)s") % {
            "face": face_needed(sheet.attack, ac, modifiers),
            "reckoning": reckoning(sheet.attack, ac, modifiers),
            "damage": dice_text(damage),
        }
        yield Throws(label, tuple(map(roll, those)))


def splash(eyes: Witness, entry: log.Splashed) -> Iterator[Throws]:
    yield amount(
        eyes.bands[eyes.band_of[entry.man]].sheet.splashes[entry.splash].amount, entry.cast
    )
    out = " " + pgettext("of a fighter", "out")
    for band, those in groupby(entry.caught, lambda each: eyes.band_of[each.man]):
        caught = list(those)
        said = {"who": eyes.several(band, len(caught)), "face": caught[0].needs}
        saves = (
            _roll(each.cast, each.cast.dice[0] >= each.needs, f"→ {each.lost}{out * (not each.hp)}")
            for each in caught
        )
        yield Throws(_("%(who)s: a save of %(face)s+ halves it") % said, tuple(saves))


def amount(of: Amount, cast: Cast) -> Throws:
    total = max(1, sum(cast.dice) + of.bonus)
    return Throws(dice_text(of), (_roll(cast, False, f"= {total}"),))


def morale(eyes: Witness, tests: list[log.Tested]) -> Throws:
    bonus = tests[0].total - sum(tests[0].cast.dice)
    label = _("%(dice)s, breaks on %(most)s or less") % {
        "dice": dice_text(Amount(2, 6, bonus)),
        "most": eyes.table.soldiers.flees,
    }
    return Throws(label, tuple(_roll(t.cast, not t.broke, f"= {t.total}") for t in tests))


def initiative(eyes: Witness, entry: log.Initiative) -> Throws:
    ordered = sorted(entry.rolls, key=lambda pair: -pair[1].dice[0])
    thrown = [_roll(cast, False, eyes.names[band]) for band, cast in ordered]
    if entry.toss:
        first = {"side": eyes.side(entry.toss.dice[0] - 1)}
        thrown.append(_roll(entry.toss, False, _("d2, first in a tie: %(side)s") % first))
    return Throws(dice_text(Amount(1, eyes.table.initiative_die)), tuple(thrown))


def _roll(cast: Cast, success: bool, note: str) -> Roll:
    return Roll(cast.dice, success, note, not cast.run)


def _sum(of: Amount, cast: Cast, total: int) -> str:
    parts = "+".join(map(str, cast.dice)) + (terms.signed(of.bonus) if of.bonus else "")
    return (parts if parts == str(total) else f"{parts} = {total}") + "*" * (not cast.run)

"""What a roll needs and why, before it is made."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.shturm import harm, morale
from rulebook.tabletop.shturm.aiming import Shot, wounding
from rulebook.tabletop.shturm.arms import CLASS_SEVEN, Arm, pierce_key, radius_key
from rulebook.tabletop.shturm.classes import armour_class
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.state import Fight
from rulebook.tabletop.shturm.structures import Structure
from rulebook.tabletop.shturm.throws import Throw, Verdict
from rulebook.tabletop.shturm.units import Hull, Trooper, Troops
from sunset.knowledge.tabletop.log import Figure, basis_figure, modifier_figure
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.tabletop import said, word


@dataclass(frozen=True)
class ThrowView:
    title: str
    base: int
    """What the total must reach."""
    needs: int | None
    """The lowest die that does not fail."""
    bands: tuple[tuple[str, str], ...]
    """Faces of the die, and what they give."""
    reasons: tuple[Figure, ...]


@dataclass(frozen=True)
class Effect:
    """What a hit would do."""

    wound: ThrowView | None = None
    note: str = ""
    futile: bool = False
    basis: tuple[Figure, ...] = ()
    proof: bool = False
    """No face of the die does anything."""


@dataclass(frozen=True)
class MoraleView:
    side: int
    group: int
    title: str
    test: ThrowView
    men: tuple[tuple[int, str], ...]
    heir: int


def throw_view(test: Throw) -> ThrowView:
    faces = test.faces()
    passing = (low for verdict, (low, _high) in faces.items() if verdict is not Verdict.FAILURE)
    bands = tuple(
        (str(low) if low == high else f"{low}–{high}", word(test.trial.verdicts, verdict))
        for verdict, (low, high) in faces.items()
    )
    reasons = tuple(map(modifier_figure, test.modifiers))
    title = said(test.trial.term)
    return ThrowView(title, test.trial.needs, min(passing, default=None), bands, reasons)


def effect(shot: Shot, book: Book) -> Effect:
    target, arm = shot.target, shot.arm
    if isinstance(target, Structure):
        return _on_structure(target, arm, book)
    radius = radius_key(arm, book)
    if isinstance(target, Trooper):
        if arm is Arm.CAPTURE:
            return Effect(note=_("On a success he is taken prisoner."))
        note = _("By our ruling, a hit is followed by a wound test. A 20 on either die kills.")
        basis = _figures(book, "wounds.fatal", radius)
        return Effect(throw_view(wounding(shot, target, book)), note, basis=basis)
    damages = _("By our ruling, a hit does 1 damage. A 20 destroys it.")
    if not isinstance(target, Hull):
        return Effect(note=damages, basis=_figures(book, harm.hardiness_key(target)))
    armour = {"size": armour_class(target.vehicle)}
    if harm.is_proof(target, arm):
        note = _(
            "Light weapons and grenades cannot destroy armour of class %(size)s, even on a 20."
        )
        return Effect(note=note % armour, futile=True, proof=True)
    basis = _figures(book, pierce_key(arm), harm.hardiness_key(target), radius)
    if int(book.basis(pierce_key(arm)).value) < armour["size"]:
        note = _("This weapon does not beat armour of class %(size)s. Only a 20 destroys it.")
        return Effect(note=note % armour, futile=True, basis=basis)
    if harm.deflects(target, book):
        note = _("By our ruling, its active armour stops the next hit, but not a 20.")
        return Effect(note=note, basis=basis + _figures(book, harm.ACTIVE_ARMOUR))
    return Effect(note=damages, basis=basis)


def morale_view(sitter: Sitter, side: int, serial: int, modifier: int) -> MoraleView:
    group = Troops(sitter.seen(Fight), side).group(serial)
    if (heir := morale.heir(group)) is None:
        raise Refusal("shturm-out-of-fight", who=group.title)
    return MoraleView(
        side=side,
        group=serial,
        title=said(group.title),
        test=throw_view(morale.nerve(group, modifier)),
        men=tuple((man.serial, said(man.short)) for man in group.fighting),
        heir=heir.serial,
    )


def structure_rule(kind: Kind) -> str:
    rules = {
        Kind.HOUSE: _(
            "At 2 damage the men inside are wounded. At 3 they are killed, and the house becomes "
            "light cover."
        ),
        Kind.BUNKER: _(
            "At 6 damage the men inside are killed, and the bunker becomes light cover."
        ),
        Kind.TRENCH: _(
            "The fourth damage destroys the trench. By our ruling its men are left in the open."
        ),
    }
    return rules.get(kind) or _("A man in light cover must be spotted before he is shot at.")


def _on_structure(target: Structure, arm: Arm, book: Book) -> Effect:
    if arm is Arm.CHARGE and target.kind is Kind.HOUSE:
        return Effect(note=_("The charge removes the house. By our ruling, the men inside die."))
    does = _("By our ruling, a hit does 1 damage, even on a 20.")
    if arm is Arm.CHARGE:
        does = _("The charge does 4 damage.")
    basis = _figures(book, CLASS_SEVEN if arm is Arm.CANNON_7 else None)
    return Effect(note=f"{does} {structure_rule(target.kind)}", basis=basis)


def _figures(book: Book, *keys: str | None) -> tuple[Figure, ...]:
    return tuple(basis_figure(book.basis(key)) for key in keys if key)

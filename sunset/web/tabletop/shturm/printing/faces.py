"""The face of one card."""

from collections.abc import Sequence

from django.utils.translation import pgettext

from sunset.knowledge.tabletop.shturm_cards import Base, Card, CardKind
from sunset.web.tabletop.shturm.printing import emblems
from sunset.web.tabletop.shturm.printing.pen import BLACK, GREY, PALE, WHITE, Box, Pen
from sunset.words.tabletop import word

WIDTH, HEIGHT = 60, 34
_EDGE = 1.2
"""Left blank for a cut that strays."""
_LEFT, _RIGHT = 2.8, 57.2
_ACROSS = _RIGHT - _LEFT
_TOP, _BOTTOM = 6.2, 29.6
_GAP = 0.5
_TINY = 3.0


def draw_card(pen: Pen, card: Card) -> None:
    pen.box((0, 0, WIDTH, HEIGHT), 0.08, ink=GREY)
    inner = WIDTH - 2 * _EDGE
    pen.box((_EDGE, _EDGE, inner, 4.2), 0, BLACK)
    pen.box((_EDGE, _EDGE, inner, HEIGHT - 2 * _EDGE), 0.3)
    heading = word("shturm-card", card.kind).upper()
    pen.text((_LEFT, _EDGE, 38, 4.2), heading, 7, bold=True, ink=WHITE)
    pen.text((_RIGHT - 16, _EDGE, 16, 4.2), card.price, 7, bold=True, align="right", ink=WHITE)
    noted = min(36, 1.1 * len(card.footnote) + 2)
    pen.text((_LEFT, _BOTTOM + 0.3, _ACROSS - noted, 2.6), card.owner, 5)
    pen.text((_RIGHT - noted + 1, _BOTTOM + 0.3, noted - 1, 2.6), card.footnote, 5, align="right")
    {CardKind.SQUAD: _squad, CardKind.VEHICLE: _vehicle}.get(card.kind, _pictured)(pen, card)


def _squad(pen: Pen, card: Card) -> None:
    left = _LEFT + (7.4 if card.chevrons else 0)
    emblems.chevrons(pen, (_LEFT, _TOP, 6, 7.4), card.chevrons)
    pen.text((left, _TOP - 0.3, _RIGHT - left, 5), card.title, 10, bold=True)
    pen.text((left, _TOP + 4.7, _RIGHT - left, 2.8), card.subtitle, 6)
    _bases(pen, (_LEFT, _TOP + 8.4, _ACROSS, _BOTTOM - _TOP - 8.6), card.bases, 12)


def _vehicle(pen: Pen, card: Card) -> None:
    _sign(pen, (_LEFT, _TOP + 0.2, 13, 13), card.sign)
    left = _LEFT + 14.4
    pen.text((left, _TOP - 0.3, _RIGHT - left, 4.8), card.title, 10, bold=True)
    pen.text((left, _TOP + 4.3, _RIGHT - left, 2.8), card.subtitle, 6)
    _figures(pen, (left, _TOP + 7.5, _RIGHT - left, 5.7), card.figures)
    low, split = _TOP + 13.7, _RIGHT - 17.4
    pen.text((_LEFT, low, 30, 2.4), pgettext("card", "Crew"), 5)
    crew = card.bases or (Base(),) * 4
    _bases(pen, (_LEFT, low + 2.5, split - _LEFT - 1.2, 6.9), crew, 6.9)
    pen.text((split, low, _RIGHT - split, 2.4), card.boxes_label, 5)
    for index, box in enumerate(_grid((split, low + 2.5, _RIGHT - split, 6.9), card.boxes, 5)):
        pen.rounded(box, 0.6, 0.4 if index == card.boxes - 1 else 0.2)


def _pictured(pen: Pen, card: Card) -> None:
    """A picture on the left, and words on the right."""
    left = _LEFT + emblems.SIDE + 1.8
    across = _RIGHT - left
    below = card.chevrons or card.bases or card.kind is CardKind.AIRCRAFT
    if card.emblem:
        emblems.DRAW[card.emblem](pen.at(_LEFT, _TOP + (0.3 if below else 4.4)))
    under = _TOP + emblems.SIDE + 1.4
    if card.kind is CardKind.AIRCRAFT:
        _sign(pen, (_LEFT, under, emblems.SIDE, 7.4), card.sign)
    elif card.bases:
        _bases(pen, (_LEFT + 3.2, under, 7.6, 7.6), card.bases, 7.6)
    else:
        emblems.chevrons(pen, (_LEFT + 3.5, under, 7, 7.4), card.chevrons)
    rule = _TOP + (10.2 if card.subtitle else 7.8)
    pen.text((left, _TOP - 0.2, across, 7.4), card.title, 11, bold=True)
    pen.text((left, _TOP + 7, across, 2.8), card.subtitle, 6.5)
    pen.path([(left, rule), (_RIGHT, rule)], 0.15)
    pen.text((left, rule + 0.3, across, _BOTTOM - rule - 0.3), card.text, 7)


def _sign(pen: Pen, box: Box, sign: str) -> None:
    """With no sign it is left empty, to be drawn in."""
    x, y, width, height = box
    pen.rounded(box, 1.2, 0.5)
    pen.text((x + 0.8, y + 0.4, width - 1.6, height - 0.8), sign, 22, bold=True, align="centre")


def _figures(pen: Pen, box: Box, figures: Sequence[tuple[str, str]]) -> None:
    x, y, width, height = box
    step = (width + _GAP) / len(figures)
    for index, (label, value) in enumerate(figures):
        left, across = x + index * step, step - _GAP
        pen.rounded((left, y, across, height), 0.6, 0, PALE)
        pen.text((left, y + 0.1, across, 2.1), label, 4.75, align="centre")
        pen.text((left, y + 2, across, height - 2), value, 9, bold=True, align="centre")


def _bases(pen: Pen, box: Box, bases: Sequence[Base], largest: float) -> None:
    """Each man's base as it is marked on the table: his number and rank, and below them his kit."""
    for base, (x, y, side, _) in zip(bases, _grid(box, len(bases), largest), strict=True):
        ranked = bool(base.chevrons or base.junior)
        pen.box((x, y, side, side), 0.4 if ranked else 0.2, PALE if ranked else None)
        pen.text(
            (x + 0.35, y + 0.1, side * (0.26 if ranked else 0.5), side * 0.32),
            base.number,
            5,
            least=_TINY,
        )
        badge = side * (0.42 if base.marks else 0.9) if ranked else side * 0.2
        if base.junior:
            pen.star((x + side / 2, y + 0.3 + badge / 2), min(badge * 0.45, side * 0.25))
        tall = badge * min(1.5, 1 + (3 - base.chevrons) * 0.25)
        place = (x + side * 0.28, y + 0.3 + (badge - tall) / 2, side * 0.44, tall)
        emblems.chevrons(pen, place, base.chevrons)
        words = (x + 0.35, y + badge + 0.2, side - 0.7, side - badge - 0.4)
        pen.text(words, base.marks, side * 1.1, bold=True, align="centre", least=_TINY)


def _grid(box: Box, count: int, largest: float) -> list[Box]:
    """The largest squares of which so many fit."""
    x, y, width, height = box
    if not count:
        return []

    def side_for(columns: int) -> float:
        rows = -(-count // columns)
        return min(largest, (width + _GAP) / columns - _GAP, (height + _GAP) / rows - _GAP)

    columns = max(range(count, 0, -1), key=side_for)
    side = side_for(columns)
    places = (divmod(index, columns) for index in range(count))
    return [(x + at * (side + _GAP), y + row * (side + _GAP), side, side) for row, at in places]

"""The cards' pictures. An emblem fills a square of `SIDE` mm."""

from collections.abc import Callable

from sunset.knowledge.tabletop.shturm_cards import Emblem
from sunset.web.tabletop.shturm.printing.pen import BLACK, PALE, WHITE, Box, Pen, Point

SIDE = 14
_MIDDLE = (SIDE / 2, SIDE / 2)


def chevrons(pen: Pen, box: Box, count: int) -> None:
    """In the middle of a box that would hold three."""
    x, y, width, height = box
    drop, step = height * 0.3, height * 0.25
    band = step * 0.62
    top = y + (height - drop - band - step * (count - 1)) / 2
    for row in range(count):
        edge = [(x, 0.0), (x + width / 2, drop), (x + width, 0.0)]
        upper = [(across, top + row * step + down) for across, down in edge]
        pen.path([*upper, *((across, down + band) for across, down in reversed(upper))], 0, BLACK)


def _mirrored(half: list[Point]) -> list[Point]:
    return [*half, *((SIDE - x, y) for x, y in reversed(half))]


def _soldier(pen: Pen) -> None:
    pen.path(_mirrored([(5.6, 9.6), (2.2, 10.8), (1.2, 13.5)]), 0, BLACK)
    pen.circle((7, 5), 3.7, 0, BLACK)
    pen.box((2.5, 5.6, 9, 3.4), 0, WHITE)
    pen.rounded((4.5, 4.6, 5, 5.2), 2.4, 0.35, WHITE)
    pen.path(_mirrored([(3.5, 4.2), (2.3, 6)]), 0, BLACK)


def _plane(pen: Pen) -> None:
    body = [(7, 0.5), (6.2, 1.6), (6.1, 4), (0.5, 5.4), (0.5, 6.7), (6.2, 7.3), (6.6, 11)]
    pen.path(_mirrored([*body, (4.3, 12), (4.3, 13), (7, 13.2)]), 0.2, BLACK)


def _helicopter(pen: Pen) -> None:
    pen.rounded((0.8, 5, 7.4, 4.4), 2.1, 0, BLACK)
    pen.rounded((1.7, 5.8, 2.4, 1.6), 0.7, 0, WHITE)
    pen.path([(7, 5.8), (12.2, 6), (13.2, 3.8), (13.6, 3.8), (13.2, 7), (7, 8.4)], 0, BLACK)
    for line in ([(0.2, 3.4), (10.4, 3.4)], [(5.3, 3.4), (5.3, 5)], [(1, 11), (8.4, 11)]):
        pen.path(line, 0.55)
    for x in (3, 6.4):
        pen.path([(x, 9), (x, 11)], 0.45)


def _plough(pen: Pen) -> None:
    pen.path([(13.5, 3), (9, 3), (5.5, 7.6)], 1)
    pen.star((5.5, 7.6), 5, 12, 0.72)
    pen.circle((5.5, 7.6), 1.4, 0, WHITE)
    pen.path([(0.3, 13), (13.7, 13)], 0.5)


def _sight(pen: Pen) -> None:
    pen.circle(_MIDDLE, 5, 0.7)
    pen.circle(_MIDDLE, 0.7, 0, BLACK)
    for start, end in ((0.5, 4.8), (9.2, 13.5)):
        pen.path([(start, 7), (end, 7)], 0.6)
        pen.path([(7, start), (7, end)], 0.6)


def _shield(pen: Pen) -> None:
    pen.path(_mirrored([(7, 0.6), (1.6, 2.2), (1.6, 7.6), (3.4, 11), (7, 13.4)]), 0.6, PALE)
    for x in (3.9, 7.3):
        for y in (3.6, 6.6):
            pen.box((x, y, 2.8, 2.4), 0, BLACK)


def _star(pen: Pen) -> None:
    pen.circle(_MIDDLE, 6.2, 0.6)
    pen.star(_MIDDLE, 5.2)


def _medal(pen: Pen) -> None:
    pen.path(_mirrored([(4.2, 0.3), (3.4, 3.8), (6.2, 6)]), 0.35, PALE)
    pen.box((6.2, 0.3, 1.6, 5.7), 0, BLACK)
    pen.circle((7, 9.8), 3.8, 0.5, WHITE)
    pen.star((7, 9.8), 3)


def _coin(pen: Pen) -> None:
    pen.star(_MIDDLE, 6.8, 18, 0.86)
    pen.circle(_MIDDLE, 4.9, 0, WHITE)
    pen.star(_MIDDLE, 3.8)


def _cloud(pen: Pen) -> None:
    puffs = (
        ((3.2, 8.4), 2.4),
        ((5.6, 5.6), 2.9),
        ((9.2, 6), 2.3),
        ((11, 8.6), 2.2),
        ((7, 8.4), 2.6),
    )
    for centre, radius in puffs:
        pen.circle(centre, radius + 0.5, 0, BLACK)
    for centre, radius in puffs:
        pen.circle(centre, radius, 0, PALE)


def _burst(pen: Pen) -> None:
    pen.star(_MIDDLE, 6.9, 11, 0.5)
    pen.circle(_MIDDLE, 1.7, 0, WHITE)


DRAW: dict[Emblem, Callable[[Pen], None]] = {
    Emblem.SOLDIER: _soldier,
    Emblem.PLANE: _plane,
    Emblem.HELICOPTER: _helicopter,
    Emblem.PLOUGH: _plough,
    Emblem.SIGHT: _sight,
    Emblem.SHIELD: _shield,
    Emblem.STAR: _star,
    Emblem.MEDAL: _medal,
    Emblem.COIN: _coin,
    Emblem.CLOUD: _cloud,
    Emblem.BURST: _burst,
}

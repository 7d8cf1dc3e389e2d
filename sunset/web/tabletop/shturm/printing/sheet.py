"""Cards laid edge to edge on A4, so that one cut serves two."""

from collections.abc import Sequence
from io import BytesIO
from threading import Lock

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

from sunset.knowledge.tabletop.shturm_cards import Card
from sunset.web.tabletop.shturm.printing import lettering
from sunset.web.tabletop.shturm.printing.faces import HEIGHT, WIDTH, draw_card
from sunset.web.tabletop.shturm.printing.pen import Pen

COLUMNS, ROWS = 3, 7
LEFT, TOP = 15, 26
RULER = 100
_MARK_FROM, _MARK_TO = 1, 4

# A registered font is shared, and keeps one position in its file while a subset is made.
_ONE_AT_A_TIME = Lock()


def pdf(title: str, cards: Sequence[Card]) -> bytes:
    """The same cards in the same language give the same bytes."""
    most = COLUMNS * ROWS
    pages = [cards[start : start + most] for start in range(0, len(cards), most)]
    file = BytesIO()
    with _ONE_AT_A_TIME:
        lettering.load_fonts()
        canvas = Canvas(
            file,
            A4,
            invariant=True,
            initialFontName=lettering.REGULAR,  # type: ignore[arg-type]  # Its stub says a number.
            lang=get_language(),
        )
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject(_("Shturm"))
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", "Simplex")
        for number, page in enumerate(pages, 1):
            canvas.setLineJoin(1)
            _page(Pen(canvas, LEFT, TOP), title, f"{number} / {len(pages)}", page)
            canvas.showPage()
        canvas.save()
    return file.getvalue()


def _page(pen: Pen, title: str, folio: str, cards: Sequence[Card]) -> None:
    across, rows = COLUMNS * WIDTH, -(-len(cards) // COLUMNS)
    pen.text((0, -14, across - 42, 8), title, 12, bold=True)
    pen.text((across - 40, -14, 40, 8), f"{_('Shturm')} · {folio}", 8, align="right")
    for index, card in enumerate(cards):
        row, column = divmod(index, COLUMNS)
        draw_card(pen.at(column * WIDTH, row * HEIGHT), card)
    _cut_marks(pen, rows)
    foot = pen.at(0, rows * HEIGHT + 7)
    _ruler(foot)
    note = _(
        "Print at 100%, with no fitting to the page. "
        "The ruler must measure 10 cm, and each card 6 × 3.4 cm."
    )
    foot.text((RULER + 8, -1, across - RULER - 8, 9), note, 7)
    if any(card.footnote for card in cards):
        foot.text(
            (0, 9, across, 4),
            _("Where the source is silent, * marks our value or ruling, and † the GM's value."),
            7,
        )


def _cut_marks(pen: Pen, rows: int) -> None:
    right, bottom = COLUMNS * WIDTH, rows * HEIGHT
    for x in range(0, right + 1, WIDTH):
        pen.path([(x, -_MARK_FROM), (x, -_MARK_TO)], 0.15)
        pen.path([(x, bottom + _MARK_FROM), (x, bottom + _MARK_TO)], 0.15)
    for y in range(0, bottom + 1, HEIGHT):
        pen.path([(-_MARK_FROM, y), (-_MARK_TO, y)], 0.15)
        pen.path([(right + _MARK_FROM, y), (right + _MARK_TO, y)], 0.15)


def _ruler(pen: Pen) -> None:
    pen.path([(0, 0), (RULER, 0)])
    for x in range(RULER + 1):
        pen.path([(x, 0), (x, 3.5 if x % 10 == 0 else 2.4 if x % 5 == 0 else 1.4)], 0.12)
    for x in range(0, RULER + 1, 10):
        pen.text((x - 3, 3.8, 6, 3.2), str(x // 10), 7, align="centre")

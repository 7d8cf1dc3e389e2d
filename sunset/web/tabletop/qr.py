"""A link as a QR code, for the phone across the table."""

from functools import lru_cache
from itertools import groupby

from django.utils.html import format_html
from django.utils.safestring import SafeString

_MARGIN = 4


def qr_code(text: str, label: str) -> SafeString:
    size, path = _drawn(text)
    return format_html(
        '<svg class="qr" viewBox="0 0 {0} {0}" role="img" aria-label="{1}" '
        'shape-rendering="crispEdges"><rect width="{0}" height="{0}" fill="#fff"/>'
        '<path d="{2}" fill="#000"/></svg>',
        size,
        label,
        path,
    )


@lru_cache(maxsize=32)
def _drawn(text: str) -> tuple[int, str]:
    # Slow to import, and few processes ever need it.
    from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

    code = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(text)
    code.make()
    bars = []
    for y, row in enumerate(code.modules, _MARGIN):
        x = _MARGIN
        for dark, run in groupby(map(bool, row)):
            width = len(list(run))
            if dark:
                bars.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return len(code.modules) + 2 * _MARGIN, "".join(bars)

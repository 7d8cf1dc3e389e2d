"""A PDF read back from its drawing operators. Lengths are in mm, from the lower left corner."""

from io import BytesIO
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import ContentStream

MM = 72 / 25.4


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def holds(self, other, margin=0.0):
        gaps = (other.left - self.left, other.bottom - self.bottom)
        return min(*gaps, self.right - other.right, self.top - other.top) > margin - 0.001

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return min(across, min(self.top, other.top) - max(self.bottom, other.bottom)) > 0.001


class Page:
    """`cards` are the rectangles that lie in no other. `texts` have a capital's height."""

    def __init__(self, page):
        self.paper = Area(*(float(side) / MM for side in page.mediabox))
        self.fonts = {name: f.get_object() for name, f in page["/Resources"]["/Font"].items()}
        self.words = " ".join(page.extract_text().split())
        boxes, self.texts, self.lines = [], [], []
        for operands, operator in ContentStream(page.get_contents(), page.pdf).operations:
            if operator == b"cm":
                assert operands == [1, 0, 0, 1, 0, 0], "these lengths would be wrong"
            elif operator == b"re":
                x, y, width, height = (float(each) / MM for each in operands)
                boxes.append(Area(x, y, x + width, y + height))
            elif operator in (b"m", b"Tm"):
                x, y = (float(each) / MM for each in operands[-2:])
            elif operator == b"l":
                start, (x, y) = (x, y), (float(each) / MM for each in operands)
                self.lines.append(Area(*map(min, start, (x, y)), *map(max, start, (x, y))))
            elif operator == b"Tf":
                font, size = self.fonts[operands[0]], float(operands[1]) / MM
            elif operator == b"Tj":
                codes = operands[0].original_bytes
                width = sum(float(font["/Widths"][code]) for code in codes) * size / 1000
                self.texts.append(Area(x, y, x + width, y + size * 0.73))
                x += width
        self.cards = [a for a in boxes if not any(b is not a and b.holds(a, 0.1) for b in boxes)]


def read(data):
    return PdfReader(BytesIO(data))


def pages(data):
    return [Page(page) for page in read(data).pages]


def words(data):
    return " ".join(" ".join(page.extract_text().split()) for page in read(data).pages)

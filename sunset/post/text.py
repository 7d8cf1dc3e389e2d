"""Making people's text harmless in a chat, and cutting it to a service's length."""

import re
from collections.abc import Callable, Iterator

from sunset.knowledge.dispatches import Dispatch

Dress = Callable[[str], str]

JOINER = "\u2060"
"""Has no width and allows no line break, but ends whatever a service was matching."""
MOST_PARTS = 10

# Control characters, halves of surrogate pairs, and the marks that turn later text around.
_UNPRINTABLE = re.compile("[\0-\b\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
# The first character of @name, /command, #tag, $TAG, the :// of an address and the .org of a host.
_LIVE = re.compile(r"@|[/#$](?=\w)|:(?=/)|(?<=\S)\.(?=[^\W\d_]{2})")


def lines_of(*texts: str) -> list[str]:
    return [_UNPRINTABLE.sub("", line) for text in texts for line in text.splitlines() or [""]]


def one_line(text: str) -> str:
    return " ".join(lines_of(text)).strip()


def inert(text: str) -> str:
    """Reads the same, but holds nothing that an app would turn into a link or a mention."""
    return _LIVE.sub(rf"\g<0>{JOINER}", text)


def units(text: str) -> int:
    """Its length in UTF-16, which is never less than its length in characters."""
    return len(text.encode("utf-16-le")) // 2


def split(dispatch: Dispatch, limit: int, plain: Dress, bold: Dress, link: Dress) -> list[str]:
    """Messages of at most `limit` units. Each is whole markup, and the last has the address."""
    lines = [*_pieces(one_line(dispatch.subject), limit, bold)] if dispatch.subject.strip() else []
    for line in lines_of(*dispatch.lines):
        lines += _pieces(line, limit, plain)
    ending = [link(dispatch.url)] if dispatch.url else []
    parts = _packed([*lines, *ending], limit)
    if len(parts) > MOST_PARTS:
        return [*parts[: MOST_PARTS - 1], "\n".join(["…", *ending])]
    return parts


def _pieces(line: str, limit: int, dress: Dress) -> Iterator[str]:
    """Cut before it is dressed, so that no cut falls inside an escape or a tag."""
    while True:
        end = min(len(line), limit)
        while (size := units(dress(line[:end]))) > limit:
            end = end * limit // size
        if end == len(line):
            yield dress(line)
            return
        end = line.rfind(" ", end // 2, end) + 1 or end
        yield dress(line[:end])
        line = line[end:]


def _packed(lines: list[str], limit: int) -> list[str]:
    parts: list[str] = []
    for line in lines:
        if parts and units(parts[-1]) + 1 + units(line) <= limit:
            parts[-1] += "\n" + line
        elif line.strip():
            parts.append(line)
    return parts

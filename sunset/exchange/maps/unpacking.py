"""Compressed data and XML, opened within limits."""

import re
import zlib
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from django.utils.translation import gettext as _

from sunset.exchange.reading import FaultyFile

MAX_TAGS = 500_000

_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_OUTER_DTD = re.compile(r"<!DOCTYPE[^<>\[]{0,300}>")
# XML 1.1 allows references to control characters, and the parser knows only 1.0.
_CONTROL = re.compile(r"&#(?:x0{0,3}(?:[1-8bcef]|1[0-9a-f])|[1-8]|1[124-9]|2[0-9]|3[01]);", re.I)


def inflate(packed: bytes, most: int) -> bytes:
    """It stops after `most` + 1 bytes, so that the caller can refuse a bomb unopened."""
    stream = zlib.decompressobj(_GZIP_OR_ZLIB)
    try:
        content = stream.decompress(packed, most + 1)
    except zlib.error:
        content = b""
    if len(content) <= most and not stream.eof:
        raise FaultyFile(_("The compressed data is damaged or cut short. Save the map again."))
    return content


def parse_xml(text: str) -> Element:
    if text.count("<") > MAX_TAGS or text.count("=") > 4 * MAX_TAGS:
        raise FaultyFile(_("The file has more than %(most)s XML tags.") % {"most": MAX_TAGS})
    text = _OUTER_DTD.sub("", _DECLARATION.sub("", text), count=1)
    try:
        return fromstring(_CONTROL.sub(" ", text), forbid_dtd=True)
    except DefusedXmlException:
        problem = _("The file defines XML entities or a document type, as no map editor does.")
        raise FaultyFile(problem) from None
    except ParseError as error:
        problem = _("Line %(line)s: the XML is damaged or cut short. Save the map again.")
        raise FaultyFile(problem % {"line": error.position[0]}) from None

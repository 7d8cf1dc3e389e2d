"""Text that people write for one another. It is kept as typed, apart from spaces around it."""

import re

from rulebook.refusal import Refusal

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def clean_prose(text: str, most: int) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > most:
        raise Refusal("text-too-long", most=most, length=len(text))
    if _UNSTORABLE.search(text):
        raise Refusal("text-unstorable")
    return text

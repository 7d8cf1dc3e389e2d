"""What people may call things. A name is kept as typed, apart from spaces around it."""

import unicodedata

from rulebook.refusal import Refusal

MAX_NAME = 80


def clean_name(text: str) -> str:
    name = text.strip()
    if not name:
        raise Refusal("name-empty")
    if len(name) > MAX_NAME:
        raise Refusal("name-too-long", most=MAX_NAME, length=len(name))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refusal("name-unprintable")
    return name


def fold(text: str) -> str:
    """The form in which names are compared and searched: no letter case, and ё as е."""
    return unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").strip()

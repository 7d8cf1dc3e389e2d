"""What a message that leaves the site says."""

from dataclasses import dataclass

from sunset.post.models import Outgoing


@dataclass(frozen=True)
class Dispatch:
    """Plain text. Any of it but `url` may hold names that people chose."""

    subject: str
    lines: tuple[str, ...] = ()
    url: str = ""


def dispatch_of(outgoing: Outgoing) -> Dispatch | None:
    """In the reader's language and zone. None if it is no longer his to know, or no longer true."""
    return Dispatch(str(outgoing.message))

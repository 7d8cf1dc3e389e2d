"""What came of one call to a service."""

import math
from dataclasses import dataclass
from enum import StrEnum

LONGEST_WAIT = 24 * 3600


class Fault(StrEnum):
    UNREACHABLE = "unreachable"
    """No answer, or the service's own error."""
    LIMITED = "limited"
    SETUP = "setup"
    """The host's token or mail account is missing, or was refused."""
    REFUSED = "refused"
    """This message will never be taken, though another may."""
    GONE = "gone"
    """No message will: the bot is blocked, the webhook deleted or the mailbox unknown."""


@dataclass(frozen=True)
class Outcome:
    fault: Fault | None = None
    wait: float = 0
    """Seconds before the next call for this address."""
    everybody_waits: bool = False
    moved_to: str = ""
    """The address to use from now on."""


def seconds(*offered: object, otherwise: float) -> float:
    """The first of a service's figures that makes sense as a wait."""
    for figure in offered:
        try:
            wait = float(str(figure))
        except ValueError:
            continue
        if math.isfinite(wait) and wait > 0:
            return min(wait, LONGEST_WAIT)
    return otherwise

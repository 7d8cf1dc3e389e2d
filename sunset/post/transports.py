"""The three services behind one interface. Nothing here touches the database."""

import logging
from typing import Protocol

from sunset.knowledge.dispatches import Dispatch
from sunset.post import discord, mail, telegram
from sunset.post.outcomes import Fault, Outcome

logger = logging.getLogger(__name__)


class Transport(Protocol):
    def offered(self) -> bool:
        """Whether the host has set it up."""

    def parts(self, dispatch: Dispatch) -> list[str]: ...

    def send(self, address: str, part: str, occasion: str) -> Outcome: ...


TRANSPORTS: dict[str, Transport] = {"telegram": telegram, "discord": discord, "email": mail}


def send(kind: str, address: str, part: str, occasion: str) -> Outcome:
    """Never raises."""
    if not TRANSPORTS[kind].offered():
        return Outcome(Fault.SETUP)
    try:
        return TRANSPORTS[kind].send(address, part, occasion)
    except Exception as error:
        # Only its type: its text may quote a token.
        logger.error("Sending by %s raised %s", kind, type(error).__name__)
        return Outcome(Fault.UNREACHABLE)

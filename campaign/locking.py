"""The one lock that turns, orders and the GM's edits all take."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction

from campaign.models import Campaign, Domain
from rulebook.refusal import Refusal


@dataclass(frozen=True)
class Act:
    """Who is changing the game, and which turn their page said was coming."""

    campaign_id: int
    turn: int
    actor: str
    domain: int | None = None
    """The serial of the domain acted for."""
    as_player: bool = False


@contextmanager
def locked(campaign_id: int) -> Iterator[Campaign]:
    """A transaction that holds the campaign's row. On SQLite, any transaction holds everything."""
    with transaction.atomic():
        # NO KEY lets rows that only point at the campaign, such as notes, be written meanwhile.
        yield Campaign.objects.select_for_update(no_key=True).get(pk=campaign_id)


@contextmanager
def acting(act: Act) -> Iterator[Campaign]:
    """Lock the campaign, and refuse an act that was meant for a turn since played."""
    with locked(act.campaign_id) as campaign:
        if act.turn != campaign.turn:
            raise Refusal("turn-closed", turn=act.turn, coming=campaign.turn)
        if act.as_player and campaign.ended:
            raise Refusal("campaign-ended")
        if act.as_player and campaign.awaiting_since:
            raise Refusal("turn-awaits-approval", turn=campaign.turn)
        yield campaign


@contextmanager
def commanding(act: Act) -> Iterator[tuple[Campaign, Domain]]:
    """`acting` for a domain. The domain's row is saved afterwards."""
    with acting(act) as campaign:
        domain = campaign.live_domains.filter(serial=act.domain or 0).first()
        if domain is None:
            raise Refusal("no-such-domain")
        if act.as_player:
            domain.acted_turn = campaign.turn
        yield campaign, domain
        domain.save(update_fields=["acted_turn", "ready_turn", "last_serial"])


def set_ready(act: Act, ready: bool) -> None:
    """Only a signal to the GM: orders are played either way."""
    with commanding(act) as (campaign, domain):
        domain.ready_turn = campaign.turn if ready else 0

"""The record of turns, and of what people changed between them."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from campaign import bulk
from campaign.models import Campaign, Edit, Event, Turn
from rulebook import codec, events


def record_events(turn: Turn, happened: Iterable[events.Event]) -> None:
    rows = (
        {
            "turn_id": turn.pk,
            "position": position,
            "audience": event.domain if isinstance(event, events.DomainEvent) else None,
            "code": event.code,
            "particulars": codec.dump(event),
        }
        for position, event in enumerate(happened)
    )
    bulk.insert(Event, rows)


def read_events(rows: QuerySet[Event]) -> list[events.Event]:
    found = rows.order_by("position").values_list("code", "particulars")
    return [codec.load(events.BY_CODE[code], particulars) for code, particulars in found]


def record_edit(
    campaign: Campaign,
    actor: str,
    code: str,
    /,
    *,
    before: object = None,
    after: object = None,
    public: bool = False,
    **particulars: Any,
) -> None:
    """Every member may read a public one's words, though never its `before` and `after`."""
    Edit.objects.create(
        campaign=campaign,
        turn=campaign.turn,
        actor=actor,
        code=code,
        particulars=codec.dump(particulars),
        before=codec.dump(before),
        after=codec.dump(after),
        public=public,
    )

"""The strongholds of a campaign's domains. Callers hold the campaign's lock."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from django.db.models import QuerySet

from campaign.log import record_edit
from campaign.maps import land_of
from campaign.models import Campaign, Stronghold
from rulebook.hexes import Hex

MAX_VALUE = 10**12


@dataclass(frozen=True, order=True)
class Hold:
    hex: Hex
    name: str
    domain: int
    value: int
    hidden: bool


def load_holds(campaign: Campaign) -> list[Hold]:
    return sorted(map(_hold, _rows(campaign)))


def replace_holds(campaign: Campaign, actor: str, holds: Iterable[Hold]) -> None:
    """The edit is never public, since even the fact of it could tell of a hidden stronghold."""
    wanted, gone = Counter(holds), []
    for row in _rows(campaign):
        if wanted[_hold(row)]:
            wanted[_hold(row)] -= 1
        else:
            gone.append(row)
    new = sorted(wanted.elements())
    if not gone and not new:
        return
    works = _inherited(new, gone)
    Stronghold.objects.filter(pk__in=[row.pk for row in gone]).delete()
    ids = dict(campaign.domains.values_list("serial", "pk"))
    Stronghold.objects.bulk_create(
        Stronghold(
            domain_id=ids[hold.domain],
            column=hold.hex.column,
            row=hold.hex.row,
            name=hold.name,
            value=hold.value,
            hidden=hold.hidden,
            works=works.get(index, {}),
        )
        for index, hold in enumerate(new)
    )
    name = land_of(campaign).name
    before, after = (
        [(name(hold.hex), hold.name, hold.domain, hold.value, hold.hidden) for hold in side]
        for side in (sorted(map(_hold, gone)), new)
    )
    record_edit(campaign, actor, "strongholds-changed", before=before, after=after)


def _inherited(new: Sequence[Hold], gone: Sequence[Stronghold]) -> dict[int, Any]:
    """The works of those that are only changed, by their index among the `new`.

    A stronghold is the same one if it has kept its name or its hex.
    """
    likenesses = (("hex", "name"), ("name", "domain"), ("name",), ("hex",))
    found: dict[int, Any] = {}
    left = list(gone)
    for likeness in (attrgetter(*fields) for fields in likenesses):
        alike = defaultdict(list)
        for row in left:
            alike[likeness(_hold(row))].append(row)
        for index, hold in enumerate(new):
            if index not in found and alike[likeness(hold)]:
                found[index] = alike[likeness(hold)].pop(0).works
        left = [row for rows in alike.values() for row in rows]
    return found


def _rows(campaign: Campaign) -> QuerySet[Stronghold]:
    rows = Stronghold.objects.filter(domain__campaign=campaign, domain__removed=False)
    return rows.select_related("domain").defer("domain__hexes").order_by("pk")


def _hold(row: Stronghold) -> Hold:
    return Hold(row.hex, row.name, row.domain.serial, row.value, row.hidden)

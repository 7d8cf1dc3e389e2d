"""Between the stored strongholds and the rulebook's.

Where a map has several in one hex, the rules know only one: the most valuable that is not hidden,
or else the most valuable. The others of its domain share its fate.
"""

from collections.abc import Iterable

from campaign.models import Campaign, Stronghold
from rulebook import codec
from rulebook.hexes import Hex
from rulebook.realm.strongholds import Keep, Works


def load_keeps(campaign: Campaign) -> tuple[Keep, ...]:
    rows = Stronghold.objects.filter(domain__campaign=campaign, domain__removed=False)
    found: dict[Hex, Keep] = {}
    for column, row, name, domain, value, hidden, works in rows.order_by(
        "column", "row", "hidden", "-value", "pk"
    ).values_list("column", "row", "name", "domain__serial", "value", "hidden", "works"):
        place = Hex(column, row)
        found.setdefault(place, Keep(place, name, domain, value, hidden, codec.load(Works, works)))
    return tuple(found.values())


def save_keeps(campaign: Campaign, before: Iterable[Keep], after: Iterable[Keep]) -> None:
    """The owners and the works that differ. The caller holds the campaign's lock."""
    had = {keep.hex: keep for keep in before}
    for keep in after:
        if keep != (was := had[keep.hex]):
            rows = Stronghold.objects.filter(domain__campaign=campaign, domain__serial=was.domain)
            rows.filter(column=keep.hex.column, row=keep.hex.row).update(
                domain=campaign.domains.get(serial=keep.domain), works=codec.dump(keep.works)
            )

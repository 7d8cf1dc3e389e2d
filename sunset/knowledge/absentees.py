"""A domain's men who are not with its armies: the wounded, and captured officers."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext as _

from armies.store import load_wounded
from battles.captives import officer_of
from battles.models import Captive
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import terms


@dataclass(frozen=True)
class WoundedView:
    army: str
    day: str
    men: int


@dataclass(frozen=True)
class CaptiveView:
    key: str
    serial: int
    name: str
    ours: bool
    """He is the viewer's own officer, and not one whom the viewer holds."""
    other: Banner
    """The domain that holds him, or that he belongs to."""
    ransom: int | None
    exchange: int | None
    exchange_name: str
    terms: str
    """Names the terms, so that nobody accepts ones that he has not seen."""


def wounded(viewer: Viewer) -> list[WoundedView]:
    men: Counter[tuple[int, str]] = Counter()
    for each in load_wounded(viewer.campaign, viewer.domain):
        men[max(each.day, viewer.campaign.day), each.army.name] += each.unit.men
    return [WoundedView(army, viewer.day_name(day), men[day, army]) for day, army in sorted(men)]


def captives(viewer: Viewer) -> list[CaptiveView]:
    held = Captive.objects.exclude(captor=None).order_by("pk")
    rows = list(held.filter(Q(owner=viewer.domain) | Q(captor=viewer.domain)))
    banners: dict[int | None, Banner] = {
        domain.pk: viewer.banners[serial] for serial, domain in viewer.standing.items()
    }
    own_id = viewer.domain.pk if viewer.domain else None

    def name(row: Captive) -> str:
        officer = officer_of(row)
        # The number of an enemy's nameless officer would tell how much his domain has.
        return (
            terms.officer_name(officer)
            if row.owner_id == own_id
            else officer.name or _("An officer")
        )

    names: dict[int | None, str] = {row.serial: name(row) for row in rows}
    return [
        CaptiveView(
            key=viewer.key("captive", row.serial),
            serial=row.serial,
            name=names[row.serial],
            ours=row.owner_id == own_id,
            other=banners[row.captor_id if row.owner_id == own_id else row.owner_id],
            ransom=row.ransom,
            exchange=row.exchange,
            exchange_name=names.get(row.exchange, ""),
            terms=viewer.key("terms", -1 if row.ransom is None else row.ransom, row.exchange or 0),
        )
        for row in rows
    ]

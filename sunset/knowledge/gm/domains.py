"""The domains and what each has, for the GM's editor."""

from dataclasses import dataclass

from django.http import Http404

from armies.store import load_wounded
from campaign.models import Domain, Seat
from rulebook.wounded import Convalescent
from sunset.desk.bench import Seen, edition_of
from sunset.desk.domains import looks
from sunset.desk.officers import Prisoner, prisoners
from sunset.desk.removal import estate_of, last_estate
from sunset.knowledge.armies import ArmyView, armies
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import terms


@dataclass(frozen=True)
class DomainRow:
    domain: Banner
    removed: bool
    players: tuple[str, ...]
    hexes: int
    armies: tuple[ArmyView, ...]


@dataclass(frozen=True)
class CaptiveRow:
    key: str
    name: str
    owner: Banner
    captor: Banner | None
    prisoner: Prisoner


@dataclass(frozen=True)
class Holdings:
    """What a domain has or, once removed, had."""

    domain: Banner
    serial: int
    removed: bool
    looks: Seen
    whole: Seen
    players: tuple[str, ...]
    armies: tuple[str, ...]
    men: int
    hexes: int
    strongholds: tuple[str, ...]
    wounded: int
    lost: tuple[CaptiveRow, ...]
    held: tuple[CaptiveRow, ...]
    battles: tuple[tuple[str, str], ...]
    """Each open one's key and hex."""


def domains(viewer: Viewer) -> list[DomainRow]:
    require_true_view(viewer)
    everyone = armies(viewer)
    seats = list(viewer.campaign.seats.order_by("pk").values_list("domain", "user__username"))
    return [
        DomainRow(
            domain=viewer.banners[domain.serial],
            removed=domain.removed,
            players=tuple(name for held, name in seats if held == domain.pk),
            hexes=len(domain.hexes),
            armies=tuple(a for a in everyone if a.domain is viewer.banners[domain.serial]),
        )
        for domain in viewer.campaign.domains.all()
    ]


def holdings(viewer: Viewer, key: str) -> Holdings:
    domain, campaign = _domain(viewer, key), viewer.campaign
    estate = (last_estate if domain.removed else estate_of)(campaign, domain)
    banner, in_chains = viewer.banners[domain.serial], captives(viewer)
    seats = Seat.ever.filter(until=None) if domain.removed else Seat.objects
    own = {army.serial for army in estate.armies}
    return Holdings(
        domain=banner,
        serial=domain.serial,
        removed=domain.removed,
        looks=Seen(domain.serial, edition_of(looks(domain))),
        whole=Seen(domain.serial, edition_of(estate)),
        players=tuple(seats.filter(domain=domain).values_list("user__username", flat=True)),
        armies=tuple(army.name for army in estate.armies),
        men=sum(army.men for army in estate.armies),
        hexes=len(estate.hexes),
        strongholds=tuple(domain.stronghold_set.order_by("pk").values_list("name", flat=True)),
        wounded=sum(each.unit.men for each in estate.wounded),
        lost=tuple(row for row in in_chains if row.owner == banner),
        held=tuple(row for row in in_chains if row.captor == banner),
        battles=tuple(
            (battle.key, viewer.land.name(battle.meeting.hex))
            for battle in viewer.open_battles
            if own.intersection(battle.meeting.armies)
        ),
    )


def captives(viewer: Viewer) -> list[CaptiveRow]:
    require_true_view(viewer)
    return [
        CaptiveRow(
            key=viewer.key("captive", each.officer.serial),
            name=terms.officer_name(each.officer),
            owner=viewer.banners[each.owner],
            captor=viewer.banners[each.captor] if each.captor else None,
            prisoner=each,
        )
        for each in prisoners(viewer.campaign)
    ]


def wounded(viewer: Viewer, key: str) -> list[Convalescent]:
    return load_wounded(viewer.campaign, _domain(viewer, key))


def _domain(viewer: Viewer, key: str) -> Domain:
    require_true_view(viewer)
    for serial, banner in viewer.banners.items():
        if banner.key == key:
            return viewer.campaign.domains.get(serial=serial)
    raise Http404

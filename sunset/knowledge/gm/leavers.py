"""The units that have lately left their armies."""

from dataclasses import dataclass
from itertools import groupby

from armies.store import LEAVERS
from rulebook.realm.leavers import Leaver
from rulebook.tempers import temper_of
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import tempers


@dataclass(frozen=True)
class LeaverView:
    key: str
    serial: int
    type: str
    division: str
    men: int
    wounded: int
    temper: str


@dataclass(frozen=True)
class Exodus:
    """Those who left one army on one day."""

    domain: Banner
    army: str
    hex: str
    day: str
    army_gone: bool
    units: tuple[LeaverView, ...]


def departures(viewer: Viewer) -> list[Exodus]:
    """The latest first."""
    require_true_view(viewer)

    def occasion(leaver: Leaver) -> tuple[int, int]:
        return -leaver.day, leaver.army.serial

    leavers = (each for each in LEAVERS.load(viewer.campaign) if each.domain in viewer.domains)
    parts = {army.serial for army in viewer.armies}
    parts |= {division.serial for army in viewer.armies for division in army.divisions}
    groups = (list(group) for _key, group in groupby(sorted(leavers, key=occasion), occasion))
    return [_exodus(viewer, group, parts) for group in groups]


def _exodus(viewer: Viewer, group: list[Leaver], standing: set[int]) -> Exodus:
    army = group[0].army
    homes = {army.serial, *(each.army.divisions[0].serial for each in group)}
    return Exodus(
        domain=viewer.banners[army.domain],
        army=army.name,
        hex=viewer.land.name(army.hex),
        day=viewer.day_name(group[0].day),
        army_gone=not homes & standing,
        units=tuple(
            LeaverView(
                key=viewer.key("leaver", each.unit.serial, each.day),
                serial=each.unit.serial,
                type=tempers.troop(each.unit.type, viewer.rules),
                division=each.army.divisions[0].name,
                men=each.unit.men,
                wounded=each.men - each.unit.men,
                temper=tempers.temper(temper_of(each.unit)),
            )
            for each in group
        ),
    )

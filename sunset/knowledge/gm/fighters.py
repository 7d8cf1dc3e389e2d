"""Whom the GM can put into a fight."""

from typing import NamedTuple

from battles.affrays import BESTIARY
from rulebook.armies import Officer
from rulebook.forays.lineup import Monster
from rulebook.names import fold
from sunset.desk.officers import prisoners
from sunset.knowledge.viewer import Viewer


class Champion(NamedTuple):
    domain: int
    officer: Officer
    captive: bool = False


class Kept(NamedTuple):
    key: str
    monster: Monster


def heroes(viewer: Viewer) -> list[Champion]:
    """Those in armies and those in captivity, by domain."""
    found = [Champion(army.domain, each) for army in viewer.armies for each in army.officers]
    found += (Champion(p.owner, p.officer, bool(p.captor)) for p in prisoners(viewer.campaign))
    with_sheets = (each for each in found if each.officer.hero and each.domain in viewer.domains)
    return sorted(with_sheets, key=lambda each: (each.domain, fold(each.officer.name)))


def monsters(viewer: Viewer) -> list[Kept]:
    by_name = sorted(BESTIARY.load(viewer.campaign), key=lambda each: fold(each.name))
    return [Kept(viewer.key("monster", each.serial), each) for each in by_name]

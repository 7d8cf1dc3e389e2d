"""What the GM needs in order to step into a battle that is fought on the site."""

from dataclasses import dataclass

from battles.closing import foresee
from battles.fight import Grip
from rulebook import codec
from rulebook.battle.aftermath import Aftermath
from rulebook.battle.setup import Edge
from rulebook.hexes import Hex
from rulebook.terms import BattleType
from sunset.knowledge.fighting.eyes import Eyes
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Banner, Viewer


@dataclass(frozen=True)
class Party:
    domain: Banner
    serial: int
    played: bool
    grip: Grip
    awaited: bool
    edge: Edge
    units: tuple[tuple[str, int], ...]
    """Each one's name and men. Heroes in line, who come last, are left out."""
    officers: tuple[str, ...]


@dataclass(frozen=True)
class Umpiring:
    edition: str
    type: BattleType
    foremost: int
    enclosed: bool
    parties: tuple[Party, ...]
    retreats: dict[int, Hex | None]


@dataclass(frozen=True)
class BattleSettings:
    choice_hours: int
    review_every_battle: bool


def settings(viewer: Viewer) -> BattleSettings:
    require_true_view(viewer)
    return BattleSettings(viewer.campaign.choice_hours, viewer.campaign.review_every_battle)


def umpiring(viewer: Viewer, key: str) -> Umpiring:
    require_true_view(viewer)
    eyes = Eyes(viewer, key)
    fight = eyes.fight
    parties = tuple(
        Party(
            domain=eyes.banner(side),
            serial=host.domain,
            played=host.domain in viewer.played,
            grip=fight.progress.grips[side],
            awaited=side in fight.progress.waiting,
            edge=host.edge,
            units=tuple(
                (eyes.unit_name(side, n), troop.men)
                for n, troop in enumerate(host.troops)
                if not troop.hero
            ),
            officers=tuple(eyes.officer_name(side, n) for n in range(len(host.captains))),
        )
        for side, host in enumerate(fight.setup.hosts)
    )
    retreats = dict(codec.load(list[tuple[int, Hex | None]], fight.row.retreats))
    met = fight.meeting
    return Umpiring(fight.edition, met.type, met.foremost, met.enclosed, parties, retreats)


def pending_aftermath(viewer: Viewer, key: str) -> Aftermath | None:
    """As publishing would apply it now, if the battle awaits review."""
    require_true_view(viewer)
    fight = Eyes(viewer, key).fight
    return foresee(fight).aftermath if fight.row.aftermath and not fight.row.result else None

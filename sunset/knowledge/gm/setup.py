"""How far the guided start has come."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from campaign.maps import labels_of
from sunset.exchange.founding import BLANK_MAP
from sunset.knowledge.gm.seating import seating
from sunset.knowledge.viewer import Banner, Viewer


@dataclass(frozen=True)
class Progress:
    first_deadline: datetime
    """If it began now."""
    drawn: bool
    columns: int
    rows: int
    domains: tuple[Banner, ...]
    armies: int
    men: int
    unarmed: tuple[Banner, ...]
    seated: int
    invited: int

    @property
    def done(self) -> dict[str, bool]:
        return {
            "name": True,
            "map": self.drawn,
            "domains": bool(self.domains),
            "armies": bool(self.armies),
            "invitations": bool(self.seated or self.invited),
        }

    @property
    def next(self) -> str:
        return next((step for step, done in self.done.items() if not done), "begin")


def progress(viewer: Viewer) -> Progress:
    benches, campaign, land = seating(viewer).domains, viewer.campaign, viewer.land
    armed = {army.domain for army in viewer.armies}
    return Progress(
        first_deadline=campaign.schedule.next_deadline(timezone.now()),
        drawn=land != BLANK_MAP or bool(labels_of(campaign)),
        columns=land.columns,
        rows=land.rows,
        domains=tuple(viewer.banners[serial] for serial in viewer.domains),
        armies=len(viewer.armies),
        men=sum(army.men for army in viewer.armies),
        unarmed=tuple(viewer.banners[serial] for serial in viewer.domains if serial not in armed),
        seated=sum(len(bench.people) for bench in benches),
        invited=sum(len(bench.invitations) for bench in benches),
    )

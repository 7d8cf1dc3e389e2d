"""A domain's armies, held under the campaign's lock while somebody changes them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from armies.store import load_armies, save_armies
from campaign.locking import Act, commanding
from campaign.log import record_edit
from campaign.models import Campaign, Domain
from rulebook.armies import SERIALS_PER_DOMAIN, Army
from rulebook.names import clean_name, fold
from rulebook.refusal import Refusal


@dataclass(frozen=True)
class Command:
    act: Act
    campaign: Campaign
    domain: Domain
    armies: list[Army]

    def army(self, serial: int) -> Army:
        """Another domain's army is refused just as one that does not exist."""
        for army in self.armies:
            if army.serial == serial:
                return army
        raise Refusal("no-such-army")

    def free_name(self, text: str, keeper: Army | None = None) -> str:
        """A name that no army of the domain has, unless it is `keeper`."""
        name = clean_name(text)
        if any(fold(army.name) == fold(name) for army in self.armies if army is not keeper):
            raise Refusal("army-name-taken", name=name)
        return name

    def new_serial(self) -> int:
        return next_serial(self.domain)

    def save(self, code: str, *armies: Army, **particulars: Any) -> None:
        """Store the armies, and log the change under the first one's name."""
        save_armies(self.campaign, armies)
        subject: dict[str, Any] = {"domain": self.domain.serial, "army": armies[0].name}
        record_edit(self.campaign, self.act.actor, code, **subject, **particulars)

    def remake(self, code: str, was: list[Army], now: list[Army], **particulars: Any) -> None:
        """`save`, with the armies in the log as they were and as they became."""
        self.save(code, *now, before=was, after=now, **particulars)


def next_serial(domain: Domain) -> int:
    """The caller saves the domain."""
    domain.last_serial += 1
    if domain.last_serial % SERIALS_PER_DOMAIN == 0:  # Beyond lie the next domain's.
        raise Refusal("too-many-changes")
    return domain.last_serial


@contextmanager
def in_command(act: Act) -> Iterator[Command]:
    with commanding(act) as (campaign, domain):
        yield Command(act, campaign, domain, load_armies(campaign, domain.serial))

"""The GM saying how a stronghold is built."""

from dataclasses import dataclass, replace
from typing import Any

from campaign.keeps import load_keeps, save_keeps
from campaign.locking import Act, acting
from campaign.log import record_edit
from rulebook.hexes import Hex
from rulebook.realm.strongholds import Keep, Material
from rulebook.refusal import Refusal
from sunset.desk.armies import tell
from sunset.desk.bench import edition_of
from sunset.desk.strongholds import Hold, load_holds, replace_holds


@dataclass(frozen=True)
class Build:
    material: Material
    on_rock: bool
    moat: bool
    value: int
    hidden: bool


def rebuild(act: Act, place: Hex, edition: str, build: Build) -> None:
    """The damage that it has taken stays. Its owner is told."""
    with acting(act) as campaign:
        was = next((keep for keep in load_keeps(campaign) if keep.hex == place), None)
        if was is None or edition_of(was) != edition:
            raise Refusal("changed-meanwhile")
        works = replace(was.works, material=build.material, on_rock=build.on_rock, moat=build.moat)
        now = replace(was, works=works, value=build.value, hidden=build.hidden)
        if now == was:
            return
        if works != was.works:
            save_keeps(campaign, [was], [now])
            named: dict[str, Any] = {"name": was.name, "domain": was.domain}
            record_edit(campaign, act.actor, "works-built", before=was.works, after=works, **named)
        holds = load_holds(campaign)
        holds[holds.index(_hold(was))] = _hold(now)
        replace_holds(campaign, act.actor, holds)
        tell(campaign, was.domain, "works-built", name=was.name)


def _hold(keep: Keep) -> Hold:
    return Hold(keep.hex, keep.name, keep.domain, keep.value, keep.hidden)

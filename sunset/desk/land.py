"""Changing the map under a running game. Callers hold the campaign's lock."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from armies.store import load_armies, load_wounded, replace_wounded
from battles.store import open_battles
from campaign.log import record_edit
from campaign.maps import Label, labels_of, land_of, owners_of, store_map
from campaign.models import Campaign, Domain, Stronghold
from rulebook import codec, marching
from rulebook.armies import Army, Order
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.refusal import Refusal
from rulebook.routes import plan_march
from rulebook.tables import Rules
from sunset.desk.armies import store_change


def replace_map(
    campaign: Campaign,
    actor: str,
    land: HexMap,
    labels: Sequence[Label],
    owners: Mapping[Hex, int] | None = None,
) -> list[Army]:
    """Put a map in place, with new borders if `owners` is given. Gives the armies that it moved.

    Whatever is left in water or off the edge goes to the nearest land, and a route that can no
    longer be marched is planned again.
    """
    dry = [place for place in land.hexes() if land.is_land(place)]
    if not dry:
        raise Refusal("map-without-land")
    for battle in open_battles(campaign):
        if not land.is_land(battle.hex):
            raise Refusal("battle-hex-lost", hex=land_of(campaign).name(battle.hex))

    def ashore(place: Hex) -> Hex:
        return place if land.is_land(place) else min(dry, key=place.distance)

    domains = list(campaign.live_domains)
    was = _described(land_of(campaign), labels_of(campaign), owners_of(domains))
    owners = owners_of(domains) if owners is None else owners
    owners = {place: serial for place, serial in owners.items() if land.is_land(place)}
    store_map(campaign, land, labels)
    for domain in domains:
        domain.hexes = codec.dump(
            sorted(p for p, owner in owners.items() if owner == domain.serial)
        )
    Domain.objects.bulk_update(domains, ["hexes"])
    _log(campaign, actor, was, _described(land, labels, owners))
    for hold in Stronghold.objects.filter(domain__campaign=campaign):
        if not land.is_land(hold.hex):
            hold.column, hold.row = ashore(hold.hex)
            hold.save()
    wounded = load_wounded(campaign)
    replace_wounded(campaign, [replace(each, hex=ashore(each.hex)) for each in wounded])
    moved = []
    for army in load_armies(campaign):
        placed = placed_at(army, ashore(army.hex), land, campaign.rules)
        store_change(campaign, actor, army, placed)
        if placed.hex != army.hex:
            moved.append(placed)
    return moved


def placed_at(army: Army, place: Hex, land: HexMap, rules: Rules) -> Army:
    """The army put down in a hex. It still makes for its waypoints, if it can."""
    order = army.order
    if place == army.hex and all(map(land.is_land, order.route)):
        return army
    if order.route:
        try:
            plan = plan_march(place, order.waypoints, land, rules)
        except Refusal:
            plan = Order()
        order = replace(order, waypoints=plan.waypoints, route=plan.route) if plan.route else plan
    trail = army.condition.trail if place == army.hex else ()
    condition = replace(army.condition, trail=trail)
    return marching.stop(replace(army, hex=place, order=order, condition=condition))


_MOST_LOGGED = 200


def _described(
    land: HexMap, labels: Sequence[Label], owners: Mapping[Hex, int]
) -> dict[str, dict[str, Any]]:
    def links(chains: Sequence[Sequence[Hex]]) -> dict[str, bool]:
        pairs = (sorted(link) for chain in chains for link in pairwise(chain))
        return {"–".join(map(land.name, pair)): True for pair in pairs}

    return {
        "size": {"": f"{land.columns} × {land.rows}"},
        "terrain": dict(zip(map(land.name, land.hexes()), land.terrain, strict=True)),
        "owner": {land.name(place): serial for place, serial in owners.items()},
        "label": {land.name(label.hex): label.text for label in labels},
        "road": links(land.roads),
        "river": links(land.rivers),
    }


def _log(campaign: Campaign, actor: str, was: dict[str, Any], now: dict[str, Any]) -> None:
    """The first `_MOST_LOGGED` differences of each kind, and how many there were in all."""
    before: list[tuple[str, str, object]] = []
    after: list[tuple[str, str, object]] = []
    counts: Counter[str] = Counter()
    for kind in now:
        for where in sorted(was[kind].keys() | now[kind].keys()):
            if was[kind].get(where) != now[kind].get(where):
                counts[kind] += 1
                if counts[kind] <= _MOST_LOGGED:
                    before.append((kind, where, was[kind].get(where)))
                    after.append((kind, where, now[kind].get(where)))
    if counts:
        total = counts.total()
        record_edit(
            campaign, actor, "map-changed", before=before, after=after, public=True, count=total
        )

"""Changing the map under a running game. Callers hold the campaign's lock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from armies.store import load_armies, load_wounded, replace_wounded
from battles.store import open_battles, unpublished
from campaign.log import record_edit
from campaign.maps import Label, labels_of, land_of, owners_of, store_map
from campaign.models import Campaign, Domain
from rulebook import codec, marching
from rulebook.armies import Army, Order
from rulebook.hexes import Hex
from rulebook.hexmap import WATER, HexMap
from rulebook.refusal import Refusal
from rulebook.routes import plan_march
from rulebook.tables import Rules
from rulebook.terms import Quarters
from sunset.desk.armies import store_change
from sunset.desk.dungeon_store import wash_ashore
from sunset.desk.strongholds import Hold, load_holds, replace_holds


def replace_map(
    campaign: Campaign,
    actor: str,
    land: HexMap,
    labels: Sequence[Label],
    owners: Mapping[Hex, int] | None = None,
    holds: Sequence[Hold] | None = None,
) -> list[Army]:
    """Put a map in place, with new borders and strongholds if given. Gives the armies it moved.

    Whatever is left in water or off the edge goes to the nearest land, and a route that can no
    longer be marched is planned again.
    """
    if all(terrain == WATER for terrain in land.terrain):
        raise Refusal("map-without-land")
    _check_battles(campaign, land)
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
    ashore = _Shore(land).nearest
    wash_ashore(campaign, actor, ashore)
    holds = load_holds(campaign) if holds is None else holds
    replace_holds(campaign, actor, [replace(hold, hex=ashore(hold.hex)) for hold in holds])
    wounded = load_wounded(campaign)
    if not all(land.is_land(each.hex) for each in wounded):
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
    if place != army.hex:
        army = replace(army, quarters=Quarters.FIELD)
    order = army.order
    if place == army.hex and all(map(land.is_land, order.route)):
        return army
    if order.route:
        try:
            plan = plan_march(place, order.waypoints, land, rules)
        except Refusal:
            plan = Order()
        order = replace(order, waypoints=plan.waypoints, route=plan.route) if plan.route else plan
    order = replace(order, duty=army.order.duty_from(place, order.route))
    if place == army.hex and order.next_hex == army.order.next_hex:
        return replace(army, order=order)
    trail = army.condition.trail if place == army.hex else ()
    condition = replace(army.condition, trail=trail)
    return marching.stop(replace(army, hex=place, order=order, condition=condition))


def _check_battles(campaign: Campaign, land: HexMap) -> None:
    """A battle that had lost its field, or the retreat that the GM gave it, could not be closed."""
    name = land_of(campaign).name
    for battle in open_battles(campaign):
        if not land.is_land(battle.hex):
            raise Refusal("battle-hex-lost", hex=name(battle.hex))
    for retreats in unpublished(campaign).values_list("retreats", flat=True):
        for _domain, place in codec.load(list[tuple[int, Hex | None]], retreats):
            if place and not land.is_land(place):
                raise Refusal("retreat-hex-lost", hex=name(place))


@dataclass
class _Shore:
    land: HexMap

    def nearest(self, place: Hex) -> Hex:
        land = self.land
        place = Hex(min(place.column, land.columns), min(place.row, land.rows))
        return place if land.is_land(place) else self._landings[place]

    @cached_property
    def _landings(self) -> dict[Hex, Hex]:
        reached = [place for place in self.land.hexes() if self.land.is_land(place)]
        found = {place: place for place in reached}
        for here in reached:
            for there in here.neighbours():
                if there not in found and there in self.land:
                    found[there] = found[here]
                    reached.append(there)
        return found


_MOST_LOGGED = 200
_Described = dict[str, dict[tuple[Hex, ...], object]]
"""Of each kind of thing, what there is in a hex, between two, or on the map as a whole."""


def _described(land: HexMap, labels: Sequence[Label], owners: Mapping[Hex, int]) -> _Described:
    def links(chains: Sequence[Sequence[Hex]]) -> dict[tuple[Hex, ...], object]:
        return {tuple(sorted(link)): True for chain in chains for link in pairwise(chain)}

    return {
        "size": {(): f"{land.columns} × {land.rows}"},
        "terrain": {(p,): kind for p, kind in zip(land.hexes(), land.terrain, strict=True)},
        "owner": {(place,): serial for place, serial in owners.items()},
        "label": {(label.hex,): label.text for label in labels},
        "road": links(land.roads),
        "river": links(land.rivers),
    }


def _log(campaign: Campaign, actor: str, was: _Described, now: _Described) -> None:
    """The first `_MOST_LOGGED` differences of each kind, and how many there were in all."""
    before: list[tuple[str, str, object]] = []
    after: list[tuple[str, str, object]] = []
    name, total = land_of(campaign).name, 0
    for kind in now:
        old, new = was[kind], now[kind]
        changed = sorted(at for at in old.keys() | new.keys() if old.get(at) != new.get(at))
        total += len(changed)
        for at in changed[:_MOST_LOGGED]:
            where = "–".join(map(name, at))
            before.append((kind, where, old.get(at)))
            after.append((kind, where, new.get(at)))
    if total:
        record_edit(
            campaign, actor, "map-changed", before=before, after=after, public=True, count=total
        )

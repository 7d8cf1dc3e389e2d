"""A battle's events, as `sunset fight --json` prints them. Scripts rely on their keys."""

from collections.abc import Sequence
from typing import Any

from rulebook import codec
from rulebook.battle import log
from rulebook.battle.setup import OFF_FIELD, POINTS, ZONES


def events_json(entries: Sequence[log.AnyEntry], names: Sequence[str]) -> list[dict[str, Any]]:
    """Sides are given by their army's name, and units and officers by their place in it, from 0."""
    return [_event(entry, names) for entry in entries]


def _event(entry: log.AnyEntry, names: Sequence[str]) -> dict[str, Any]:
    event: dict[str, Any] = codec.dump(entry)
    if "side" in event:
        event["army"] = names[event.pop("side")]
    if "zone" in event:
        event["zone"] = ZONES[event["zone"]]
    if "cast" in event:
        event["dice"] = event.pop("cast")["dice"]
    if isinstance(entry, log.Attack):
        del event["volleys"]
        event["throws"] = [
            {"die": die, "needs": volley.needs}
            for volley in entry.volleys
            for die in volley.cast.dice
        ]
    elif isinstance(entry, log.Forayed):
        event["bands"] = event.pop("setup")["bands"]
        event["shares"] = {
            name: {
                "zone": ZONES[share.zone],
                "stakes": [{"officer": n, "br": halves / 2} for n, halves in share.stakes],
                "br_sent": share.sent / POINTS,
                "br_lost": share.lost / POINTS,
                "hits": share.hits,
                "officers_out": share.fallen,
            }
            for name, share in zip(names, entry.shares, strict=True)
        }
    elif isinstance(entry, log.Began):
        event |= {"attacker": names[entry.attacker], "coin": entry.coin is not None}
    elif isinstance(entry, log.Ended):
        event["winner"] = None if entry.winner is None else names[entry.winner]
    elif isinstance(entry, log.Redeployed):
        event["moves"] = [{"unit": unit, "zone": ZONES[zone]} for unit, zone in entry.moves]
    elif isinstance(entry, log.Picture):
        event["stands"] = {
            name: [
                {"zone": None if zone == OFF_FIELD else ZONES[zone], "bearing": bearing}
                for zone, bearing in zip(stand.zones, stand.bearings, strict=True)
            ]
            for name, stand in zip(names, entry.stands, strict=True)
        }
    return event

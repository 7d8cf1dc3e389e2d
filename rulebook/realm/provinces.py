"""An estate's hexes, and its passing to another lord."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rulebook.hexes import Hex
from rulebook.realm.estates import Estate
from rulebook.realm.state import Holdings, Realm


def with_bare(estates: Iterable[Estate], domains: Iterable[int]) -> dict[int, Estate]:
    """By domain, with an estate of no families for each of these that has none."""
    found = {serial: Estate(serial) for serial in domains} | {e.domain: e for e in estates}
    return dict(sorted(found.items()))


def extent(estate: Estate, estates: Iterable[Estate], owners: Mapping[Hex, int]) -> frozenset[Hex]:
    """Its hexes as the borders now run, which the GM may have redrawn since its conquest."""
    realm = Holdings(Realm(estates=tuple(estates)), owners)
    held = (place for place, owner in owners.items() if owner == estate.lord)
    return frozenset(p for p in held if (at := realm.estate_at(p)) and at.domain == estate.domain)


def passed_to(estate: Estate, lord: int, hexes: Iterable[Hex]) -> Estate:
    """In the hands of its own domain, it is a homeland again."""
    home = lord == estate.domain
    return replace(
        estate,
        conqueror=None if home else lord,
        hexes=() if home else tuple(sorted(hexes)),
        occupier=None,
        decreed=False,
        claim=None,
        pillage=None,
    )

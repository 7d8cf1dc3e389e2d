"""A domain's peasants, in a scenario."""

from rulebook.realm.estates import LAND_VALUES, MAX_FAMILIES, Estate, Settled
from sunset.exchange.reading import Node

ESTATE_KEYS = ("families", "land_value", "class")


def read_estate(node: Node, serial: int) -> Estate | None:
    if not any(node[key] for key in ESTATE_KEYS):
        return None
    usual = Estate(serial)
    return Estate(
        serial,
        families=node["families"].number(0, MAX_FAMILIES, default=usual.families),
        land_value=node["land_value"].number(*LAND_VALUES, default=usual.land_value),
        settled=Settled(node["class"].choice(list(Settled), usual.settled)),
    )

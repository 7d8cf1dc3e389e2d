"""Ordering armies to pillage a province."""

from collections.abc import Sequence

from armies.command import in_command
from armies.duties import give_duty
from battles.realm import sieges_by_hex
from campaign.locking import Act
from campaign.maps import land_of, owners_of
from campaign.shelves import ESTATES
from rulebook.realm.pillage import hindrance
from rulebook.realm.provinces import extent
from rulebook.refusal import Refusal
from rulebook.terms import Quarters, Task


def order_pillage(act: Act, province: int, serials: Sequence[int]) -> None:
    """Each army that is not in it marches to the nearest of its hexes."""
    with in_command(act) as command:
        estates, land = ESTATES.load(command.campaign), land_of(command.campaign)
        estate = next((each for each in estates if each.domain == province), None)
        if why := hindrance(estate, command.domain.serial):
            raise why
        assert estate
        hexes = sorted(filter(land.is_land, extent(estate, estates, owners_of([command.domain]))))
        besieged = sieges_by_hex(command.campaign)
        for army in map(command.army, serials):
            if army.quarters is Quarters.GARRISON and army.hex in besieged:
                raise Refusal("gates-besieged", army=army.name)
            near = [p for p in hexes if land.landmasses[p] == land.landmasses[army.hex]]
            if not near:
                raise Refusal("pillage-out-of-reach", army=army.name)
            give_duty(command, army, min(near, key=army.hex.distance), [Task.PILLAGE])

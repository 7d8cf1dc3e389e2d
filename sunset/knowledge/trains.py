"""To whom an army can pass its siege engines."""

from armies.engines import can_pass
from sunset.knowledge.armies import ArmyView, own_army, view_of
from sunset.knowledge.viewer import Viewer


def takers(viewer: Viewer, key: str) -> list[ArmyView]:
    own = own_army(viewer, key)
    near = (army for army in viewer.armies if can_pass(own, army))
    return [view_of(viewer, army) for army in near if army.serial not in viewer.battle_of]

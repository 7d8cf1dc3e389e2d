"""The calamities of a battle, noted as its result is published."""

from collections.abc import Container, Mapping
from dataclasses import replace

from rulebook.armies import Army
from rulebook.meetings import Meeting
from rulebook.realm.calamities import befall
from rulebook.realm.loyalty import rolls_loyalty
from rulebook.state import State
from rulebook.tables import Rules
from rulebook.terms import Calamity


def shaken(
    state: State, battle: Meeting, lost: Mapping[int, int], routed: Container[int], rules: Rules
) -> State:
    """Before the losses are taken off. Units go by their serials, and the wounded count as lost."""
    sieges, share = {siege.hex: siege for siege in state.realm.sieges}, rules.loyalty.heavy_losses
    fought = set(battle.armies)

    def after(army: Army) -> Army:
        if army.serial not in fought or not rolls_loyalty(army, state.realm.switches, sieges):
            return army
        bled = {unit.serial for unit in army.units if lost.get(unit.serial, 0) >= share * unit.men}
        return befall(befall(army, Calamity.ROUTED, routed), Calamity.LOSSES, bled)

    return replace(state, armies=tuple(map(after, state.armies)))

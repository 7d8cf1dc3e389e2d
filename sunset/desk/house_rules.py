"""The GM changing the rules table: house rules, the preset, the scale and troop types."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from django.utils.text import slugify

from armies.conforming import conform
from armies.store import load_armies, load_wounded
from battles.store import open_battles
from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.models import Campaign
from rulebook import house
from rulebook.armies import Army
from rulebook.conforming import pooled, units_needed
from rulebook.refusal import Refusal
from rulebook.tables import Rules
from sunset.desk.armies import store_change
from sunset.exchange.scenario_armies import MAX_UNITS, MAX_UNITS_IN_ARMY
from sunset.notify import inbox
from sunset.treasury import recruiting

_ARMIES_NAMED = 8


@dataclass(frozen=True)
class Amendment:
    values: Mapping[str, Any] = field(default_factory=dict)
    """By path, as in `rulebook.house`."""
    restored: Collection[str] = ()
    """The paths that go back to the preset's values."""
    new_troop: Mapping[str, Any] | None = None
    """The figures of a troop type to add."""
    preset: str | None = None
    scale: str | None = None


def may_change_scale(campaign: Campaign) -> bool:
    return campaign.setting_up and not campaign.turns.exists()


def _free_key(rules: Rules, name: str) -> str:
    """Its prefix keeps it apart from any standard type of a later release."""
    stem = f"own-{slugify(name.replace('_', ' '))[:40].strip('-') or 'troops'}"
    keys = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(key for key in keys if key not in rules.troops)


def amend(act: Act, amendment: Amendment, reform: bool = False) -> bool:
    """Put it in force, log it and tell the players. False if it would change nothing.

    Unless `reform` is given, a change that would split units or alter roles is refused, since
    changing back does not undo that.
    """
    with acting(act) as campaign:
        old = campaign.rules
        _lay_over(campaign, amendment)
        new = campaign.rules
        differences = _differences(old, new)
        if not differences:
            return False
        if new.scale != old.scale and not may_change_scale(campaign):
            raise Refusal("scale-is-fixed")
        campaign.save(update_fields=["preset", "scale", "rule_changes"])
        _publish(campaign, act.actor, differences, old)
        for before, after in _reformed(campaign, new.scale != old.scale, reform):
            store_change(campaign, act.actor, before, after)
        recruiting.follow_rules(campaign)
        return True


def _lay_over(campaign: Campaign, amendment: Amendment) -> None:
    preset, scale = amendment.preset or campaign.preset, amendment.scale or campaign.scale
    house.checked_rules(preset, scale, {})
    values = house.departures(campaign.rules) | dict(amendment.values)
    if troop := amendment.new_troop:
        key = _free_key(campaign.rules, troop["name"])
        values |= {f"troops.{key}.{name}": value for name, value in troop.items()}
    # The GM's own troop types have nothing to go back to, and are never deleted.
    for path in house.usual_values(preset).keys() & set(amendment.restored):
        values.pop(path, None)
    changes = house.as_changes(preset, values)
    house.checked_rules(preset, scale, changes)
    campaign.preset, campaign.scale, campaign.rule_changes = preset, scale, changes


def _differences(old: Rules, new: Rules) -> list[tuple[str, Any, Any]]:
    """Each path, with its value before and after."""
    was, now = ({"preset": r.preset, "scale": r.scale} | house.values_of(r) for r in (old, new))
    return [
        (path, was.get(path), value)
        for path, value in now.items()
        if path not in was or was[path] != value
    ]


def _publish(
    campaign: Campaign, actor: str, differences: list[tuple[str, Any, Any]], old: Rules
) -> None:
    """Players never read an edit's `before` and `after`, so the particulars repeat them."""
    before = [(path, was) for path, was, _now in differences]
    after = [(path, now) for path, _was, now in differences]
    told: dict[str, Any] = {"changes": differences}
    code = "rules-changed"
    if all(house.is_troops(path) for path, _now in after):
        code = "troops-changed"
        if added := campaign.rules.troops.keys() - old.troops.keys():
            troop = campaign.rules.troops[min(added)]
            code, before, told = "troops-added", [], {"name": troop.name, "name_ru": troop.name_ru}
    record_edit(campaign, actor, code, before=before, after=after, public=True, **told)
    if not campaign.setting_up:
        inbox.tell_players(campaign, code, **told)


def _reformed(campaign: Campaign, rescaled: bool, agreed: bool) -> Iterator[tuple[Army, Army]]:
    """An army in a battle is left as it is until that battle closes."""
    armies = load_armies(campaign)
    drafts = [pooled(army) for army in armies] if rescaled else armies
    _check_size(campaign, drafts)
    engaged = {serial for battle in open_battles(campaign) for serial in battle.armies}
    every = zip(armies, conform(campaign, drafts), strict=True)
    pairs = [(before, after) for before, after in every if before != after]
    if pairs and not agreed:
        names = ", ".join(before.name for before, _after in pairs[:_ARMIES_NAMED])
        more = "…" if pairs[_ARMIES_NAMED:] else ""
        raise Refusal("rules-reform-armies", count=len(pairs), armies=names + more)
    return (pair for pair in pairs if pair[0].serial not in engaged)


def _check_size(campaign: Campaign, armies: list[Army]) -> None:
    rules = campaign.rules
    sizes = [sum(units_needed(unit, rules) for unit in army.units) for army in armies]
    for army, size in zip(armies, sizes, strict=True):
        if size > max(MAX_UNITS_IN_ARMY, len(army.units)):
            raise Refusal("rules-split-army", army=army.name, count=size, most=MAX_UNITS_IN_ARMY)
    wounded = load_wounded(campaign)
    total = sum(sizes) + sum(units_needed(each.unit, rules) for each in wounded)
    if total > max(MAX_UNITS, len(wounded) + sum(len(army.units) for army in armies)):
        raise Refusal("rules-split-armies", count=total, most=MAX_UNITS)

"""The weather, which everybody is told, and scouting modifiers, which nobody is."""

from dataclasses import replace

from campaign.locking import Act, acting
from campaign.log import record_edit
from campaign.models import Campaign
from rulebook import codec
from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.scouting import Favour
from rulebook.weather import Spell
from sunset.notify import inbox

MOST_IN_FORCE = 200


def spells(campaign: Campaign) -> list[Spell]:
    """Those that have not run out."""
    return [spell for spell in campaign.spells if spell.last_day >= campaign.day]


def favours(campaign: Campaign) -> list[Favour]:
    stored = codec.load(list[Favour], campaign.modifiers)
    return [favour for favour in stored if favour.last_day >= campaign.day]


def declare_weather(act: Act, spell: Spell) -> None:
    with acting(act) as campaign:
        if spell not in (kept := spells(campaign)):
            _require_room(spell, len(kept))
            _store_weather(campaign, act, "weather-declared", [*kept, spell], spell)


def end_weather(act: Act, spell: Spell) -> None:
    with acting(act) as campaign:
        if spell in (kept := spells(campaign)):
            kept.remove(spell)
            _store_weather(campaign, act, "weather-ended", kept, spell)


def give_favour(act: Act, favour: Favour) -> None:
    """The same one given twice counts once: two spies are one entry of +2, or have two names."""
    favour = replace(favour, name=clean_name(favour.name))
    if favour.observer is not None and favour.observer == favour.target:
        raise Refusal("report-of-oneself")
    with acting(act) as campaign:
        if favour not in (kept := favours(campaign)):
            _require_room(favour, len(kept))
            campaign.modifiers = codec.dump([*kept, favour])
            campaign.save()
            record_edit(campaign, act.actor, "favour-given", after=favour, name=favour.name)


def end_favour(act: Act, favour: Favour) -> None:
    with acting(act) as campaign:
        if favour in (kept := favours(campaign)):
            campaign.modifiers = codec.dump([each for each in kept if each != favour])
            campaign.save()
            record_edit(campaign, act.actor, "favour-ended", before=favour, name=favour.name)


def _require_room(new: Spell | Favour, in_force: int) -> None:
    if new.last_day < new.first_day:
        raise Refusal("ends-before-it-starts")
    if in_force >= MOST_IN_FORCE:
        raise Refusal("too-many-conditions", most=MOST_IN_FORCE)


def _store_weather(
    campaign: Campaign, act: Act, code: str, kept: list[Spell], changed: Spell
) -> None:
    campaign.weather = codec.dump(kept)
    campaign.save()
    record_edit(campaign, act.actor, code, public=True, spell=changed)
    inbox.tell_players(campaign, code, spell=changed)

"""Reading a side's answer from its form. Whether it is legal is for the rules to say."""

from collections.abc import Mapping

from django.http import QueryDict

from battles.staking import Word
from rulebook.battle.choices import Answer, Ask, Deployment, Orders, Pick
from rulebook.plans import Venture
from rulebook.refusal import Refusal
from sunset.knowledge.fighting.command import Prompt
from sunset.knowledge.fighting.stakes import Staking
from sunset.web.pages import whole_number


def read_answer(prompt: Prompt, sent: QueryDict) -> Answer:
    """A field that is left out keeps what the page first showed."""
    if isinstance(prompt.draft, Deployment):
        zones, mounts = _zones(prompt, sent), _mounts(prompt, sent)
        return Deployment(
            tuple(zones.get(unit, zone) for unit, zone in enumerate(prompt.draft.zones)),
            tuple(mounts.get(officer, unit) for officer, unit in enumerate(prompt.draft.mounts)),
        )
    picked = _picked(prompt, sent)
    if prompt.ask is Ask.PURSUE:
        return Pick(tuple(option.number for option in prompt.options if "pursue" in sent))
    if prompt.ask is not Ask.ORDERS:
        return Pick(picked)
    stand, ticked = prompt.stand, sent.getlist("regroup")
    regroup = tuple(unit for unit, key in enumerate(prompt.unit_keys) if key in ticked)
    call = picked[0] if picked else None
    if "withdraw" in sent:  # A move that no longer matters must not stand in its way.
        return Orders(regroup=regroup, call=call, withdraw=True)
    return Orders(
        moves=tuple(
            move for move in _zones(prompt, sent).items() if stand.zones[move[0]] != move[1]
        ),
        regroup=regroup,
        mounts=tuple(m for m in _mounts(prompt, sent).items() if stand.mounts[m[0]] != m[1]),
        call=call,
    )


def read_words(staking: Staking | None, sent: QueryDict) -> list[Word]:
    """A hero who is left out keeps what he had."""
    if "stakes-for" not in sent:
        return []
    if staking is None or sent["stakes-for"] != str(staking.round):
        raise Refusal("choice-passed")
    return [
        Word(
            staking.round,
            Venture(
                hero.venture.officer,
                whole_number(sent.get(f"stake-{hero.key}"), -1),
                sent.get(f"before-{hero.key}") == "shooting",
            ),
            by_hand=f"hand-{hero.key}" in sent,
        )
        for hero in staking.heroes
        if f"stake-{hero.key}" in sent
    ]


def _zones(prompt: Prompt, sent: QueryDict) -> dict[int, int]:
    return _placed(prompt.unit_keys, prompt.zones, sent)


def _mounts(prompt: Prompt, sent: QueryDict) -> dict[int, int]:
    units = {key: unit for unit, key in enumerate(prompt.unit_keys)}
    return _placed(prompt.officer_keys, units, sent)


def _placed(things: tuple[str, ...], numbers: Mapping[str, int], sent: QueryDict) -> dict[int, int]:
    """Each thing's field names a place. Both come back as their numbers."""
    try:
        return {n: numbers[str(sent[key])] for n, key in enumerate(things) if key in sent}
    except KeyError:
        raise Refusal("not-a-choice") from None


def _picked(prompt: Prompt, sent: QueryDict) -> tuple[int, ...]:
    numbers = {str(place): option.number for place, option in enumerate(prompt.options)}
    try:
        return tuple(numbers[place] for place in sent.getlist("pick") if place)
    except KeyError:
        raise Refusal("not-a-choice") from None

"""The attacker gets the same answers whatever entrances are hidden and whoever is inside."""

import pytest
from django.core.cache import cache

from sunset.knowledge import what_if
from tests.battles.storms import CRACK, GATE, WELL, assault, descent, page, posted
from tests.battles.support import (
    HORSE,
    confirm,
    divisions,
    prompt_of,
    step,
    the_fight,
    unit_keys,
)
from tests.battles.test_secrecy import GUESS
from tests.support import division, undone
from tests.web.routes import PLAN, fighting
from tests.web.transcripts import differences, transcript
from tests.web.visiting import get, post

ADIT, SHAFT = ({"name": name, "known_to": []} for name in ("Adit", "Shaft"))
SUPPOSED = {
    "odds-capacity": 1,
    "odds-breaches": 1,
    "odds-engines": 0,
    "odds-engine": "light-catapult",
}
SUPPOSED |= {"odds-entrances": 2, "odds-hidden": 0}


def visits(west):
    fight = the_fight(west.campaign)
    yield from fighting(west)
    yield from (get(west, name) for name in ("inbox", "chronicle"))
    yield get(west, "turn", 1)
    query = {"ground": "walls" if fight.meeting.walls else "dungeon", "at": "0605"}
    yield post(west, "odds", query=query, **GUESS | SUPPOSED | PLAN)
    if fight.question_for(0):
        known = fight.machine.field.open_zones(0)[:-1]
        probe = {unit_keys(west.campaign, "Host")[-1]: f"entrance-{len(known) + 1}"}
        yield post(west, "battle", fight.row.key, moment=fight.moment, **probe)


def heard(campaign):
    cache.clear()
    return transcript(campaign, [("en", "page")], lambda west: list(visits(west)))


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(what_if, "RUNS", 5)


def delve(*entrances):
    """East strikes from the shaft. West breaks off just as East mans any other hidden entrance."""
    campaign = descent(*entrances)
    keys = {door["name"]: f"entrance-{place}" for place, door in enumerate(entrances, 1)}
    ours, theirs = unit_keys(campaign, "Host"), unit_keys(campaign, "Foe")
    yield heard(campaign)
    confirm(page(campaign, "West"), **posted(ours, "entrance-1"))
    east = page(campaign, "East")
    riders = dict.fromkeys(prompt_of(east).officer_keys[:-1], theirs[5])
    confirm(east, **riders, **posted([theirs[-1], *theirs[:-1]], keys["Well"], keys["Shaft"]))
    moves = {theirs[-1]: keys.get("Crack", "reserve"), theirs[3]: keys.get("Adit", "reserve")}
    assert prompt_of(confirm(page(campaign, "East"), **moves)) is None
    yield heard(campaign)
    confirm(page(campaign, "West"), withdraw="")
    step(page(campaign, "GM"), publish="")
    moved = page(campaign, "East").content.decode()
    assert ("→ Crack." in moved, "→ Adit." in moved) == (CRACK in entrances, ADIT in entrances)
    yield heard(campaign)


def test_an_entrance_that_nobody_has_struck_from_is_not_there():
    worlds = []
    for entrances in ((GATE, WELL, SHAFT), (GATE, WELL, CRACK, ADIT, SHAFT)):
        with undone():
            worlds.append(list(delve(*entrances)))
    assert any("of the time" in answer for answer in worlds[0][0].values())
    assert ["Shaft" in "".join(stage.values()) for stage in worlds[0]] == [False, True, True]
    for first, second in zip(*worlds, strict=True):
        assert differences(first, second) == {}


@pytest.mark.parametrize("stage", [assault, descent])
def test_until_the_defenders_deploy_nothing_is_known_of_them(stage):
    others = [*divisions("A", "B", "C"), division("Riders", HORSE, 4)]
    worlds = []
    for foe in ({}, {"divisions": others, "engines": {"heavy-ballista": 3}}):
        with undone():
            campaign = stage(**foe)
            before = heard(campaign)
            confirm(page(campaign, "West"))
            worlds.append((before, heard(campaign)))
    for first, second in zip(*worlds, strict=True):
        assert differences(first, second) == {}

"""What is told of a fight: every roll, and none of the enemy's secrets."""

from dataclasses import replace
from random import Random

import pytest
from django.utils import translation

from accounts.people import account_named
from rulebook.forays import log
from rulebook.forays.bout import Bout, Play
from rulebook.forays.ground import Feature, GoingRound, Ground, rear
from rulebook.forays.options import options
from rulebook.forays.setup import Setup
from rulebook.forays.sheets import Amount, Charge
from rulebook.forays.soldiers import soldiers
from rulebook.forays.steps import Correction, Deed, Verb
from sunset.knowledge.bouts.choices import deed_of, key_of
from sunset.knowledge.bouts.view import live, told
from sunset.knowledge.viewer import Viewer
from tests.affrays.support import STOUT, SWORD, fighter
from tests.bouts.support import ARMED, EAST, RIFLE, WEST

GROUNDS = [
    Ground(),
    Ground(GoingRound.FULL, features=(Feature(rear(0), height=True), Feature(rear(1), cover=True))),
    Ground(corridor=True, dead_end=1),
    Ground(indoors=2, lift=True, features=(Feature(rear(0, 2), storey=4),)),
    Ground(room=True, room_open=True),
]


def eyes(campaign, serial):
    name = {WEST: "west", EAST: "east", None: "gm"}[serial]
    side = campaign.key("domain", serial) if serial else "gm"
    return Viewer(account_named(name), campaign.slug, side)


def bout_of(campaign, *bands, ground=GROUNDS[0], key="key"):
    return Bout(Setup(bands, campaign.rules.forays, 8, ground), key, Play(list(range(len(bands)))))


def rolls_in(entry):
    match entry:
        case log.Initiative():
            return [cast for _band, cast in entry.rolls] + [entry.toss] * bool(entry.toss)
        case log.Splashed():
            return [entry.cast, *(caught.cast for caught in entry.caught)]
    return [entry.cast] if hasattr(entry, "cast") else []


def test_random_fights_on_every_ground_are_offered_drawn_and_told_whole(campaign):
    viewers, hero = {n: eyes(campaign, n) for n in (WEST, EAST)}, replace(ARMED, hp=25, cleaves=2)
    for seed, ground in enumerate(GROUNDS):
        luck, bands = Random(seed), []
        for side, owner in enumerate(viewers):
            group = soldiers(side, "human-light-infantry", 6, owner, ground, campaign.rules)
            bands += [fighter(side, owner, sheet=hero), group]
        bout = bout_of(campaign, *bands, ground=ground, key=str(seed))
        with translation.override(("en", "ru")[seed % 2]):
            while bout.waits_for is not None:
                prompt = live(viewers[bands[bout.waits_for].domain], bout).prompt
                keys = [prompt.wait, *(each.key for each in (*prompt.deeds, *prompt.moves))]
                tried = options(bout.fray)
                assert set(map(deed_of, keys)) == {deed for deed, bar in tried if not bar}
                assert sum(len(bar.labels) for bar in prompt.barred) == len(tried) - len(keys)
                assert all(deed_of(key_of(deed)) == deed for deed, _bar in tried)
                bout.take(bout.play.moment, deed_of(luck.choice(keys)))
            entries = bout.fray.arena.log
            story, last = told(viewers[WEST], bout.setup, entries), live(viewers[WEST], bout).told
        assert story == last
        throws = [t for each in story.rounds for line in each.lines for t in line.throws]
        shown = sorted(roll.dice for each in throws for roll in each.rolls)
        assert shown == sorted(cast.dice for entry in entries for cast in rolls_in(entry))


@pytest.mark.parametrize("veiled", [False, True])
def test_the_enemys_hp_and_unused_kit_leave_no_trace_nor_his_name_in_a_battle(campaign, veiled):
    cure = Charge("Balm", Amount(1, 6, 20), 1)
    plain = fighter(1, EAST, "Boris", replace(STOUT, cures=(cure,)), officer=7, wounds=1)
    rich = replace(ARMED, hp=444, save=3, weapons=(SWORD, RIFLE), cures=(replace(cure, uses=5),))
    other = replace(plain, sheet=rich, wounds=50, name="Vera" if veiled else "Boris")
    seen = {WEST: [], EAST: [], None: []}
    for foe in (plain, other):
        bout = bout_of(campaign, fighter(0, WEST), foe)
        for _turn in range(4):
            healing = bout.waits_for == 1 and bout.fray.arena.round == 2
            verb, band = (Verb.HEAL, 1) if healing else (Verb.STRIKE, 1 - bout.waits_for)
            bout.take(bout.play.moment, Deed(verb, 0, bout.fray.arena.men[band].squad))
        bout.take(bout.play.moment, Correction(1, hp=foe.sheet.hp - 9))
        for serial, views in seen.items():
            viewer = eyes(campaign, serial)
            after = told(viewer, bout.setup, bout.fray.arena.log, veiled)
            views.append((live(viewer, bout, veiled), after))
    assert seen[WEST][0] == seen[WEST][1]
    assert ("Boris" in repr(seen[WEST]), "East" in repr(seen[WEST])) == (not veiled, not veiled)
    assert seen[EAST][0] != seen[EAST][1]
    assert seen[None][0] != seen[None][1]


def test_each_side_has_its_own_end_of_the_field_nearest(campaign):
    bout = bout_of(campaign, fighter(0, WEST, start=rear(0)), fighter(1, EAST, start=rear(1)))
    for serial, near, name in [
        (WEST, "Fighter 1", "our rear 1"),
        (EAST, "Fighter 2", "our rear 1"),
        (None, "Fighter 1", "side 1's rear 1"),
    ]:
        (position,) = live(eyes(campaign, serial), bout).told.field.near.rears
        assert (position.ranks[0][0].name, position.name) == (near, name)

"""A battle's dice, and checking them against its key."""

from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.battle import log
from rulebook.battle.proof import battle_dice_key, fingerprint, recast_dice
from rulebook.dice import Dice
from tests.rulebook.battle.musters import BOWS, RIDERS, SPEARS, clash, clashes, host, keys
from tests.rulebook.builders import at, quick

BATTLE = clash(host(11, [RIDERS] * 2, [SPEARS, BOWS]), host(21, [SPEARS] * 3))


def casts(field):
    found = []
    for entry in field.log:
        if isinstance(entry, log.Attack):
            found += [volley.cast for volley in entry.volleys]
        elif cast := getattr(entry, "cast", None) or getattr(entry, "coin", None):
            found.append(cast)
    return found


@pytest.mark.parametrize("sides", [1, 2, 6, 20, 100, 255])
@quick(10)
@given(keys, st.lists(st.integers(0, 150), min_size=1, max_size=5))
def test_a_run_deals_the_dice_of_a_stream(sides, seed, handfuls):
    run, stream = Dice(seed).run("3:attack:1", sides), Dice(seed).stream(3, "attack", 1)
    for count in handfuls:
        assert list(run.take(count)) == [stream.roll(sides) for _ in range(count)]


@quick(30)
@given(clashes(), keys)
def test_the_key_gives_every_die_and_none_is_used_twice_or_passed_over(battle, key):
    thrown = casts(battle.fight(key)[0])
    assert recast_dice(key, thrown) == [cast.dice for cast in thrown]
    used = {}
    for cast in thrown:
        assert cast.start == used.get(cast.run, 0)
        used[cast.run] = cast.start + len(cast.dice)


def test_a_tampered_die_is_caught():
    thrown = casts(BATTLE.fight("key")[0])
    assert len(thrown) > 3
    for cast in thrown:
        forged = msgspec.structs.replace(cast, dice=(cast.dice[0] % cast.sides + 1, *cast.dice[1:]))
        assert recast_dice("key", [forged]) != [forged.dice]


def test_another_key_gives_other_dice():
    thrown = casts(BATTLE.fight("key")[0])
    assert recast_dice("other", thrown) != [cast.dice for cast in thrown]


def test_each_campaign_battle_and_attempt_has_a_key_of_its_own():
    meeting = BATTLE.meeting
    others = [
        replace(meeting, day=4),
        replace(meeting, hex=at(1)),
        replace(meeting, sides=(meeting.sides[0], replace(meeting.sides[1], domain=3))),
    ]
    found = [battle_dice_key("seed", each, n) for each in (meeting, *others) for n in (1, 2)]
    assert len({*found, battle_dice_key("other", meeting, 1), "seed"}) == 10
    assert battle_dice_key("seed", replace(meeting, sides=meeting.sides[::-1]), 1) == found[0]


def test_the_fingerprint_is_plain_sha_256():
    assert fingerprint("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"

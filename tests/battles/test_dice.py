"""Dice that the players can check."""

import html
import json
import re
import subprocess
import sys
from hashlib import sha256

import pytest

from battles import umpiring
from rulebook.battle import log
from tests.battles.support import WEST, the_fight, won_by
from tests.support import fight_out, step_in
from tests.web.reading import text


@pytest.fixture
def published(campaign, key):
    """With every kind of die but the coin and the call for reinforcements."""

    def rich(fight):
        kinds = {type(entry) for entry in fight.machine.field.log}
        return kinds >= {log.MoraleRoll, log.Pursued, log.OfficerRoll}

    won_by(campaign, WEST, rich)
    step_in(campaign, key, umpiring.publish)
    return the_fight(campaign)


def dice_in(stored):
    """How many dice a stored log holds."""
    if isinstance(stored, dict):
        return len(stored["dice"]) if "dice" in stored else dice_in(list(stored.values()))
    return sum(map(dice_in, stored)) if isinstance(stored, list) else 0


def test_the_hash_shown_before_is_that_of_the_key_shown_after(campaign, key, west, east):
    [sealed] = re.findall(r"\b[0-9a-f]{64}\b", text(west.get("battle", key)))
    assert sealed in text(east.get("battle", key))
    fight_out(campaign, key)
    page = west.get("dice", key)
    shown = page.context["proof"].key
    assert sha256(shown.encode()).hexdigest() == sealed
    assert shown in text(page)
    assert campaign.dice_seed not in shown


def test_nobody_is_shown_the_key_before_publication(campaign, key, west, gm):
    for _stage in ("deploying", "review"):
        secret = the_fight(campaign).dice_key
        for reader in (west, gm):
            assert secret not in reader.get("battle", key).text
            assert reader.get("dice", key).status_code == 404
        step_in(campaign, key, umpiring.finish)


def test_every_die_of_the_log_is_checked(published, key, west, gm):
    for reader in (west, gm):
        assert f"Dice checked: {dice_in(published.row.log)}." in text(reader.get("dice", key))


def test_the_pages_own_program_gives_the_hash_and_every_die(published, key, west):
    page = west.get("dice", key)
    proof = page.context["proof"]
    program = html.unescape(re.search(r"<pre[^>]*>(.*?)</pre>", page.text, re.S)[1])
    casts = [checked.cast for checked in proof.casts]
    runs = list(dict.fromkeys((cast.run, cast.sides) for cast in casts))
    assert len(runs) >= 5
    choice = re.compile(r"^run, sides = .*$", re.M)
    others = (
        choice.sub(f"run, sides = {run.encode()}, {sides}", program) for run, sides in runs[1:]
    )
    command = [sys.executable, "-I", "-c", "\n".join([program, *others])]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert set(lines[::2]) == {proof.fingerprint}
    printed = dict(zip(runs, map(json.loads, lines[1::2]), strict=True))
    for cast in casts:
        assert tuple(printed[cast.run, cast.sides][cast.start :][: len(cast.dice)]) == cast.dice


def test_a_die_that_was_tampered_with_is_flagged(published, key, west):
    dice = next(entry for entry in published.row.log if entry.get("volleys"))["volleys"][0]["cast"]
    dice["dice"][0] = dice["dice"][0] % 20 + 1
    published.row.save()
    page = west.get("dice", key)
    assert "Some dice are not the ones" in text(page)
    assert [each.holds for each in page.context["proof"].casts].count(False) == 1

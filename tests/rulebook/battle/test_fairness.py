"""Over many seeded battles: neither side is favoured, and dice hit as often as they should."""

from collections import Counter
from math import sqrt

from rulebook.battle.log import Attack
from rulebook.battle.odds import odds
from tests.rulebook.battle.musters import BOWS, LEVY, RIDERS, SKIRMISHERS, SPEARS, clash, host
from tests.rulebook.battle.staging import ACKS, SL, entries

MIXED = [[RIDERS, RIDERS], [SPEARS, SPEARS, SKIRMISHERS], [BOWS, SPEARS]]
MIRRORS = [
    ([[SPEARS]], 4, "pitched-battle", SL, 2000),
    ([[LEVY, SKIRMISHERS, BOWS]], 1, "pitched-battle", SL, 1500),
    ([[SPEARS, BOWS], [RIDERS, SPEARS]], 2, "pitched-battle", SL, 1500),
    (MIXED, 4, "pitched-battle", SL, 1500),
    (MIXED, 3, "pitched-battle", ACKS, 1000),
    (MIXED, 8, "meeting-engagement", SL, 500),
    ([[SPEARS, BOWS, RIDERS] * 2] * 6, 6, "pitched-battle", SL, 300),
]


def mirror_wins():
    found = []
    for number, (divisions, leadership, kind, rules, runs) in enumerate(MIRRORS):
        ratings = [(leadership, 0, 0)] * len(divisions)
        red, blue = (host(serial, *divisions, ratings=ratings) for serial in (11, 21))
        twins = clash(red, blue, kind, rules)
        found.append(odds(twins.setup, twins.plans, rules, f"r5 {number}", runs).wins)
    return found


def test_r5_identical_armies_win_equally_often():
    """Within three standard deviations: for all the battles together, 50% give or take 1.7."""
    tallies = mirror_wins()
    for red, blue in [*tallies, map(sum, zip(*tallies, strict=True))]:
        assert red + blue > 250
        assert abs(red - blue) <= 3 * sqrt(red + blue)


def test_r5_the_tolerance_would_catch_one_point_of_morale():
    red = host(11, *MIXED, ratings=[(4, 0, 1)] * 3)
    uneven = clash(red, host(21, *MIXED))
    won, lost = odds(uneven.setup, uneven.plans, SL, "r5", 1000).wins
    assert won - lost > 3 * sqrt(won + lost)


def test_hit_rates_match_the_dice():
    armies = [host(serial, *[[SPEARS, BOWS, RIDERS] * 2] * 3) for serial in (11, 21)]
    thrown, hits, faces = Counter(), Counter(), Counter()
    for kind in ("pitched-battle", "ambush"):
        battle = clash(*armies, kind)
        for key in range(120):
            for attack in entries(battle.fight(f"{kind}{key}")[0], Attack):
                faces.update(die for volley in attack.volleys for die in volley.cast.dice)
                if len(attack.volleys) == 1:
                    thrown[attack.volleys[0].needs] += len(attack.volleys[0].cast.dice)
                    hits[attack.volleys[0].needs] += attack.hits
    assert {14, 15, 16, 17} <= thrown.keys()
    for needs, count in thrown.items():
        chance = (21 - needs) / 20
        assert abs(hits[needs] - count * chance) <= 3.5 * sqrt(count * chance * (1 - chance))
    each = faces.total() / 20
    # One fair die in a thousand has a chi-squared above 43.8.
    assert sum((faces[face] - each) ** 2 / each for face in range(1, 21)) < 43.8

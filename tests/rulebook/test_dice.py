"""Dice are fair, follow from the seed, and do not disturb each other."""

from collections import Counter

import pytest

from rulebook.dice import Dice, Stream


def rolls(stream, sides=6, count=20):
    return [stream.roll(sides) for _ in range(count)]


def chi_square(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_seed_always_plays_the_same():
    """These were recorded once. If they change, so does every campaign under way."""
    dice = Dice("sunset")
    assert rolls(dice.stream(1, "initiative", 11), 6, 10) == [3, 6, 6, 4, 4, 6, 5, 1, 5, 5]
    assert rolls(dice.stream(7, "weekly", 1, 0, -1), 20, 6) == [5, 10, 10, 9, 9, 2]
    assert rolls(dice.stream(7, "weekly", 1, 0, -1), 1000, 3) == [254, 433, 877]
    assert rolls(dice.stream(1, "initiative", 11), 6, 200)[-5:] == [3, 3, 2, 1, 4]


@pytest.mark.parametrize(
    ("seed", "key"),
    [
        ("another", (1, "meeting", 1, 23)),
        ("sunset", (2, "meeting", 1, 23)),
        ("sunset", (1, "weekly", 1, 23)),
        ("sunset", (1, "meeting", 23, 1)),
        ("sunset", (1, "meeting", 12, 3)),
    ],
)
def test_each_seed_day_purpose_and_roller_has_its_own_dice(seed, key):
    assert rolls(Dice(seed).stream(*key)) != rolls(Dice("sunset").stream(1, "meeting", 1, 23))


def test_one_roll_does_not_shift_another():
    alone = rolls(Dice("sunset").stream(1, "initiative", 11))
    dice = Dice("sunset")
    ours, theirs = dice.stream(1, "initiative", 11), dice.stream(1, "initiative", 21)
    assert [(theirs.roll(20), ours.roll(6))[1] for _ in range(20)] == alone


def test_a_retry_cannot_reroll():
    dice = Dice("Дружина ⚔️" * 20)
    assert rolls(dice.stream(3, "meeting")) == rolls(dice.stream(3, "meeting"))


# Each limit is what a fair die exceeds one time in a thousand.
@pytest.mark.parametrize(("sides", "limit"), [(6, 20.5), (20, 43.8), (100, 148.2), (300, 380.3)])
def test_a_die_is_fair(sides, limit):
    counts = Counter(rolls(Dice("fair").stream(1, "test"), sides, 20_000))
    assert set(counts) == set(range(1, sides + 1))
    assert chi_square(counts, sides) < limit


def test_the_first_two_dice_of_neighbouring_streams_are_fair():
    dice = Dice("fair")
    counts = Counter(tuple(rolls(dice.stream(1, "test", who), 6, 2)) for who in range(7200))
    assert len(counts) == 36
    assert chi_square(counts, 36) < 66.6


def test_bytes_that_would_favour_the_low_faces_are_thrown_away():
    class EveryByte(Stream):
        values = iter([*range(255, -1, -1)])

        def _byte(self):
            return next(self.values)

    counts = Counter(rolls(EveryByte(b"", b""), 6, 252))
    assert counts == dict.fromkeys(range(1, 7), 42)


def test_any_option_can_be_picked():
    stream = Dice("fair").stream(1, "test")
    assert {stream.pick("abc") for _ in range(50)} == {"a", "b", "c"}


def test_a_die_needs_a_side():
    with pytest.raises(ValueError, match="side"):
        Dice("fair").stream(1, "test").roll(0)

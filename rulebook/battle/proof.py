"""A battle's key, and checking its dice against the key once that is shown."""

from collections.abc import Iterable
from hashlib import sha256

from rulebook.casts import Cast
from rulebook.dice import Dice
from rulebook.meetings import Meeting


def battle_dice_key(campaign_seed: str, meeting: Meeting, attempt: int) -> str:
    """It tells nothing of the seed, and so nothing of the scouting dice or of other battles."""
    return Dice(campaign_seed).derive("battle", *meeting.identity, attempt)


def fingerprint(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def recast_dice(key: str, casts: Iterable[Cast]) -> list[tuple[int, ...]]:
    """The dice that the key gives in the place of each cast."""
    dice = Dice(key)
    return [
        tuple(dice.run(cast.run, cast.sides).take(cast.start + len(cast.dice))[cast.start :])
        for cast in casts
    ]

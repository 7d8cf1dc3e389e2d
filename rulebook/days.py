"""Game days. Day 1 is the campaign's first Sunday, so every seventh is a Saturday."""

from rulebook.terms import TurnPace

WEEK = 7


def weekday(day: int) -> int:
    """0 for Sunday to 6 for Saturday."""
    return (day - 1) % WEEK


def weeks_before(day: int) -> int:
    return (day - 1) // WEEK


def is_saturday(day: int) -> bool:
    return day % WEEK == 0


def days_of_turn(first_day: int, pace: TurnPace) -> range:
    """The days that a turn plays. A weekly turn ends on Saturday even if it starts midweek."""
    if pace is TurnPace.DAILY:
        return range(first_day, first_day + 1)
    return range(first_day, first_day + WEEK - weekday(first_day))

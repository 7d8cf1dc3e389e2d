"""When turns fall due. A slot is worked out from its local date, so clock changes never move it."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from rulebook.terms import TurnPace

SATURDAY = 5

_LEAST_NOTICE = {TurnPace.WEEKLY: timedelta(days=1), TurnPace.DAILY: timedelta(hours=1)}


@dataclass(frozen=True)
class Schedule:
    pace: TurnPace
    weekday: int
    """Monday is 0. The daily pace ignores it."""
    time: time
    zone: ZoneInfo

    def slot_after(self, moment: datetime) -> datetime:
        """The first slot later than `moment`, in UTC.

        A time that the clocks skip falls an hour later; one that they repeat, the first time.
        """
        date = moment.astimezone(self.zone).date() - timedelta(days=1)
        while True:
            slot = datetime.combine(date, self.time, self.zone).astimezone(UTC)
            if slot > moment and (self.pace is TurnPace.DAILY or date.weekday() == self.weekday):
                return slot
            date += timedelta(days=1)

    def has_slot(self, moment: datetime) -> bool:
        return self.slot_after(moment - timedelta.resolution) == moment

    def next_deadline(self, now: datetime) -> datetime:
        """The first slot that leaves players time, so an outage plays one turn, never a burst."""
        return self.slot_after(now + _LEAST_NOTICE[self.pace] - timedelta.resolution)

    def deadline_after_turn(
        self, slot: datetime, spent: datetime | None, now: datetime
    ) -> datetime:
        """What follows a turn that was due in `slot` and is played `now`.

        A turn played early uses up the coming slot, and only that one however many are played:
        `spent` is the last slot that a turn has had.
        """
        if now >= slot:
            return self.next_deadline(now)
        return slot if spent and now < spent else self.slot_after(slot)

    def slots_between(self, start: datetime, end: datetime) -> int:
        """How many fall after `start` and no later than `end`."""
        count = 0
        while (start := self.slot_after(start)) <= end:
            count += 1
        return count

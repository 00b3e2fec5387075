"""Time, as whole milliseconds since the Unix epoch."""

import time
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Clock:
    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def sleep(self, milliseconds: int) -> None:
        time.sleep(milliseconds / SECOND)


class ManualClock(Clock):
    """A clock that moves only when told to, or when slept on."""

    def __init__(self, start: int) -> None:
        self._now = start

    def now(self) -> int:
        return self._now

    def sleep(self, milliseconds: int) -> None:
        self.advance(milliseconds)

    def advance(self, milliseconds: int) -> None:
        self._now += milliseconds


def rfc3339(at: int) -> str:
    return f"{_whole_second(at // SECOND)}.{at % SECOND:03}Z"


@lru_cache  # One request writes the same few seconds again and again.
def _whole_second(second: int) -> str:
    return (_EPOCH + timedelta(seconds=second)).isoformat().removesuffix("+00:00")


def date_of(day: int) -> date:
    """The UTC date of a day counted from the epoch, as `at // DAY` gives it."""
    return _EPOCH.date() + timedelta(days=day)


def day_of(when: date) -> int:
    return (when - _EPOCH.date()).days

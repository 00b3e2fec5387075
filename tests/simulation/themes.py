"""What kind of run each seed gives."""

from enum import StrEnum

FIRST_LONG_SEED = 1_000


class Theme(StrEnum):
    ANYTHING = "a bit of everything"
    AUTHORS = "own packs"
    CROWD = "a rush on the public queue"
    LESSON = "lessons"
    LONG_MATCHES = "long matches"
    OPPONENTS = "public matches and rematches"
    OUTSIDERS = "outside sign-ins and renames"
    PARTY = "a party game"
    REGULARS = "guests of 90 days"


_IN_TURN = (
    *(Theme.REGULARS, Theme.ANYTHING, Theme.OPPONENTS, Theme.LESSON),
    *(Theme.AUTHORS, Theme.OPPONENTS, Theme.ANYTHING, Theme.OUTSIDERS),
    *(Theme.OPPONENTS, Theme.LESSON, Theme.PARTY, Theme.CROWD),
)


def theme_of(seed):
    """Seven shares no factor with the other periods, so long matches take from each theme alike."""
    of_seven = 3 if seed >= FIRST_LONG_SEED else 1
    return Theme.LONG_MATCHES if seed % 7 >= 7 - of_seven else _IN_TURN[seed % len(_IN_TURN)]


def is_unruly(seed):
    """Whether it is a short lesson that nobody follows. Some faults show sooner in those."""
    return theme_of(seed) == Theme.LESSON and seed < FIRST_LONG_SEED and seed % 12 == 9


def is_restored(seed):
    """Whether its data is dumped and restored in mid-play."""
    return seed % 24 in (0, 2, 3, 4, 7)


def has_worker(seed):
    """Whether webhooks are on, and a worker settles deadlines."""
    return seed % 5 == 1 and theme_of(seed) != Theme.REGULARS

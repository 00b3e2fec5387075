"""How long work reports its progress, without knowing who is watching."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

T = TypeVar("T")
# Given a description and a total, opens a function to call with each amount of work done.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]

# SQLite has one writer, so a player's move may wait for a whole batch of rows.
BATCH = 250


def no_progress(description: str, total: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda done: None)


def batches(progress: Progress, description: str, size: int) -> Iterator[range]:
    with progress(description, size) as advance:
        for start in range(0, size, BATCH):
            batch = range(start, min(start + BATCH, size))
            yield batch
            advance(len(batch))


def tracked(progress: Progress, description: str, things: Sequence[T]) -> Iterator[T]:
    for batch in batches(progress, description, len(things)):
        yield from things[batch.start : batch.stop]

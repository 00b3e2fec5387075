"""Randomness from a match's seed. Stored matches replay through it, so it must never change."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_WORD = 2**32


class Stream:
    """Random numbers from the match's seed. Get one from `Game.stream`.

    It reads big-endian 32-bit words of SHA-256(seed ‖ label ‖ counter), for counter 0, 1, 2…
    The seed is 32 bytes, the label UTF-8, and the counter 8 bytes, big-endian.
    """

    def __init__(self, seed: bytes, label: str) -> None:
        self._prefix = seed + label.encode()
        self._counter = 0
        self._block = b""

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. `limit` is at most 2³².

        Words that would bias the number are skipped.
        """
        if limit > _WORD:  # Every word would be skipped, for ever.
            raise ValueError(f"`below` takes a limit of up to 2**32, not {limit}")
        fair = _WORD - _WORD % limit
        while (word := self._word()) >= fair:
            pass
        return word % limit

    def choice(self, options: Sequence[T]) -> T:
        """One of the options."""
        return options[self.below(len(options))]

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        """`count` different options in a random order. Ask for all of them to shuffle a list.

        They are the first places of a Fisher-Yates shuffle that runs from the front.
        """
        pool = list(options)
        for place in range(count):
            other = place + self.below(len(pool) - place)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]

    def _word(self) -> int:
        if not self._block:
            self._block = sha256(self._prefix + self._counter.to_bytes(8)).digest()
            self._counter += 1
        word, self._block = self._block[:4], self._block[4:]
        return int.from_bytes(word)

"""A measured figure, how sure it is, and the target that it is held to."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from math import comb, inf
from statistics import median
from typing import Literal, NamedTuple

DOUBT = 0.01
"""The chance that an interval does not hold the true median. It takes 8 rounds to get this low."""

Verdict = Literal["met", "too close to tell", "MISSED"]


class Figure(NamedTuple):
    """A count is made directly. Whatever is timed comes from `ratio` or `typical`."""

    name: str
    value: float
    unit: str = ""
    most: float = inf
    least: float = -inf
    interval: tuple[float, float] | None = None

    @property
    def verdict(self) -> Verdict | None:
        """The whole interval must be on one side, so that noise cannot turn a miss into a pass."""
        if (self.least, self.most) == (-inf, inf):
            return None
        low, high = self.interval or (self.value, self.value)
        if self.least <= low and high <= self.most:
            return "met"
        return "MISSED" if low > self.most or high < self.least else "too close to tell"

    def __str__(self) -> str:
        """A row of a table in docs/performance.md."""
        digits = 3 if self.unit == "x" and self.value < 1 else 2
        measured = self._with_unit(_number(self.value, digits))
        if self.interval:
            measured += " ({} to {})".format(*(_number(end, digits) for end in self.interval))
        limits = (("at least", self.least), ("at most", self.most))
        target = [f"{word} {self._with_unit(f'{n:,g}')}" for word, n in limits if abs(n) < inf]
        verdict = f"{', '.join(target)}: {self.verdict}" if target else ""
        return f"| {self.name} | {measured} | {verdict} |"

    def _with_unit(self, number: str) -> str:
        shapes = {"": number, "$": f"${number}", "x": f"{number}\N{MULTIPLICATION SIGN}"}
        return shapes.get(self.unit, f"{number} {self.unit}")


def ratio(
    name: str,
    ours: Iterable[float],
    yardstick: Iterable[float],
    *,
    most: float = inf,
    least: float = -inf,
) -> Figure:
    """Of two things measured in turns, one value a round. A slow moment then slows both."""
    ratios = [a / b for a, b in zip(ours, yardstick, strict=True)]
    return Figure(name, median(ratios), "x", most, least, interval(ratios))


def typical(name: str, rounds: Iterable[float], unit: str = "") -> Figure:
    """A time or a speed. It depends on the machine, so it has no target."""
    return Figure(name, median(rounds), unit)


def in_rounds(
    times: Sequence[float], rounds: int = 20, *, middle: Callable = median
) -> list[float]:
    """The middle of each stretch. Neighbouring times are too alike to count as a round each."""
    size = len(times) // rounds
    return [middle(times[n * size : (n + 1) * size]) for n in range(rounds)]


def interval(rounds: Iterable[float]) -> tuple[float, float]:
    """Where the true median lies, by the sign test, which assumes no shape for the noise."""
    ordered = sorted(rounds)
    count = len(ordered)
    tails = accumulate(comb(count, below) for below in range(count))
    rank = sum(2 * tail / 2**count <= DOUBT for tail in tails)
    if not rank:
        raise ValueError(f"{count} rounds are too few to give an interval.")
    return ordered[rank - 1], ordered[-rank]


def _number(value: float, digits: int) -> str:
    if isinstance(value, int) or value >= 100:
        return f"{value:,.0f}"
    return f"{value:.{digits}f}"

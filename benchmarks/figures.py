"""A measured figure, and the target that it is held to."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    most: float | None = None
    """The highest value that meets the target. None for a figure that is only reported."""

    @property
    def missed(self) -> bool:
        return self.most is not None and self.value > self.most

    def __str__(self) -> str:
        digits = 0 if self.value >= 100 or isinstance(self.value, int) else 2
        line = f"  {self.name:<52}{self.value:>10,.{digits}f} {self.unit:<5}"
        if self.most is None:
            return line.rstrip()
        return f"{line} at most {self.most:<6g}{'MISSED' if self.missed else 'ok'}"

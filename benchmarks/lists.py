"""`parlour phrases import` on long lists, and on lists that are past a limit."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, islice, product, repeat
from pathlib import Path
from statistics import median
from string import ascii_lowercase
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks.figures import Figure, ratio
from parlour.packs.files import widest_limits

SHORT, LONG = 50_000, 500_000
ROUNDS = 20
_MOST_GROWTH = 1.3 * LONG / SHORT
_MOST_SHARE = 0.25  # Of the time that the long list takes.
# A child's peak memory starts at its parent's size, so a small process starts the command.
_METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=sys.stderr)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tiny = _written(folder / "tiny.csv", _csv(2))
        start = min(_cost(tiny, "2 phrases added") for _ in range(3))

        def work(path: Path, expected: str) -> Cost:
            """Without what it costs to start the command."""
            seconds, megabytes = _cost(path, expected)
            return Cost(max(seconds - start.seconds, 0), megabytes - start.megabytes)

        longest = {}
        for kind, lines in {"CSV": _csv, "JSON": _json}.items():
            short, long = (
                partial(
                    work, _written(folder / f"{n}.{kind.lower()}", lines(n)), f"{n:,} phrases added"
                )
                for n in (SHORT, LONG)
            )
            # The long list is read once, so the rounds run beside it and meet the same noise.
            with ThreadPoolExecutor() as pool:
                reading = pool.submit(long)
                rounds = [short() for _ in range(ROUNDS)]
            longest[kind] = reading.result().seconds
            yield from _growth(kind, rounds, reading.result())
        share = max(work(*past).seconds for past in _past_the_limits(folder)) / longest["CSV"]
        yield Figure(f"The slowest refusal, over reading {LONG:,} rows", share, "x", _MOST_SHARE)


def _growth(kind: str, rounds: list[Cost], long: Cost) -> Iterator[Figure]:
    name, (seconds, megabytes) = f"{kind}, {LONG:,} rows", zip(*rounds, strict=True)
    yield Figure(f"{name}: CPU", long.seconds, "s")
    yield ratio(f"{name}: CPU over {SHORT:,}", [long.seconds] * ROUNDS, seconds, most=_MOST_GROWTH)
    yield Figure(f"{name}: peak memory", long.megabytes, "MB")
    growth = long.megabytes / median(megabytes)
    yield Figure(f"{name}: peak memory over {SHORT:,}", growth, "x", _MOST_GROWTH)


def _past_the_limits(folder: Path) -> Iterator[tuple[Path, str]]:
    """For each limit, a file that is past it, and words from the refusal."""
    limits, text = widest_limits(), folder / "past.csv"
    megabyte = "a" * 2**20
    size = repeat(megabyte, limits.megabytes + 1)
    yield _written(text, size), f"{limits.megabytes} MB"
    yield _written(text, repeat("oak,A tree\n", limits.rows + 1)), f"{limits.rows:,}"
    yield _written(text, _csv(limits.phrases + 1000)), f"{limits.phrases:,}"
    with ZipFile(book := folder / "past.xlsx", "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
        with archive.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.writelines(repeat(megabyte.encode(), limits.unpacked_megabytes + 1))
    yield book, f"{limits.unpacked_megabytes} MB"


def _entries(count: int) -> Iterator[tuple[str, str]]:
    for letters in islice(product(ascii_lowercase, repeat=5), count):
        word = "".join(letters)
        yield f"the {word} bird", f"It sings {word} at dawn"


def _csv(count: int) -> Iterable[str]:
    return chain(["word,hint\n"], (f"{text},{hint}\n" for text, hint in _entries(count)))


def _json(count: int) -> Iterable[str]:
    return [json.dumps([{"word": text, "hint": hint} for text, hint in _entries(count)])]


def _written(path: Path, lines: Iterable[str]) -> Path:
    with path.open("w") as file:
        file.writelines(lines)
    return path


def _cost(path: Path, expected: str) -> Cost:
    parlour = Path(sys.executable).with_name("parlour")
    command = [parlour, "phrases", "import", path, "--pack", "birds", "--dry-run"]
    done = subprocess.run(
        [sys.executable, "-c", _METER, *command, "--data", path.with_name(f"data for {path.name}")],
        capture_output=True,
        text=True,
        check=True,
    )
    if expected not in done.stderr:
        raise RuntimeError(f"Importing {path.name} did not say {expected!r}: {done.stderr[-500:]}")
    return Cost(*map(float, done.stdout.split()))

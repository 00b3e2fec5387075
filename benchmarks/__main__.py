"""Run every benchmark, or those named, and fail if a target is missed."""

import argparse
import os
import platform
import sys
from collections import Counter
from collections.abc import Iterator

from benchmarks import (
    boards,
    bots,
    cold_start,
    costs,
    history,
    lists,
    live,
    local_server,
    moves,
    public_matches,
    rooms,
)
from benchmarks.figures import Figure
from parlour.http.telemetry import log_handler

_SOLVER_TARGETS_MS = {"board": 250, "bot": 200, "review": 1000}


def solvers() -> Iterator[Figure]:
    for name, value in (boards.measure() | bots.measure()).items():
        subject = name.removesuffix("_p99_ms")
        target = _SOLVER_TARGETS_MS[subject.rpartition("_")[2]]
        yield Figure(f"{subject.replace('_', ' ')}, p99 CPU", value, "ms", target)


BENCHMARKS = {
    "cold-start": cold_start.measure,
    "moves": moves.measure,
    "costs": costs.measure,
    "server": local_server.measure,
    "live": live.measure,
    "rooms": rooms.measure,
    "public": public_matches.measure,
    "history": history.measure,
    "lists": lists.measure,
    "solvers": solvers,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    figures = []
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        log_handler.setStream(nowhere)
        for name in names:
            print(f"\n{name}\n\n| | Measured | Target |\n| --- | --- | --- |")
            for figure in BENCHMARKS[name]():
                print(figure, flush=True)
                figures.append(figure)
    verdicts = Counter(figure.verdict for figure in figures if figure.verdict)
    print("\nTargets:", ", ".join(f"{count} {verdict}" for verdict, count in verdicts.items()))
    sys.exit(1 if verdicts["MISSED"] else 0)


main()

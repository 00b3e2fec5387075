"""Run every benchmark, or those named, and fail if a target is missed."""

import argparse
import os
import platform
import sys
from collections import Counter
from contextlib import redirect_stdout

from benchmarks import (
    cold_start,
    costs,
    history,
    lists,
    live,
    local_server,
    moves,
    public_matches,
    rooms,
    solvers,
)
from benchmarks.first_lesson import lesson
from parlour.http.telemetry import log_handler

BENCHMARKS = {
    "cold-start": cold_start.measure,
    "moves": moves.measure,
    "costs": costs.measure,
    "server": local_server.measure,
    "live": live.measure,
    "rooms": rooms.measure,
    "public": public_matches.measure,
    "history": history.measure,
    "first-lesson": lesson.measure,
    "lists": lists.measure,
    "solvers": solvers.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    figures, screen = [], sys.stdout
    # The handlers log, and print their metrics.
    with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):  # noqa: PTH123
        log_handler.setStream(nowhere)
        for name in names:
            print(f"\n{name}\n\n| | Measured | Target |\n| --- | --- | --- |", file=screen)
            for figure in BENCHMARKS[name]():
                print(figure, file=screen, flush=True)
                figures.append(figure)
    verdicts = Counter(figure.verdict for figure in figures if figure.verdict)
    print("\nTargets:", ", ".join(f"{count} {verdict}" for verdict, count in verdicts.items()))
    sys.exit(1 if verdicts["MISSED"] else 0)


main()

"""`make soak`: long runs of the simulation on every core, until a million moves are made."""

import argparse
import gc
import logging
import os
import sys
import traceback
from collections import Counter
from multiprocessing import Pool, current_process
from time import process_time

from tests.simulation.run import Breach, keep_to_one_core, simulate
from tests.simulation.themes import FIRST_LONG_SEED, Theme, theme_of

_MOST_SEEDS = 100_000
_REPORT_EVERY = 20
_MOST_FAILURES = 10
_BY_THEME = ("runs", "requests", "moves", "CPU seconds")


def main():
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument("--moves", type=int, default=1_000_000, help="stop after this many")
    parser.add_argument("--first", type=int, default=FIRST_LONG_SEED, help="the first seed")
    parser.add_argument("--last", type=int, help="stop after this seed")
    parser.add_argument("--cores", type=int, default=os.cpu_count(), help="use only this many")
    parser.add_argument("--seed", type=int, help="repeat this one run")
    asked = parser.parse_args()
    seeds = range(asked.first, asked.last + 1 if asked.last else asked.first + _MOST_SEEDS)
    counts = _soak(seeds, asked.moves, asked.cores) if asked.seed is None else _counts(asked.seed)
    _report(counts)
    if counts["failed runs"]:
        sys.exit("A guarantee was broken.")
    print("Every guarantee held.")


def _report(counts):
    """A count is named by a string, or for the table of themes by a theme and a column."""
    for name in sorted(name for name in counts if isinstance(name, str)):
        print(f"{counts[name]:>12,.0f} {name}")
    print("".join(f"{column:>12}" for column in _BY_THEME), "theme")
    for theme in Theme:
        print("".join(f"{counts[theme, column]:>12,.0f}" for column in _BY_THEME), theme)


def _soak(seeds, moves, cores):
    """Runs are counted in the order of their seeds, so another soak can go on from the last."""
    counts = Counter()
    with Pool(cores) as pool:
        for done, (seed, found) in enumerate(zip(seeds, pool.imap(_counts, seeds), strict=True), 1):
            counts.update(found)
            enough = counts["moves"] >= moves or counts["failed runs"] >= _MOST_FAILURES
            if enough or seed == seeds[-1] or not done % _REPORT_EVERY:
                rate = counts["moves"] / counts["CPU seconds"]
                said = f"{counts['moves']:,} moves, {rate:.0f} a CPU second"
                print(f"Seeds {seeds[0]} to {seed}: {said}", flush=True)
            if enough:
                break
    return counts


def _counts(seed):
    logging.disable(logging.WARNING)  # Each fault that is put in would be logged.
    gc.set_threshold(50_000)  # By default, looking for cycles takes a twentieth of the time.
    worker, began = current_process().name.partition("-")[2], process_time()
    with keep_to_one_core(int(worker or 0)):
        try:
            counts = simulate(seed).counts
        except Breach as breach:  # The soak is long, so it goes on to find whatever else fails.
            if breach.__cause__:
                traceback.print_exception(breach.__cause__)
            print(breach, file=sys.stderr, flush=True)
            counts = Counter({"failed runs": 1})
    counts["CPU seconds"] = process_time() - began
    counts.update({(theme_of(seed), column): counts[column] for column in _BY_THEME})
    return counts


if __name__ == "__main__":
    main()

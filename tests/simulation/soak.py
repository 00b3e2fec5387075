"""`make soak`: long runs of the simulation on every core, until a million moves are made."""

import argparse
import os
import sys
import traceback
from collections import Counter
from itertools import count, islice
from multiprocessing import Pool, current_process

from tests.simulation.run import FIRST_LONG_SEED, Breach, keep_to_one_core, simulate

_SEEDS_A_ROUND = 10
_MOST_FAILURES = 10


def main():
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument("--moves", type=int, default=1_000_000, help="stop after this many")
    parser.add_argument("--first", type=int, default=FIRST_LONG_SEED, help="the first seed")
    parser.add_argument("--seed", type=int, help="repeat this one run")
    asked = parser.parse_args()
    counts = _soak(asked.first, asked.moves) if asked.seed is None else _counts(asked.seed)
    for name, number in sorted(counts.items()):
        print(f"{number:>12,} {name}")
    if counts["failed runs"]:
        sys.exit("A guarantee was broken.")
    print("Every guarantee held.")


def _soak(first, moves):
    counts, seeds = Counter(), count(first)
    with Pool() as pool:
        while counts["moves"] < moves and counts["failed runs"] < _MOST_FAILURES:
            batch = list(islice(seeds, _SEEDS_A_ROUND * (os.cpu_count() or 1)))
            for seed, found in zip(batch, pool.imap(_counts, batch), strict=True):
                counts.update(found)
                if counts["moves"] >= moves or seed == batch[-1]:
                    print(f"Seeds {first} to {seed}: {counts['moves']:,} moves", flush=True)
                    break
    return counts


def _counts(seed):
    worker = current_process().name.partition("-")[2]
    with keep_to_one_core(int(worker or 0)):
        try:
            return simulate(seed).counts
        except Breach as breach:  # The soak is long, so it goes on to find whatever else fails.
            if breach.__cause__:
                traceback.print_exception(breach.__cause__)
            print(breach, file=sys.stderr, flush=True)
            return Counter({"failed runs": 1})


if __name__ == "__main__":
    main()

"""A fixed piece of work that uses none of Parlour's code, to measure CPU time against.

It took 1 ms on the machine of docs/performance.md. A target that is given in yardsticks means the
same on a slower machine, or a busy one.
"""

import json
from time import thread_time

_ROWS = [{"id": n, "name": f"player {n}", "picks": list(range(n % 9))} for n in range(650)]


def yardstick_ms() -> float:
    began = thread_time()
    rows = json.loads(json.dumps(_ROWS))
    sorted(rows, key=lambda row: (sum(pick * pick for pick in row["picks"]), row["name"]))
    return 1000 * (thread_time() - began)

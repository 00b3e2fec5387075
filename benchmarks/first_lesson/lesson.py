"""Runs the model, with several seeds."""

import json
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks.figures import Figure
from benchmarks.first_lesson.cold_starts import cold_cpu
from benchmarks.first_lesson.stack import Stack
from parlour.clock import MINUTE, SECOND
from parlour_routes.table import Entry
from tests.support.world import START

# Pupils, the seconds in which all must be in, and how many lessons are run.
CLASSES = ((30, 10, 8), (200, 60, 3))


class Lesson(NamedTuple):
    joined: list[float]
    """For each pupil who got in, the milliseconds since the first could open the link."""
    live: list[float]
    """The same, until the socket is up."""
    invoked: int
    throttled: int


def measure() -> Iterator[Figure]:
    cpu = cold_cpu()
    runs = [[run(cpu, pupils, seed) for seed in range(seeds)] for pupils, _, seeds in CLASSES]
    yield Figure("CPU of a cold start, quickest function", min(cpu.values()), "ms")
    yield Figure("CPU of a cold start, slowest function", max(cpu.values()), "ms")
    for (pupils, seconds, _), lessons in zip(CLASSES, runs, strict=True):
        name = f"{pupils} pupils"
        left_out = sum(pupils - len(each.joined) for each in lessons)
        last_in = max(time for each in lessons for time in each.joined) / SECOND
        polling = max(pupils - sum(time <= MINUTE for time in each.live) for each in lessons)
        yield Figure(f"{name}: give up, or never get in", left_out, most=0)
        yield Figure(f"{name}: the last is in after", last_in, "s", most=seconds)
        yield Figure(f"{name}: still poll after a minute, with no socket", polling)
        yield Figure(
            f"{name}: calls run for each", fmean(each.invoked for each in lessons) / pupils
        )
        throttled = fmean(each.throttled for each in lessons) / pupils
        yield Figure(f"{name}: calls turned away for each", throttled)


def run(cpu: Mapping[Entry, float], pupils: int, seed: int) -> Lesson:
    stack = Stack(cpu)
    scene = {"room": stack.room, "pupils": pupils, "seed": seed, "start": START}
    command = ["node", Path(__file__).with_name("browsers.mjs"), json.dumps(scene)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as node:
        for asked in map(json.loads, node.stdout):
            if "lesson" in asked:
                return Lesson(**asked["lesson"])
            print(json.dumps(stack.answer(asked)), file=node.stdin)
    raise RuntimeError("The browsers stopped early.")

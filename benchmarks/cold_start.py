"""CPU and memory from process start to first reply, for the move function as it is deployed."""

import json
import os
import platform
import shutil
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from benchmarks.canned_aws import Canned, canned_aws
from benchmarks.figures import Figure, ratio, typical
from benchmarks.wire import STACK, attributes
from deploy import build, tools
from parlour.clock import Clock
from parlour.matches.match import match_key
from parlour.players.player import connections_key, player_key
from parlour.storage.sqlite import SqliteStore
from parlour.testing.sockets import FakeSockets
from tests.support.world import World

Json = dict[str, Any]

ROUNDS = 30
REPEATS = 3
"""So many of our starts take about as long as one of the plain handler's."""

# A child's `ru_maxrss` starts from its parent's, so the peak is read from /proc.
_FIRST_REQUEST = """
import importlib, json, sys, time
reply = importlib.import_module(sys.argv[1]).handler(json.loads(sys.argv[2]), None)
cpu = time.process_time()
assert reply["statusCode"] < 300, reply
print(cpu, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


class Function(NamedTuple):
    module: str
    packages: Path
    env: dict[str, str]


class Start(NamedTuple):
    cpu_ms: float
    megabytes: float


def measure() -> Iterator[Figure]:
    solo_event, pushed_event, replies = two_moves()
    with tempfile.TemporaryDirectory() as scratch, canned_aws(replies, Path(scratch)) as aws:
        ours, plain = as_deployed(Path(scratch), aws), as_plain(Path(scratch), aws)
        lanes = ((plain, solo_event, 1), (ours, solo_event, REPEATS), (ours, pushed_event, REPEATS))
        rounds = [_side_by_side(lanes, aws.url) for _ in range(ROUNDS)]
    assert aws.calls.count("PostToConnection") == ROUNDS * REPEATS
    yardstick, solo, pushed = zip(*rounds, strict=True)
    plain_ms = [each.cpu_ms for each in yardstick]
    yield typical("Plain handler: CPU", plain_ms, "ms")
    yield Figure("Plain handler: peak memory", max(each.megabytes for each in yardstick), "MB")
    for name, runs, target in (("Solo move", solo, 0.27), ("Pushed move", pushed, 0.30)):
        cpu_ms = [each.cpu_ms for each in runs]
        yield typical(f"{name}: CPU", cpu_ms, "ms")
        yield ratio(f"{name}: CPU over the plain handler's", cpu_ms, plain_ms, most=target)
        yield Figure(f"{name}: peak memory", max(each.megabytes for each in runs), "MB", 70)


def _side_by_side(lanes: Sequence[tuple[Function, Json, int]], url: str) -> list[Start]:
    """The average start in each lane.

    A shared machine's speed changes from one second to the next. The lanes run at once on one
    core, so they take turns every few milliseconds, and each meets the same speeds.
    """
    core = max(os.sched_getaffinity(0))

    def run(function: Function, event: Json, repeats: int) -> Start:
        os.sched_setaffinity(0, {core})  # For this thread, and the processes that it starts.
        starts = [start(function, event, url) for _ in range(repeats)]
        return Start(mean(each.cpu_ms for each in starts), max(each.megabytes for each in starts))

    with ThreadPoolExecutor(len(lanes)) as threads:
        return list(threads.map(lambda lane: run(*lane), lanes))


def two_moves() -> tuple[Json, Json, Json]:
    """The events of a solo move and of a pushed one, and what AWS would answer to both."""
    world = World(SqliteStore(":memory:"), Clock())
    sockets = FakeSockets(world)
    ada, bob = world.account("ada"), world.account("bob")
    sockets.listen(bob)
    solo = ada.start("number", {"max": 1_000_000})
    shared = bob.join(ada.start("cards", {"shuffled": False, "turnSeconds": 3600})).expect(200)
    moves = ((solo, {"type": "number", "number": 1}), (shared, {"type": "pick", "position": 1}))
    events = [ada.event("POST", f"/v2/matches/{m['id']}/moves", move)[1] for m, move in moves]
    keys = [match_key(solo["id"]), match_key(shared["id"]), connections_key(bob.player["id"])]
    items = world.store.get([*keys, *(player_key(each.player["id"]) for each in (ada, bob))])
    tables = defaultdict(list)
    for item in items:
        tables[f"{STACK}-{item.key.table}"].append(attributes(item))
    replies = {
        "BatchGetItem": {"Responses": tables},
        "GetItem": {"Item": attributes(items[0]) | {"body": {"S": items[0].body}}},
        "PutItem": {},
        "PostToConnection": {},
    }
    return *events, replies


def as_deployed(scratch: Path, aws: Canned) -> Function:
    build.build_layer(tools.architecture(platform.machine()), scratch / "layer")
    packages = scratch / "layer/python"
    env = {
        "AWS_CA_BUNDLE": _trusting(aws, packages / "amazon-roots.pem"),
        "PARLOUR_LIVE_URL": f"{aws.url}/live",
        "PARLOUR_STACK": STACK,
        "PARLOUR_SIGNING_SECRET": "key",
        "PYDANTIC_DISABLE_PLUGINS": "__all__",
    }
    return Function("parlour_routes.v2.make_move", packages, env)


def _trusting(aws: Canned, bundle: Path) -> str:
    """Each function still loads all the roots that it would on AWS."""
    bundle.write_bytes(bundle.read_bytes() + aws.certificate)
    return str(bundle)


def as_plain(scratch: Path, aws: Canned) -> Function:
    """As a default `sam build` ships it: whole packages, and no bytecode."""
    folder = scratch / "plain"
    tools.run(
        *(tools.uv(), "pip", "install", "--quiet", "--python", tools.lambda_python()),
        *("--link-mode", "copy", "--target", folder, "-c", tools.REQUIREMENTS / "dev.txt"),
        *("boto3", "aws-lambda-powertools", "pydantic"),
        failure="Cannot install the plain handler's packages.",
    )
    shutil.copy(Path(__file__).with_name("plain_handler.py"), folder)
    _trusting(aws, folder / "botocore/cacert.pem")
    return Function("plain_handler", folder, {})


def start(function: Function, event: Json, url: str) -> Start:
    env = {
        "PYTHONPATH": str(function.packages),
        "AWS_ACCESS_KEY_ID": "testing",
        "AWS_SECRET_ACCESS_KEY": "testing",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": url,
        "AWS_LAMBDA_FUNCTION_NAME": "move",
        **function.env,
    }
    command = [
        tools.lambda_python(),
        "-BSP",
        "-c",
        _FIRST_REQUEST,
        function.module,
        json.dumps(event),
    ]
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(f"{function.module} failed:\n{done.stderr}")
    cpu, kilobytes = done.stdout.split()[-2:]
    return Start(1000 * float(cpu), int(kilobytes) / 1024)

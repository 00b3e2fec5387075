"""CPU and memory from process start to first reply, for the move function as it is deployed."""

import json
import platform
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks.canned_aws import canned_aws
from benchmarks.figures import Figure
from benchmarks.wire import STACK, attributes
from deploy import build, tools
from parlour.clock import Clock
from parlour.matches.match import match_key
from parlour.players.player import player_key
from parlour.storage.sqlite import SqliteStore
from tests.support.world import KEY, World

ROUNDS = 15

# A child's `ru_maxrss` starts from its parent's, so the peak is read from /proc.
_FIRST_REQUEST = """
import importlib, json, sys, time
reply = importlib.import_module(sys.argv[1]).handler(json.loads(sys.argv[2]), None)
cpu = time.process_time()
assert reply["statusCode"] == 200, reply
print(cpu, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


class Function(NamedTuple):
    module: str
    packages: Path
    code: Path
    env: dict[str, str]


def measure() -> Iterator[Figure]:
    event, replies = _a_move()
    with tempfile.TemporaryDirectory() as scratch, canned_aws(replies, Path(scratch)) as aws:
        url, certificate = aws
        functions = (_built(Path(scratch)), _plain(Path(scratch)))
        for function in functions:  # Each still loads the whole bundle that it ships with.
            with (function.packages / "botocore/cacert.pem").open("ab") as bundle:
                bundle.write(certificate)
        rounds = [[_start(function, url, event) for function in functions] for _ in range(ROUNDS)]
    yield Figure("move function: CPU", median(ours[0] for ours, _ in rounds), "ms")
    yield Figure("plain handler: CPU", median(plain[0] for _, plain in rounds), "ms")
    yield Figure("move over plain", median(ours[0] / plain[0] for ours, plain in rounds), "x", 0.4)
    yield Figure("move function: peak memory", max(ours[1] for ours, _ in rounds), "MB", 70)
    yield Figure("plain handler: peak memory", max(plain[1] for _, plain in rounds), "MB")


def _a_move() -> tuple[dict[str, Any], dict[str, Any]]:
    """A move's event, and what AWS would answer as it is handled."""
    world = World(SqliteStore(":memory:"), Clock())
    ada = world.account()
    match = ada.start("number", {"max": 1_000_000})
    _, event = ada.event(
        "POST", f"/v2/matches/{match['id']}/moves", {"type": "number", "number": 1}
    )
    items = world.store.get([player_key(ada.player["id"]), match_key(match["id"])])
    return event, {
        "GetSecretValue": {"SecretString": KEY},
        "BatchGetItem": {"Responses": {f"{STACK}-{i.key.table}": [attributes(i)] for i in items}},
        "GetItem": {"Item": attributes(items[1]) | {"body": {"S": items[1].body}}},
        "PutItem": {},
    }


def _built(scratch: Path) -> Function:
    build.build_layer("x86_64" if platform.machine() == "x86_64" else "arm64", scratch / "layer")
    build.build_functions(scratch / "code")
    env = {
        "PARLOUR_STACK": STACK,
        "PARLOUR_SIGNING_SECRET": "key",
        "PYDANTIC_DISABLE_PLUGINS": "__all__",
    }
    return Function("parlour_routes.v2.make_move", scratch / "layer/python", scratch / "code", env)


def _plain(scratch: Path) -> Function:
    """As a default `sam build` ships it: whole packages, and no bytecode."""
    folder = scratch / "plain"
    tools.run(
        *(tools.uv(), "pip", "install", "--quiet", "--python", tools.lambda_python()),
        *("--link-mode", "copy", "--target", folder, "-c", tools.REQUIREMENTS / "dev.txt"),
        *("boto3", "aws-lambda-powertools", "pydantic"),
        failure="Cannot install the plain handler's packages.",
    )
    shutil.copy(Path(__file__).with_name("plain_handler.py"), folder)
    return Function("plain_handler", folder, folder, {})


def _start(function: Function, url: str, event: dict[str, Any]) -> tuple[float, float]:
    """Milliseconds of CPU, and megabytes at the peak."""
    env = {
        "PYTHONPATH": f"{function.code}:{function.packages}",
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
    return 1000 * float(cpu), int(kilobytes) / 1024

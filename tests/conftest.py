import os

import pytest

from parlour.clock import ManualClock
from parlour.http import runtime
from parlour.packs.seeding import seed_packs
from parlour.storage.sqlite import SqliteStore
from tests.support.server import Server
from tests.support.world import START, World

# Nothing may leave the machine, or depend on how the developer's shell is set.
for name in [name for name in os.environ if name.startswith(("AWS_", "PARLOUR_"))]:
    del os.environ[name]
os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    AWS_ENDPOINT_URL="http://127.0.0.1:9",
    SAM_CLI_TELEMETRY="0",
)


@pytest.fixture
def sqlite_world():
    clock = ManualClock(START)
    store = SqliteStore(":memory:", clock)
    seed_packs(store)
    yield World(store, clock)
    runtime.use(None)
    store.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def world(sqlite_world):
    return sqlite_world

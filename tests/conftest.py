import os

import pytest

from parlour.clock import ManualClock
from parlour.http import runtime
from parlour.packs.seeding import seed_packs
from parlour.storage import Table
from tests.support.server import Server
from tests.support.stores import LimitedSqlite, seeded_items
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


@pytest.fixture(autouse=True)
def _no_context_left():
    yield
    runtime.use(None)


@pytest.fixture
def world(request):
    """On SQLite, unless the test's module has the mark `moto`."""
    on_moto = request.node.get_closest_marker("moto")
    return request.getfixturevalue("moto_world" if on_moto else "sqlite_world")


@pytest.fixture
def sqlite_world():
    clock = ManualClock(START)
    store = LimitedSqlite(":memory:", clock)
    store.put_many(seeded_items())
    yield World(store, clock)
    store.close()


@pytest.fixture(scope="module")
def seeded_moto_store():
    from tests.support.dynamo import moto_store  # Moto takes seconds to import.

    with moto_store() as store:
        seed_packs(store)
        yield store


@pytest.fixture
def moto_world(seeded_moto_store):
    """The packs last for a whole module, so a test that changes them takes `sqlite_world`."""
    yield World(seeded_moto_store)
    for table in set(Table) - {Table.PHRASES, Table.LETTERS}:
        seeded_moto_store.delete_many([item.key for item in seeded_moto_store.scan(table)])


@pytest.fixture
def pair(world):
    return world.account("ada"), world.account("bob")


@pytest.fixture
def people(world):
    return [world.account(name) for name in ("ada", "bob", "cyd", "dee")]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running

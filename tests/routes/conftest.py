"""Handler tests run on moto."""

import pytest

from parlour.http import runtime
from parlour.packs.seeding import seed_packs
from parlour.storage import Table
from tests.support.dynamo import moto_store
from tests.support.world import World

_PACK_TABLES = (Table.PHRASES, Table.LETTERS)


@pytest.fixture(scope="module")
def seeded_store():
    with moto_store() as store:
        seed_packs(store)
        yield store


@pytest.fixture
def world(seeded_store):
    """The packs last for a whole module: a test that changes them takes `sqlite_world`."""
    yield World(seeded_store)
    runtime.use(None)
    for table in set(Table) - set(_PACK_TABLES):
        seeded_store.delete_many([item.key for item in seeded_store.scan(table)])

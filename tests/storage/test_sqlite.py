from contextlib import closing

import pytest

from parlour.clock import DAY, ManualClock
from parlour.storage import DiskFault, Item, Key, Put, Record, Table, Unusable
from parlour.storage.sqlite import SqliteStore
from tests.storage.contract import StoreContract


class TestSqlite(StoreContract):
    @pytest.fixture
    def store(self, tmp_path):
        with closing(SqliteStore(tmp_path / "db")) as store:
            yield store


def test_expired_items_are_tidied_away_and_no_others():
    store = SqliteStore(":memory:", ManualClock(10 * DAY))
    old, young, lasting = (Key(Table.USERS, name) for name in ("old", "young", "lasting"))
    store.put_many([Item(old, "{}", 1, DAY), Item(young, "{}", 1, 11 * DAY)])
    store.commit([Put(lasting, "{}")])
    assert [bool(item) for item in store.get([old, young, lasting])] == [False, True, True]


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "db").write_text("not a database, however long one looks at it")
    with pytest.raises(Unusable, match="db: file is not a database"):
        SqliteStore(tmp_path / "db")


def test_a_record_from_a_newer_release_is_refused_rather_than_misread():
    with pytest.raises(Unusable, match="newer Parlour"):
        Record.of(Item(Key(Table.USERS, "x"), '{"format":2}'))


def test_a_full_disk_is_told_apart_and_leaves_nothing_half_written():
    store, small, large = SqliteStore(":memory:"), Key(Table.USERS, "a"), Key(Table.USERS, "b")
    store._db.execute("PRAGMA max_page_count = 10")
    with pytest.raises(DiskFault, match="full"):
        store.commit([Put(small, "{}"), Put(large, " " * 100_000)])
    assert store.get([small, large]) == [None, None]

"""What every store must do. Subclass it with a `store` fixture."""

import json
import uuid

import pytest

from parlour.storage import Conflict, Delete, Item, Key, Put, RecurringPut, Table, read_all

NOW = 4_000_000_000_000


class StoreContract:
    @pytest.fixture
    def key(self):
        """Keys in a partition of this test's own, so that tests can share tables."""
        partition = uuid.uuid4().hex
        return lambda sort="-", table=Table.USERS: Key(table, partition, sort)

    def test_a_get_keeps_the_order_asked_across_tables(self, store, key):
        first, second = key("a"), key("a", Table.MATCHES)
        store.commit([Put(first, "1", 0), Put(second, "2", 0, expires=NOW + 1)])
        assert store.get([second, key("missing"), first, second]) == [
            Item(second, "2", 1, NOW + 1),
            None,
            Item(first, "1", 1, None),
            Item(second, "2", 1, NOW + 1),
        ]

    def test_asking_for_nothing_does_nothing(self, store):
        store.commit([])
        assert store.get([]) == []

    def test_a_get_takes_more_keys_than_one_batch(self, store, key):
        items = [Item(key(f"{n:03d}"), str(n)) for n in range(130)]
        store.put_many(items)
        assert store.get([item.key for item in items]) == items

    @pytest.mark.parametrize(
        "text", ["è 🟩 \x00 ' \"", "long and è " * 20_000], ids=["odd", "long"]
    )
    def test_a_body_comes_back_as_written(self, store, key, text):
        body = json.dumps(text, ensure_ascii=False)
        store.commit([Put(key(), body)])
        assert store.get([key()])[0].body == body

    def test_each_write_raises_the_revision(self, store, key):
        store.commit([Put(key(), "1", 0, expires=NOW)])
        store.commit([Put(key(), "2", 1)])
        assert store.get([key()]) == [Item(key(), "2", 2, None)]

    @pytest.mark.parametrize("expect", [0, 2])
    def test_a_wrong_revision_conflicts(self, store, key, expect):
        store.commit([Put(key(), "kept", 0)])
        for write in (Put(key(), "lost", expect), Delete(key(), expect)):
            with pytest.raises(Conflict):
                store.commit([write])
        assert store.get([key()])[0].body == "kept"

    def test_a_write_sets_the_expiry_whether_or_not_it_has_changed(self, store, key):
        for revision, expires in enumerate([NOW, NOW, NOW + 1, None, None]):
            store.commit([Put(key(), f"[{revision}]", revision, expires)])
            assert store.get([key()]) == [Item(key(), f"[{revision}]", revision + 1, expires)]

    def test_expecting_an_item_that_is_gone_conflicts(self, store, key):
        with pytest.raises(Conflict):
            store.commit([Put(key(), "1", 1)])

    def test_an_item_made_again_does_not_pass_for_the_one_that_expired(self, store, key):
        store.commit([RecurringPut(key(), "old", 0, NOW), Put(key("other"), "1")])
        [old] = store.get([key()])
        store.commit([Delete(key())])
        store.commit([RecurringPut(key(), "new", 0, NOW + 1)])
        with pytest.raises(Conflict):
            store.commit([RecurringPut(key(), "lost", old.revision, NOW + 2)])
        [new] = store.get([key()])
        store.commit([RecurringPut(key(), "next", new.revision, NOW + 1), Delete(key("other"))])
        assert store.get([key()]) == [Item(key(), "next", new.revision + 1, NOW + 1)]

    def test_a_commit_is_all_or_nothing(self, store, key):
        store.commit([Put(key("a"), "a", 0), Put(key("b"), "b", 0)])
        with pytest.raises(Conflict):
            store.commit(
                [Put(key("c", Table.LEDGER), "c"), Delete(key("a")), Put(key("b"), "x", 7)]
            )
        found = store.get([key("a"), key("b"), key("c", Table.LEDGER)])
        assert [item and item.body for item in found] == ["a", "b", None]

    def test_a_delete_removes_and_may_be_repeated(self, store, key):
        store.commit([Put(key(), "1", 0)])
        store.commit([Delete(key(), 1)])
        store.commit([Delete(key())])
        assert store.get([key()]) == [None]

    @pytest.mark.parametrize(
        ("options", "expected"),
        [
            ({}, ["a#1", "a#2", "a#3", "b#1"]),
            ({"limit": 2}, ["a#1", "a#2"]),
            ({"prefix": "a#"}, ["a#1", "a#2", "a#3"]),
            ({"prefix": "a#", "after": "a#1"}, ["a#2", "a#3"]),
            ({"prefix": "a#", "after": "a#15"}, ["a#2", "a#3"]),
            ({"descending": True, "limit": 2}, ["b#1", "a#3"]),
            ({"descending": True, "prefix": "a#", "after": "a#3"}, ["a#2", "a#1"]),
            ({"prefix": "c#"}, []),
        ],
    )
    def test_a_query_reads_one_partition_in_order(self, store, key, options, expected):
        store.put_many(Item(key(sort), "{}") for sort in ("b#1", "a#2", "a#1", "a#3"))
        store.put_many([Item(Key(Table.USERS, key().partition + "x", "a#1"), "{}")])
        items = store.query(Table.USERS, key().partition, **{"limit": 10} | options)
        assert [item.key.sort for item in items] == expected

    def test_a_counter_restarts_when_its_window_ends(self, store, key):
        counter = key(table=Table.THROTTLES)
        counts = [store.bump(counter, now=NOW + at, window=100) for at in (0, 50, 99, 100)]
        assert [(c.revision, c.expires - NOW) for c in counts] == [
            (1, 100),
            (2, 100),
            (3, 100),
            (1, 200),
        ]
        assert store.get([counter]) == [counts[-1]]

    def test_bulk_writes_keep_revisions_and_a_scan_finds_them(self, store, key):
        items = [Item(key(f"{n:02d}", Table.SCORES), "{}", n + 1, NOW + n) for n in range(60)]
        store.put_many(items)
        store.delete_many(item.key for item in items[:30])
        scanned = [
            item for item in store.scan(Table.SCORES) if item.key.partition == key().partition
        ]
        assert sorted(scanned) == items[30:]
        assert list(read_all(store, Table.SCORES, key().partition)) == items[30:]

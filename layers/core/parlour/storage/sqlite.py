"""The embedded store: one SQLite file in WAL mode."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from parlour.clock import DAY, Clock
from parlour.storage.store import (
    BACKLOGS,
    Conflict,
    DiskFault,
    Item,
    Key,
    Put,
    Table,
    Unavailable,
    Unusable,
    Write,
)

_SCHEMA = """
CREATE TABLE IF NOT EXISTS items (
    tbl TEXT NOT NULL, pk TEXT NOT NULL, sk TEXT NOT NULL,
    body TEXT NOT NULL, revision INTEGER NOT NULL, expires INTEGER,
    PRIMARY KEY (tbl, pk, sk)
);
CREATE INDEX IF NOT EXISTS expiring ON items (expires) WHERE expires IS NOT NULL;
"""
_SELECT = "SELECT pk, sk, body, revision, expires FROM items"
_AT_KEY = "WHERE tbl = ? AND pk = ? AND sk = ?"
_UPSERT = """INSERT INTO items VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (tbl, pk, sk) DO UPDATE
    SET body = excluded.body, revision = excluded.revision, expires = excluded.expires"""
_UPDATE = f"UPDATE items SET body = ?, revision = ? {_AT_KEY} AND revision = ? AND expires IS ?"
_TIDY = "DELETE FROM items WHERE rowid IN (SELECT rowid FROM items WHERE expires < ? LIMIT 500)"
_ANY_IN_PARTITION = "SELECT 1 FROM items WHERE tbl = ? AND pk = ? LIMIT 1"
_TIDY_EVERY = 100
_SCAN_PAGE = 500
_LAST_CHARACTER = "\U0010ffff"


class SqliteStore:
    """Safe to share between threads, and between processes through the file."""

    def __init__(self, path: Path | str, clock: Clock | None = None) -> None:
        self._clock = clock or Clock()
        self._in_use = _InUse(path)
        self._commits = 0
        with self._in_use:
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._db.execute("PRAGMA journal_mode = WAL")
            # A commit survives the death of the process. A power cut may undo whole commits.
            self._db.execute("PRAGMA synchronous = NORMAL")
            self._db.executescript(_SCHEMA)

    def close(self) -> None:
        with self._in_use:
            self._db.close()

    def get(self, keys: Sequence[Key]) -> list[Item | None]:
        with self._in_use:
            return [self._read(key) for key in keys]

    def query(
        self,
        table: Table,
        partition: str,
        *,
        limit: int,
        prefix: str = "",
        after: str | None = None,
        descending: bool = False,
    ) -> list[Item]:
        # The cursor replaces a bound, so that a late page seeks instead of filtering.
        low, high = prefix, prefix + _LAST_CHARACTER
        if after is not None:
            low, high = (low, after) if descending else (after, high)
        return self._select(
            table,
            "WHERE tbl = ? AND pk = ? AND sk BETWEEN ? AND ? AND sk IS NOT ? "
            f"ORDER BY sk {'DESC' if descending else 'ASC'} LIMIT ?",
            (table, partition, low, high, after, limit),
        )

    def commit(self, writes: Sequence[Write]) -> None:
        self._commits += 1
        tidy = self._commits % _TIDY_EVERY == 1
        if len(writes) == 1 and not tidy and self._updated(writes[0]):
            return
        with self._transaction():
            for write in writes:
                if write.expect is not None and write.expect != self._revision(write.key):
                    raise Conflict
                if isinstance(write, Put):
                    self._write(write.item())
                else:
                    self._db.execute(f"DELETE FROM items {_AT_KEY}", write.key)
            if tidy and not self._db.execute(_ANY_IN_PARTITION, BACKLOGS[:2]).fetchone():
                # A day late, so that nothing vanishes under a request that has just read it.
                self._db.execute(_TIDY, (self._clock.now() - DAY,))

    def bump(self, key: Key, *, now: int, window: int) -> Item:
        with self._transaction():
            counter = self._read(key)
            if counter is None or (counter.expires or 0) <= now:
                counter = Item(key, "{}", 0, now + window)
            counter = counter._replace(revision=counter.revision + 1)
            self._write(counter)
            return counter

    def scan(self, table: Table) -> Iterator[Item]:
        clause = "WHERE tbl = ? AND (pk, sk) > (?, ?) ORDER BY pk, sk LIMIT ?"
        last = Key(table, "", "")
        while page := self._select(table, clause, (*last, _SCAN_PAGE)):
            yield from page
            last = page[-1].key

    def put_many(self, items: Iterable[Item]) -> None:
        batch = list(items)
        with self._transaction():
            for item in batch:
                self._write(item)

    def delete_many(self, keys: Iterable[Key]) -> None:
        batch = list(keys)
        with self._transaction():
            self._db.executemany(f"DELETE FROM items {_AT_KEY}", batch)

    def _updated(self, write: Write) -> bool:
        """The short way for most moves: one statement, which leaves the index of expiries alone."""
        if not (isinstance(write, Put) and write.expect):
            return False
        values = (write.body, write.item().revision, *write.key, write.expect, write.expires)
        with self._in_use:
            return self._db.execute(_UPDATE, values).rowcount == 1

    def _read(self, key: Key) -> Item | None:
        row = self._db.execute(f"{_SELECT} {_AT_KEY}", key).fetchone()
        return Item(key, *row[2:]) if row else None

    def _revision(self, key: Key) -> int:
        row = self._db.execute(f"SELECT revision FROM items {_AT_KEY}", key).fetchone()
        return int(row[0]) if row else 0

    def _write(self, item: Item) -> None:
        self._db.execute(_UPSERT, (*item.key, item.body, item.revision, item.expires))

    def _select(self, table: Table, clause: str, values: tuple[Any, ...]) -> list[Item]:
        with self._in_use:
            rows = self._db.execute(f"{_SELECT} {clause}", values).fetchall()
        return [Item(Key(table, pk, sk), *rest) for pk, sk, *rest in rows]

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._in_use, self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield


class _InUse:
    """Gives the connection to one thread at a time, and turns SQLite's errors into the store's."""

    def __init__(self, path: Path | str) -> None:
        self._path, self._lock = path, threading.Lock()

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._lock.release()
        if isinstance(error, sqlite3.DatabaseError):
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
                raise Unavailable(str(error)) from error
            fault = DiskFault if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")) else Unusable
            raise fault(f"Cannot use {self._path}: {error}.") from error

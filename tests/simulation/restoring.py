"""The operator dumps the tables in mid-play, and play goes on from a restore with a new key."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from parlour.clock import Clock
from parlour.rooms.records import ROOM_SUMMARY, ROOM_TALLY
from parlour.storage import Table
from parlour.storage.dynamodb import DynamoStore
from parlour_cli.target import open_target
from tests.simulation.accounts import finish_actions
from tests.simulation.dynamodb import Tables
from tests.support.commands import parlour

_PACKS = (Table.PHRASES, Table.LETTERS)  # They never change.
# A dump leaves out the table of throttles, where everything is short-lived.
_COMPARED = [table for table in Table if table not in (*_PACKS, Table.THROTTLES)]


def restore(service):
    """Nothing may be under way, and the network must be well."""
    finish_actions(service)
    service.finish_backlogs()  # As the dump would, in its copy.
    now, witness = service.clock.now(), service.witness
    before = service.store.get([key for table in _COMPARED for key in service.tables.keys(table)])
    after = _dumped_and_loaded(before, now)
    for item in set(before) - set(after):
        if item.expires is not None and item.expires <= now:
            witness.expired(item)
        elif not (ROOM_TALLY.fits(item.key) or ROOM_SUMMARY.fits(item.key)):  # Made again.
            witness.require(False, f"restore: it lost {item.key}")

    restored = Tables()
    DynamoStore(restored, "simulated").put_many(after)
    for name in [name for name in service.tables.partitions if name[0] not in _PACKS]:
        del service.tables.partitions[name]
    service.tables.partitions |= restored.partitions
    key = service.new_key() * 4
    service.ctx = replace(service.ctx, signing_key=lambda: key)
    witness.restored()


def _dumped_and_loaded(items, now):
    with TemporaryDirectory() as folder, patch.object(Clock, "now", lambda self: now):
        old, dump, new = (Path(folder, name) for name in ("old", "dump.jsonl", "new"))
        with closing(open_target(old, None, seed=False).store) as store:
            store.put_many(items)
        parlour("dump", dump, "--data", old)
        parlour("load", dump, "--data", new)
        with closing(open_target(new, None, seed=False).store) as store:
            return [item for table in _COMPARED for item in store.scan(table)]

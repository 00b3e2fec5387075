"""The commands that only read work on a folder that cannot be written."""

import os
import shutil
import subprocess
from contextlib import closing

import pytest

from parlour.accounts.directory import find_account
from parlour.players import wallet
from parlour_cli.target import open_target
from tests.support.server import PARLOUR

# Root ignores permissions unless it gives that power up.
HELD_TO_PERMISSIONS = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def run(*arguments):
    command = [*HELD_TO_PERMISSIONS, *PARLOUR, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("left", [(), ("-wal",), ("-wal", "-shm")], ids=["shut", "copied", "live"])
def test_dump_and_audit_read_it_to_the_last_commit(tmp_path, monkeypatch, left):
    monkeypatch.setenv("PARLOUR_BCRYPT_COST", "4")
    target, folder = open_target(tmp_path / "data", None), tmp_path / "read only"
    with closing(target.store):
        wallet.grant(target.ctx, find_account(target.ctx, "newuser").id, 7_000_000)
        if not left:
            target.store.close()
        folder.mkdir()
        for suffix in ("", *left):
            shutil.copy(target.folder / f"parlour.sqlite3{suffix}", folder)
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    before = {path: path.read_bytes() for path in folder.iterdir()}

    audited = run("users", "audit", "--data", folder)
    assert "3 accounts, 7,000," in audited.stdout, audited.stderr
    dumped = run("dump", tmp_path / "dump", "--data", folder)
    assert f"from {folder} to" in dumped.stdout, dumped.stderr
    assert "7000000" in (tmp_path / "dump").read_text()
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
    if not left:
        assert "Cannot write" in run("users", "grant", "user", 1, "--data", folder).stderr

"""A real `parlour serve`, on a free loopback port."""

import os
import subprocess
import sys
from contextlib import closing

from parlour.matches.match import Match, match_key
from parlour.storage.sqlite import SqliteStore

PARLOUR = [sys.executable, "-m", "parlour_cli"]


class Server:
    """Keeps its data and its log under `folder`. Use it in a `with` block."""

    def __init__(self, folder, env=None, command=PARLOUR):
        self.data = folder / "data"
        self.log = folder / "server.log"
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "serve", "--port", "0", "--data", str(self.data)],
                env=os.environ | {"PARLOUR_BCRYPT_COST": "4"} | (env or {}),
                cwd=folder,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "curl" in line:
                break
        assert self.greeting, self.log.read_text()
        self.url = self.greeting.splitlines()[0].split()[-1].replace("localhost", "127.0.0.1")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stored(self, match_id):
        with closing(SqliteStore(self.data / "parlour.sqlite3")) as store:
            return Match.of(store.get([match_key(str(match_id))])[0])

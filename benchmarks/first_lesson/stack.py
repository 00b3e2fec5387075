"""The real handlers, behind the model of Lambda. `browsers.mjs` asks, and this answers."""

from collections.abc import Mapping
from typing import Any

from benchmarks.first_lesson.account import Account
from parlour.packs.seeding import seed_packs
from parlour.storage.sqlite import SqliteStore
from parlour.testing.sockets import FakeSockets
from parlour_routes.table import CONNECT, DISCONNECT, MESSAGE, Entry
from tests.support.client import Client
from tests.support.stores import Counting
from tests.support.world import World

Json = dict[str, Any]


class Stack:
    """The host has made a room. No function is warm."""

    def __init__(self, cold_cpu: Mapping[Entry, float]) -> None:
        self._account, self._world = Account(cold_cpu), World(SqliteStore(":memory:"))
        seed_packs(self._world.store)
        self._world.configure(throttling=True)
        self._store, self._sockets = self._world.wrap_store(Counting), FakeSockets(self._world)
        host = self._world.account("teacher")
        self.room = host.post("/v2/rooms", {"title": "Week 1", "game": "phrase"}).expect(201)
        self._browsers: dict[str, Client] = {"wall": host}

    def answer(self, asked: Json) -> Json:
        """Runs a call that is not throttled. It takes effect at once, so no two commits clash."""
        self._world.clock.advance(int(asked["now"]) - self._world.clock.now())
        self._store.calls.clear()
        entry, reply = self._request(asked) if "method" in asked else self._socket_event(asked)
        told = [socket for socket in self._sockets.all.values() if socket.unread]
        calls = len(self._store.calls) + bool(told)  # Pushes go side by side.
        return reply | {
            "end": self._account.invoke(entry, asked["now"], calls),
            "fullUntil": self._account.full_until,
            "pushes": [(socket.id, push) for socket in told for push in socket.received()],
        }

    def _request(self, asked: Json) -> tuple[Entry, Json]:
        client = self._browsers.setdefault(asked["browser"], self._world.client())
        body, headers = asked["body"].encode(), asked["headers"]
        entry, event = client.event(asked["method"], asked["target"], body=body, headers=headers)
        return entry, vars(client.send(entry, event))

    def _socket_event(self, asked: Json) -> tuple[Entry, Json]:
        sockets, id_ = self._sockets, asked["socket"]
        if "url" in asked:
            return CONNECT, {"status": sockets.connect(asked["url"], id_).status}
        if "text" in asked:
            return MESSAGE, {"status": sockets.all[id_].send(asked["text"])}
        sockets.all[id_].close()
        return DISCONNECT, {}

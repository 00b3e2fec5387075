"""The back end under simulation, as its clients meet it: real handlers on a bad network."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache, cached_property
from hashlib import sha256

from parlour.consequences import writes_for
from parlour.context import Context
from parlour.packs.seeding import seed_packs
from parlour.rooms.following import follow_room
from parlour.settings import Settings
from parlour.storage import Put, Table
from parlour.storage.dynamodb import DynamoStore
from parlour.storage.sqlite import SqliteStore
from parlour.worker.backlogs import work_off
from tests.simulation.dynamodb import Crash, Network, Tables
from tests.simulation.identities import ISSUER, Provider
from tests.simulation.intents import INTENT, Intent
from tests.simulation.scheduler import Scheduler
from tests.simulation.sockets import Sockets
from tests.simulation.witness import Witness
from tests.support.client import Client, Response
from tests.support.operators import MAIL, Postbox
from tests.support.world import KEY, START

_MOST_SENDS = 3


class _Reply(Response):
    json = cached_property(Response.json.fget)


class Service:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.clock = Scheduler(START)
        self.tables = Tables(_seeded().partitions.items())
        self.store = DynamoStore(self.tables, "simulated")
        """The truth, read with no delay or fault."""
        self.network = Network(self.tables, self.clock, self.rng)
        self.network.rates["duplicate"] = self.rng.choice((0, 0.05, 0.2))
        self.witness = Witness(self.store, self.clock)
        self.tables.on_commit = self.witness.committed
        store = DynamoStore(self.network, "simulated", self.clock)
        provider = {"oidc_issuer": ISSUER, "oidc_name": "Example"}
        settings = Settings(bcrypt_cost=4, nicknames=True, **provider, **MAIL)
        self.sockets = Sockets(self)
        self.ctx = Context(
            store,
            lambda: KEY,
            settings,
            self.clock,
            self.rng.randbytes,
            sockets=lambda: self.sockets,
            consequences=writes_for,
            follow_room=follow_room,
            provider=lambda: Provider(self.clock),
            mailer=Postbox(),
        )
        self.worker = self.operator = None
        self.requests = Counter()
        self.transcript = sha256()

    def send(self, token, method, target, body=None, *, intent=None, repeatable=False, **headers):
        """Send a request, and if it is `repeatable`, again when it gets no answer or by accident.

        An `idempotency_key` makes it so.
        """
        intent = intent or Intent()
        headers = {name.replace("_", "-"): value for name, value in headers.items() if value}
        repeatable |= "idempotency-key" in headers

        def once():
            client = Client(self.ctx)
            client.token = token
            entry, event = client.event(method, target, body or {}, headers=headers)
            if self.network.strikes("stall"):  # A cold start, after the gateway's time stamp.
                self.clock.sleep(self.rng.randrange(8_000))
            try:
                reply = _Reply(**vars(client.send(entry, event)))
            except Crash:
                reply = _Reply(503, {}, [], "{}")
            if reply.status == 401 and '"unauthenticated"' in reply.text:
                self.witness.turned_away(token, entry)
            self.requests[entry.key, reply.status] += 1
            self.transcript.update(f"{target} {reply.status} {reply.text}".encode())
            self.witness.replied(reply.text, intent)
            return reply

        def insist():
            for _ in range(_MOST_SENDS if repeatable else 1):
                if (reply := once()).status != 503:
                    break
            return reply

        copies = 2 if repeatable and self.network.strikes("duplicate") else 1
        replies = self.pursue(intent, lambda: self.clock.together([insist] * copies))
        reply = min(replies, key=lambda reply: reply.status)
        intent.acknowledged = _granted(reply)
        return reply

    def new_key(self):
        return self.rng.randbytes(8).hex()

    def let_days_pass(self, milliseconds):
        """A worker may be down for hours, but in days it comes to every backlog."""
        self.finish_backlogs()
        self.clock.jump(milliseconds)

    def finish_backlogs(self):
        work_off(replace(self.ctx, store=self.store, queue=None))

    def tidy(self, share):
        """TTL deletes items one by one, in no order, and any time after they are due."""
        due = self.tables.due_for_deletion(self.clock.now())
        for item in self.store.get([key for key in due if self.rng.random() < share]):
            self.witness.expired(item)
            del self.tables.partitions[item.key[:2]][item.key.sort]

    def pursue(self, intent, work):
        witness, token = self.witness, INTENT.set(intent)
        if intent.kind != "other":
            witness.intents[intent] = None
        if match := witness.matches.get(intent.match_id):
            intent.positions.append(match)
        witness.under_way[intent.match_id].append(intent)
        try:
            return work()
        finally:
            INTENT.reset(token)
            witness.under_way[intent.match_id].remove(intent)
            if intent.effects or intent.kind != "move":
                intent.positions.clear()


def _granted(reply):
    """Two classic APIs refuse under HTTP 200."""
    if reply.status >= 300:
        return False
    body = reply.json if reply.text.startswith("{") else {}
    return body.get("code", 200) == 200 and not body.get("timeElapsed")


@cache
def _seeded():
    source, tables = SqliteStore(":memory:"), Tables()
    seed_packs(source)
    for item in (*source.scan(Table.PHRASES), *source.scan(Table.LETTERS)):
        DynamoStore(tables, "simulated").commit([Put(item.key, item.body)])
    source.close()
    return tables

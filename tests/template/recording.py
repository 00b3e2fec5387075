"""Runs requests in this process, and notes the rights that each function needed."""

from collections import defaultdict
from copy import copy
from dataclasses import replace
from types import SimpleNamespace

import jwt

from parlour.catching_up import PAGE, wake_worker
from parlour.clock import DAY, MINUTE, ManualClock
from parlour.http.request import COOKIE
from parlour.players.records import CONNECTION_LIST
from parlour.sample import StandInProvider
from parlour.storage import Put
from parlour.testing.sockets import FakeSockets
from parlour_routes.table import FALLBACK
from tests.support.client import Client
from tests.support.stores import Faulty, Passthrough, Undoable, lost_reply
from tests.support.toy_games import Vigil, Wager, registered, say
from tests.support.worker import Worker
from tests.support.world import KEY, World


class Watched(Passthrough, StandInProvider):
    """A context's store, key, sockets and mail. Adds each (target, IAM action) used to `rights`."""

    usual_time = 0

    def __init__(self, store, rights, sockets=None, pushes=False):
        super().__init__(store)
        self.rights, self.sockets, self.pushes = rights, sockets, pushes

    @classmethod
    def context(cls, ctx, rights, pushes=False):
        watched = cls(ctx.store, rights, ctx.sockets, pushes)
        return replace(
            ctx,
            store=watched,
            signing_key=watched.signing_key,
            sockets=lambda: watched,
            mailer=watched,
            queue=lambda: SimpleNamespace(send=lambda *_: rights.add(("queue", "SendMessage"))),
            receiver=watched.receiver,
            provider=lambda: watched,
        )

    def send(self, *mail):
        self.rights.add(("mail", "SendEmail"))

    def receiver(self):
        self.rights.add(("webhook secret", "GetSecretValue"))
        return SimpleNamespace(post=lambda bodies, now: dict.fromkeys(list(bodies)[::2], "No."))

    def redeem(self, form):
        self.rights.add(("client secret", "GetSecretValue"))
        return StandInProvider.redeem(self, form)

    def post(self, messages):
        self.rights.add(("sockets POST", "ManageConnections"))
        if self.sockets:
            self.sockets().post(messages)

    def close(self, connection_ids):
        self.rights.add(("sockets DELETE", "ManageConnections"))
        self.sockets().close(connection_ids)

    def get(self, keys):
        self.rights |= {(key.table.value, "BatchGetItem") for key in keys}
        if self.pushes and any(CONNECTION_LIST.fits(key) for key in keys):
            self.post([])  # As it would have, had anyone been listening.
        return self.store.get(keys)

    def query(self, table, *args, **options):
        self.rights.add((table.value, "Query"))
        return self.store.query(table, *args, **options)

    def commit(self, writes):
        for write in writes:
            action = "PutItem" if isinstance(write, Put) else "DeleteItem"
            self.rights.add((write.key.table.value, action))
        self.store.commit(writes)

    def bump(self, key, **options):
        self.rights |= {(key.table.value, "UpdateItem"), (key.table.value, "PutItem")}
        return self.store.bump(key, **options)

    def signing_key(self):
        self.rights.add(("secret", "GetSecretValue"))
        return KEY


class RecordingClient(Client):
    """Before each request, tries it as it might have gone otherwise, and takes that back."""

    def __init__(self, world):
        super().__init__(world.ctx)
        self.used, self.unpushed = world.used, world.unpushed

    def request(self, *args, **options):
        self.token = _token_in(options.get("headers", {}))  # For the requests of the what-ifs.
        for what_if in _WHAT_IFS:
            twin, store = copy(self), Undoable(self.ctx.store)
            clock = ManualClock(self.ctx.clock.now())
            twin.ctx = replace(self.ctx, store=store, clock=clock, sockets=None)
            with registered(Vigil, Wager):
                what_if(twin)
                Client.request(twin, *args, **_with_token(options, self.token, twin.token))
            store.undo()
        return super().request(*args, **options)

    def send(self, entry, event):
        ctx = self.ctx
        pushes = entry is FALLBACK or entry.handler().after is not None
        self.ctx = Watched.context(ctx, self.used[entry.function], pushes)
        if not pushes:
            self.ctx = replace(self.ctx, sockets=None, changes=[])
        try:
            return super().send(entry, event)
        finally:
            if any(len(change.player_ids) > 1 for change in self.ctx.changes or ()):
                self.unpushed.add(entry.function)
            self.ctx = ctx


def _with_token(options, old, new):
    """A what-if may change who sends the request."""
    headers = {k: v.replace(old, new) if old else v for k, v in options.get("headers", {}).items()}
    return options | {"headers": headers}


def _token_in(headers):
    for name, prefix in (("Authorization", "Bearer "), ("Cookie", f"{COOKIE}=")):
        if headers.get(name, "").startswith(prefix):
            return headers[name].removeprefix(prefix)
    return None


def _it_came_late(delay):
    """Deadlines have passed, that of a match with coins at stake among them."""

    def what_if(client):
        _unwatched(client).post("/v2/matches", {"game": "phrase"})
        _unwatched(client).post("/v2/matches", {"game": "minesweeper", "daily": True})
        client.ctx.clock.sleep(delay)

    return what_if


def _a_win_on_time_was_due(daily):
    """As it can be in an installed game. It beats the player's best score."""

    def what_if(client):
        player = _unwatched(client)
        if (first := player.post("/v2/matches", {"game": "vigil"})).status == 201:
            say(player, first.json, "a worse score")
            client.ctx.clock.sleep(MINUTE)
            player.post("/v2/matches", {"game": "vigil", "daily": daily})
            client.ctx.clock.sleep(MINUTE)

    return what_if


def _a_rival_stood_to_be_paid(client):
    _unwatched(client).join(Client(client.ctx).sign_up("rival").start("wager"))


def _it_was_a_guest_whose_records_were_to_be_extended(client):
    guest = Client(client.ctx).as_guest()
    guest.start("number")
    client.ctx.clock.sleep(20 * DAY)
    guest.get("/v2/me")
    client.ctx.clock.sleep(20 * DAY)
    client.token = guest.token


def _its_token_was_a_signed_one(client):
    client.token = jwt.encode({"sub": "1", "sid": "0" * 16}, KEY)


def _unwatched(client):
    twin = Client(client.ctx)
    twin.token = client.token
    return twin


def _its_reply_was_lost(client):
    store = Faulty(client.ctx.store)
    store.faults.append(lost_reply)
    client.ctx = replace(client.ctx, store=store)


_WHAT_IFS = (
    *map(_it_came_late, (2 * MINUTE, 2 * DAY)),
    *map(_a_win_on_time_was_due, (False, True)),
    _a_rival_stood_to_be_paid,
    _its_reply_was_lost,
    _it_was_a_guest_whose_records_were_to_be_extended,
    _its_token_was_a_signed_one,
)


class RecordingSockets(FakeSockets):
    def context_for(self, entry):
        return Watched.context(self.world.ctx, self.world.used[entry.function])


class RecordingWorld(World):
    def __init__(self, store, clock):
        super().__init__(store, clock)
        self.use_mail()
        self.worker = Worker(self)
        self.configure(oidc_name="Example")
        self.used = defaultdict(set)
        self.unpushed = set()
        self.connect = RecordingSockets(self).connect

    def client(self):
        return RecordingClient(self)

    def _leave_a_backlog(self):
        """A rename by a player with scores, and with more matches than a request updates."""
        player = Client(self.ctx).sign_up("veteran")
        daily = player.start("mastermind", daily=True)
        player.move(daily, type="code", code=self.stored(daily).state["code"]).expect(200)
        for _ in range(PAGE):
            player.start("number")
        player.ctx = Watched.context(self.ctx, self.used["V2UpdateMe"])
        player.request("PATCH", "/v2/me", {"name": "Old hand"}).expect(200)
        wake_worker(self.ctx)

    def let_the_worker_run(self):
        """On the events so far, a staked match, and a win on time that beats a best score."""
        with registered(Vigil):
            player = Client(self.ctx).sign_up("sleeper")
            _a_win_on_time_was_due(False)(player)
            Client(self.ctx).sign_up("dawdler").start("phrase")
            self._leave_a_backlog()
            self.ctx = Watched.context(self.ctx, self.used["Worker"], pushes=True)
            self.worker.wait(5 * MINUTE)

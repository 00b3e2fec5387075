"""Sockets for tests in this process. Their events go to the real handlers."""

import json
from itertools import count
from urllib.parse import urlsplit

from parlour.http import runtime
from parlour_cli.gateway.events import make_socket_event
from parlour_routes.table import CONNECT, DISCONNECT, MESSAGE


class Socket:
    def __init__(self, sockets, connection_id):
        self.sockets, self.id = sockets, connection_id
        self.status = None
        self.is_open = False
        self.unread = []

    def received(self):
        """The messages that have come since the last look."""
        texts, self.unread = self.unread, []
        return [json.loads(text) for text in texts]

    def recv(self, timeout=None):
        return self.unread.pop(0)

    def send(self, text):
        return self.sockets.handle(MESSAGE, self.id, text=text)

    def close(self):
        self.is_open = False
        self.sockets.handle(DISCONNECT, self.id)


class FakeSockets:
    """Stands for API Gateway, for the clients that `world` makes from now on."""

    def __init__(self, world):
        self.world = world
        self.all = {}
        self._numbers = count(1)
        world.use_sockets(self)

    def listen(self, client):
        socket = self.connect(client.post("/v2/live").expect(201)["url"])
        assert socket.is_open, socket.status
        return socket

    def connect(self, url):
        socket = Socket(self, f"socket-{next(self._numbers)}")
        self.all[socket.id] = socket
        socket.status = self.handle(CONNECT, socket.id, query=urlsplit(url).query)
        socket.is_open = socket.status == 200
        return socket

    def handle(self, entry, connection_id, **sent):
        ctx = self.context_for(entry)
        runtime.use(ctx)
        event = make_socket_event(entry, connection_id, at=ctx.clock.now(), request_id="t", **sent)
        return entry.handler()(event, None)["statusCode"]

    def context_for(self, entry):
        return self.world.ctx

    def post(self, messages):
        # Even to one that is closed, so that a test sees what should not have been sent.
        for connection_id, text in messages:
            self.all[connection_id].unread.append(text)

    def close(self, connection_ids):
        for connection_id in connection_ids:
            self.all[connection_id].is_open = False

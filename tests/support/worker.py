"""The worker, with a queue and a receiver that a test can watch and break."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue
from threading import Thread

from parlour.clock import MINUTE, SECOND
from parlour.context import Job
from parlour.http import runtime
from parlour.storage import Unavailable
from parlour_routes import worker

URL = "https://app.example.com/hooks"
SECRET = "whsec_" + "c2VjcmV0" * 4


class Worker:
    """Stands for SQS, the schedule and the receiver, for the clients made from now on."""

    def __init__(self, world, webhooks=True):
        self.world = world
        self.waiting, self.sent = [], []
        """The jobs in the queue, each after its time, and all that were ever sent."""
        self.tries, self.delivered = [], []
        self.queue_is_down = self.receiver_is_down = False
        world.configure(webhook_url=URL if webhooks else "")
        receiver = (lambda: self) if webhooks else None
        world.ctx = replace(world.ctx, queue=lambda: self, receiver=receiver)

    def send(self, job, delay):
        if self.queue_is_down:
            raise Unavailable
        whole_seconds = min(-(-delay // SECOND) * SECOND, 15 * MINUTE)
        self.waiting.append((self.world.clock.now() + whole_seconds, job))
        self.sent.append(job)

    def post(self, bodies, now):
        self.tries += [(id_, now) for id_ in bodies]
        if self.receiver_is_down:
            return dict.fromkeys(bodies, "It answered 500.")
        self.delivered += map(json.loads, bodies.values())
        return {}

    def run(self, job):
        with runtime.using(self.world.ctx):
            worker.run(job)  # The handler would hide a failure to send events.

    def sweep(self):
        self.run(Job("events"))

    def wait(self, milliseconds=SECOND):
        """Let time pass, and run each job at its own time."""
        clock = self.world.clock
        until = clock.now() + milliseconds
        while self.waiting and (first := min(self.waiting))[0] <= until:
            self.waiting.remove(first)
            clock.sleep(max(first[0] - clock.now(), 0))
            self.run(first[1])
        clock.sleep(max(until - clock.now(), 0))

    def events(self, type_):
        """The data of those that have been delivered, a second from now."""
        self.wait()
        return [body["data"] for body in self.delivered if body["type"] == type_]


@contextmanager
def receiving(answer=lambda request: 204) -> Iterator[tuple[str, SimpleQueue]]:
    """A real receiver on loopback: its address, and the (path, headers, body) of each request."""
    requests = SimpleQueue()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            requests.put((self.path, dict(self.headers), body))
            if status := answer(self):
                self.send_response(status)
                self.send_header("Location", "/elsewhere")
                self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/hooks", requests
        finally:
            server.shutdown()

"""The worker in a simulation. Jobs come late and twice, and the receiver often fails."""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import partial

from parlour.clock import HOUR, MINUTE, SECOND
from parlour.context import Job
from parlour.errors import Refused, ignoring
from parlour.http import runtime
from parlour.matches.alarms import ALARM
from parlour.matches.referee import Referee
from parlour.rooms.records import ROOM
from parlour.rooms.room import Room
from parlour.storage import Conflict, Unavailable
from parlour.webhooks.outbox import KEPT_FOR, send_again
from parlour_routes import worker
from tests.simulation.dynamodb import Crash
from tests.simulation.games import game_under_test
from tests.support.worker import URL


class Worker:
    def __init__(self, service):
        self._service = service
        self._waiting = []
        self._resent_at = service.clock.now()
        self._flaky = True
        self._seen, self._delivered = {}, set()
        """Each body that the receiver was sent, by its id, and the ids that it accepted."""
        settings = replace(service.ctx.settings, webhook_url=URL)
        service.ctx = replace(
            service.ctx, settings=settings, queue=lambda: self, receiver=lambda: self
        )

    def send(self, job, delay):
        network = self._service.network
        if network.strikes("throttle"):
            raise Unavailable
        due = self._service.clock.now() + min(delay, 15 * MINUTE)
        self._waiting += [(due, job)] * (1 + network.strikes("duplicate"))
        if network.strikes("crash"):
            raise Crash

    def post(self, bodies, now):
        service = self._service
        self._seen |= bodies
        service.clock.sleep(service.rng.randrange(5 * SECOND if service.network.well else 500))
        failed = [id_ for id_ in bodies if self._flaky and service.rng.random() < 0.5]
        self._delivered |= bodies.keys() - failed
        service.witness.events["webhooks refused"] += len(failed)
        if service.network.strikes("crash"):
            raise Crash
        return dict.fromkeys(failed, "It answered 500.")

    def work(self):
        """Run the jobs that are due side by side, with a sweep. One that fails comes again."""
        clock = self._service.clock
        now = clock.now()
        jobs = [job for due, job in self._waiting if due <= now and job.kind != "events"]
        self._waiting = [(due, job) for due, job in self._waiting if due > now]
        steps = [partial(self._run, job) for job in (*jobs, Job("events"))]
        if self._service.operator and self._service.rng.random() < 0.5:
            steps.append(self._service.operator.resend_webhooks)
        clock.together(steps)
        # An operator does this, or a long run would outlast the events that were given up.
        if now > self._resent_at + KEPT_FOR // 2:
            with suppress(Crash, Conflict, Unavailable), ignoring("busy"):
                send_again(self._service.ctx)
                self._resent_at = now

    def _run(self, job):
        with suppress(Crash, Conflict, Unavailable), runtime.using(self._service.ctx):
            try:
                return worker.run(job)
            except Refused as refusal:
                if refusal.code != "busy":
                    raise
        self._waiting.append((self._service.clock.now() + MINUTE, job))
        return None

    def audit(self):
        """The network is well. With no request at all, every deadline is met and every end told."""
        service, witness = self._service, self._service.witness
        for pause in (HOUR, MINUTE, MINUTE):
            service.clock.jump(pause)
            began = service.clock.now()
            send_again(service.ctx)
            self.work()
            self._flaky = False  # Only now, as a short run may end before anything is sent.
        for match in witness.matches.values():
            late = ALARM.of(match) and match.overdue(began - 2 * MINUTE)
            witness.require(not late, f"worker: match {match.id} is past its deadline")
        service.clock.jump(MINUTE)
        before = None
        while before != (before := len(self._delivered)):
            self._run(Job("events"))
        self._audit_events(began)

    def _audit_events(self, began):
        witness, told = self._service.witness, defaultdict(list)
        matches = witness.tidied | witness.erased | witness.matches
        for id_, text in self._seen.items():
            body = json.loads(text)
            data = body["data"]
            witness.events[body["type"]] += 1
            witness.require(id_ in self._delivered, f"events: {text} never arrived")
            told[body["type"], data.get("matchId") or data.get("roomId")].append(data)
            if body["type"].startswith("match."):
                _check_against(witness, matches.get(data["matchId"]), body, text)
            elif body["type"] == "player.deleted":
                witness.require(data["playerId"] not in witness.players, f"events: untrue {text}")
        ended = [("match.finished", id_) for id_, m in matches.items() if getattr(m, "over", False)]
        keys = [key for key in self._service.tables.keys(ROOM.table) if ROOM.fits(key)]
        rooms = (Room.live(item, began) for item in self._service.store.get(keys))
        ended += [("room.closed", r.id) for r in rooms if r and r.status(began) == "closed"]
        for which in ended:
            witness.require(len(told[which]) == 1, f"events: {len(told[which])} of {which}")


def _check_against(witness, match, body, text):
    true = match is not None
    if true and body["type"] == "match.finished":
        results = (each.model_dump(mode="json") for each in (match.result, match.safe_result))
        true = match.over and body["data"]["result"] in results
    witness.require(true, f"events: untrue {text}")
    if true:
        leaks = match.seed in text or game_under_test(match.game).leaks(text, Referee(match))
        witness.require(not leaks, f"secrets: an event gave away {leaks}: {text}")

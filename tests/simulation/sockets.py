"""API Gateway's sockets in a simulation. A post may hang or fail, like any other call."""

import json
from contextlib import suppress
from urllib.parse import urlsplit

from parlour.http import runtime
from parlour.matches.referee import Referee
from parlour_cli.gateway.events import make_socket_event
from parlour_routes.table import CONNECT
from tests.simulation.dynamodb import LONGEST_DELAY, Crash
from tests.simulation.games import game_under_test
from tests.simulation.watching import check_watched


class Sockets:
    def __init__(self, service):
        self._service = service
        self._listeners = {}
        self.pushed = []
        """Each message, after the id of the player whom it reached, or None for a watcher."""

    def connect(self, url, player_id):
        ctx, connection_id = self._service.ctx, f"socket-{len(self._listeners)}"
        self._listeners[connection_id] = player_id
        query, now = urlsplit(url).query, ctx.clock.now()
        event = make_socket_event(CONNECT, connection_id, at=now, request_id="t", query=query)
        runtime.use(ctx)
        with suppress(Crash):
            CONNECT.handler()(event, None)

    def post(self, messages):
        service = self._service
        if service.network.strikes("stall"):
            service.clock.sleep(service.rng.randrange(LONGEST_DELAY))
        if service.network.strikes("throttle"):
            raise ConnectionError
        self.pushed += [(self._listeners[connection], text) for connection, text in messages]
        for _, text in messages:
            service.witness.pushing(text)

    def close(self, connection_ids):
        """Whatever is posted to them later is still checked."""


def check_push(witness, player_id, text):
    """It shows a version that was stored, from its listener's own seat, and no secret."""
    message = json.loads(text)
    if message["type"] == "room":
        witness.require(message.keys() == {"type", "id"}, f"push: it says more of a room: {text}")
        return
    if player_id is None:
        check_watched(witness, message["match"], "push")
        return
    match, shown = witness.versions.get((message["id"], message["version"])), message["match"]
    if match is None or (seat := match.seat_of(player_id)) is None:
        witness.require(False, f"push: {player_id} had no seat in a stored {text}")
        return
    referee = Referee(match)
    leaks = not match.over and game_under_test(match.game).leaks(text, referee)
    witness.require(not leaks, f"push: it gave away {leaks}: {text}")
    views = [referee.view(seat)]
    if text in witness.pushed_in_time:
        referee.withholding = False
        views.append(referee.view(seat))
    allowed = [view and view.model_dump(mode="json") for view in views]
    own = shown["you"] == seat and shown["view"] in allowed
    witness.require(own, f"push: seat {seat} got a view that is not its own: {text}")

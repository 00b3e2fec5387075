"""A socket, and a push to it."""

import json
from contextlib import suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from parlour_cli.console import Failure
from parlour_cli.smoke.client import TIMEOUT_SECONDS, Client
from parlour_cli.smoke.report import passed, require

# Delivery is best effort, and a function that has just started may give up on its first push.
_TRIES = 3
_PUSH_SECONDS = 10


def push(host: Client, friend: Client) -> None:
    url = host.post("/v2/live")["url"]
    address = url.partition("?")[0]  # The rest is a ticket.
    try:
        with connect(url, open_timeout=TIMEOUT_SECONDS) as socket:
            socket.send('{"type": "ping"}')
            pong = json.loads(socket.recv(TIMEOUT_SECONDS)) == {"type": "pong"}
            require(pong, f"The socket at {address} did not answer a ping.")
            heard = any(_hears_a_join(socket, host, friend) for _ in range(_TRIES))
    except (OSError, ValueError, WebSocketException) as error:
        cause = str(error).replace(url, address)
        raise Failure(f"The socket at {address} failed: {cause}") from error
    require(heard, f"The socket at {address} is open, but got none of {_TRIES} pushes.")
    passed("live", f"a push came through {address}")


def _hears_a_join(socket: ClientConnection, host: Client, friend: Client) -> bool:
    # By its code, and never in public, where a real player could take the seat.
    match = host.post("/v2/matches", {"game": "cards"})
    friend.post("/v2/matches/join", {"code": match["joinCode"]})
    with suppress(TimeoutError):
        while json.loads(socket.recv(_PUSH_SECONDS)).get("id") != match["id"]:
            pass
        return True
    return False

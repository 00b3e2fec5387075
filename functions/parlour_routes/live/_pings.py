"""The two messages that keep a socket open."""

from typing import Literal

from parlour.model import Input, Model

LARGEST_FROM_CLIENT = 1024


class LivePing(Input):
    """All that a client may send. A socket that is idle for 10 minutes may be cut."""

    type: Literal["ping"]


class LivePong(Model):
    """The answer to a ping."""

    type: Literal["pong"] = "pong"

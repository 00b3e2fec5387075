"""What the routes of one API have in common."""

from collections.abc import Callable
from typing import Any, NamedTuple

from parlour.errors import Refused
from parlour.http.reply import Reply
from parlour.http.request import Request
from parlour.players.caller import Caller


class Api(NamedTuple):
    tag: str
    description: str
    render: Callable[[Refused], Reply[Any]]
    """Turns any refusal, `internal_error` included, into this API's status and error model."""
    forms: bool = False
    """Whether a body that is not JSON is read as a form."""
    admit: Callable[[Request], Caller | None] | None = None
    """For an API with its own way to name a caller: refuses a stranger before input is read."""
    accounts_only: bool = False
    """Whether a guest counts as a stranger."""
    security: tuple[str, ...] = ()
    """With `admit`: the OpenAPI security schemes that it takes, in place of a session's."""

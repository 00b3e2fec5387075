"""POST /v2/sessions"""

from parlour.accounts.signin import sign_in_settled
from parlour.http import V2, Reply, Request, route
from parlour.model import Input
from parlour.players.fields import Login, Password
from parlour_routes.v2._players import Session, session_reply


class Credentials(Input):
    username: Login
    password: Password


@route(
    V2,
    status=201,
    session="none",
    errors=["bad_credentials", "banned", "throttled"],
    hashes=True,
    sets_cookie=True,
)
def handler(request: Request, body: Credentials) -> Reply[Session]:
    """Sign in.

    The session lasts 7 days. An account keeps its 20 newest.
    """
    account = sign_in_settled(request.ctx, body.username, body.password, request.address)
    return session_reply(request, account)

"""Starting a phrase match, for a player with a session or a visitor without."""

from pydantic import Field

from parlour.errors import Refused
from parlour.games.phrase.rules import DEMO_PACK
from parlour.http import Request
from parlour.lobby.starting import MatchRequest, start
from parlour.matches.loading import Seated
from parlour.model import Model
from parlour.packs import catalogue
from parlour.players.caller import Caller
from parlour.players.guests import create_guest
from parlour.players.sessions import SignedIn
from parlour.players.throttle import DEMO_GUESTS
from parlour_routes.classic._wording import worded
from parlour_routes.classic.phrase._api import NO_COINS
from parlour_routes.classic.phrase._matches import grid


class PhraseStarted(Model):
    grid: list[int] = Field(description="The length of each word.", examples=[[5, 2, 7, 4]])
    game_id: str = Field(alias="gameID", examples=["4821907731552013"])


def started(seated: Seated) -> PhraseStarted:
    return PhraseStarted(grid=list(map(len, grid(seated).split())), game_id=seated.match.id)


def no_coin_to_start() -> Refused:
    return worded("not_enough_coins", 409, NO_COINS)


def start_for(request: Request, caller: Caller) -> Seated:
    try:
        return start(request.ctx, caller, MatchRequest("phrase"))
    except Refused as refusal:
        if refusal.code == "not_enough_coins":
            raise no_coin_to_start() from None
        raise


def demo_guest(request: Request) -> SignedIn:
    """A new guest, once it is known that there is a demo to play."""
    ctx = request.ctx
    ctx.retry(lambda: catalogue.require(ctx, DEMO_PACK))
    # A client that keeps no cookies makes one at every start, so these are counted apart.
    return create_guest(ctx, None, request.address, DEMO_GUESTS)

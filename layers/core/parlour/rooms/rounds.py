"""Drawing every round's secrets, once, when the room is made."""

from collections.abc import Collection
from typing import Any, NamedTuple

from parlour.context import Context
from parlour.errors import Coded, Invalid
from parlour.games.game import AnyGame, Game
from parlour.games.setup import Dealer, HintedDraw
from parlour.lobby.dealing import Secrets, secrets_for
from parlour.matches.faults import blaming
from parlour.packs.shelf import Shelf, TooFew

_USUAL_ROUNDS = 5


class Round(NamedTuple):
    secrets: Secrets
    answer: str | None
    packs: Collection[str]
    """The packs that the room drew from, whether or not its game declares them."""


def draw_rounds(
    ctx: Context,
    game: type[AnyGame],
    config: Any,
    rounds: int | None,
    seconds: int,
    shuffle: bool,
    *,
    together: bool = False,
) -> list[Round]:
    """No entry of a pack comes twice. `together` is for a room that its host paces."""
    shelf = Shelf(ctx, walks={} if shuffle else None)
    if name := game.pack(config):
        shelf.open(name)

    def draw(pack: str) -> HintedDraw:
        return shelf.draw(pack, once=pack == name).model_copy(update={"seconds": seconds})

    dealer = Dealer(staked=False, daily=False, draw=draw, shared=True, shelf=shelf)
    drawn: list[Secrets] = []
    try:
        while len(drawn) < (rounds or _USUAL_ROUNDS):
            drawn.append(secrets_for(ctx, game, config, dealer, together=together))
    except TooFew:
        if not drawn:
            raise
        if rounds:
            have = f"This pack has only {shelf.given} that this game can play"
            raise Invalid(
                "rounds",
                Coded(
                    "too_many_rounds",
                    f"{have}. Set the rounds to {len(drawn)} or fewer",
                    most=len(drawn),
                ),
            ) from None
    return [Round(secrets, _answer(game, config, secrets), shelf.opened) for secrets in drawn]


def _answer(game: type[AnyGame], config: Any, secrets: Secrets) -> str | None:
    if game.answer is Game.answer:  # It has no answer, and `start` may be slow.
        return None
    with blaming(game):
        rules = game(config, secrets.setup.read_as(game.setup_type), bytes.fromhex(secrets.seed))
        return rules.answer(rules.start(0))

"""A game's code may have bugs. Its exceptions become a refusal, and are logged against the game."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from parlour.errors import Coded, Fault, Invalid, Refused
from parlour.games.game import AnyGame, House
from parlour.games.registry import BUNDLED
from parlour.storage import Conflict, Unavailable, Unusable

_log = logging.getLogger("parlour")


class GameFault(Refused):
    """The game's own code failed. The cause has been logged."""


@contextmanager
def blaming(
    game: type[AnyGame], match_id: str | None = None, *, may_refuse: bool = True
) -> Iterator[None]:
    """Raise `GameFault` for any exception. With `may_refuse`, a `Refused` passes through."""
    try:
        yield
    except (GameFault, Conflict, Unavailable, Unusable):  # A draw from a pack uses the store.
        raise
    except (Exception, SystemExit) as error:
        if may_refuse and isinstance(error, Refused):
            if game.name not in BUNDLED and error.code != "not_seeded":  # That comes from a draw.
                _mark_as_authors(error)
            raise
        facts = {"game": game.name, "rules_version": game.rules_version, "match_id": match_id}
        _log.error("game fault", extra=facts, exc_info=error)
        detail = f"The game {game.name} has a fault, which has been logged for the operator."
        raise GameFault("game_failed", detail) from None


def _mark_as_authors(refusal: Refused) -> None:
    """No client can word a packaged game's refusal, so its cause carries the author's sentence."""

    def marked(said: str) -> str:
        return said if isinstance(said, Coded) else Coded("games_own", said, text=str(said))

    refusal.detail = marked(refusal.detail)
    if isinstance(refusal, Invalid):
        refusal.faults = tuple(Fault(path, marked(said)) for path, said in refusal.faults)


def unreadable(game: str) -> GameFault:
    detail = f"The game {game} has a fault, and cannot show this match. Tell the operator."
    return GameFault("game_unavailable", detail)


def configure(game: type[AnyGame], asked: Mapping[str, Any], house: House) -> Any:
    """The config that was asked for, once the game has answered every question about it."""
    with blaming(game):
        config = game.configure(asked, house)
        for method in (game.seats, game.pack, game.staked, game.is_practice, game.as_practice):
            method(config)
        if game.has_flexible_seats() and not 1 <= game.fewest_seats(config) <= game.seats(config):
            raise ValueError("`fewest_seats` must be from 1 to `seats`.")
        config.model_dump_json()
        return config

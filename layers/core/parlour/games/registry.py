"""The games by name. Each is imported on first use, so a request loads only the one it plays."""

from importlib import import_module

from parlour.errors import Invalid
from parlour.games.game import AnyGame

_GAMES: dict[str, str | type[AnyGame]] = {
    "phrase": "parlour.games.phrase.rules:Phrase",
    "mastermind": "parlour.games.mastermind.rules:Mastermind",
    "cards": "parlour.games.cards.rules:Cards",
    "number": "parlour.games.number:Number",
    "minesweeper": "parlour.games.minesweeper.rules:Minesweeper",
}


def names() -> list[str]:
    return list(_GAMES)


def find(name: str) -> type[AnyGame]:
    entry = _GAMES.get(name)
    if entry is None:
        raise Invalid("game", f"Unknown game. Choose one of: {', '.join(_GAMES)}")
    if not isinstance(entry, str):
        return entry
    module, _, attribute = entry.partition(":")
    game: type[AnyGame] = getattr(import_module(module), attribute)
    register(game)
    return game


def every() -> list[type[AnyGame]]:
    return [find(name) for name in names()]


def register(game: type[AnyGame]) -> None:
    _GAMES[game.name] = game


def unregister(name: str) -> None:
    del _GAMES[name]

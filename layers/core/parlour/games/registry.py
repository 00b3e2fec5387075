"""The games, by name and version.

A game is imported on first use, so a request loads only the one it plays. Installed packages are
searched only for a name that is not known already, or to list every game.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module

from parlour.errors import Coded, Invalid, Refused
from parlour.games.game import AnyGame, with_earlier_versions

BUNDLED = {
    "phrase": "parlour.games.phrase.version3:Phrase3",
    "mastermind": "parlour.games.mastermind.rules:Mastermind",
    "cards": "parlour.games.cards.rules:Cards",
    "number": "parlour.games.number:Number",
    "minesweeper": "parlour.games.minesweeper.rules:Minesweeper",
    "quiz": "parlour.games.quiz.rules:Quiz",
}


@dataclass
class _Entry:
    package: str
    load: Callable[[], Iterable[type[AnyGame]]] | None = None
    loaded: dict[int, type[AnyGame]] = field(default_factory=dict)

    def versions(self) -> dict[int, type[AnyGame]]:
        """New matches use the last version. A game that failed to load has no versions."""
        if self.load:
            self.loaded = {game.rules_version: game for game in self.load()}
            self.load = None
        return self.loaded


def _import(path: str) -> list[type[AnyGame]]:
    module, _, attribute = path.partition(":")
    return with_earlier_versions(getattr(import_module(module), attribute))


_entries = {name: _Entry("parlour", partial(_import, path)) for name, path in BUNDLED.items()}


def find(name: str) -> type[AnyGame]:
    """The version of a game that new matches use."""
    return [*_known(name).values()][-1]


def find_version(name: str, version: int) -> type[AnyGame]:
    """The rules of a stored match."""
    if game := installed(name).get(version):
        return game
    raise unavailable(name, version)


def unavailable(name: str, version: int) -> Refused:
    detail = f"This match needs version {version} of the game {name}, which is not installed."
    return Refused("game_unavailable", f"{detail} Ask the operator to install it again.")


def versions(name: str) -> dict[int, type[AnyGame]]:
    """A game's classes by version, oldest first. Raises `Invalid` for an unknown game."""
    return dict(sorted(_known(name).items()))


def installed(name: str) -> dict[int, type[AnyGame]]:
    """A game's versions, or none if there is no such game."""
    if name not in _entries:
        _discover()
    return _entries[name].versions() if name in _entries else {}


def package(name: str) -> str:
    """The installed package that a game came from, or the module of one registered by hand."""
    _known(name)
    return _entries[name].package


def names() -> list[str]:
    """The names of the games that work."""
    _discover()
    return [name for name, entry in list(_entries.items()) if name in BUNDLED or entry.versions()]


def every() -> list[type[AnyGame]]:
    return [find(name) for name in names()]


def every_version() -> list[type[AnyGame]]:
    return [game for name in names() for game in versions(name).values()]


def register(game: type[AnyGame]) -> None:
    """Use these rules for new matches. Raises `BadGame` if they cannot work."""
    from parlour.games.declarations import check

    check(game)
    known = _entries.setdefault(game.name, _Entry(game.__module__)).versions()
    for earlier in with_earlier_versions(game):
        known.setdefault(earlier.rules_version, earlier)
    del known[game.rules_version]  # Adding it again makes it the last.
    known[game.rules_version] = game


def unregister(name: str, version: int | None = None) -> None:
    """Forget a game, or one version of it."""
    if version is None:
        del _entries[name]
    else:
        del _entries[name].versions()[version]


def _known(name: str) -> dict[int, type[AnyGame]]:
    if found := installed(name):
        return found
    raise Invalid(
        "game", Coded("unknown_game", f"Unknown game. Choose one of: {', '.join(names())}")
    )


@cache
def _discover() -> None:
    from parlour.games import plugins

    for plugin in plugins.find_all():
        if plugin.name in _entries:
            plugin.report(f"{_entries[plugin.name].package} has a game of that name already")
        else:
            _entries[plugin.name] = _Entry(plugin.package, partial(plugin.load, installed))

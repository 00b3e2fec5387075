"""Games that installed packages offer, through the entry-point group `parlour.games`."""

import logging
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from parlour.games import registry
from parlour.games.declarations import BadGame, check
from parlour.games.game import AnyGame

GROUP = "parlour.games"

# Not under "parlour", whose lines are JSON: a person reads this one.
_log = logging.getLogger("parlour-games")


class Plugin:
    def __init__(self, entry_point: EntryPoint) -> None:
        self.name = entry_point.name
        self.package = entry_point.dist.name if entry_point.dist else entry_point.module
        self._entry_point = entry_point

    def load(self) -> list[type[AnyGame]]:
        """Its versions, oldest first. If it is broken: none, and one line that says why."""
        try:
            return self._checked(self._entry_point.load())
        except BadGame as error:
            self.report(str(error))
        except (Exception, SystemExit) as error:  # Importing runs the package's own code.
            self.report(f"{type(error).__name__}: {error}")
        return []

    def report(self, cause: str) -> None:
        line = f"The game {self.name} from {self.package} is left out: {cause}"
        _log.warning("".join(filter(str.isprintable, " ".join(line.split())))[:500])

    def _checked(self, offered: Any) -> list[type[AnyGame]]:
        versions: dict[int, type[AnyGame]] = {}
        for latest in offered if isinstance(offered, tuple | list) else [offered]:
            check(latest)
            if latest.name != self.name:
                raise BadGame(f"its entry point must have the game's name, {latest.name!r}")
            lineage = {game.rules_version: game for game in registry.with_earlier_versions(latest)}
            versions = lineage | versions | {latest.rules_version: latest}
        for game in versions.values():
            self._check_boards(game)
        return [versions[version] for version in sorted(versions)]

    def _check_boards(self, game: type[AnyGame]) -> None:
        """Its boards start with its own name, so that its scores never land on another game's."""
        # A game named `number` can have a board `number-hard` too, so look there as well.
        shorter = {self.name.rsplit("-", parts)[0] for parts in range(1, self.name.count("-") + 1)}
        others = [other for name in shorter for other in registry.installed(name).values()]
        taken = {board for other in others for board in (*other.boards, other.daily_board)}
        for board in filter(None, (*game.boards, game.daily_board)):
            if not f"{board}-".startswith(f"{self.name}-"):
                raise BadGame(f"name its board {board!r} `{self.name}` or `{self.name}-...`")
            if board in taken:
                raise BadGame(f"another game has a board named {board!r}")


def installed() -> list[Plugin]:
    plugins = map(Plugin, entry_points(group=GROUP))
    return sorted(plugins, key=lambda plugin: (plugin.name, plugin.package))

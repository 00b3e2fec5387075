"""Finding the function for a request, without importing any other route."""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from parlour_routes.index import ROUTE_KEYS

if TYPE_CHECKING:
    from parlour.http import Route


class Entry(NamedTuple):
    key: str
    """API Gateway's route key: a method and a path, or a word such as `$default`."""
    module: str

    @property
    def method(self) -> str:
        return self.key.partition(" ")[0]

    @property
    def path(self) -> str:
        return self.key.partition(" ")[2]

    @property
    def function(self) -> str:
        """The name in the template and in `events/`: `classic.phrase.start` is `PhraseStart`."""
        words = self.module.removeprefix("classic.").replace(".", "_").split("_")
        return "".join(word.capitalize() for word in words)

    @property
    def classic(self) -> bool:
        return self.module.startswith("classic.")

    def handler(self) -> "Route":
        route: Route = import_module(f"parlour_routes.{self.module}").handler
        return route

    def parameters(
        self, segments: Sequence[str], *, any_case: bool = False
    ) -> dict[str, str] | None:
        """The path parameters, if these segments of a path fit this route."""
        parts = self.path.split("/")
        if len(parts) != len(segments):
            return None
        found = {}
        for wanted, given in zip(parts, segments, strict=True):
            if wanted.startswith("{") and given:
                found[wanted.strip("{}")] = given
            elif wanted != given and not (any_case and wanted.lower() == given.lower()):
                return None
        return found


_ENTRIES = {module: Entry(key, module) for module, key in ROUTE_KEYS.items()}
ROUTES = tuple(entry for entry in _ENTRIES.values() if entry.path)
FALLBACK = _ENTRIES["fallback"]
# The WebSocket API's.
CONNECT = _ENTRIES["live.connect"]
MESSAGE = _ENTRIES["live.message"]
DISCONNECT = _ENTRIES["live.disconnect"]
SOCKET_ROUTES = (CONNECT, MESSAGE, DISCONNECT)
FUNCTIONS = tuple(_ENTRIES.values())


def resolve(method: str, segments: Sequence[str]) -> tuple[Entry, dict[str, str]]:
    """Choose a function as API Gateway does: by exact spelling, or else `$default`."""
    for entry in _candidates(method, len(segments)):
        if (found := entry.parameters(segments)) is not None:
            return entry, found
    return FALLBACK, {}


@lru_cache
def _candidates(method: str, segments: int) -> list[Entry]:
    return [e for e in ROUTES if e.method == method and e.path.count("/") + 1 == segments]

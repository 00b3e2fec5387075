"""The route table. Tests hold `template.yaml`, the route modules and `events/` to it."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from parlour.http import Route


class Entry(NamedTuple):
    method: str
    path: str
    module: str

    @property
    def key(self) -> str:
        """API Gateway's route key."""
        return f"{self.method} {self.path}".strip()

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
        if self.path.count("/") + 1 != len(segments):
            return None
        found = {}
        for wanted, given in zip(self.path.split("/"), segments, strict=True):
            if wanted.startswith("{") and given:
                found[wanted.strip("{}")] = given
            elif wanted != given and not (any_case and wanted.lower() == given.lower()):
                return None
        return found


ROUTES = (
    Entry("POST", "/v2/guests", "v2.create_guest"),
    Entry("POST", "/v2/users", "v2.sign_up"),
    Entry("POST", "/v2/sessions", "v2.sign_in"),
    Entry("GET", "/v2/sessions/current", "v2.get_session"),
    Entry("DELETE", "/v2/sessions/current", "v2.sign_out"),
    Entry("POST", "/v2/password-resets", "v2.request_reset"),
    Entry("POST", "/v2/password-resets/confirm", "v2.confirm_reset"),
    Entry("GET", "/v2/me", "v2.get_me"),
    Entry("PATCH", "/v2/me", "v2.update_me"),
    Entry("PUT", "/v2/me/password", "v2.change_password"),
    Entry("DELETE", "/v2/me", "v2.delete_me"),
    Entry("GET", "/v2/me/ledger", "v2.get_ledger"),
    Entry("GET", "/v2/me/stats", "v2.get_stats"),
    Entry("GET", "/v2/games", "v2.list_games"),
    Entry("POST", "/v2/matches", "v2.start_match"),
    Entry("POST", "/v2/matches/join", "v2.join_match"),
    Entry("GET", "/v2/matches", "v2.list_matches"),
    Entry("GET", "/v2/matches/{id}", "v2.get_match"),
    Entry("POST", "/v2/matches/{id}/moves", "v2.make_move"),
    Entry("POST", "/v2/matches/{id}/resign", "v2.resign"),
    Entry("POST", "/v2/matches/{id}/bots", "v2.add_bots"),
    Entry("POST", "/v2/matches/{id}/rematch", "v2.rematch"),
    Entry("GET", "/v2/matches/{id}/replay", "v2.get_replay"),
    Entry("GET", "/v2/matches/{id}/review", "v2.get_review"),
    Entry("POST", "/v2/matches/{id}/share", "v2.share_match"),
    Entry("GET", "/v2/shared/{token}", "v2.get_shared"),
    Entry("POST", "/v2/packs", "v2.create_pack"),
    Entry("POST", "/v2/packs/preview", "v2.preview_pack"),
    Entry("GET", "/v2/packs", "v2.list_packs"),
    Entry("GET", "/v2/packs/{id}", "v2.get_pack"),
    Entry("PUT", "/v2/packs/{id}", "v2.replace_pack"),
    Entry("DELETE", "/v2/packs/{id}", "v2.delete_pack"),
    Entry("POST", "/v2/live", "v2.open_live"),
    Entry("POST", "/v2/rooms", "v2.create_room"),
    Entry("GET", "/v2/rooms", "v2.list_rooms"),
    Entry("POST", "/v2/rooms/join", "v2.join_room"),
    Entry("GET", "/v2/rooms/{id}", "v2.get_room"),
    Entry("PATCH", "/v2/rooms/{id}", "v2.update_room"),
    Entry("DELETE", "/v2/rooms/{id}", "v2.delete_room"),
    Entry("POST", "/v2/rooms/{id}/next", "v2.start_round"),
    Entry("POST", "/v2/rooms/{id}/play", "v2.play_round"),
    Entry("DELETE", "/v2/rooms/{id}/members/{memberId}", "v2.remove_member"),
    Entry("GET", "/v2/rooms/{id}/report", "v2.get_report"),
    Entry("GET", "/v2/daily", "v2.get_daily"),
    Entry("GET", "/v2/leaderboards/{board}", "v2.get_leaderboard"),
    Entry("GET", "/v2/leaderboards/{board}/me", "v2.get_rank"),
    Entry("GET", "/v2/openapi.json", "v2.get_openapi"),
    Entry("GET", "/v2/docs", "v2.get_docs"),
    Entry("GET", "/v2/health", "v2.get_health"),
    Entry("GET", "/v2/admin/players", "v2.find_players"),
    Entry("GET", "/v2/admin/players/{id}", "v2.get_player"),
    Entry("POST", "/v2/admin/players/{id}/actions", "v2.act_on_player"),
    Entry("GET", "/v2/admin/log", "v2.get_log"),
    Entry("POST", "/api/sessions", "classic.phrase.sign_in"),
    Entry("GET", "/api/sessions/current", "classic.phrase.get_session"),
    Entry("DELETE", "/api/sessions/current", "classic.phrase.sign_out"),
    Entry("GET", "/api/game/letters", "classic.phrase.letters"),
    Entry("POST", "/api/game/start", "classic.phrase.start"),
    Entry("POST", "/api/game/guessletter/{letter}", "classic.phrase.guess_letter"),
    Entry("POST", "/api/game/guessphrase", "classic.phrase.guess_phrase"),
    Entry("POST", "/api/game/end", "classic.phrase.end"),
    Entry("POST", "/API/NewGame", "classic.mastermind.new_game"),
    Entry("POST", "/API/JoinGame", "classic.mastermind.join_game"),
    Entry("POST", "/API/Guess", "classic.mastermind.guess"),
    Entry("POST", "/API/Stats", "classic.mastermind.stats"),
    Entry("POST", "/start_game", "classic.cards.start_game"),
    Entry("POST", "/pick_card", "classic.cards.pick_card"),
    Entry("GET", "/game_details", "classic.cards.details"),
    Entry("GET", "/game_details/{gameId}", "classic.cards.details_by_id"),
    Entry("POST", "/api/auth/register", "classic.number.register"),
    Entry("POST", "/api/auth/login", "classic.number.login"),
    Entry("POST", "/api/matches", "classic.number.start"),
    Entry("GET", "/api/matches/current", "classic.number.current"),
    Entry("POST", "/api/matches/current/guesses", "classic.number.guess"),
    Entry("GET", "/api/matches/ranking", "classic.number.ranking"),
    # A route key cannot end in a slash. `FALLBACK` serves these four with one.
    Entry("POST", "/v1/games", "classic.minesweeper.new_game"),
    Entry("POST", "/v1/flags", "classic.minesweeper.flag"),
    Entry("POST", "/v1/explorer", "classic.minesweeper.explore"),
    Entry("GET", "/v1/games", "classic.minesweeper.list_games"),
)
FALLBACK = Entry("$default", "", "fallback")
# The WebSocket API's.
CONNECT = Entry("$connect", "", "live.connect")
MESSAGE = Entry("$default", "", "live.message")
DISCONNECT = Entry("$disconnect", "", "live.disconnect")
SOCKET_ROUTES = (CONNECT, MESSAGE, DISCONNECT)
FUNCTIONS = (*ROUTES, FALLBACK, *SOCKET_ROUTES)


def resolve(method: str, segments: Sequence[str]) -> tuple[Entry, dict[str, str]]:
    """Choose a function as API Gateway does: by exact spelling, or else `$default`."""
    for entry in ROUTES:
        if entry.method == method and (found := entry.parameters(segments)) is not None:
            return entry, found
    return FALLBACK, {}

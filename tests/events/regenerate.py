"""The request behind each file in `events/`. `python -m tests.events.regenerate` writes them."""

import json
from pathlib import Path

from parlour import sample
from parlour.live import tickets
from parlour.players.caller import Caller
from parlour.players.player import load_player
from parlour.players.sessions import read_token, signed_in
from parlour.settings import Settings
from parlour_cli.gateway.events import make_event, make_socket_event
from parlour_routes.table import CONNECT, DISCONNECT, MESSAGE

FOLDER = Path(__file__).parents[2] / "events"
_API = "abcdef1234"
_HOST = f"{_API}.execute-api.us-east-1.amazonaws.com"


def _token(ctx, name):
    player = load_player(ctx.store, sample.ACCOUNTS.get(name, sample.OPERATOR), sample.NOW)
    return signed_in(ctx, player, player.sessions[0]).token


def _requests():
    """Each is the route, the headers that say who calls, and the body."""
    ctx = sample.open_sample(Settings())
    ada, grace = ({"authorization": f"Bearer {_token(ctx, name)}"} for name in ("ada", "grace"))
    cookie = {"cookie": f"parlour_session={_token(ctx, 'ada')}"}
    operator = {"authorization": f"Bearer {_token(ctx, 'operator')}"}
    player = f"/v2/admin/players/{sample.ACCOUNTS['ada']}"
    reset = {"token": sample.RESET_TOKEN, "password": "battery staple"}
    nickname = {"authorization": sample.NICKNAME}
    login = {"username": "ada", "password": sample.PASSWORD}
    newcomer = {"username": "edsger", "email": "edsger@example.com", "password": sample.PASSWORD}
    won, playing = (f"/v2/matches/{id_}" for id_ in (sample.WON_NUMBER, sample.OPEN_NUMBER))
    solo = {"playerName": sample.NICKNAME, "gameId": sample.CLASSIC_MASTERMIND}
    joiner = {"playerName": "grace", "gameId": sample.CLASSIC_WAITING_MASTERMIND}
    pick = {"gameId": int(sample.CLASSIC_CARDS), "user": "ada", "card": 20}
    room = f"/v2/rooms/{sample.ROOM}"
    pack = {"title": "Birds", "phrases": [{"text": "heron", "hint": "It fishes on long legs"}]}
    return [
        ("POST /v2/guests", {}, {"name": "visitor"}),
        ("POST /v2/users", {}, newcomer),
        ("POST /v2/sessions", {}, login),
        ("DELETE /v2/sessions/current", ada, None),
        ("GET /v2/sessions/current", ada, None),
        ("POST /v2/password-resets", {}, {"email": "ada@example.com"}),
        ("POST /v2/password-resets/confirm", {}, reset),
        ("GET /v2/me", ada, None),
        ("PATCH /v2/me", ada, {"email": "lovelace@example.com", "password": sample.PASSWORD}),
        ("PUT /v2/me/password", ada, {"current": sample.PASSWORD, "new": "battery staple"}),
        ("DELETE /v2/me", ada, {"password": sample.PASSWORD}),
        ("GET /v2/me/ledger?limit=10", ada, None),
        ("GET /v2/me/stats", ada, None),
        ("GET /v2/games", {}, None),
        ("POST /v2/matches", ada, {"game": "cards", "bots": 1}),
        ("POST /v2/matches/join", ada, {"code": sample.JOIN_CODE}),
        ("GET /v2/matches?status=playing", ada, None),
        (f"GET {playing}", ada, None),
        (f"POST {playing}/moves", ada, {"type": "number", "number": 50}),
        (f"POST {playing}/resign", ada, None),
        (f"POST /v2/matches/{sample.WAITING_MASTERMIND}/bots", grace, None),
        (f"POST {won}/rematch", ada, None),
        (f"GET {won}/replay", ada, None),
        (f"GET {won}/review", ada, None),
        (f"POST {won}/share", ada, None),
        (f"GET /v2/shared/{sample.SHARE_TOKEN}", {}, None),
        ("POST /v2/packs", ada, pack),
        ("POST /v2/packs/preview", ada, {"file": "d29yZCxoaW50Cm90dGVyLEl0IHN3aW1zCg=="}),
        ("GET /v2/packs", ada, None),
        (f"GET /v2/packs/{sample.OWN_PACK}", ada, None),
        (f"PUT /v2/packs/{sample.OWN_PACK}", ada, pack | {"version": 1}),
        (f"DELETE /v2/packs/{sample.OWN_PACK}", ada, None),
        ("POST /v2/live", ada, None),
        ("POST /v2/rooms", ada, {"title": "Week 4", "game": "phrase", "config": {"pack": "words"}}),
        ("GET /v2/rooms", ada, None),
        ("POST /v2/rooms/join", ada, {"code": sample.ROOM_CODE, "name": "Ada"}),
        (f"GET {room}", grace, None),
        (f"PATCH {room}", ada, {"endRound": 1}),
        (f"DELETE {room}", ada, None),
        (f"POST {room}/next", ada, {"round": 2}),
        (f"POST {room}/play", grace, None),
        (f"DELETE {room}/members/{sample.MEMBER}", ada, None),
        (f"GET {room}/report", ada, None),
        ("GET /v2/daily", ada, None),
        ("GET /v2/leaderboards/number", {}, None),
        ("GET /v2/leaderboards/number/me", ada, None),
        ("GET /v2/openapi.json", {}, None),
        ("GET /v2/docs", {}, None),
        ("GET /v2/health", {}, None),
        ("GET /v2/admin/players?q=ada", operator, None),
        (f"GET {player}", operator, None),
        (f"POST {player}/actions", operator, {"type": "grant", "amount": 25}),
        ("GET /v2/admin/log", operator, None),
        ("POST /api/sessions", {}, login),
        ("GET /api/sessions/current", cookie, None),
        ("DELETE /api/sessions/current", cookie, None),
        ("GET /api/game/letters", cookie, None),
        ("POST /api/game/start", {}, None),
        ("POST /api/game/guessletter/T", cookie, None),
        ("POST /api/game/guessphrase", cookie, {"phrase": "The ferry leaves before the market"}),
        ("POST /api/game/end", cookie, None),
        ("POST /API/NewGame", {}, {"playerName": "grace", "config": {"codeLength": 4}}),
        ("POST /API/JoinGame", {}, joiner),
        ("POST /API/Guess", {}, {**solo, "guess": "RGBYRB"}),
        ("POST /API/Stats", {}, solo),
        ("POST /start_game", grace, {"user1": "grace", "user2": "alan"}),
        ("POST /pick_card", ada, pick),
        (f"GET /game_details?gameId={sample.CLASSIC_CARDS}", ada, None),
        (f"GET /game_details/{sample.CLASSIC_CARDS}", ada, None),
        ("POST /api/auth/register", {}, newcomer),
        ("POST /api/auth/login", {}, login),
        ("POST /api/matches", grace, None),
        ("GET /api/matches/current", ada, None),
        ("POST /api/matches/current/guesses", ada, {"number": 25}),
        ("GET /api/matches/ranking", ada, None),
        ("POST /v1/games", nickname, {"rows": 9, "cols": 9, "mines": 10}),
        ("POST /v1/flags", nickname, {"x": 0, "y": 0, "type": "R"}),
        ("POST /v1/explorer", nickname, {"x": 4, "y": 4}),
        ("GET /v1/games", nickname, None),
        ("GET /v1/games/", nickname, None),
    ]


def _event(route, caller, data):
    body = b"" if data is None else json.dumps(data).encode()
    headers = {"accept": "*/*", "host": _HOST, "user-agent": "curl/8.5.0", **caller}
    headers |= {"x-forwarded-for": "192.0.2.1", "x-forwarded-proto": "https"}
    if body:
        headers |= {"content-length": str(len(body)), "content-type": "application/json"}
    entry, event = make_event(
        *route.split(),
        sorted(headers.items()),
        body,
        address="192.0.2.1",
        at=sample.NOW,
        request_id="sample",
    )
    gateway = event["requestContext"]
    gateway["http"]["userAgent"] = headers["user-agent"]
    gateway |= {"accountId": "123456789012", "apiId": _API, "time": "04/Jan/2027:10:15:00 +0000"}
    gateway |= {"domainName": _HOST, "domainPrefix": _API}
    return entry.function, event


def _socket_events():
    ctx = sample.open_sample(Settings())
    ticket = tickets.issue(ctx, Caller(*read_token(ctx, _token(ctx, "ada"))))
    for entry, connection_id, sent in (
        (CONNECT, "YW5vdGhlcg==", {"query": f"ticket={ticket}"}),
        (MESSAGE, sample.CONNECTION, {"text": '{"type": "ping"}'}),
        (DISCONNECT, sample.CONNECTION, {}),
    ):
        event = make_socket_event(entry, connection_id, at=sample.NOW, request_id="sample", **sent)
        event["requestContext"] |= {"apiId": _API, "domainName": _HOST}
        yield entry.function, event


def files():
    events = dict(_event(*request) for request in _requests()) | dict(_socket_events())
    return events | {"env": {"Parameters": {"PARLOUR_SAMPLE": "on"}}}


if __name__ == "__main__":
    for name, content in files().items():
        (FOLDER / f"{name}.json").write_text(json.dumps(content, indent=2) + "\n")

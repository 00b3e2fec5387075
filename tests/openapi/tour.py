"""One story that calls every route, with the requests and replies that it is worth showing.

`python -m tests.openapi.tour` records them as the document's examples; then run `make openapi`.
"""

import json
import logging
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from parlour.clock import SECOND, ManualClock
from parlour.http.telemetry import logger
from parlour.packs.seeding import seed_packs
from parlour.storage.sqlite import SqliteStore
from parlour_routes import openapi
from parlour_routes.table import Entry
from tests.openapi.tour_operators import help_a_player
from tests.openapi.tour_opponents import meet_opponents
from tests.openapi.tour_rooms import host_a_room
from tests.support.client import PASSWORD, Response
from tests.support.world import START, World

GAMES = ("phrase", "mastermind", "cards", "number", "minesweeper")
ADA = {"username": "ada", "password": PASSWORD}


class Call(NamedTuple):
    entry: Entry
    example: str | None
    body: Any
    response: Response


class Tour:
    def __init__(self, world):
        self.world = world
        self.calls = []
        self.ada, self.bob, self.guest = world.client(), world.client(), world.client()

    def call(self, client, request, body=None, example="example", headers=None):
        self.world.clock.sleep(2 * SECOND)
        sent = () if body is None else (body,)
        entry, event = client.event(*request.split(), *sent, headers=headers)
        response = client.send(entry, event)
        assert response.status < 400, f"{request}: {response.text}"
        self.calls.append(Call(entry, example, body, response))
        return response.json if "json" in response.headers.get("Content-Type", "") else None

    def run(self):
        self.arrive()
        for game in GAMES:
            getattr(self, game)()
        self.own_packs()
        host_a_room(self)
        meet_opponents(self)
        self.look_back()
        for game in GAMES:
            getattr(self, f"classic_{game}")()
        help_a_player(self)
        self.leave()
        return self.calls

    def start(self, game, example=None, **more):
        return self.call(self.ada, "POST /v2/matches", {"game": game, **more}, example or game)

    def move(self, match, example=None, client=None, **move):
        path = f"/v2/matches/{match['id']}/moves"
        return self.call(client or self.ada, f"POST {path}", move, example or move["type"])

    def read(self, match, part=""):
        return self.call(self.ada, f"GET /v2/matches/{match['id']}{part}", example=match["game"])

    def resign(self, match):
        self.call(self.ada, f"POST /v2/matches/{match['id']}/resign")

    def arrive(self):
        self.call(self.guest, "POST /v2/guests", {"name": "grace"})
        self.call(self.ada, "POST /v2/users", ADA | {"email": "ada@example.com"})
        self.call(self.ada, "POST /v2/sessions", ADA)
        self.call(self.ada, "GET /v2/sessions/current")
        self.call(self.ada, "GET /v2/me")
        self.call(self.guest, "PATCH /v2/me", {"name": "Grace H"}, "guest")
        moved = {"email": "lovelace@example.com", "password": PASSWORD}
        self.call(self.ada, "PATCH /v2/me", moved, "account")
        self.call(self.ada, "POST /v2/live")
        self.bob.sign_up("bob")

    def phrase(self):
        match = self.start("phrase")
        self.move(match, type="letter", letter="R")
        self.read(match)
        self.move(match, type="phrase", phrase=self.world.phrase(match))

    def mastermind(self):
        match = self.start("mastermind", config={"players": 2, "codeLength": 4})
        self.call(self.guest, "POST /v2/matches/join", {"code": match["joinCode"]})
        self.guest.move(match, type="code", code="BBYY").expect(200)
        self.move(match, type="code", code="RRGG")
        self.read(match)
        self.guest.resign(match).expect(200)
        self.resign(match)
        self.read(match, "/review")

    def cards(self):
        match = self.start("cards", bots=1)
        match = self.move(match, type="pick", position=match["view"]["remaining"][0])
        self.read(match)
        path = f"/v2/matches/{match['id']}"
        unchanged = {"If-None-Match": self.ada.get(path).headers["ETag"]}
        self.call(self.ada, f"GET {path}", example=None, headers=unchanged)

    def number(self):
        match = self.start("number")
        self.move(match, type="number", number=50)
        self.read(match)
        match = self.halve(match)
        self.read(match, "/review")
        self.read(match, "/replay")
        link = self.call(self.ada, f"POST /v2/matches/{match['id']}/share")
        self.call(self.world.client(), f"GET /v2/shared/{link['token']}")
        self.halve(self.start("number", "daily", daily=True))

    def halve(self, match):
        match = self.ada.read(match)
        while not match["result"]:
            middle = sum(match["view"]["range"].values()) // 2
            match = self.ada.move(match, type="number", number=middle).expect(200)
        return match

    def minesweeper(self):
        match = self.start("minesweeper", config={"rows": 5, "cols": 5, "mines": 6})
        self.move(match, type="reveal", x=2, y=2)
        self.move(match, type="flag", x=0, y=0, flag="R")
        self.move(match, type="chord", x=2, y=2)
        flags = [{"type": "flag", "x": x, "y": 4, "flag": "Q"} for x in (0, 4)]
        self.move(match, type="batch", moves=flags)
        self.read(match)
        self.resign(match)
        self.read(match, "/review")

    def own_packs(self):
        words = [{"text": "otter", "hint": "It floats on its back"}, {"text": "heron"}]
        pack = {"title": "Rivers", "phrases": words}
        self.call(
            self.ada, "POST /v2/packs/preview", {"file": "d29yZCxoaW50Cm90dGVyLEl0IHN3aW1zCg=="}
        )
        saved = self.call(self.ada, "POST /v2/packs", pack)
        path = f"/v2/packs/{saved['id']}"
        self.call(self.ada, f"PUT {path}", pack | {"title": "Week 3", "version": 1})
        self.call(self.ada, "GET /v2/packs")
        self.call(self.ada, f"GET {path}")
        self.start("phrase", "practice", config={"pack": saved["id"], "seconds": 120})
        self.call(self.ada, f"DELETE {path}")

    def look_back(self):
        for path in ("matches?limit=2", "me/ledger", "daily", "leaderboards/number"):
            self.call(self.ada, f"GET /v2/{path}")
        for path in ("games", "health", "openapi.json", "docs"):
            self.call(self.world.client(), f"GET /v2/{path}")

    def classic_phrase(self):
        self.call(self.ada, "POST /api/sessions", ADA)
        self.call(self.ada, "GET /api/sessions/current")
        self.call(self.ada, "GET /api/game/letters")
        phrase = self.world.phrase(self.call(self.ada, "POST /api/game/start")["gameID"])
        self.call(self.ada, "POST /api/game/guessletter/R")
        self.call(self.ada, "POST /api/game/guessphrase", {"phrase": phrase})
        self.call(self.ada, "POST /api/game/end")
        visitor = self.world.client()
        self.call(visitor, "POST /api/game/start", example=None)
        self.call(visitor, "POST /api/game/guessletter/Z", example="demo")
        self.call(visitor, "DELETE /api/sessions/current")

    def classic_mastermind(self):
        post = partial(self.call, self.world.client())
        config = {"codeLength": 4, "maxAttempts": 1, "numberOfPlayers": 2}
        game_id = post("POST /API/NewGame", {"playerName": "ada", "config": config})["gameId"]
        ada, bob = ({"playerName": name, "gameId": game_id} for name in ("ada", "bob"))
        post("POST /API/JoinGame", bob)
        post("POST /API/Guess", ada | {"guess": "RRGG"})
        post("POST /API/Stats", ada, "playing")
        post("POST /API/Guess", bob | {"guess": "BBYY"})
        post("POST /API/Stats", ada, "finished")

    def classic_cards(self):
        started = self.call(self.ada, "POST /start_game", {"user1": "ada", "user2": "bob"})
        game_id = str(started["model"]["gameDetails"]["Id"])
        self.call(self.ada, "POST /pick_card", {"gameId": game_id, "user": "ada", "card": 20})
        self.call(self.ada, f"GET /game_details?gameId={game_id}")
        self.call(self.ada, f"GET /game_details/{game_id}")

    def classic_number(self):
        alan = {"username": "alan", "password": PASSWORD}
        self.call(self.world.client(), "POST /api/auth/register", alan | {"email": "a@example.com"})
        self.call(self.world.client(), "POST /api/auth/login", alan)
        self.call(self.ada, "GET /api/matches/current", example=None)
        self.call(self.ada, "POST /api/matches")
        self.call(self.ada, "POST /api/matches/current/guesses", {"number": 50})
        self.call(self.ada, "GET /api/matches/current")
        self.call(self.ada, "GET /api/matches/ranking")

    def classic_minesweeper(self):
        send = partial(self.call, self.world.client(), headers={"Authorization": "ada"})
        send("POST /v1/games", {"rows": 3, "cols": 4, "mines": 4})
        send("POST /v1/flags", {"x": 3, "y": 2, "type": "R"})
        send("POST /v1/explorer", {"x": 0, "y": 0})
        send("GET /v1/games")

    def leave(self):
        self.call(self.ada, "PUT /v2/me/password", {"current": PASSWORD, "new": "battery staple"})
        self.call(self.ada, "DELETE /v2/sessions/current")
        self.call(self.bob, "DELETE /v2/me", {"password": PASSWORD})


def examples(calls):
    """By function and then by name, the first request and reply of each example."""
    found = {}
    for entry, name, body, response in calls:
        if name:
            sides = {} if body is None else {"request": body}
            sides |= {"reply": _shown(entry, response)} if response.text else {}
            found.setdefault(entry.function, {}).setdefault(name, sides)
    return found


def _shown(entry, response):
    if entry.module == "v2.get_docs":
        return response.text.partition("\n")[0] + "…"
    reply = response.json
    if entry.module == "v2.get_openapi":
        return {"openapi": reply["openapi"]}
    if entry.module == "v2.list_games":
        return reply | {"items": reply["items"][3:4], "packs": reply["packs"][:1]}
    if entry.module == "v2.open_live":
        return {"url": reply["url"][:52] + "…"}
    if isinstance(reply, dict) and reply.get("token"):
        return reply | {"token": reply["token"][:20] + "…"}
    return reply


if __name__ == "__main__":
    logger.setLevel(logging.ERROR)
    clock = ManualClock(START)
    with closing(SqliteStore(":memory:", clock)) as store:
        seed_packs(store)
        recorded = examples(Tour(World(store, clock)).run())
    text = json.dumps(recorded, indent=1, ensure_ascii=False) + "\n"
    Path(openapi.__file__).with_name("examples.json").write_text(text, encoding="utf-8")

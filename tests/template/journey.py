"""Calls every route, down each path that needs a right of its own.

It asks only for clients, sockets and a look at the secrets, so it also runs against a gateway.
"""

from parlour.matches.referee import Referee
from parlour.packs.publishing import Publisher
from tests.support.client import PASSWORD
from tests.template.journey_operators import moderate
from tests.template.journey_opponents import meet_opponents
from tests.template.journey_rooms import rooms
from tests.template.live_leg import live

WRONG = "not the password"
# With one vowel, it can be won by letters alone.
PHRASE = "A cat that sat at a hat has a cat hat"


def travel(world):
    Publisher(world.ctx, world.store, "standard").add([PHRASE], replace=True)
    ada, bob = world.account("ada"), world.account("bob")
    for leg in (
        _public_pages,
        _signing_in,
        _solo_wins,
        _shared_matches,
        _upgrading,
        _own_packs,
        rooms,
        moderate,
    ):
        leg(world, ada)
    meet_opponents(world, ada)
    for leg in (_classic_phrase, _classic_mastermind, _classic_number, _classic_minesweeper):
        leg(world, bob)
    _classic_cards(ada, bob)
    live(world, ada)
    ada.delete("/v2/me", {"password": WRONG}).expect(401)
    ada.delete("/v2/me", {"password": PASSWORD}).expect(204)
    bob.delete("/v2/sessions/current").expect(204)


def _ending(world, match_id):
    """The view that shows everything, as it will once the match is over."""
    referee = Referee(world.stored(match_id))
    return referee.rules.view(referee.state, 0, over=True)


def _secret_number(world, match_id):
    return Referee(world.stored(match_id)).state.secret


def _public_pages(world, ada):
    for page in ("health", "games", "openapi.json", "docs", "leaderboards/number"):
        assert world.client().get(f"/v2/{page}").status == 200
    assert world.client().get("/v2/nowhere").error == (404, "not_found")


def _signing_in(world, ada):
    ada.post("/v2/sessions", {"username": "ada", "password": WRONG}).expect(401)
    ada.sign_in("ada")
    assert ada.put("/v2/me/password", {"current": WRONG, "new": PASSWORD}).status == 401
    ada.put("/v2/me/password", {"current": PASSWORD, "new": PASSWORD}).expect(204)
    for password, status, box in ((WRONG, 401, "a"), (PASSWORD, 200, "b"), (PASSWORD, 200, "c")):
        change = {"email": f"{box}@example.com", "password": password}
        ada.request("PATCH", "/v2/me", change).expect(status)


def _solo_wins(world, ada):
    for misses in (1, 0):  # The second win takes the first one's place on the board.
        match = ada.start("number")
        secret = _secret_number(world, match)
        for number in [secret % 100 + 1] * misses + [secret]:
            ada.move(match, type="number", number=number).expect(200)
    for page in ("", "/replay", "/review"):
        ada.get(f"/v2/matches/{match['id']}{page}").expect(200)
    link = ada.post(f"/v2/matches/{match['id']}/share").expect(200)
    world.client().get(f"/v2/shared/{link['token']}").expect(200)
    daily = ada.start("phrase", daily=True)
    ada.get("/v2/daily").expect(200)
    ada.move(daily, type="phrase", phrase=PHRASE).expect(200)
    assert ada.coins() == 110
    assert [row["amount"] for row in ada.get("/v2/me/ledger").expect(200)["items"]] == [10, 100]
    staked = ada.start("phrase")
    assert ada.get("/v2/sessions/current").expect(200)["player"]["name"] == "ada"
    assert len(ada.get("/v2/matches").expect(200)["items"]) == 4
    ada.resign(staked).expect(200)


def _shared_matches(world, ada):
    match = ada.start("cards")
    ada.join({"joinCode": "222222"}).expect(404)
    ada.join(match).expect(200)
    world.guest().join(match).expect(200)
    ada.start("cards", bots=1)


def _upgrading(world, ada):
    guest = world.guest()
    guest.resign(guest.start("number")).expect(200)
    guest.join(ada.start("mastermind", {"players": 2})).expect(200)
    guest.request("PATCH", "/v2/me", {"name": "Grace H"}).expect(200)
    assert guest.sign_up("grace").coins() == 100


def _own_packs(world, ada):
    pack = {"title": "Rivers", "phrases": [{"text": "otter"}]}
    kept, dropped = (ada.post("/v2/packs", pack).expect(201)["id"] for _ in range(2))
    ada.post("/v2/packs/preview", {"file": "d29yZCxoaW50Cm90dGVyLEl0IHN3aW1zCg=="}).expect(200)
    assert len(ada.get("/v2/packs").expect(200)["items"]) == 2
    ada.put(f"/v2/packs/{kept}", pack | {"version": 1}).expect(200)
    assert ada.get(f"/v2/packs/{kept}").expect(200)["phrases"]
    world.guest().start("phrase", {"pack": kept})
    ada.delete(f"/v2/packs/{dropped}").expect(204)


def _classic_phrase(world, bob):
    bob.post("/api/sessions", {"username": "bob", "password": WRONG}).expect(401)
    bob.post("/api/sessions", {"username": "bob", "password": PASSWORD}).expect(201)
    bob.get("/api/sessions/current").expect(200)
    bob.get("/api/game/letters").expect(200)
    demo = world.client()
    demo.get("/api/game/letters").expect(200)
    demo.post("/api/game/start").expect(201)
    demo.post("/api/game/end").expect(200)
    demo.delete("/api/sessions/current").expect(200)
    # Each win is cheaper than the last, so each takes a place on the board from another.
    for letters in ("ZACTHS", "ACTHS"):
        bob.post("/api/game/start").expect(201)
        replies = [bob.post(f"/api/game/guessletter/{letter}").expect(200) for letter in letters]
        assert replies[-1]["win"]
    bob.post("/api/game/start").expect(201)
    assert bob.post("/api/game/guessphrase", {"phrase": PHRASE}).expect(200)["win"]
    bob.post("/api/game/end").expect(200)


def _classic_mastermind(world, bob):
    client = world.client()
    first = {"playerName": "one", "config": {"numberOfPlayers": 2}}
    game = {"gameId": client.post("/API/NewGame", first).expect(201)["gameId"]}
    client.post("/API/JoinGame", game | {"playerName": "two"}).expect(200)
    client.post("/API/Guess", game | {"playerName": "one", "guess": "RGBYRB"}).expect(200)
    client.post("/API/Stats", game | {"playerName": "one"}).expect(200)
    client.post("/api/newgame/", first).expect(201)


def _classic_number(world, bob):
    carl = {"username": "carl", "email": "carl@example.com", "password": PASSWORD}
    world.client().post("/api/auth/register", carl).expect(201)
    bob.post("/api/auth/login", {"username": "bob", "password": WRONG}).expect(401)
    bob.post("/api/auth/login", {"username": "bob", "password": PASSWORD}).expect(200)
    for misses in (1, 0):
        secret = _secret_number(world, bob.post("/api/matches").expect(201))
        bob.get("/api/matches/current").expect(200)
        for number in [secret % 100 + 1] * misses + [secret]:
            bob.post("/api/matches/current/guesses", {"number": number}).expect(201)
    assert len(bob.get("/api/matches/ranking").expect(200)) == 2


def _classic_minesweeper(world, bob):
    beginner = {"rows": 9, "cols": 9, "mines": 10}
    nickname = {"Authorization": "sapper"}
    world.client().post("/v1/games", beginner, headers=nickname).expect(201)
    world.client().get("/v1/games/", headers=nickname).expect(200)
    # The match that starts later and ends sooner has the better time.
    slow, quick = (bob.post("/v1/games", beginner).expect(201)["gameId"] for _ in range(2))
    bob.post("/v1/flags", {"x": 0, "y": 0, "type": "Q"}).expect(200)
    bob.post("/v1/explorer", {"x": 4, "y": 4, "gameId": slow}).expect(200)
    world.wait()
    for match_id in (slow, quick):
        bob.post("/v1/explorer", {"x": 4, "y": 4, "gameId": match_id}).expect(200)
        _clear_board(world, bob, match_id)
    bob.start("minesweeper", daily=True)  # The only kind that can run out of time.
    assert len(bob.get("/v1/games").expect(200)["games"]) == 3


def _clear_board(world, player, match_id):
    while not world.stored(match_id).over:
        board = _ending(world, match_id).board
        x, y = next((x, y) for y in range(9) for x in range(9) if board[y][x] in "HQ")
        player.post("/v1/explorer", {"x": x, "y": y, "gameId": match_id}).expect(200)


def _classic_cards(ada, bob):
    started = ada.post("/start_game", {"user1": "ada", "user2": "bob"}).expect(200)
    match_id = started["model"]["gameDetails"]["Id"]
    for player, name, card in ((ada, "ada", 20), (bob, "bob", 5)):
        pick = {"gameId": match_id, "user": name, "card": card}
        assert player.post("/pick_card", pick).expect(200)["code"] == 200
    for target in (f"/game_details?gameId={match_id}", f"/game_details/{match_id}"):
        assert ada.get(target).expect(200)["code"] == 200

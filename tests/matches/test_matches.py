import pytest

from parlour.clock import DAY, HOUR, SECOND
from tests.support.plays import all_pages, duel, win_number

pytestmark = pytest.mark.moto


def test_a_friend_joins_by_code_in_either_case(world):
    ada, bob, eve = world.account(), world.guest(name="bob"), world.guest()
    match = ada.start("cards", {"shuffled": False})
    assert (match["status"], match["waitingOn"], len(match["joinCode"])) == ("waiting", [], 6)
    assert ada.move(match, type="pick", position=1).error == (409, "match_not_started")
    assert ada.join(match).json == match

    joined = bob.post("/v2/matches/join", {"code": match["joinCode"].lower()}).expect(200)
    assert (joined["status"], joined["you"], joined["joinCode"]) == ("playing", 1, None)
    assert bob.join(match).json == joined
    assert bob.move(match, type="pick", position=1).error == (409, "not_your_turn")
    assert eve.join(match).error == (409, "match_full")
    assert eve.join({"joinCode": "O0O0O0"}).error == (404, "not_found")


def test_a_match_is_not_found_by_anyone_without_a_seat(world):
    match, eve = world.account().start("number"), world.guest()
    path = f"/v2/matches/{match['id']}"
    replies = [eve.get(path + tail) for tail in ("", "/replay", "/review")]
    replies += [eve.move(match, type="number", number=1), eve.resign(match)]
    assert {reply.error for reply in replies} == {(404, "not_found")}


def test_resigning_while_waiting_frees_the_seat_or_abandons_the_match(world):
    ada, bob, eve = world.guest(), world.guest(), world.guest()
    match = ada.start("mastermind", {"players": 3})
    bob.join(match)
    left = bob.resign(match).expect(200)
    assert (left["status"], left["you"], len(left["players"])) == ("waiting", None, 1)
    assert bob.get("/v2/matches").json["items"] == []
    assert eve.join(match).json["you"] == 1
    assert ada.resign(match).json["result"] == {"reason": "abandoned", "winners": []}
    assert bob.join(match).error == (409, "match_over")
    assert eve.resign(match).error == (409, "match_over")


def test_a_match_not_full_within_an_hour_is_abandoned(world):
    ada = world.guest()
    match = ada.start("cards")
    world.clock.advance(HOUR)
    assert world.guest().join(match).error == (409, "match_over")
    assert ada.read(match)["result"]["reason"] == "abandoned"


def test_the_next_read_shows_a_silent_opponents_forfeit(world):
    ada, bob = world.guest(), world.guest()
    match = duel(ada, bob)
    world.clock.advance(29 * SECOND)
    assert ada.move(match, type="pick", position=1).json["deadline"] == "2027-01-04T10:15:59.000Z"
    world.clock.advance(30 * SECOND)
    assert ada.read(match)["result"] == {"reason": "timeout", "winners": [0]}


def test_a_deadline_set_by_a_timeout_runs_from_the_old_one(world):
    ada, bob = world.guest(), world.guest()
    match = ada.start("mastermind", {"players": 2, "codeLength": 12})
    bob.join(match)
    ada.move(match, type="code", code="R" * 12)
    world.clock.advance(130 * SECOND)
    seen = ada.read(match)
    assert (seen["waitingOn"], seen["deadline"]) == ([0], "2027-01-04T10:19:00.000Z")
    assert bob.move(match, type="code", code="G" * 12).error == (409, "not_your_turn")


def test_settling_repeats_until_no_deadline_is_overdue(world):
    ada, bob = world.guest(), world.guest()
    match = ada.start("mastermind", {"players": 2, "codeLength": 12})
    bob.join(match)
    ada.move(match, type="code", code="R" * 12)
    world.clock.advance(DAY)
    [brief] = bob.get("/v2/matches").json["items"]
    assert (brief["result"]["reason"], brief["finishedAt"]) == (
        "timeout",
        "2027-01-04T10:19:00.000Z",
    )


def test_bots_take_the_last_seats_and_move_within_the_request(world):
    ada = world.guest()
    match = ada.start("cards", {"shuffled": False}, bots=1)
    assert [player["bot"] for player in match["players"]] == [False, True]
    after = ada.move(match, type="pick", position=1).json
    assert (len(after["view"]["picks"]), after["waitingOn"]) == (2, [0])


def test_a_match_ends_when_only_bots_are_left(world):
    ada = world.guest()
    match = ada.start("mastermind", {"players": 3, "codeLength": 5}, bots=2)
    assert ada.resign(match).json["result"] == {"reason": "resigned", "winners": []}


@pytest.mark.parametrize(
    ("body", "path"),
    [
        ({}, "game"),
        ({"game": "chess"}, "game"),
        ({"game": "number", "config": {"max": "5"}}, "config.max"),
        ({"game": "number", "config": {"max": True}}, "config.max"),
        ({"game": "number", "config": {"seed": 1}}, "config.seed"),
        ({"game": "number", "bots": 1}, "bots"),
        ({"game": "cards", "bots": 2}, "bots"),
        ({"game": "cards", "daily": True}, "daily"),
        ({"game": "number", "daily": True, "config": {"max": 2}}, "config"),
        ({"game": "number", "origin": "x"}, "origin"),
    ],
)
def test_a_bad_start_names_its_field(sqlite_world, body, path):
    reply = sqlite_world.account().post("/v2/matches", body)
    assert (reply.status, reply.json["errors"][0]["path"]) == (422, path)


def test_a_poll_is_304_until_the_match_or_the_coins_change(world):
    ada = world.account()
    match, phrase = ada.start("number"), ada.start("phrase")
    path = f"/v2/matches/{match['id']}"

    def poll(etag):
        return ada.get(path, headers={"If-None-Match": etag})

    etag = ada.get(path).headers["ETag"]
    assert etag.startswith('W/"')
    assert (poll(etag).status, poll(etag).text, poll(f'"x", {etag[2:]}').status) == (304, "", 304)
    newer = ada.move(match, type="number", number=1).headers["ETag"]
    assert (poll(etag).status, poll(newer).status) == (200, 304)
    ada.move(phrase, type="letter", letter="E")
    assert poll(newer).status == 200


def test_a_key_starts_one_match(world):
    ada = world.guest()

    def start(game):
        return ada.post("/v2/matches", {"game": game}, headers={"Idempotency-Key": "k"})

    match = start("phrase").expect(201)
    ada.resign(match)
    again = start("phrase").expect(201)
    assert (again["id"], again["status"]) == (match["id"], "finished")
    assert start("number").error == (422, "idempotency_key_reused")


def test_the_last_eight_keys_are_remembered_whatever_comes_between(sqlite_world):
    ada = sqlite_world.guest()
    match = ada.start("number", {"max": 1_000_000})

    def guesses_after(key):
        return len(ada.move(match, key=key, type="number", number=1).json["view"]["guesses"])

    assert [guesses_after(f"k{n}") for n in range(8)] == list(range(1, 9))
    assert [guesses_after(None) for _ in range(9)][-1] == guesses_after("k0") == 17
    assert ada.move(match, key="k0", type="number", number=2).error == (
        422,
        "idempotency_key_reused",
    )
    assert (guesses_after("k8"), guesses_after("k0")) == (18, 19)


def test_a_keyed_move_that_changed_nothing_changes_nothing_later(world):
    ada = world.guest()
    match = ada.start("minesweeper")
    flagged = ada.move(match, type="flag", x=0, y=0, flag="R").json
    assert ada.move(match, key="k", type="reveal", x=0, y=0).json["version"] == flagged["version"]
    ada.move(match, type="flag", x=0, y=0, flag="R")
    assert ada.move(match, key="k", type="reveal", x=0, y=0).json["view"]["board"][0][0] == "H"


@pytest.mark.parametrize("limit", [1, 3, 100])
def test_lists_are_newest_first_and_filter_across_pages(sqlite_world, limit):
    ada = sqlite_world.guest()
    made = [ada.start(game) for game in ("number", "cards", "minesweeper") * 3]
    made += [win_number(sqlite_world, ada), ada.start("phrase")]
    ada.resign(made[0])
    sqlite_world.clock.advance(60 * SECOND)

    def listed(filters):
        ids = [m["id"] for m in all_pages(ada, f"/v2/matches?limit={limit}&{filters}")]
        return [[match["id"] for match in made].index(found) for found in ids]

    assert listed("status=finished") == [10, 9, 0]
    assert listed("") == list(range(10, -1, -1))
    assert listed("game=number") == [9, 6, 3, 0]
    assert listed("status=waiting") == [7, 4, 1]
    assert listed("status=playing&game=number") == [6, 3]


def test_the_games_are_described_to_anyone(sqlite_world):
    sqlite_world.configure(turn_seconds=45)
    described = sqlite_world.client().get("/v2/games").expect(200)
    games = {game["name"]: game for game in described["items"]}
    assert list(games)[:5] == ["phrase", "mastermind", "cards", "number", "minesweeper"]
    assert games["cards"]["configSchema"]["properties"]["turnSeconds"]["default"] == 45
    assert len(games["minesweeper"]["boards"]) == 3
    assert {pack["name"]: pack["prices"]["E"] for pack in described["packs"]}["standard"] == 10


def test_a_page_of_newer_open_matches_does_not_hide_the_finished(sqlite_world):
    ada = sqlite_world.guest()
    won = win_number(sqlite_world, ada)
    for _ in range(25):
        ada.start("number")
    assert [m["id"] for m in ada.get("/v2/matches?status=finished").json["items"]] == [won["id"]]

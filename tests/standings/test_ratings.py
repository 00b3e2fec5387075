"""Ratings, stats, and a player's own rank."""

import subprocess
import sys
from typing import ClassVar

import pytest
from pydantic import Field

from parlour.clock import DAY, MINUTE
from parlour.games import registry
from parlour.games.declarations import BadGame
from parlour.games.game import Board
from parlour.model import Input
from parlour.standings.leaderboards import ScoreRow
from parlour.storage import Item, Key, Table
from parlour.testing.sockets import FakeSockets
from tests.support.client import PASSWORD
from tests.support.plays import all_pages, duel, of_each, public_duel, win_number
from tests.support.stores import Counting, Faulty, lost_reply
from tests.support.toy_games import Toy, Vigil, registered, say, variant

NOWHERE = {"rank": None, "score": None}


class Chairs(Input):
    rounds: int = 3
    chairs: int = Field(default=1, ge=1, le=4)


class Party(Toy):
    """It declares nothing about ratings."""

    name = "party"
    config_type = Chairs

    @classmethod
    def seats(cls, config):
        return config.chairs


def stats(client):
    games = client.get("/v2/me/stats").expect(200)["games"]
    return {each["game"]: (each["played"], each["won"], each["rating"]) for each in games}


def board(client, name="cards-rating"):
    rows = all_pages(client, f"/v2/leaderboards/{name}?limit=1")
    return [(row["rank"], row["name"], row["score"]) for row in rows]


def place(client, name, day=None):
    return client.get(f"/v2/leaderboards/{name}/me" + (f"?day={day}" if day else "")).expect(200)


def rating_boards(world):
    games = world.client().get("/v2/games").json["items"]
    return {game["name"]: game["ratingBoard"] for game in games if game["ratingBoard"]}


def test_two_newcomers_come_out_at_1138_and_927(pair):
    ada, bob = pair
    match = public_duel(ada, bob)
    assert (ada.read(match)["rated"], of_each(ada.read(match), "rating")) == (False, [None, None])
    ended = ada.resign(match).expect(200)
    assert ended["rated"]
    assert of_each(ended, "rating") == [927, 1138]
    assert of_each(ended, "ratingChange") == [-73, 138]
    assert (stats(ada), stats(bob)) == ({"cards": (1, 0, 927)}, {"cards": (1, 1, 1138)})
    assert board(ada) == [(1, "bob", 1138), (2, "ada", 927)]
    assert place(ada, "cards-rating") == {"rank": 2, "score": 927}


def test_a_seat_shows_the_rating_at_seating_and_the_change_starts_from_the_latest(pair):
    ada, bob = pair
    ada.resign(public_duel(ada, bob)).expect(200)
    slow = public_duel(ada, bob)
    between = of_each(bob.resign(public_duel(ada, bob)).expect(200), "rating")
    assert of_each(ada.read(slow), "rating") == [927, 1138] != between
    ended = bob.resign(slow).expect(200)
    assert [p["rating"] - p["ratingChange"] for p in ended["players"]] == between
    assert [score for *_, score in board(ada)] == of_each(ended, "rating")


def test_a_match_lost_on_time_is_rated_once_by_whoever_reads_it(world):
    store = world.wrap_store(Faulty)
    ada, bob = world.account("ada"), world.account("bob")
    match = public_duel(ada, bob)
    world.clock.advance(MINUTE)
    store.faults.append(lost_reply)
    assert ada.get("/v2/matches").json["items"][0]["players"] == bob.read(match)["players"]
    assert sorted([stats(ada)["cards"], stats(bob)["cards"]]) == [(1, 0, 927), (1, 1, 1138)]


UNRATED = {
    "private": lambda world, ada, bob: duel(ada, bob),
    "another config": lambda world, ada, bob: public_duel(ada, bob, faceUp=0),
    "a guest": lambda world, ada, bob: public_duel(ada, world.guest()),
    "a seat never moved": lambda world, ada, bob: public_duel(ada, bob, picks=1),
}


@pytest.mark.parametrize("why", UNRATED)
def test_other_matches_are_counted_but_not_rated(world, pair, why):
    ada, _ = pair
    ended = ada.resign(UNRATED[why](world, *pair)).expect(200)
    assert (ended["rated"], of_each(ended, "ratingChange")) == (False, [None, None])
    assert (stats(ada), board(ada)) == ({"cards": (1, 0, None)}, [])


@pytest.mark.parametrize("someone_wins", [True, False])
def test_mastermind_is_rated_with_two_seats_even_in_a_draw(world, pair, someone_wins):
    match, _ = (player.start("mastermind", {"players": 2}, public=True) for player in pair)
    code = world.stored(match).state["code"]
    miss = ("G" if code[0] == "R" else "R") + code[1:]
    for guess in [code] if someone_wins else [miss] * 10:
        *_, ended = [player.move(match, type="code", code=guess).expect(200) for player in pair]
    assert ended["rated"]
    assert of_each(ended, "outcome") == ["won" if someone_wins else "draw"] * 2
    # They tied, so they have one rating from one moment, and still a row each.
    scores = [score for *_, score in board(pair[0], "mastermind-rating")]
    assert scores == [ended["players"][0]["rating"]] * 2


def test_a_guest_who_signs_up_keeps_their_counts_and_is_rated(world):
    ada, grace = world.account(), world.guest()
    win_number(world, grace)
    match = public_duel(ada, grace)
    grace.sign_up("grace")
    ada.resign(match).expect(200)
    assert stats(grace) == {"cards": (1, 1, 1138), "number": (1, 1, None)}


def test_a_rating_goes_with_its_account(world, pair):
    ada, bob = pair
    ada.resign(public_duel(ada, bob)).expect(200)
    bob.delete("/v2/me", {"password": PASSWORD}).expect(204)
    assert board(ada) == [(1, "ada", 927)]
    assert len(world.items(Table.SCORES)) == 1


def test_an_installed_game_is_rated_with_no_word_about_it(world, pair):
    ada, bob = pair
    assert rating_boards(world) == {"cards": "cards-rating", "mastermind": "mastermind-rating"}
    with registered(Party):
        assert rating_boards(world)["party"] == "party-rating"
        for config, rated in (({"chairs": 2, "rounds": 2}, False), ({"chairs": 2}, True)):
            match, _ = (player.start("party", config, public=True) for player in pair)
            say(ada, match, "hello").expect(200)
            assert say(bob, match, "win").expect(200)["rated"] == rated
        assert board(ada, "party-rating") == [(1, "bob", 1138), (2, "ada", 927)]
    assert stats(bob) == {"party": (2, 2, 1138)}


def test_a_declared_board_never_mixes_with_ratings(world, pair):
    class Clash(Party):
        boards: ClassVar = {"party-rating": Board({}, "moves")}
        score = Vigil.score

    with pytest.raises(BadGame, match="its board of ratings"):
        registry.register(Clash)
    pair[0].resign(public_duel(*pair)).expect(200)
    with registered(variant(Vigil, name="cards-rating", boards={"cards-rating": Board({}, "")})):
        assert ("cards" in rating_boards(world), board(pair[0])) == (False, [])


@pytest.mark.parametrize("path", ["number-rating", "x-rating/me", "cards-rating?day=2027-01-04"])
def test_no_other_board_of_ratings_exists(world, path):
    assert world.guest().get(f"/v2/leaderboards/{path}").error == (404, "not_found")


def test_the_library_is_not_loaded_until_a_match_is_rated():
    code = "import sys, parlour_routes.v2.make_move; sys.exit('openskill' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_counting_a_solo_win_takes_no_extra_call(world):
    store = world.wrap_store(Counting)
    ada = world.account()
    match = ada.start("number")
    calls = store.during(lambda: win_number(world, ada, match=match))
    assert [name for name, _ in calls] == ["get", "commit"]
    assert stats(ada) == {"number": (1, 1, None)}


def test_a_rated_ending_is_pushed_within_three_calls(world):
    store, sockets = world.wrap_store(Counting), FakeSockets(world)
    ada, bob = world.account("ada"), world.account("bob")
    match = public_duel(ada, bob)
    socket = sockets.listen(bob)
    assert len(store.during(lambda: ada.resign(match).expect(200))) == 3
    [message] = socket.received()
    assert message["match"] == bob.read(match)
    assert message["match"]["rated"]


def test_one_who_was_seated_unasked_and_never_moved_has_not_played(world, pair):
    ada, bob = pair
    ada.post("/start_game", {"user1": "ada", "user2": "bob"}).expect(200)
    ada.resign(ada.get("/v2/matches").json["items"][0]).expect(200)
    assert (stats(ada), stats(bob)) == ({"cards": (1, 0, None)}, {})


def test_my_rank_is_given_up_to_a_thousand(world):
    ada = world.account()
    assert place(ada, "number") == place(world.guest(), "number") == NOWHERE
    win_number(world, ada, misses=1)
    rival = ScoreRow(player_id="1", name="rival", score=1, at=0, match_id="1", detail={})
    keys = [Key(Table.SCORES, "number", f"{1:014d}-{n:014d}-1") for n in range(1000)]
    world.store.put_many(Item(key, rival.model_dump_json()) for key in keys[1:])
    assert place(ada, "number") == {"rank": 1000, "score": 2}
    world.store.put_many([Item(keys[0], rival.model_dump_json())])
    assert place(ada, "number") == {"rank": None, "score": 2}


def test_my_rank_on_any_days_puzzle(world, pair):
    ada, bob = pair
    for misses in (2, 0):
        win_number(world, ada)
        win_number(world, ada, misses, ada.start("number", daily=True))
        win_number(world, bob, 1, bob.start("number", daily=True))
        world.clock.advance(DAY)
    assert place(ada, "number", "2027-01-04") == {"rank": 2, "score": 3}
    assert place(ada, "number", "2027-01-05") == {"rank": 1, "score": 1}
    for day in ("0001-01-01", "2027-01-03", "2027-01-06", "9999-12-31"):
        assert place(ada, "number", day) == NOWHERE
    assert place(ada, "phrase", "2027-01-04") == NOWHERE

"""A packaged game has a bug. One request fails, or one match ends, and nothing else suffers."""

import logging
import random
import sys
from dataclasses import replace
from typing import Any, ClassVar

import pytest

from parlour.clock import MINUTE
from parlour.errors import Refused
from parlour.games.game import Coins, Result, Score, Step, Timer
from parlour.model import Input, Model
from parlour.replays.verifying import verify
from tests.support.client import PASSWORD
from tests.support.operators import act, operator
from tests.support.plays import of_each
from tests.support.toy_games import Count, Say, Toy, Vigil, Wager, registered, say, variant

FAILED = (409, "game_failed")
ABANDONED = {"reason": "abandoned", "winners": []}


class Bag(Count):
    held: Any = None


class Raising(Wager):
    """Each move gives 5 coins to the opponent. `_after` may spoil the step of the word `bug`."""

    state_type = view_type = Bag

    def start(self, at):
        return Bag()

    def play(self, state, seat, move, moment):
        step = super().play(state, seat, move, moment)
        state = Bag(moves=step.state.moves, held=move.word)
        if not step.result:
            step = Step(state, None, [Coins(-5, "raise")], {1 - seat: [Coins(5, "raised")]})
        return self._after(step) if move.word == "bug" else replace(step, state=state)

    def _after(self, step):
        return step


def crash(*_):
    raise KeyError("a bug")


def refuse(*_):
    raise Refused("never", "Not in this game.")


def on_bug(method, instead=crash):
    """The method fails only in the position that the word `bug` leads to."""

    def patched(self, state, *more):
        return (instead if state.held == "bug" else getattr(Raising, method))(self, state, *more)

    return {method: patched}


def spoiling(**changes):
    return {"_after": lambda self, step: replace(step, **changes)}


@pytest.fixture
def logged():
    records = []
    handler, logger = logging.Handler(logging.ERROR), logging.getLogger("parlour")
    handler.emit = records.append
    logger.addHandler(handler)
    yield records
    logger.removeHandler(handler)


def after_a_raise(ada, bob):
    """It is Bob's turn. Ada has 95 coins, and he has 105."""
    return say(ada, bob.join(ada.start("wager")).json, "raise").expect(200)


def everything_else_works(client):
    for path in ("/v2/me", "/v2/matches", "/v2/me/ledger", "/v2/me/stats", "/v2/daily"):
        client.get(path).expect(200)
    client.delete("/v2/me", {"password": PASSWORD}).expect(204)


BAD_MOVES = {
    "play": {"_after": crash},
    "exit": {"_after": lambda *_: exit()},
    "no step": {"_after": lambda *_: None},
    "view": on_bug("view"),
    "refused view": on_bug("view", refuse),
    "view of no JSON": on_bug("view", lambda *_: Bag(held=object())),
    "timer": on_bug("timer"),
    "timer past any date": on_bug("timer", lambda *_: Timer(turn=-1, seconds=sys.maxsize)),
    "in_play": on_bug("in_play"),
    "waiting_on": on_bug("waiting_on"),
    "no such seat": on_bug("waiting_on", lambda *_: [2]),
    "result": spoiling(result="won"),
    "coins": spoiling(coins=[Coins(0.5, "half")]),
    "state of no JSON": spoiling(state=Bag(held=object())),
    "state that is not read back": spoiling(state=Bag.model_construct(moves=2.5)),
    "state too large": spoiling(state=Bag(held=random.Random(0).randbytes(450_000).hex())),
    "encode": {"encode": classmethod(lambda cls, move: move.word.replace("bug", "a\nb"))},
    "read_move": {
        "read_move": classmethod(lambda c, d: crash() if "bug" in d["word"] else Say(**d))
    },
}


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize("bug", BAD_MOVES)
def test_a_move_fails_alone_and_is_logged_against_the_game(world, pair, logged, bug):
    ada, bob = pair
    with registered(variant(Raising, **BAD_MOVES[bug])):
        match = after_a_raise(ada, bob)
        before = world.stored(match)
        assert say(bob, match, "bug").error == FAILED
        assert (world.stored(match), bob.coins()) == (before, 105)
        [record] = logged
        assert (record.game, record.match_id) == ("wager", match["id"])
        assert record.exc_info
        assert say(bob, match, "win").expect(200)["result"]["winners"] == [1]


@pytest.mark.parametrize("bug", [crash, refuse, lambda *_: Step(Bag(held=object()))])
@pytest.mark.parametrize("noticed_at", ["/v2/me", "/v2/matches", "/v2/matches/{id}"])
def test_a_failed_timeout_abandons_the_match_and_puts_the_coins_back(
    world, pair, logged, bug, noticed_at
):
    ada, bob = pair
    with registered(variant(Raising, timeout=bug)):
        match = after_a_raise(ada, bob)
        world.clock.advance(MINUTE)
        bob.get(noticed_at.format(**match)).expect(200)
        assert (world.stored(match).result, len(logged)) == (Result(**ABANDONED), 1)
        ended = ada.read(match)
        assert (ended["coinChange"], of_each(ended, "outcome")) == (0, [None, None])
        assert (ada.coins(), bob.coins()) == (100, 100)
        assert ada.get("/v2/me/ledger").json["items"][0]["reason"] == "refund"
        assert not any(game["played"] for game in ada.get("/v2/me/stats").json["games"])
        verify(ada.get(f"/v2/matches/{match['id']}/replay").expect(200), match["commitment"])
        ada.start("wager")
        everything_else_works(ada)


def test_a_refund_takes_back_no_more_than_the_player_still_has(world, pair):
    ada, bob = pair
    with registered(variant(Raising, resign=crash)):
        match = after_a_raise(ada, bob)
        act(operator(world), bob, "grant", amount=-103).expect(200)
        assert ada.resign(match).expect(200)["result"] == ABANDONED
        assert (ada.coins(), bob.coins()) == (100, 0)


@pytest.mark.parametrize("action", ["ban", "delete"])
@pytest.mark.parametrize("bug", [crash, refuse])
def test_a_player_is_removed_although_resign_fails(world, pair, action, bug):
    ada, bob = pair
    with registered(variant(Raising, resign=bug)):
        match = after_a_raise(ada, bob)
        act(operator(world), bob, action).expect(200)
        ended = ada.read(match)
        assert (ended["result"], of_each(ended, "name")) == (ABANDONED, ["ada", ""])
        assert ended["coins"] == 100


@pytest.mark.parametrize("bot", [crash, refuse, lambda *_: Say(type="say", word="bug")])
def test_a_move_stands_when_the_bot_fails_after_it(world, logged, bot):
    ada = world.account()
    with registered(variant(Raising, has_bot=True, bot_move=classmethod(bot), _after=refuse)):
        ended = say(ada, ada.start("wager", bots=1), "raise").expect(200)
    assert (ended["result"], ended["view"]["moves"], ended["coins"]) == (ABANDONED, 1, 100)
    assert [record.game for record in logged] == ["wager"]


def test_a_match_that_fails_as_play_begins_is_abandoned(pair):
    ada, bob = pair
    with registered(variant(Raising, timer=crash)):
        assert bob.join(ada.start("wager")).expect(200)["result"] == ABANDONED
        ada.start("wager")


@pytest.mark.parametrize("method", ["__init__", "start", "view"])
def test_a_match_that_cannot_be_made_leaves_nothing(world, logged, method):
    ada = world.account()
    with registered(variant(Toy, **{method: crash})):
        assert ada.post("/v2/matches", {"game": "toy"}).error == FAILED
    assert (ada.get("/v2/matches").json["items"], len(logged)) == ([], 1)


class Sized(Input):
    size: int = 1


@pytest.mark.parametrize("path", ["/v2/matches", "/v2/rooms"])
@pytest.mark.parametrize("method", ["seats", "pack", "is_practice", "set_up"])
def test_a_config_that_the_game_trips_on_fails_alone(world, logged, path, method):
    def patched(cls, config, *more):
        return crash() if config.size == 3 else getattr(Vigil, method)(config, *more)

    ada, title = world.account(), {"title": "Week 3"} if "rooms" in path else {}
    with registered(variant(Vigil, config_type=Sized, **{method: classmethod(patched)})):
        assert ada.post(path, {"game": "vigil", "config": {"size": 3}, **title}).error == FAILED
        assert [record.game for record in logged] == ["vigil"]
        ada.post(path, {"game": "vigil", **title}).expect(201)


def test_a_room_is_refused_if_the_game_cannot_give_its_answer(world):
    with registered(variant(Vigil, answer=crash)):
        assert world.account().post("/v2/rooms", {"game": "vigil", "title": "A"}).error == FAILED


def test_a_daily_is_won_although_its_share_text_fails(world):
    ada = world.account()
    with registered(variant(Vigil, share=crash)):
        assert say(ada, ada.start("vigil", daily=True), "win").expect(200)["coins"] == 110
        today = {each["game"]: each for each in ada.get("/v2/daily").expect(200)["games"]}
    assert today["vigil"]["share"].endswith("\nsolved")


class Renamed(Model):
    turns: int


@pytest.mark.parametrize("bug", [{"state_type": Renamed}, {"view": crash}, {"waiting_on": crash}])
def test_a_match_that_an_update_cannot_read_is_abandoned_when_it_is_opened(world, pair, bug):
    ada, bob = pair
    with registered(Raising):
        match = after_a_raise(ada, bob)
    with registered(variant(Raising, **bug)):
        assert ada.get("/v2/matches").expect(200)["items"][0]["status"] == "playing"
        assert ada.get(f"/v2/matches/{match['id']}").error == (409, "game_unavailable")
        assert bob.get("/v2/matches").expect(200)["items"][0]["result"] == ABANDONED
        assert (ada.coins(), bob.coins()) == (100, 100)
        everything_else_works(bob)
    with registered(Raising):
        assert ada.read(match)["result"] == ABANDONED
        ada.start("wager")


@pytest.mark.parametrize("score", [crash, lambda *_: Score(0.5), lambda *_: 3])
def test_a_win_that_cannot_be_scored_fails_alone_or_abandons_the_match(world, score):
    ada = world.account()
    with registered(variant(Vigil, score=score)):
        match = ada.start("vigil", daily=True)
        assert say(ada, match, "win").error == FAILED
        world.clock.advance(MINUTE)  # In this game, the timeout wins too.
        assert ada.read(match)["result"] == ABANDONED
        everything_else_works(ada)


def test_a_review_or_a_replay_fails_alone(world):
    class Unreviewable(Toy):
        review_type: ClassVar = Count
        review = decode = crash

    ada = world.account()
    with registered(Unreviewable):
        match = say(ada, ada.start("toy"), "win").expect(200)
        for page in ("review", "replay"):
            assert ada.get(f"/v2/matches/{match['id']}/{page}").error == FAILED
        assert ada.read(match)["result"] == match["result"]

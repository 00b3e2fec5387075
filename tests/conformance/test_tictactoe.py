"""The worked example of docs/adding-a-game.md, registered for these tests alone."""

from typing import ClassVar

import pytest

from docs.examples.tictactoe import TicTacToe
from parlour.games import registry
from parlour.testing import Conformance


@pytest.fixture(autouse=True)
def _registered():
    registry.register(TicTacToe)
    yield
    registry.unregister(TicTacToe.name)


class TestTicTacToe(Conformance):
    game = "tictactoe"
    largest: ClassVar = {"turnSeconds": 3600}

    def random_move(self, config, view, rng):
        return {"type": "mark", "square": rng.randrange(9)}

    def stalling_move(self, rules, state, rng):
        a_draw = (0, 1, 2, 4, 3, 5, 7, 6, 8)
        return {"type": "mark", "square": a_draw[9 - state.squares.count(".")]}

    def twin(self, rules, state, seat, rng):
        return rules.setup, state  # Nothing is hidden.

    def secrets(self, rules, state):
        return []


def test_two_guests_play_it_over_v2(world):
    players = [world.guest(), world.guest()]
    assert "tictactoe" in [game["name"] for game in players[0].get("/v2/games").json["items"]]
    match = players[1].join(players[0].start("tictactoe")).expect(200)
    [opener] = match["waitingOn"]
    first, second = players[opener], players[1 - opener]

    first.move(match, type="mark", square=0).expect(200)
    assert first.move(match, type="mark", square=1).error == (409, "not_your_turn")
    assert second.move(match, type="mark", square=0).error == (409, "square_taken")
    assert second.move(match, type="mark", square=9).error == (422, "invalid_input")
    for player, square in ((second, 1), (first, 4), (second, 2), (first, 8)):
        match = player.move(match, type="mark", square=square).expect(200)

    assert match["result"] == {"reason": "run", "winners": [opener]}
    assert match["view"]["rows"] == [["XOO", ".X.", "..X"], ["OXX", ".O.", "..O"]][opener]

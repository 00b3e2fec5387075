"""Small games that use the engine in ways that the bundled ones do not."""

from contextlib import contextmanager
from typing import ClassVar, Literal

from parlour.games import registry
from parlour.games.game import Board, Coins, Game, Result, Score, Step, Timer
from parlour.model import Input, Model


class NoOptions(Input):
    pass


class Say(Input):
    type: Literal["say"]
    word: str


class Count(Model):
    moves: int = 0


class Toy(Game):
    """Say `win` to win, for 50 coins if it is staked. Any other word passes the turn."""

    name = "toy"
    config_type = NoOptions
    state_type = view_type = Count
    move_types: ClassVar = {"say": Say}

    def start(self, at):
        return Count()

    def play(self, state, seat, move, moment):
        state = Count(moves=state.moves + 1)
        if move.word == "win":
            return Step(state, Result(reason="connected", winners=[seat]), [Coins(50, "win")])
        return Step(state)

    def view(self, state, seat, over):
        return state


class Wager(Toy):
    """Two seats and stakes. The loser pays 30, and running out of time costs 20."""

    name = "wager"
    one_open = True

    @classmethod
    def seats(cls, config):
        return 2

    @classmethod
    def staked(cls, config):
        return True

    def waiting_on(self, state):
        return [state.moves % 2]

    def timer(self, state):
        return Timer(state.moves, 30)

    def play(self, state, seat, move, moment):
        step = super().play(state, seat, move, moment)
        loss = {1 - seat: [Coins(-30, "loss")]} if step.result else {}
        return Step(step.state, step.result, step.coins, loss)

    def timeout(self, state, moment):
        return Step(state, super().timeout(state, moment).result, [Coins(-20, "timeout")])

    def resign(self, state, seat, moment):
        result = super().resign(state, seat, moment).result
        return Step(state, result, coins_for={1 - seat: [Coins(50, "win")]})


class Vigil(Toy):
    """Won by waiting for the clock, so any request that settles a timeout may place a score."""

    name = "vigil"
    one_open = True
    boards: ClassVar = {"vigil": Board({}, "moves")}
    daily_config: ClassVar = {}
    daily_board = "vigil"

    def timer(self, state):
        return Timer(0, 30)

    def timeout(self, state, moment):
        return Step(state, Result(reason="outlasted", winners=[0]))

    def score(self, state):
        return Score(state.moves)

    def share(self, state, result):
        return result.reason


def variant(game, **changes):
    return type(game.__name__, (game,), changes)


@contextmanager
def registered(*games):
    for game in games:
        registry.register(game)
    try:
        yield
    finally:
        for game in games:
            if game.rules_version in registry.installed(game.name):
                registry.unregister(game.name, game.rules_version)


def say(client, match, word):
    return client.move(match, type="say", word=word)

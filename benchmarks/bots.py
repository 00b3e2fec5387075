"""Jobs for `solvers`: bot moves and reviews in Mastermind, cards and number."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from parlour.games.cards.rules import Cards
from parlour.games.game import AnyGame, House, Moment
from parlour.games.mastermind.rules import Mastermind
from parlour.games.number import Number
from parlour.games.setup import Setup

Job = Callable[[], object]

MATCHES = 40
SIX_BY_FOUR = {"colors": list("123456"), "codeLength": 4}
LARGEST = {"colors": list("123456789ABC"), "codeLength": 12, "maxAttempts": 100}


def moves() -> dict[str, Iterator[Job]]:
    return {
        "Bot: Mastermind": _bot_moves(Mastermind, {}),
        "Bot: Mastermind, 6 colours and 4 pegs": _bot_moves(Mastermind, SIX_BY_FOUR),
        "Bot: the largest Mastermind": _bot_moves(Mastermind, LARGEST),
        "Bot: cards": _bot_moves(Cards, {}),
    }


def reviews() -> dict[str, Iterator[Job]]:
    return {
        "Review: Mastermind": _reviews(Mastermind, {}, _random_code),
        "Review: the largest Mastermind": _reviews(Mastermind, LARGEST, _random_code),
        "Review: number": _reviews(Number, {}, _random_number),
    }


def _matches(rules: type[AnyGame], asked: dict[str, Any]) -> Iterable[AnyGame]:
    config = rules.configure(asked, House(True, 30))
    return (rules(config, Setup(), seed.to_bytes(32)) for seed in range(MATCHES))


def _bot_moves(rules: type[AnyGame], asked: dict[str, Any]) -> Iterator[Job]:
    for game in _matches(rules, asked):
        state, result, stream = game.start(0), None, game.stream("bot")
        while not result:
            seat = game.waiting_on(state)[0]
            choose = partial(
                game.bot_move, game.config, game.view(state, seat, False), seat, stream
            )
            yield choose
            step = game.play(state, seat, choose(), Moment(0))
            state, result = step.state, step.result


def _reviews(
    rules: type[AnyGame], asked: dict[str, Any], move: Callable[[AnyGame, str], dict[str, Any]]
) -> Iterator[Job]:
    """Random play makes for long matches, and so for the slowest reviews."""
    for game in _matches(rules, asked):
        steps = [game.play(game.start(0), 0, game.read_move(move(game, "0")), Moment(0))]
        while not steps[-1].result:
            chosen = game.read_move(move(game, str(len(steps))))
            steps.append(game.play(steps[-1].state, 0, chosen, Moment(0)))
        yield partial(game.review, [], steps[-1].state, 0)


def _random_code(game: AnyGame, turn: str) -> dict[str, Any]:
    luck, config = game.stream(turn), game.config
    pegs = (luck.choice(config.colors) for _ in range(config.code_length))
    return {"type": "code", "code": "".join(pegs)}


def _random_number(game: AnyGame, turn: str) -> dict[str, Any]:
    return {"type": "number", "number": 1 + game.stream(turn).below(game.config.max)}

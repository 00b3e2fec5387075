"""A small party game: any number of seats, two teams, moves out of turn, and timed phases."""

from typing import ClassVar, Literal

from pydantic import Field

from parlour.errors import Refused
from parlour.games.game import Game, Result, Step, Timer
from parlour.model import Input, Model
from parlour.testing.game_under_test import GameUnderTest

SECONDS = {"open": 8, "answer": 5, "reveal": 1.5}


class BuzzerConfig(Input):
    rounds: int = Field(default=2, ge=1, le=5)


class Buzz(Input):
    type: Literal["buzz"]


class Call(Input):
    type: Literal["call"]
    heads: bool


class BuzzerView(Model):
    began: int
    round: int = 0
    phase: Literal["open", "answer", "reveal"] = "open"
    buzzed: int | None = None
    points: list[int]
    """For each team."""
    motto: str | None
    """A secret until the end."""


class BuzzerState(BuzzerView):
    pass


class Buzzer(Game):
    """The first to buzz calls a coin. Heads is a point for their team, and tails for the other."""

    name = "buzzer"
    config_type = BuzzerConfig
    state_type = BuzzerState
    view_type = public_view_type = BuzzerView
    move_types: ClassVar = {"buzz": Buzz, "call": Call}
    refusals = ("wrong_phase",)
    has_bot = True

    @classmethod
    def seats(cls, config):
        return 5

    @classmethod
    def fewest_seats(cls, config):
        return 2

    def start(self, at):
        motto = f"motto-{self.stream('motto').below(10**9)}"
        return BuzzerState(began=at, points=[0, 0], motto=motto)

    def teams(self, state):
        return [seat % 2 for seat in range(self.seated)]

    def waiting_on(self, state):
        return [state.buzzed] if state.phase == "answer" else []

    def may_move(self, state):
        return self.in_play(state) if state.phase == "open" else self.waiting_on(state)

    def timer(self, state):
        return Timer(3 * state.round + list(SECONDS).index(state.phase), SECONDS[state.phase])

    def play(self, state, seat, move, moment):
        if isinstance(move, Buzz) != (state.phase == "open"):
            raise Refused("wrong_phase", "Buzz first, and then call.")
        if isinstance(move, Buzz):
            return Step(state.model_copy(update={"phase": "answer", "buzzed": seat}))
        points = list(state.points)
        points[(seat + (not move.heads)) % 2] += 1
        return Step(state.model_copy(update={"phase": "reveal", "points": points}))

    def timeout(self, state, moment):
        if state.phase != "reveal":
            return Step(state.model_copy(update={"phase": "reveal"}))
        if state.round + 1 < self.config.rounds:
            update = {"round": state.round + 1, "phase": "open", "buzzed": None}
            return Step(state.model_copy(update=update))
        ranks = [1 + (state.points[team] < max(state.points)) for team in self.teams(state)]
        winners = [seat for seat, rank in enumerate(ranks) if rank < max(ranks)]
        return Step(state, Result(reason="points", winners=winners, ranks=ranks))

    def view(self, state, seat, over):
        return self.public_view(state, over)

    def public_view(self, state, over):
        return BuzzerView(**dict(state) | {"motto": state.motto if over else None})

    @classmethod
    def bot_move(cls, config, view, seat, stream):
        return Buzz(type="buzz") if view.phase == "open" else Call(type="call", heads=True)


class BuzzerUnderTest(GameUnderTest):
    game = "buzzer"
    configs = ({}, {"rounds": 4})

    def random_move(self, config, view, rng):
        if view and view["phase"] == "answer":
            return {"type": "call", "heads": rng.random() < 0.5}
        return {"type": "buzz"}

    def secrets(self, rules, state):
        return [state.motto]


def begin(client, match):
    return client.post(f"/v2/matches/{match['id']}/start")


def seated(*players, game="buzzer", **asked):
    """A match that has begun with these players, in this order."""
    host, *others = players
    match = host.start(game, **asked)
    for player in others:
        player.start(game, **asked) if asked.get("public") else player.join(match).expect(200)
    return begin(host, match).expect(200)


def call(client, match):
    client.move(match, type="buzz").expect(200)
    return client.move(match, type="call", heads=True).expect(200)

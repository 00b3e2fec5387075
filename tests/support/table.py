"""One match of a pure game, played with no engine around it."""

import pytest

from parlour.errors import Invalid, Refused
from parlour.games.game import House, Moment
from parlour.games.setup import Setup

HOUSE = House(account=True, turn_seconds=30)


class Table:
    def __init__(self, rules, config=None, *, seed=0, setup=None, balance=None):
        self.config = rules.configure(config or {}, HOUSE)
        self.game = rules(self.config, setup or Setup(), seed.to_bytes(32))
        self.state = self.game.start(0)
        self.balance = balance
        self.ledger = []
        self.result = None

    def rig(self, **secrets):
        self.state = self.state.model_copy(update=secrets)
        return self

    @property
    def waiting_on(self):
        return self.game.waiting_on(self.state)

    @property
    def ending(self):
        return self.result and (self.result.reason, self.result.winners)

    def view(self, seat=0):
        return self.game.view(self.state, seat, self.result is not None)

    def json(self, seat=0):
        return self.view(seat).model_dump(mode="json")

    def play(self, seat=0, **move):
        assert seat in self.waiting_on
        self._take(self.game.play, seat, self.game.read_move(move))

    def play_bot(self, seat=0):
        stream = self.game.stream(self.state.model_dump_json())
        move = self.game.bot_move(self.config, self.view(seat), seat, stream)
        self.play(seat, **move.model_dump())
        return move

    def time_out(self):
        self._take(self.game.timeout)

    def resign(self, seat=0):
        self._take(self.game.resign, seat)

    def review(self, seat=0):
        return self.game.review([], self.state, seat)

    def share(self):
        return self.game.share(self.state, self.result)

    def refusal(self, seat=0, **move):
        """The code that a move is refused with."""
        with pytest.raises(Refused) as caught:
            self.play(seat, **move)
        assert caught.value.code in ("invalid_input", *self.game.refusals)
        return caught.value.code

    def _take(self, rule, *arguments):
        assert self.result is None
        before = self.state.model_dump_json()
        step = rule(self.state, *arguments, Moment(0, self.balance))
        assert self.state.model_dump_json() == before
        self.state, self.result = step.state, step.result
        for coins in step.coins:
            self.balance += coins.amount
            self.ledger.append(tuple(coins))


def config_fault(rules, config):
    """The path of the first fault in a config that is refused."""
    with pytest.raises(Invalid) as caught:
        rules.configure(config, HOUSE)
    return caught.value.faults[0].path

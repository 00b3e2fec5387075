from typing import ClassVar

from parlour.games.number import LARGEST_MAX
from parlour.testing import Conformance


class TestNumber(Conformance):
    game = "number"
    configs = ({}, {"max": 2}, {"max": LARGEST_MAX})
    largest: ClassVar = {"max": LARGEST_MAX}
    longest_ending = "exhausted"

    def random_move(self, config, view, rng):
        return {
            "type": "number",
            "number": rng.randint(view["range"]["low"], view["range"]["high"]),
        }

    def stalling_move(self, rules, state, rng):
        guess = rng.randrange(1, LARGEST_MAX)
        return {"type": "number", "number": guess + (guess == state.secret)}

    def twin(self, rules, state, seat, rng):
        low = max((guess for guess in state.guesses if guess < state.secret), default=0)
        high = min((g for g in state.guesses if g > state.secret), default=rules.config.max + 1)
        return rules.setup, state.model_copy(update={"secret": rng.randrange(low + 1, high)})

    def secrets(self, rules, state):
        # A small number turns up anywhere, and one beside a guess is an end of the range.
        beside = {state.secret - 1, state.secret + 1} & {*state.guesses, rules.config.max + 1}
        return [str(state.secret)] if state.secret > 10_000 and not beside else []

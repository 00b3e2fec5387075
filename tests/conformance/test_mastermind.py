from typing import ClassVar

from parlour.games.mastermind.rules import mark
from parlour.testing import Conformance


def _code(colours, length, rng):
    return "".join(rng.choices(colours, k=length))


class TestMastermind(Conformance):
    game = "mastermind"
    configs = (
        {},
        {"colors": ["A", "B"], "codeLength": 3, "players": 3},
        {"colors": ["A", "B"], "codeLength": 6, "players": 2, "roundSeconds": 5},
    )
    largest: ClassVar = {
        "colors": [chr(0x1F345 + fruit) for fruit in range(12)],
        "codeLength": 12,
        "maxAttempts": 100,
        "players": 8,
        "roundSeconds": 86_400,
    }
    longest_ending = "exhausted"

    def random_move(self, config, view, rng):
        return {"type": "code", "code": _code(config["colors"], config["codeLength"], rng)}

    def stalling_move(self, rules, state, rng):
        return {"type": "code", "code": _code(rules.config.colors, rules.config.code_length, rng)}

    def twin(self, rules, state, seat, rng):
        def other():
            return _code(rules.config.colors, rules.config.code_length, rng)

        def scores(code):
            return [mark(code, guess) for guess in state.guesses[seat][: state.rounds]]

        wanted = scores(state.code)
        code = next((c for c in (other() for _ in range(30)) if scores(c) == wanted), state.code)
        guesses = [
            made if owner == seat else [other() for _ in made]
            for owner, made in enumerate(state.guesses)
        ]
        return rules.setup, state.model_copy(update={"code": code, "guesses": guesses})

    def secrets(self, rules, state):
        return [state.code]

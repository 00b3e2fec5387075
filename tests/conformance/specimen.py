"""What a game's test file tells the conformance suite, and the simulation, about the game."""

import re
from functools import cache
from importlib import import_module


class Specimen:
    game: str
    """The name in the registry."""
    configs = ({},)
    """Configs on which random play is short."""
    largest: dict
    """The config whose matches can grow the most."""

    def random_move(self, config, view, rng):
        """A move as JSON, from a config and a view as JSON. The rules may refuse it."""
        raise NotImplementedError

    def stalling_move(self, rules, state, rng):
        """A legal move that puts off the end, and makes the stored match as large as it can."""
        raise NotImplementedError

    def twin(self, rules, state, seat, rng):
        """A set-up and a state that differ from these in all that `seat` may not know yet."""
        raise NotImplementedError

    def secrets(self, rules, state):
        """Texts that would give the secret away, and that no reply could hold by chance."""
        raise NotImplementedError

    def leaks(self, text, referee):
        """The secrets of an unfinished match that `text` holds, but for players' own guesses."""
        return [
            secret
            for secret in (referee.match.seed, *self.secrets(referee.rules, referee.state))
            if secret in text
            and secret not in referee.match.log
            and re.search(rf"(?<!\w){re.escape(secret)}(?!\w)", text)
        ]


@cache
def specimen_of(game):
    """The specimen in `tests/conformance/test_<game>.py`."""
    module = import_module(f"tests.conformance.test_{game}")
    [found] = [
        value
        for name, value in vars(module).items()
        if name.startswith("Test") and issubclass(value, Specimen) and value.game == game
    ]
    return found()

"""People who all ask for a public match at the same moment, again and again."""

from tests.simulation.person import Person

_QUEUES = ({"game": "cards"}, {"game": "mastermind", "config": {"players": 3, "codeLength": 3}})


class Rusher(Person):
    between_rushes = 10_000

    def __init__(self, service, number):
        super().__init__(service, number, [], focus=1, sociable=True)

    def _next(self):
        weights = {self._ask_in_public: 20, self._be_moderated: 0.5, super()._next(): 10}
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def _public_choice(self):
        return _QUEUES[self.service.clock.elapsed // self.between_rushes % len(_QUEUES)]

from typing import ClassVar

from parlour.games.cards.models import DECK
from parlour.testing import Conformance


class TestCards(Conformance):
    game = "cards"
    configs = ({}, {"faceUp": 0, "turnSeconds": 5}, {"run": "straight", "faceUp": DECK})
    largest: ClassVar = {"run": "straight", "shuffled": False, "turnSeconds": 86_400}
    longest_ending = "draw"

    def random_move(self, config, view, rng):
        return {"type": "pick", "position": rng.choice([*view["remaining"], rng.randint(1, DECK)])}

    def stalling_move(self, rules, state, rng):
        return {"type": "pick", "position": DECK - len(state.picks)}

    def twin(self, rules, state, seat, rng):
        left = [place for place in range(DECK) if place + 1 not in state.picks]
        face_down, deck = left[rules.config.face_up :], list(state.deck)
        for place, source in zip(face_down, rng.sample(face_down, len(face_down)), strict=True):
            deck[place] = state.deck[source]
        return rules.setup, state.model_copy(update={"deck": deck})

    def secrets(self, rules, state):
        return [",".join(map(str, state.deck))] if rules.config.shuffled else []

"""A sound party game that has every ability of seats and clocks, and its test class."""

from typing import ClassVar, Literal

from pydantic import Field

from parlour.errors import Refused
from parlour.games.game import Game, Result, Step, Timer
from parlour.games.setup import BaseSetup, Entry
from parlour.model import Input, Model
from parlour.testing import Conformance

QUESTIONS = 2


class TriviaConfig(Input):
    most: int = Field(default=4, ge=1, le=8)


class Buzz(Input):
    type: Literal["buzz"]
    text: str = Field(max_length=20)


class TriviaSetup(BaseSetup):
    entries: list[Entry]


class TriviaState(Model):
    began: int
    step: int = 0
    """A question is asked at each even step, and revealed at the next."""
    said: dict[int, str] = Field(default_factory=dict)
    points: list[int]


class TriviaView(Model):
    question: str
    answer: str | None
    said: dict[int, str]


class Trivia(Game):
    """Two teams. Anyone may answer once, and nobody is ever waited on."""

    name = "trivia"
    title = "Trivia"
    screen = "files/screen.js"
    packs: ClassVar = {"planets": "files/planets.csv"}
    config_type = TriviaConfig
    setup_type = TriviaSetup
    state_type = TriviaState
    view_type = public_view_type = TriviaView
    move_types: ClassVar = {"buzz": Buzz}
    refusals = ("blank",)
    has_bot = True

    @classmethod
    def seats(cls, config):
        return config.most

    @classmethod
    def fewest_seats(cls, config):
        return 2

    @classmethod
    def set_up(cls, config, dealer):
        return TriviaSetup(entries=dealer.take("planets", QUESTIONS))

    @classmethod
    def bot_move(cls, config, view, seat, stream):
        return Buzz(type="buzz", text="jupiter")

    def start(self, at):
        return TriviaState(began=at, points=[0, 0])

    def teams(self, state):
        return [seat % 2 for seat in range(self.seated)]

    def waiting_on(self, state):
        return []

    def may_move(self, state):
        return [] if state.step % 2 else [s for s in range(self.seated) if s not in state.said]

    def timer(self, state):
        return Timer(state.step, 1.5 if state.step % 2 else 10)

    def play(self, state, seat, move, moment):
        if not move.text:
            raise Refused("blank", "Say something.")
        state = state.model_copy(deep=True)
        state.said[seat] = move.text
        return Step(state)

    def timeout(self, state, moment):
        state = state.model_copy(update={"step": state.step + 1}, deep=True)
        if state.step == 2 * QUESTIONS:
            ranks = [1 + (state.points[team] < max(state.points)) for team in self.teams(state)]
            winners = [seat for seat, rank in enumerate(ranks) if rank < max(ranks)]
            return Step(state, Result(reason="asked", winners=winners, ranks=ranks))
        if state.step % 2 == 0:
            state.said = {}
        for seat, text in state.said.items():
            state.points[seat % 2] += self.entry(state).accepts(text)
        return Step(state)

    def entry(self, state):
        return self.setup.entries[min(state.step // 2, QUESTIONS - 1)]

    def view(self, state, seat, over):
        entry, shown = self.entry(state), over or state.step % 2
        said = {s: text for s, text in state.said.items() if shown or s == seat}
        return TriviaView(question=entry.hint, answer=entry.text if shown else None, said=said)

    def public_view(self, state, over):
        return self.view(state, None, over)


class TriviaConformance(Conformance):
    game = Trivia
    largest: ClassVar = {"most": 8}

    def random_move(self, config, view, rng):
        return {"type": "buzz", "text": rng.choice(["", "JUPITER", "Pluto"])}

    def stalling_move(self, rules, state, rng):
        return {"type": "buzz", "text": "x" * 20} if len(state.said) < 7 else None

    def twin(self, rules, state, seat, rng):
        now = state.step // 2
        entries = self.scrambled(rules.setup.entries, rng, keep=range(now + 1))
        if state.step % 2 == 0:
            entries[now] = self.scrambled(entries[now], rng, keep=["hint"])
            state = state.model_copy(update={"said": self.scrambled(state.said, rng, keep=[seat])})
        return rules.setup.model_copy(update={"entries": entries}), state

    def secrets(self, rules, state):
        return [entry.text for entry in rules.setup.entries[(state.step + 1) // 2 :]]

"""Quiz: each question is the hint of an entry. Choose or type the answer, with one try."""

from typing import Any, ClassVar

from parlour.errors import Coded, Invalid, Refused
from parlour.games.game import Game, House, Moment, Result, Score, Step, Timer
from parlour.games.quiz.choices import with_wrong_choices
from parlour.games.quiz.models import (
    Answered,
    AnswerMove,
    QuizConfig,
    QuizPublicView,
    QuizSetup,
    QuizState,
    QuizView,
    Try,
)
from parlour.games.setup import Dealer


class Quiz(Game[QuizConfig, QuizState, AnswerMove, QuizView]):
    """Choose or type the answer to each question. Get more than half right to win."""

    name = "quiz"
    title = "Quiz"
    config_type = QuizConfig
    setup_type = QuizSetup
    state_type = QuizState
    view_type = QuizView
    public_view_type = QuizPublicView
    move_types: ClassVar = {"answer": AnswerMove}
    refusals = ("question_over",)
    verdict_is_secret = True
    setup: QuizSetup

    @classmethod
    def defaults(cls, house: House) -> dict[str, Any]:
        return {"questions": 1} if house.room else {}

    @classmethod
    def pack(cls, config: QuizConfig) -> str:
        return config.pack

    @classmethod
    def set_up(cls, config: QuizConfig, dealer: Dealer) -> QuizSetup:
        entries = dealer.take(config.pack, config.questions, questions=True, or_fewer=True)
        if config.mode == "choices":
            entries = [with_wrong_choices(entry, dealer.browse(config.pack)) for entry in entries]
        return QuizSetup(questions=entries)

    def start(self, at: int) -> QuizState:
        stream = self.stream("choices")
        counts = [len(entry.wrong) + 1 for entry in self.setup.questions]
        return QuizState(orders=[stream.sample(range(n), n) for n in counts], tries=[])

    def timer(self, state: QuizState) -> Timer | None:
        return None if self.setup.shared else Timer(len(state.tries), self.config.seconds)

    def play(
        self, state: QuizState, seat: int, move: AnswerMove, moment: Moment
    ) -> Step[QuizState]:
        index = len(state.tries)
        if move.number not in (None, index + 1):
            raise Refused("question_over", f"The quiz is at question {index + 1} now.")
        entry, choices = self.setup.questions[index], self._choices(state, index)
        if choices is None:
            if not (typed := " ".join((move.text or "").split())):
                raise Invalid("text", Coded("no_answer", "Type an answer"))
            tried = Try(given=typed, right=entry.accepts(typed, self.config.strict))
        elif move.choice is None or move.choice >= len(choices):
            raise Invalid("choice", f"Choose from 0 to {len(choices) - 1}")
        else:
            tried = Try(given=choices[move.choice], right=choices[move.choice] == entry.text)
        return self._after(state, [tried], "missed")

    def timeout(self, state: QuizState, moment: Moment) -> Step[QuizState]:
        """The question counts as wrong. A room's time is for the whole round."""
        missed = len(self.setup.questions) - len(state.tries) if self.setup.shared else 1
        return self._after(state, [Try()] * missed, "timeout")

    def view(self, state: QuizState, seat: int, over: bool) -> QuizView:
        answered = [
            Answered(
                question=entry.hint or "",
                given=tried.given,
                right=tried.right if over or not self.setup.verdict_withheld else None,
                answer=entry.text if over or not self.setup.shared else None,
            )
            for entry, tried in zip(self.setup.questions, state.tries, strict=False)
        ]
        return QuizView(**dict(self.public_view(state, over)), answered=answered)

    def public_view(self, state: QuizState, over: bool) -> QuizPublicView:
        questions = self.setup.questions
        index = min(len(state.tries), len(questions) - 1)
        return QuizPublicView(
            number=index + 1,
            of=len(questions),
            question=questions[index].hint or "",
            choices=self._choices(state, index),
            language=questions[index].language,
        )

    def score(self, state: QuizState) -> Score:
        right = sum(tried.right for tried in state.tries)
        return Score(len(self.setup.questions) - right, {"right": right})

    def answer(self, state: QuizState) -> str:
        return " · ".join(entry.text for entry in self.setup.questions)

    def question(self, state: QuizState) -> str:
        return " · ".join(entry.hint or "" for entry in self.setup.questions)

    def given(self, state: QuizState) -> str | None:
        return " · ".join(tried.given for tried in state.tries if tried.given) or None

    def _choices(self, state: QuizState, index: int) -> list[str] | None:
        if self.config.mode == "typed":
            return None
        entry = self.setup.questions[index]
        choices = sorted([entry.text, *entry.wrong])
        return [choices[place] for place in state.orders[index]]

    def _after(self, state: QuizState, tries: list[Try], if_lost: str) -> Step[QuizState]:
        state = QuizState(orders=state.orders, tries=state.tries + tries)
        if len(state.tries) < len(self.setup.questions):
            return Step(state)
        if 2 * sum(tried.right for tried in state.tries) > len(state.tries):
            return Step(state, Result(reason="solved", winners=[0]))
        return Step(state, Result(reason=if_lost, winners=[]))

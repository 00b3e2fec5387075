"""Mastermind: every seat guesses at one code, in rounds that are scored all at once."""

from collections.abc import Sequence
from operator import eq
from typing import ClassVar

from parlour.errors import Coded, Invalid
from parlour.games.game import Board, Game, Moment, Played, Result, Score, Step, Timer
from parlour.games.mastermind.models import (
    CodeMove,
    MastermindConfig,
    MastermindGuess,
    MastermindReview,
    MastermindState,
    MastermindView,
)
from parlour.games.stream import Stream

_STANDARD = {"colors": ["R", "G", "B", "Y"], "codeLength": 6, "maxAttempts": 10, "players": 1}


def mark(code: str, guess: str) -> MastermindGuess:
    """Score a guess against a code, counting each peg once."""
    exact = sum(map(eq, code, guess))
    shared = sum(min(code.count(colour), guess.count(colour)) for colour in set(guess))
    return MastermindGuess(code=guess, exact=exact, near=shared - exact)


class Mastermind(Game[MastermindConfig, MastermindState, CodeMove, MastermindView]):
    """Crack the hidden row of pegs, alone or in a race of up to eight."""

    name = "mastermind"
    title = "Mastermind"
    config_type = MastermindConfig
    state_type = MastermindState
    view_type = public_view_type = MastermindView
    move_types: ClassVar = {"code": CodeMove}
    boards: ClassVar = {"mastermind": Board(_STANDARD, "guesses")}
    has_bot = True
    review_type = MastermindReview
    daily_config: ClassVar = _STANDARD
    daily_board = "mastermind"

    @classmethod
    def seats(cls, config: MastermindConfig) -> int:
        return config.players

    def start(self, at: int) -> MastermindState:
        stream = self.stream("code")
        code = "".join(stream.choice(self.config.colors) for _ in range(self.config.code_length))
        return MastermindState(code=code, guesses=[[] for _ in range(self.config.players)])

    def in_play(self, state: MastermindState) -> list[int]:
        return [seat for seat in range(self.config.players) if seat not in state.out]

    def waiting_on(self, state: MastermindState) -> list[int]:
        return [seat for seat in self.in_play(state) if len(state.guesses[seat]) == state.rounds]

    def timer(self, state: MastermindState) -> Timer | None:
        seconds = self.config.round_seconds
        return None if seconds is None else Timer(state.rounds, seconds)

    def play(
        self, state: MastermindState, seat: int, move: CodeMove, moment: Moment
    ) -> Step[MastermindState]:
        guesses = list(state.guesses)
        guesses[seat] = [*guesses[seat], self._in_palette(move.code)]
        return self._close_round(state.model_copy(update={"guesses": guesses}))

    def timeout(self, state: MastermindState, moment: Moment) -> Step[MastermindState]:
        return self._put_out(state, self.waiting_on(state), Result(reason="timeout", winners=[]))

    def resign(self, state: MastermindState, seat: int, moment: Moment) -> Step[MastermindState]:
        return self._put_out(state, [seat], Result(reason="resigned", winners=[]))

    def view(self, state: MastermindState, seat: int, over: bool) -> MastermindView:
        pending = state.guesses[seat][state.rounds :]
        return MastermindView(
            guesses=_scored(state, seat),
            pending=pending[0] if pending and not over else None,
            round=state.rounds if over else state.rounds + 1,
            out=state.out,
            code=state.code if over else None,
            all_guesses=[_scored(state, s) for s in range(self.config.players)] if over else None,
        )

    def public_view(self, state: MastermindState, over: bool) -> MastermindView:
        view = self.view(state, 0, over)
        if self.config.players == 1:
            return view
        # One seat's guesses, or even their scores alone, would help the others.
        return MastermindView(
            guesses=[],
            pending=None,
            round=view.round,
            out=view.out,
            code=view.code,
            all_guesses=view.all_guesses,
        )

    def score(self, state: MastermindState) -> Score:
        return Score(state.rounds)

    def answer(self, state: MastermindState) -> str:
        return state.code

    def share(self, state: MastermindState, result: Result) -> str:
        # Share only the count. The scores of a well-known opening would hint at the code.
        if not result.winners:
            return "not solved"
        return f"solved in {state.rounds}/{self.config.max_attempts}"

    @classmethod
    def bot_move(
        cls, config: MastermindConfig, view: MastermindView, seat: int, stream: Stream
    ) -> CodeMove:
        from parlour.games.mastermind.bot import choose

        return CodeMove(type="code", code=choose(config, view.guesses, stream))

    def review(
        self, history: Sequence[Played], final: MastermindState, seat: int
    ) -> MastermindReview:
        from parlour.games.mastermind.review import review

        return review(self.config, _scored(final, seat))

    def _in_palette(self, guess: str) -> str:
        """The guess as the palette spells it."""
        colours, length = self.config.colors, self.config.code_length
        if not self.config.fits(guess):
            raise Invalid(
                "code",
                Coded(
                    "code_length", f"The code's length is {length}, not {len(guess)}", count=length
                ),
            )
        spellings = {colour: colour for colour in colours}
        if len({colour.lower() for colour in colours}) == len(colours):
            spellings = {case: c for c in colours for case in (c.lower(), c.upper())} | spellings
        if not spellings.keys() >= set(guess):
            raise Invalid(
                "code", Coded("unknown_colour", f"Use only these colours: {' '.join(colours)}")
            )
        return "".join(spellings[peg] for peg in guess)

    def _put_out(
        self, state: MastermindState, seats: list[int], if_none_left: Result
    ) -> Step[MastermindState]:
        guesses = [
            made[: state.rounds] if seat in seats else made
            for seat, made in enumerate(state.guesses)
        ]
        state = state.model_copy(update={"guesses": guesses, "out": sorted(state.out + seats)})
        return self._close_round(state) if self.in_play(state) else Step(state, if_none_left)

    def _close_round(self, state: MastermindState) -> Step[MastermindState]:
        """Score the round, unless a seat has yet to guess."""
        if self.waiting_on(state):
            return Step(state)
        state = state.model_copy(update={"rounds": state.rounds + 1})
        winners = [seat for seat in self.in_play(state) if state.guesses[seat][-1] == state.code]
        if winners:
            return Step(state, Result(reason="solved", winners=winners))
        if state.rounds >= self.config.max_attempts:
            return Step(state, Result(reason="exhausted", winners=[]))
        return Step(state)


def _scored(state: MastermindState, seat: int) -> list[MastermindGuess]:
    return [mark(state.code, guess) for guess in state.guesses[seat][: state.rounds]]

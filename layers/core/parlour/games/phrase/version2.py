"""Guess the phrase: buy letters against the clock, then say the whole of it.

Version 2 adds hints, other alphabets and practice.
"""

from typing import Any, ClassVar

from pydantic import Field

from parlour.errors import Coded, Invalid
from parlour.games.game import Moment, Step
from parlour.games.phrase.rules import (
    DEMO_PACK,
    PACK_NAME,
    STANDARD_PACK,
    LetterMove,
    Phrase,
    PhraseConfig,
    PhraseMove,
    PhraseState,
    PhraseView,
)
from parlour.games.setup import BaseSetup, Dealer, HintedDraw
from parlour.games.spelling.alphabets import ALPHABETS, Alphabet
from parlour.model import checked

LONGEST_GUESS = 400


class PhraseConfig2(PhraseConfig):
    pack: str = Field(
        default=STANDARD_PACK,
        pattern=PACK_NAME,
        description="A pack's name, or a player's own pack's id. `demo` is a guest's default.",
    )
    practice: bool = Field(
        default=False,
        description="Nothing is staked or ranked, and a guest may play. Some packs force it on.",
    )
    seconds: int | None = Field(
        default=None,
        ge=10,
        le=3600,
        description="Only where nothing is staked. Left out or null: the operator's time.",
    )


class LetterMove2(LetterMove):
    """Buy a letter of the pack's alphabet. A hit costs its price, and a miss double."""

    letter: str = Field(min_length=1, max_length=3, examples=["R"])


class PhraseMove2(PhraseMove):
    """Guess the whole phrase. Case, punctuation and spaces do not count."""

    phrase: str = Field(
        min_length=1,
        max_length=LONGEST_GUESS,
        description="Up to 100 characters in `standard` and `demo`.",
        examples=["A quiet street after the rain"],
    )


class PhraseSetup2(BaseSetup):
    draw: HintedDraw


class PhraseView2(PhraseView):
    prices: dict[str, int] = Field(description="Its keys are the alphabet, in order.")
    hint: str | None
    language: str
    vowels: list[str]
    hits: list[str] = Field(description="The tried letters that are in the phrase.")


class Phrase2(Phrase):
    rules_version = 2
    config_type = PhraseConfig2
    setup_type = PhraseSetup2
    view_type = public_view_type = PhraseView2
    move_types: ClassVar = {"letter": LetterMove2, "phrase": PhraseMove2}

    @classmethod
    def is_practice(cls, config: Any) -> bool:
        return bool(config.practice)

    @classmethod
    def as_practice(cls, config: PhraseConfig) -> PhraseConfig:
        return config.model_copy(update={"practice": True})

    @classmethod
    def staked(cls, config: PhraseConfig) -> bool:
        return super().staked(config) and not cls.is_practice(config)

    @classmethod
    def set_up(cls, config: Any, dealer: Dealer) -> PhraseSetup2:
        if dealer.staked and config.seconds:
            raise Invalid("config.seconds", "Choose the time only with `practice`")
        draw = dealer.draw(config.pack)
        draw.seconds = config.seconds or draw.seconds
        return PhraseSetup2(staked=dealer.staked, daily=dealer.daily, draw=draw)

    @property
    def draw(self) -> HintedDraw:
        draw = super().draw
        return draw if isinstance(draw, HintedDraw) else HintedDraw(**dict(draw))

    def play(
        self, state: PhraseState, seat: int, move: LetterMove | PhraseMove, moment: Moment
    ) -> Step[PhraseState]:
        if not isinstance(move, LetterMove):
            return super().play(state, seat, move, moment)
        if letter := self._key(move.letter):
            return self._buy(state, letter, moment.balance)
        raise Invalid(
            "letter",
            Coded(
                "not_a_letter",
                f"Choose one letter of the {self._alphabet.name} alphabet",
                language=self._alphabet.language,
            ),
        )

    def view(self, state: PhraseState, seat: int, over: bool) -> PhraseView2:
        letters = self._letters()
        return PhraseView2(
            **dict(super().view(state, seat, over)),
            hint=self.draw.hint,
            language=self.draw.language,
            vowels=list(self._vowels()),
            hits=[letter for letter in state.tried if letter in letters],
        )

    @property
    def _alphabet(self) -> Alphabet:
        return ALPHABETS[self.draw.language]

    def _key(self, typed: str) -> str | None:
        return self._alphabet.key(typed)

    def _letters(self) -> str:
        return self._alphabet.letters_in(self.draw.phrase)

    def _vowels(self) -> str:
        return self._alphabet.vowels

    def _mask(self, tried: str) -> str:
        return self._alphabet.mask(self.draw.phrase, tried)

    def _is_right(self, guess: str) -> bool:
        if self.config.pack not in (STANDARD_PACK, DEMO_PACK):
            return self._alphabet.is_right(self.draw.phrase, guess)
        # The classic routes use these two packs, so a guess is read as in version 1.
        checked(PhraseMove.model_validate, {"type": "phrase", "phrase": guess})
        return super()._is_right(guess)

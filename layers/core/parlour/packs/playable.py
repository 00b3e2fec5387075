"""What a pack may hold."""

import re
import unicodedata
from typing import NamedTuple

from parlour.games.phrase import text
from parlour.games.phrase.alphabets import ALPHABETS, ENGLISH, Alphabet

# Seeding writes these two, and the game cannot be played without them.
REQUIRED_PACKS = ("standard", "demo")
# A player must be able to type a phrase just as it is written, even as a classic guess.
LONGEST_WRITTEN = 100
LONGEST_HINT = 200
FEWEST_LETTERS = 2

# Control codes and direction overrides, which would garble whatever is shown beside them.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Hinted(NamedTuple):
    text: str
    hint: str | None = None

    @classmethod
    def of(cls, phrase: "str | Hinted") -> "Hinted":
        return cls(phrase) if isinstance(phrase, str) else phrase


class Rule(NamedTuple):
    """The rule of one pack. Each fault is worded to follow the place of its line."""

    alphabet: Alphabet = ENGLISH
    classic: bool = False
    """For the packs that the classic routes play: 30 to 50 of A to Z, and no hints."""

    @classmethod
    def of(cls, pack: str, language: str) -> "Rule":
        return cls(ALPHABETS[language], pack in REQUIRED_PACKS)

    def fault(self, phrase: str) -> str | None:
        """Why a phrase cannot go in the pack, or None if it can."""
        if len(phrase) > LONGEST_WRITTEN:
            length = f"{len(phrase):,} characters as written"
            return f"is too long: {length}, and the most is {LONGEST_WRITTEN}"
        if self.classic:
            return text.fault(phrase)
        if _UNSHOWABLE.search(phrase):
            return "has a control character"
        letters = self.alphabet.letters_in(phrase)
        if strangers := [letter for letter in letters if letter not in self.alphabet.letters]:
            return f"has {strangers[0]!r}, which is not in the {self.alphabet.name} alphabet"
        if len(letters) < FEWEST_LETTERS:
            return f"is too short: it needs {FEWEST_LETTERS} letters to guess"
        return None

    def hint_fault(self, hint: str) -> str | None:
        if self.classic:
            return "has a hint, which this pack cannot take"
        if len(hint) > LONGEST_HINT:
            return f"has too long a hint: {len(hint):,} characters, and the most is {LONGEST_HINT}"
        return "has a control character in its hint" if _UNSHOWABLE.search(hint) else None

    def may_be_staked(self, phrase: Hinted) -> bool:
        """Whether it is as hard as the phrases that the coins were priced for."""
        classic = text.fault(phrase.text) is None and self.alphabet.plain(phrase.text).isascii()
        return classic and not phrase.hint


def languages_for(phrase: str) -> list[str]:
    """The languages in which a phrase could be played."""
    return [code for code, alphabet in ALPHABETS.items() if not Rule(alphabet).fault(phrase)]


def advice(rule: Rule, phrase: str, option: str = "language") -> str:
    """What to add to a fault, if the phrase is only in the wrong language."""
    fitting = [] if rule.alphabet.language in (found := languages_for(phrase)) else found
    return f"; it fits {option} {' or '.join(fitting[:3])}" if fitting else ""


def tidied(phrase: Hinted) -> Hinted:
    """With single spaces and composed accents, and None for a hint that is blank."""
    written, hint = (unicodedata.normalize("NFC", " ".join((t or "").split())) for t in phrase)
    return Hinted(written, hint or None)

"""What a pack may hold."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from parlour.errors import Coded, reworded
from parlour.games.spelling import text
from parlour.games.spelling.alphabets import ALPHABETS, ENGLISH, Alphabet

# Seeding writes these two, and the game cannot be played without them.
REQUIRED_PACKS = ("standard", "demo")
# A player must be able to type a phrase just as it is written, even as a classic guess.
LONGEST_WRITTEN = 100
LONGEST_HINT = 200
FEWEST_LETTERS = 2
MOST_ALSO = 10
MOST_WRONG = 5

# Control codes and direction overrides, which would garble whatever is shown beside them.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Entry(NamedTuple):
    text: str
    hint: str | None = None
    also: tuple[str, ...] = ()
    """Other answers that count as right."""
    wrong: tuple[str, ...] = ()
    """Wrong choices for a quiz."""

    @classmethod
    def of(cls, phrase: "str | Entry") -> "Entry":
        return cls(phrase) if isinstance(phrase, str) else phrase


class Playable(NamedTuple):
    """How many entries each game can use."""

    phrase: int
    quiz: int


class Rule(NamedTuple):
    """The rule of one pack. Each fault is worded to follow the place of its line."""

    alphabet: Alphabet = ENGLISH
    classic: bool = False
    """For the packs that the classic routes play: 30 to 50 of A to Z, and no hints."""
    may_pay: bool = False
    """For an operator's pack, which is played for coins if all of its entries may be staked."""

    @classmethod
    def of(cls, pack: str, language: str) -> "Rule":
        return cls(ALPHABETS[language], pack in REQUIRED_PACKS, may_pay=True)

    def entry_fault(self, entry: Entry) -> str | None:
        """Why an entry cannot go in the pack, or None if it can."""
        return next(iter(self.field_faults(entry).values()), None)

    def field_faults(self, entry: Entry) -> dict[str, str]:
        """Each field of an entry that is not allowed, and why."""
        # A quiz can ask for any text, but only if it has a hint to ask with.
        any_text = entry.hint and not self.classic
        faults = {
            "text": _text_fault(entry.text) if any_text else self.fault(entry.text),
            "hint": entry.hint and self.hint_fault(entry.hint),
            "also": self._list_fault(entry.also, "other answer", MOST_ALSO),
            "wrong": self._list_fault(entry.wrong, "wrong choice", MOST_WRONG) or _clash(entry),
        }
        return {field: fault for field, fault in faults.items() if fault}

    def fault(self, phrase: str) -> str | None:
        """Why the phrase game cannot play a text, or None if it can."""
        if self.classic and len(phrase) <= LONGEST_WRITTEN:
            return text.fault(phrase)
        if phrase and (fault := _text_fault(phrase)):
            return fault
        letters = self.alphabet.letters_in(phrase)
        if strangers := [letter for letter in letters if letter not in self.alphabet.letters]:
            return Coded(
                "foreign_letter",
                f"has {strangers[0]!r}, which is not in the {self.alphabet.name} alphabet",
                text=strangers[0],
                language=self.alphabet.language,
            )
        if len(letters) < FEWEST_LETTERS:
            return Coded(
                "too_few_letters",
                f"is too short: it needs {FEWEST_LETTERS} letters to guess",
                least=FEWEST_LETTERS,
            )
        return None

    def hint_fault(self, hint: str) -> str | None:
        if self.classic:
            return "has a hint, which this pack cannot take"
        if len(hint) > LONGEST_HINT:
            return Coded(
                "hint_too_long",
                f"has too long a hint: {len(hint):,} characters, and the most is {LONGEST_HINT}",
                count=len(hint),
                most=LONGEST_HINT,
            )
        return (
            Coded("control_character", "has a control character in its hint")
            if _UNSHOWABLE.search(hint)
            else None
        )

    def may_be_staked(self, entry: Entry) -> bool:
        """Whether it is as hard as the phrases that the coins were priced for."""
        if entry.hint or entry.also:
            return False
        return text.fault(entry.text) is None and self.alphabet.plain(entry.text).isascii()

    def repeat_key(self, entry: Entry) -> Hashable:
        """A value that is equal for two entries if one repeats the other."""
        if entry.hint and not self.classic:
            return _composed(entry.text), _composed(entry.hint)
        plain = self.alphabet.plain(entry.text)
        # One walk through a pack must not pay twice for a puzzle, however its accents are written.
        if self.classic or (self.may_pay and self.may_be_staked(Entry(entry.text))):
            return plain
        # Only the phrase game can use it, and there case and punctuation make no new puzzle.
        letters = (c if c.isalpha() else text.fold(c) for c in _composed(entry.text))
        return plain, *"".join(letters).lower().split()

    def without_repeats(self, entries: Iterable[Entry]) -> list[Entry]:
        first: dict[Hashable, Entry] = {}
        for entry in entries:
            first.setdefault(self.repeat_key(entry), entry)
        return list(first.values())

    def can_draw(self, entry: Entry) -> bool:
        """Whether the phrase game can play an entry that the pack has taken."""
        return not (entry.hint and self.fault(entry.text))

    def plain_forms(self, entries: Iterable[Entry]) -> set[str]:
        """The different puzzles that the phrase game can set, from which prices are counted."""
        return {self.alphabet.plain(entry.text) for entry in entries if self.can_draw(entry)}

    def playable(self, entries: Sequence[Entry]) -> Playable:
        return Playable(
            phrase=sum(map(self.can_draw, entries)),
            quiz=sum(bool(entry.hint) for entry in entries),
        )

    def _list_fault(self, texts: Sequence[str], noun: str, most: int) -> str | None:
        if texts and self.classic:
            return f"has {noun}s, which this pack cannot take"
        if len(texts) > most:
            said = f"has too many {noun}s: {len(texts):,}, and the most is {most}"
            if noun == "wrong choice":
                return Coded("too_many_wrong", said, most=most)
            return Coded("too_many_also", said, most=most)
        fault = next(filter(None, map(_text_fault, texts)), None)
        return fault and reworded(fault, f"has one {noun} that {fault}")


def _text_fault(written: str) -> str | None:
    if len(written) > LONGEST_WRITTEN:
        length = f"{len(written):,} characters as written"
        return Coded(
            "answer_too_long",
            f"is too long: {length}, and the most is {LONGEST_WRITTEN}",
            count=len(written),
            most=LONGEST_WRITTEN,
        )
    if _UNSHOWABLE.search(written):
        return Coded("control_character", "has a control character")
    return None if written else Coded("no_phrase", "is empty")


def _clash(entry: Entry) -> str | None:
    both = [choice for choice in entry.wrong if choice == entry.text or choice in entry.also]
    return (
        Coded(
            "right_and_wrong",
            f"has {both[0]!r} as both a right answer and a wrong choice",
            text=both[0][:LONGEST_WRITTEN],
        )
        if both
        else None
    )


def languages_for(phrase: str) -> list[str]:
    """The languages in which a phrase could be played."""
    return [code for code, alphabet in ALPHABETS.items() if not Rule(alphabet).fault(phrase)]


def with_advice(fault: str, rule: Rule, phrase: str) -> str:
    """The fault, with the languages that would do if the phrase is only in the wrong one."""
    if not (found := languages_for(phrase)) or rule.alphabet.language in found:
        return fault
    said = f"{fault}; it fits language {' or '.join(found[:3])}"
    return Coded("other_language", said, languages=found[:3])


def tidied(entry: Entry) -> Entry:
    """With single spaces and composed accents, and with nothing blank or listed twice."""
    hint = _tidy(entry.hint or "") or None
    return Entry(_tidy(entry.text), hint, _tidy_all(entry.also), _tidy_all(entry.wrong))


def _tidy_all(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(_tidy, texts))))


def _tidy(written: str) -> str:
    return _composed(" ".join(written.split()))


def _composed(written: str) -> str:
    return unicodedata.normalize("NFC", written)

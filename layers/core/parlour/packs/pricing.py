"""What each letter of a pack costs: common letters give more away, so they cost more."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from parlour.errors import Refused
from parlour.games.phrase.alphabets import ENGLISH, Alphabet

CHEAPEST = 1
DEAREST = 100

_VOWEL = 10
_CONSONANT_TIERS = {5: "TN", 4: "SH", 3: "RDLC", 2: "MWFGYPB", 1: "VKJXQZ"}


def english_prices() -> dict[str, int]:
    return _tiered(ENGLISH, "".join(_CONSONANT_TIERS.values()))


def prices_by_frequency(plain_forms: Iterable[str], alphabet: Alphabet = ENGLISH) -> dict[str, int]:
    """Vowels cost the most in any pack. Consonants follow by frequency, then by the alphabet."""
    counts = Counter("".join(plain_forms))
    consonants = [letter for letter in alphabet.letters if letter not in alphabet.vowels]
    return _tiered(alphabet, sorted(consonants, key=lambda letter: -counts[letter]))


def repriced(prices: Mapping[str, int], changes: Mapping[str, int]) -> dict[str, int]:
    for letter, price in changes.items():
        if letter not in prices:
            raise Refused("invalid_price", not_a_letter(letter, "".join(prices)))
        if not CHEAPEST <= price <= DEAREST:
            raise Refused(
                "invalid_price",
                f"{letter} cannot cost {price}: prices run from {CHEAPEST} to {DEAREST}.",
            )
    return {**prices, **changes}


def not_a_letter(typed: str, letters: str) -> str:
    choice = "a letter from A to Z" if letters == ENGLISH.letters else f"one of {letters}"
    return f"{typed!r} is not {choice}."


def _tiered(alphabet: Alphabet, consonants: Sequence[str]) -> dict[str, int]:
    """In the alphabet's order. Each tier has the share of consonants that it has in English."""
    scale = [price for price, letters in _CONSONANT_TIERS.items() for _ in letters]
    prices = {c: scale[rank * len(scale) // len(consonants)] for rank, c in enumerate(consonants)}
    return {letter: prices.get(letter, _VOWEL) for letter in alphabet.letters}

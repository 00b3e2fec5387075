"""What each letter of a pack costs: common letters give more away, so they cost more."""

from collections import Counter
from collections.abc import Iterable, Mapping

from parlour.errors import Refused
from parlour.games.phrase.text import CONSONANTS, VOWELS

CHEAPEST = 1
DEAREST = 100

_ENGLISH_TIERS = {10: VOWELS, 5: "TN", 4: "SH", 3: "RDLC", 2: "MWFGYPB", 1: "VKJXQZ"}


def english_prices() -> dict[str, int]:
    return _tiered("".join(_ENGLISH_TIERS.values()))


def prices_by_frequency(plain_forms: Iterable[str]) -> dict[str, int]:
    """Vowels cost the most in any pack. Consonants follow by frequency, then by the alphabet."""
    counts = Counter("".join(plain_forms))
    return _tiered([*VOWELS, *sorted(CONSONANTS, key=lambda letter: -counts[letter])])


def repriced(prices: Mapping[str, int], changes: Mapping[str, int]) -> dict[str, int]:
    for letter, price in changes.items():
        if letter not in prices:
            raise Refused("invalid_price", f"{letter!r} is not a letter from A to Z.")
        if not CHEAPEST <= price <= DEAREST:
            raise Refused(
                "invalid_price",
                f"{letter} cannot cost {price}: prices run from {CHEAPEST} to {DEAREST}.",
            )
    return {**prices, **changes}


def _tiered(dearest_first: Iterable[str]) -> dict[str, int]:
    prices = (price for price, letters in _ENGLISH_TIERS.items() for _ in letters)
    return dict(sorted(zip(dearest_first, prices, strict=True)))

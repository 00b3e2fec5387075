"""What each letter of a pack costs: common letters give more away, so they cost more."""

from collections import Counter
from collections.abc import Iterable, Mapping
from string import ascii_uppercase

from parlour.context import Context
from parlour.errors import Refused
from parlour.games.phrase.text import CONSONANTS, VOWELS
from parlour.packs.catalogue import Prices, prices_key

CHEAPEST = 1
DEAREST = 100

_ENGLISH_TIERS = {10: VOWELS, 5: "TN", 4: "SH", 3: "RDLC", 2: "MWFGYPB", 1: "VKJXQZ"}


def english_prices() -> dict[str, int]:
    return _tiered("".join(_ENGLISH_TIERS.values()))


def prices_by_frequency(plain_forms: Iterable[str]) -> dict[str, int]:
    """Vowels cost the most in any pack. Consonants follow by frequency, then by the alphabet."""
    counts = Counter("".join(plain_forms))
    return _tiered([*VOWELS, *sorted(CONSONANTS, key=lambda letter: -counts[letter])])


def set_prices(ctx: Context, name: str, changes: Mapping[str, int]) -> None:
    """Change some prices of a pack that exists. Open matches keep those they started with."""
    for letter, price in changes.items():
        if letter not in set(ascii_uppercase):
            raise Refused("invalid_price", f"{letter!r} is not a letter from A to Z.")
        if not CHEAPEST <= price <= DEAREST:
            raise Refused(
                "invalid_price",
                f"{letter} cannot cost {price}: prices run from {CHEAPEST} to {DEAREST}.",
            )

    def attempt() -> None:
        [item] = ctx.store.get([prices_key(name)])
        if item is None:
            raise Refused("unknown_pack", f"There is no pack named {name!r}.")
        prices = Prices.of(item)
        prices.letters.update(changes)
        ctx.store.commit([prices.put(item.key)])

    ctx.retry(attempt)


def _tiered(dearest_first: Iterable[str]) -> dict[str, int]:
    prices = (price for price, letters in _ENGLISH_TIERS.items() for _ in letters)
    return dict(sorted(zip(dearest_first, prices, strict=True)))

"""Packs as requests read them: a header, a price list, and one row for each phrase."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field

from parlour.context import Context
from parlour.errors import Coded, Invalid, Refused
from parlour.games.spelling.alphabets import ALPHABETS
from parlour.model import is_empty, is_none
from parlour.packs.playable import REQUIRED_PACKS, Entry, Playable
from parlour.packs.records import PACK_HEADER, PHRASE, PRICES
from parlour.storage import Conflict, Key, Record

# The packs of sentences, with their languages.
BUNDLED = {"standard": "en", "demo": "en", "italiano": "it"}
# The list for a first game in each language.
STARTERS = {"words": "en", "parole": "it", "palabras": "es", "mots": "fr", "woerter": "de"}
# With their languages. These do not count towards the most packs that an operator may have.
WITH_HINTS = STARTERS | {"idioms": "en"}


class Header(Record):
    """Says which generation of rows is the pack, so that an import switches it in one commit."""

    name: str
    generation: str
    size: int
    """0 once the pack is deleted. The header stays, so that its revision never starts again."""
    previous: str | None = None
    language: str = "en"
    hinted: bool = False
    practice_only: bool = False
    undrawn: int = Field(default=0, exclude_if=is_empty)
    """How many entries the phrase game cannot play. Their rows come last."""
    hints: int | None = Field(default=None, exclude_if=is_none)
    """How many entries have a hint, if any do. Seeding counts them for an earlier release."""

    @property
    def is_starter(self) -> bool:
        """An operator may have put another kind of list under a starter's name."""
        return STARTERS.get(self.name) == self.language and self.hinted and self.practice_only

    def playable(self) -> Playable:
        hints = self.size * self.hinted if self.hints is None else self.hints
        return Playable(phrase=self.size - self.undrawn, quiz=hints)


class Prices(Record):
    letters: dict[str, int]
    by_hand: bool = Field(default=False, exclude_if=is_empty)
    """An operator has set some, so seeding leaves them all alone."""


class PhraseRow(Record):
    text: str
    hint: str | None = Field(default=None, exclude_if=is_none)
    also: tuple[str, ...] = Field(default=(), exclude_if=is_empty)
    wrong: tuple[str, ...] = Field(default=(), exclude_if=is_empty)
    place: int | None = Field(default=None, exclude_if=is_none)
    """Its index in the list as it was given, if that is not its row's index."""
    nth: int | None = Field(default=None, exclude_if=is_none)
    """In row N, the row of the list's Nth entry, if that is another row."""
    nth_hinted: int | None = Field(default=None, exclude_if=is_none)
    """In row N, the row of the list's Nth entry with a hint, if that is another row."""
    synonyms: tuple[str, ...] = Field(default=(), exclude_if=is_empty)
    """The answers of the entries that share its hint."""

    def entry(self) -> Entry:
        return Entry(self.text, self.hint, self.also, self.wrong)


class Pack(NamedTuple):
    header: Header
    prices: Prices


def header_key(name: str) -> Key:
    return PACK_HEADER.key(pack=name)


def prices_key(name: str) -> Key:
    return PRICES.key(pack=name)


def phrase_key(name: str, generation: str, index: int) -> Key:
    return PHRASE.key(pack=name, generation=generation, index=index)


def find(ctx: Context, name: str) -> Pack | None:
    header, prices = ctx.store.get([header_key(name), prices_key(name)])
    if not (header and prices and (pack := Pack(Header.of(header), Prices.of(prices))).header.size):
        return None
    if set(pack.prices.letters) != set(ALPHABETS[pack.header.language].letters):
        raise Conflict  # The language changed between the two reads.
    return pack


def require(ctx: Context, name: str) -> Pack:
    if pack := find(ctx, name):
        return pack
    if name in REQUIRED_PACKS:
        raise not_seeded(ctx)
    raise Invalid("config.pack", Coded("no_such_pack", "Unknown pack. GET /v2/games lists them"))


def every(ctx: Context) -> list[Pack]:
    headers = [Header.of(item) for item in PACK_HEADER.read_all(ctx.store)]
    prices = ctx.store.get([prices_key(header.name) for header in headers])
    return [Pack(h, Prices.of(p)) for h, p in zip(headers, prices, strict=True) if p and h.size]


def require_seeded(ctx: Context) -> None:
    if not all(ctx.store.get([header_key(name) for name in REQUIRED_PACKS])):
        raise not_seeded(ctx)


def rows_at(ctx: Context, header: Header, indexes: Sequence[int]) -> list[PhraseRow]:
    items = ctx.store.get([phrase_key(header.name, header.generation, n) for n in indexes])
    if not all(items):  # Two imports have passed since the header was read.
        raise Conflict
    return [PhraseRow.of(item) for item in items if item]


def not_seeded(ctx: Context) -> Refused:
    command = f"parlour seed --stack {ctx.settings.stack}" if ctx.settings.stack else "parlour seed"
    return Refused("not_seeded", f"No phrases are loaded yet. Run `{command}`.", retryAfter=60)

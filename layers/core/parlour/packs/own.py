"""A player's own packs. Each is one item, with a summary in its owner's list."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field
from pydantic_core import to_json

from parlour.context import Context
from parlour.errors import Fault, Invalid
from parlour.games.phrase.alphabets import ALPHABETS
from parlour.model import is_empty
from parlour.packs.playable import Hinted, Rule, advice, tidied
from parlour.packs.pricing import prices_by_frequency
from parlour.storage import Key, Record, Table

MOST_PHRASES = 1000
LARGEST_KB = 300
_ADVISED = 5
# They are not in the tables of the operator's packs, to which no function may write.
PACK_PREFIX = "pack#"
LIST_PREFIX = "packs#"
_ID = re.compile("own-[0-9a-f]{28}")


class Contents(NamedTuple):
    """Checked, and with no repeat."""

    title: str
    language: str
    phrases: list[Hinted]


class PackSummary(Record):
    id: str
    title: str
    language: str
    size: int
    version: int


class OwnPack(PackSummary):
    owner: str
    created: int
    phrases: list[Hinted]
    prices: dict[str, int]
    receipt: str = ""
    """The mark of the request that last changed it."""
    withdrawn: bool = Field(default=False, exclude_if=is_empty)
    """While its owner is banned."""

    def summary_key(self) -> Key:
        return Key(Table.SEATS, LIST_PREFIX + self.owner, f"{self.created:014d}-{self.id}")

    def summary(self) -> PackSummary:
        return PackSummary(**self.model_dump(include=set(PackSummary.model_fields)))


def new_id(ctx: Context) -> str:
    return f"own-{ctx.new_token(14)}"


def is_own_id(name: str) -> bool:
    return bool(_ID.fullmatch(name))


def pack_key(pack_id: str) -> Key:
    return Key(Table.MATCHES, PACK_PREFIX + pack_id)


def find(ctx: Context, pack_id: str) -> OwnPack | None:
    [item] = ctx.store.get([pack_key(pack_id)]) if is_own_id(pack_id) else [None]
    pack = OwnPack.of(item) if item else None
    return None if pack is None or pack.withdrawn else pack


def prices_for(contents: Contents) -> dict[str, int]:
    alphabet = ALPHABETS[contents.language]
    return prices_by_frequency((alphabet.plain(text) for text, _ in contents.phrases), alphabet)


def checked_contents(title: str, language: str, phrases: Sequence[Hinted]) -> Contents:
    """Raises `Invalid`, with every bad phrase by its index."""
    rule = Rule(ALPHABETS[language])
    faults: list[Fault] = []
    by_form: dict[str, Hinted] = {}
    for index, phrase in enumerate(map(tidied, phrases)):
        if fault := rule.fault(phrase.text):
            # Trying every language is slow, and the first few faults make the point.
            more = advice(rule, phrase.text) if len(faults) < _ADVISED else ""
            faults.append(Fault(f"phrases.{index}.text", f"It {fault}{more}"))
        elif phrase.hint and (fault := rule.hint_fault(phrase.hint)):
            faults.append(Fault(f"phrases.{index}.hint", f"It {fault}"))
        else:
            by_form.setdefault(rule.alphabet.plain(phrase.text), phrase)
    if faults:
        raise Invalid(faults[0].path, faults[0].message, *faults[1:])
    if len(to_json([phrase._asdict() for phrase in by_form.values()])) > LARGEST_KB * 1024:
        raise Invalid("phrases", f"A pack holds {LARGEST_KB} KB. Split it, or shorten the hints")
    return Contents(title, language, list(by_form.values()))

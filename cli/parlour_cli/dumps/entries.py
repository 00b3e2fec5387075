"""What the lines of a dump say: players first, then the other items, then the packs."""

import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from pydantic import Field

from parlour.games.phrase.rules import PACK_NAME
from parlour.model import Input
from parlour.storage import Item, Key, Table
from parlour_cli.dumps.envelope import Envelope

_PHRASES_IN_A_LINE = 1000


class Pack(NamedTuple):
    name: str
    generation: str
    prices: dict[str, int]
    phrases: list[str]


Entry = Item | Pack


class _ItemLine(Input):
    table: Table = Field(strict=False)
    pk: str = Field(min_length=1)
    sk: str = Field(min_length=1)
    revision: int
    expires: int | None
    body: str


class _PackLine(Input):
    """The lines that follow it hold its phrases."""

    pack: str = Field(pattern=PACK_NAME)
    generation: str
    prices: dict[str, int]
    size: int = Field(ge=1)


class _PhrasesLine(Input):
    phrases: list[str]


def lines_of(entry: Entry) -> Iterator[dict[str, Any]]:
    if isinstance(entry, Item):
        (table, pk, sk), body, revision, expires = entry
        line = _ItemLine(table=table, pk=pk, sk=sk, revision=revision, expires=expires, body=body)
        yield line.model_dump()
        return
    name, generation, prices, phrases = entry
    yield _PackLine(pack=name, generation=generation, prices=prices, size=len(phrases)).model_dump()
    for start in range(0, len(phrases), _PHRASES_IN_A_LINE):
        yield _PhrasesLine(phrases=phrases[start : start + _PHRASES_IN_A_LINE]).model_dump()


def entries_in(dump: Envelope) -> Iterator[Entry]:
    lines = map(json.loads, dump.lines())
    for line in lines:
        if "pack" in line:
            yield _pack(_PackLine.model_validate(line), lines)
        else:
            row = _ItemLine.model_validate(line)
            yield Item(Key(row.table, row.pk, row.sk), row.body, row.revision, row.expires)


def _pack(head: _PackLine, lines: Iterator[Any]) -> Pack:
    parts = (_PhrasesLine.model_validate(line).phrases for line in lines)
    phrases = list(islice(chain.from_iterable(parts), head.size))
    if len(phrases) != head.size:
        raise ValueError("A pack is short of phrases.")
    return Pack(head.pack, head.generation, head.prices, phrases)

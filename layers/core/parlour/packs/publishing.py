"""What an operator does to a pack, and the limits on it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from parlour.context import Context
from parlour.errors import Refused
from parlour.games.phrase import text
from parlour.games.phrase.rules import PACK_NAME
from parlour.packs import catalogue
from parlour.packs.catalogue import Header
from parlour.packs.generations import Generations
from parlour.packs.pricing import prices_by_frequency, repriced
from parlour.packs.progress import Progress, no_progress, tracked
from parlour.storage import BulkStore

# A player's record keeps one walk for each pack.
MOST_PACKS = 100
MOST_PHRASES = 500_000
# The longest guess: a player must be able to type a phrase just as it is written.
LONGEST_WRITTEN = 100


class Outcome(NamedTuple):
    added: int
    repeats: int
    removed: int
    size: int


def fault(phrase: str) -> str | None:
    """Why a phrase cannot go in a pack, or None if it can."""
    if len(phrase) > LONGEST_WRITTEN:
        return (
            f"is too long: {len(phrase):,} characters as written, and the most is {LONGEST_WRITTEN}"
        )
    return text.fault(phrase)


class Publisher:
    """Reads and changes one pack. Each change reaches players all at once, or not at all."""

    def __init__(
        self, ctx: Context, store: BulkStore, name: str, progress: Progress = no_progress
    ) -> None:
        if not re.fullmatch(PACK_NAME, name):
            raise Refused(
                "invalid_pack_name",
                f"{name!r} cannot name a pack. Use up to 32 of a-z, 0-9, _ and -, "
                "starting with a letter or a digit.",
            )
        self._ctx = ctx
        self._name = name
        self._progress = progress
        self._rows = Generations(ctx, store, name, progress)

    def phrases(self) -> list[str]:
        return self._rows.read(self._header())

    def prices(self) -> dict[str, int]:
        self._header()
        return catalogue.require(self._ctx, self._name).prices.letters

    def set_prices(self, changes: Mapping[str, int]) -> None:
        """Change some prices. Open matches keep those that they started with."""
        self._header()

        def attempt() -> None:
            prices = catalogue.require(self._ctx, self._name).prices
            prices.letters = repriced(prices.letters, changes)
            self._ctx.store.commit([prices.put(catalogue.prices_key(self._name))])

        self._ctx.retry(attempt)

    def add(
        self, phrases: Sequence[str], *, replace: bool = False, dry_run: bool = False
    ) -> Outcome:
        """Add phrases that have no `fault`, creating the pack if need be. Repeats are left out."""
        header = self._rows.header()
        if not phrases and (replace or header is None):
            raise self._empty()
        if header is None:
            self._require_room()
        kept = self._rows.read(header) if header and not replace else []
        by_form = self._distinct([*kept, *phrases])
        if len(by_form) > MOST_PHRASES:
            raise Refused(
                "pack_full",
                f"Pack {self._name!r} would hold {len(by_form):,} phrases, and the most is "
                f"{MOST_PHRASES:,}. Split them between packs.",
            )
        added = len(by_form) - len(kept)
        if added and not dry_run:
            self._publish(header, by_form)
        elif header and not dry_run:
            self._rows.sweep(header)  # The run before may have stopped after its switch.
        removed = header.size - len(kept) if header else 0
        return Outcome(added, len(phrases) - added, removed, len(by_form))

    def remove(self, phrase: str) -> str:
        """Remove the phrase with this plain form, and return it as it was written."""
        header = self._header()
        by_form = self._distinct(self._rows.read(header))
        removed = by_form.pop(text.plain(phrase), None)
        if removed is None:
            raise Refused("unknown_phrase", f"Pack {self._name!r} has no such phrase.")
        if not by_form:
            raise self._empty()
        self._publish(header, by_form)
        return removed

    def _publish(self, header: Header | None, by_form: dict[str, str]) -> None:
        phrases = list(by_form.values())
        self._rows.publish(
            header, self._ctx.new_token(), phrases, lambda: prices_by_frequency(by_form)
        )

    def _header(self) -> Header:
        if header := self._rows.header():
            return header
        raise Refused(
            "unknown_pack",
            f"There is no pack named {self._name!r}. `parlour phrases packs` lists them.",
        )

    def _require_room(self) -> None:
        if len(catalogue.every(self._ctx)) >= MOST_PACKS:
            raise Refused(
                "too_many_packs",
                f"There are {MOST_PACKS} packs, the most allowed. Reuse one with --replace.",
            )

    def _empty(self) -> Refused:
        return Refused(
            "pack_empty", f"That would leave pack {self._name!r} empty, so nothing was changed."
        )

    def _distinct(self, phrases: Sequence[str]) -> dict[str, str]:
        """The first spelling of each plain form, in order."""
        by_form: dict[str, str] = {}
        for phrase in tracked(self._progress, "Comparing phrases", phrases):
            by_form.setdefault(text.plain(phrase), phrase)
        return by_form

"""What an operator does to a pack, and the limits on it."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from parlour.context import Context
from parlour.errors import Refused
from parlour.games.phrase.rules import PACK_NAME
from parlour.games.spelling.alphabets import ALPHABETS, Alphabet
from parlour.packs import catalogue
from parlour.packs.catalogue import WITH_HINTS, Header
from parlour.packs.generations import Generations
from parlour.packs.own_packs import is_own_id
from parlour.packs.playable import (
    LONGEST_HINT,
    LONGEST_WRITTEN,
    REQUIRED_PACKS,
    Entry,
    Rule,
    tidied,
)
from parlour.packs.pricing import pack_prices, repriced
from parlour.packs.progress import Progress, no_progress, tracked
from parlour.storage import BulkStore

# A player's record keeps one walk for each pack.
MOST_PACKS = 100
MOST_PHRASES = 500_000


class Outcome(NamedTuple):
    added: int
    repeats: int
    removed: int
    size: int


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
        return [entry.text for entry in self.entries()]

    def entries(self) -> list[Entry]:
        return self._rows.read(self._header())

    def alphabet(self) -> Alphabet:
        return ALPHABETS[self._header().language]

    def prices(self) -> dict[str, int]:
        self._header()
        return catalogue.require(self._ctx, self._name).prices.letters

    def set_prices(self, changes: Mapping[str, int]) -> None:
        """Change some prices. Open matches keep those that they started with."""
        self._header()

        def attempt() -> None:
            prices = catalogue.require(self._ctx, self._name).prices
            prices.letters, prices.by_hand = repriced(prices.letters, changes), True
            self._ctx.store.commit([prices.put(catalogue.prices_key(self._name))])

        self._ctx.retry(attempt)

    def rule(self, language: str | None = None, *, replace: bool = False) -> Rule:
        """What an import must meet. With no `language` a pack keeps its own, or is English."""
        return self._rule(self._rows.header(), language, replace)

    def add(
        self,
        phrases: Sequence[str | Entry],
        *,
        replace: bool = False,
        dry_run: bool = False,
        language: str | None = None,
    ) -> Outcome:
        """Add phrases that meet `rule`, creating the pack if need be. Repeats are left out."""
        header = self._rows.header()
        rule, exists = self._rule(header, language, replace), bool(header and header.size)
        if not phrases and (replace or not exists):
            raise self._empty()
        if not exists:
            self._require_room()
        rows = list(map(Entry.of, phrases))
        if rule.classic:
            rows = [Entry(row.text) for row in rows]
        kept = self._rows.read(header) if header and not replace else []
        distinct = rule.without_repeats(tracked(self._progress, "Comparing phrases", kept + rows))
        if len(distinct) > MOST_PHRASES:
            raise Refused(
                "pack_full",
                f"Pack {self._name!r} would hold {len(distinct):,} phrases, and the most is "
                f"{MOST_PHRASES:,}. Split them between packs.",
            )
        added = len(distinct) - len(kept)
        if added and not dry_run:
            self._publish(header, rule, distinct)
        elif header and not dry_run:
            self._rows.sweep(header)  # The run before may have stopped after its switch.
        removed = header.size - len(kept) if header else 0
        return Outcome(added, len(phrases) - added, removed, len(distinct))

    def remove(self, phrase: str, hint: str | None = None) -> str:
        """Remove one entry, and return its text. `hint` chooses among those with the same text."""
        header = self._header()
        rule, entries = Rule.of(self._name, header.language), self._rows.read(header)
        found = _matching(rule, entries, phrase, hint)
        if not found:
            raise Refused("unknown_phrase", f"Pack {self._name!r} has no such phrase.")
        if len(found) > 1:
            some = "; ".join(f"{entry.text!r} --hint {entry.hint or ''!r}" for entry in found[:5])
            detail = f"{len(found):,} phrases of pack {self._name!r} fit. Name one, such as: {some}"
            raise Refused("unknown_phrase", detail)
        entries.remove(found[0])
        if not entries:
            raise self._empty()
        self._publish(header, rule, entries)
        return found[0].text

    def delete(self) -> int:
        """Delete the pack, and say how many phrases it had. Open matches play on."""
        if self._name in REQUIRED_PACKS:
            detail = f"The game cannot do without pack {self._name!r}. Replace its phrases instead."
            raise Refused("pack_required", detail)
        if (header := self._rows.header()) and not header.size:
            self._rows.sweep(header)  # The run before may have stopped after its switch.
        header = self._header()
        self._publish(header, Rule.of(self._name, header.language), [])
        return header.size

    def _rule(self, header: Header | None, language: str | None, replace: bool) -> Rule:
        present = header.language if header and header.size else None
        wanted = (language or present or "en").strip().lower()
        if wanted not in ALPHABETS:
            detail = f"{language!r} is not one of the languages: {', '.join(ALPHABETS)}."
        elif self._name in REQUIRED_PACKS and wanted != "en":
            detail = f"Pack {self._name!r} is always in A to Z. Name another with --pack NAME."
        elif present not in (None, wanted) and not replace:
            detail = f"Pack {self._name!r} is in {present}. Only --replace changes its language."
        else:
            return Rule.of(self._name, wanted)
        raise Refused("invalid_language", detail)

    def _publish(self, header: Header | None, rule: Rule, entries: Sequence[Entry]) -> None:
        def prices() -> dict[str, int]:
            return pack_prices(rule.plain_forms(entries), rule.alphabet)

        self._rows.publish(header, self._ctx.new_token(), entries, prices, rule.alphabet.language)

    def _header(self) -> Header:
        if (header := self._rows.header()) and header.size:
            return header
        raise Refused(
            "unknown_pack",
            f"There is no pack named {self._name!r}. `parlour phrases packs` lists them.",
        )

    def _require_room(self) -> None:
        if is_own_id(self._name):
            raise Refused("invalid_pack_name", "Names of that form are for players' own packs.")
        counted = {pack.header.name for pack in catalogue.every(self._ctx)} - WITH_HINTS.keys()
        if len(counted) >= MOST_PACKS and self._name not in WITH_HINTS:
            raise Refused(
                "too_many_packs",
                f"There are {MOST_PACKS} packs, the most allowed. Delete or replace one.",
            )

    def _empty(self) -> Refused:
        return Refused(
            "pack_empty", f"That would leave pack {self._name!r} empty, so nothing was changed."
        )


def _matching(rule: Rule, entries: list[Entry], phrase: str, hint: str | None) -> list[Entry]:
    """The entries that are written just so or, failing that, have the same plain form."""
    # Accents may be typed apart. Any longer text is in no entry, and is slow to compose.
    if len(phrase) > 4 * LONGEST_WRITTEN or len(hint or "") > 4 * LONGEST_HINT:
        return []
    wanted = tidied(Entry(phrase, hint))
    if hint is not None:
        entries = [entry for entry in entries if entry.hint == wanted.hint]
    if exact := [entry for entry in entries if entry.text == wanted.text]:
        return exact
    plain, form = rule.alphabet.plain, rule.alphabet.plain(phrase)
    # `3.5` and `35` have one plain form, but only the phrase game takes them for the same.
    alike = [entry for entry in entries if plain(entry.text) == form and rule.can_draw(entry)]
    if unicodedata.is_normalized("NFD", wanted.text):  # It was typed with no accents.
        return alike
    # `sí` must not remove `si`.
    key = rule.repeat_key(Entry(wanted.text))
    return [entry for entry in alike if rule.repeat_key(Entry(entry.text)) == key]

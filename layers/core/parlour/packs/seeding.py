"""The packs that come with Parlour."""

from contextlib import suppress
from functools import partial
from hashlib import sha256
from importlib.resources import files
from typing import NoReturn

from parlour.context import Context
from parlour.games import registry
from parlour.games.files import pack_files
from parlour.games.spelling.alphabets import ALPHABETS
from parlour.packs import catalogue
from parlour.packs.catalogue import BUNDLED, WITH_HINTS, PhraseRow, header_key, prices_key
from parlour.packs.game_packs import seed_game_packs
from parlour.packs.generations import Generations, Overtaken
from parlour.packs.playable import REQUIRED_PACKS, Entry
from parlour.packs.pricing import ENOUGH_TO_HIDE_IN, english_prices, pack_prices, without_giveaways
from parlour.packs.records import PHRASE
from parlour.storage import BulkStore


def bundled_phrases(name: str) -> list[str]:
    return [line.partition("\t")[0] for line in _lines(name)]


def seeded_names() -> list[str]:
    of_games = [name for game in registry.every() for name in pack_files(game)]
    return list(dict.fromkeys([*BUNDLED, *WITH_HINTS, *of_games]))


def seed_packs(store: BulkStore) -> list[str]:
    """Load the missing packs of Parlour and of its games, but no deleted one. Return the names."""
    ctx = Context(store, signing_key=_not_for_seeding, consequences=_not_for_seeding)
    names = [*BUNDLED, *WITH_HINTS]
    loaded = []
    for name, header in zip(names, store.get(list(map(header_key, names))), strict=True):
        if header is None:
            with suppress(Overtaken):  # An operator imported it first, so keep theirs.
                _seed(ctx, store, name)
                loaded.append(name)
    ctx.retry(partial(_reprice_small_packs, ctx, store))
    _index_hints(ctx, store)
    return loaded + seed_game_packs(ctx, store, registry.every())


def _index_hints(ctx: Context, store: BulkStore) -> None:
    """Earlier releases recorded only whether a pack has any. Each row keeps its place."""
    for header, prices in ctx.retry(partial(catalogue.every, ctx)):
        if header.hinted and header.hints is None:
            with suppress(Overtaken):
                rows = Generations(ctx, store, header.name)
                entries = rows.read(header)
                rows.publish(
                    header, header.generation, entries, prices.letters.copy, header.language
                )


def _reprice_small_packs(ctx: Context, store: BulkStore) -> None:
    """Earlier releases counted prices from a pack of any size, which can spell out its phrases."""
    for header, prices in catalogue.every(ctx):
        if header.size < ENOUGH_TO_HIDE_IN and not prices.by_hand:
            rows = PHRASE.read_all(store, pack=header.name, generation=header.generation)
            phrases = [PhraseRow.of(row).text for row in rows]
            letters = without_giveaways(prices.letters, phrases, ALPHABETS[header.language])
            if letters != prices.letters:
                prices.letters = letters
                store.commit([prices.put(prices_key(header.name))])


def _not_for_seeding(*_: object) -> NoReturn:
    raise RuntimeError("Seeding has a context only for its retries. It has no sessions or matches.")


def _lines(name: str) -> list[str]:
    return (files("parlour.packs") / "bundled" / f"{name}.txt").read_text("utf-8").splitlines()


def _seed(ctx: Context, store: BulkStore, name: str) -> None:
    lines, alphabet = _lines(name), ALPHABETS[(BUNDLED | WITH_HINTS)[name]]
    phrases = [Entry(text, hint or None) for text, _, hint in (x.partition("\t") for x in lines)]
    forms = [alphabet.plain(phrase.text) for phrase in phrases]
    prices = english_prices() if name in REQUIRED_PACKS else pack_prices(forms, alphabet)
    # Named after its phrases, so that two seeds at once write the very same rows.
    generation = sha256("\n".join(lines).encode()).hexdigest()[:16]
    rows = Generations(ctx, store, name)
    rows.publish(None, generation, phrases, lambda: prices, alphabet.language)

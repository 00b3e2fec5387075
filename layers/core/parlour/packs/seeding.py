"""The packs that come with Parlour."""

from contextlib import suppress
from hashlib import sha256
from importlib.resources import files

from parlour.context import Context
from parlour.games.phrase.text import plain
from parlour.packs.catalogue import header_key
from parlour.packs.generations import Generations, Overtaken
from parlour.packs.pricing import english_prices, prices_by_frequency
from parlour.storage import BulkStore

BUNDLED = ("standard", "demo", "italiano")
_ENGLISH = ("standard", "demo")


def bundled_phrases(name: str) -> list[str]:
    return (files("parlour.packs") / "bundled" / f"{name}.txt").read_text("utf-8").splitlines()


def seed_packs(store: BulkStore) -> list[str]:
    """Load each bundled pack that is missing, and return their names."""
    headers = store.get([header_key(name) for name in BUNDLED])
    loaded = []
    for name, header in zip(BUNDLED, headers, strict=True):
        if header is None:
            with suppress(Overtaken):  # An operator's own pack arrived first, and it stands.
                _seed(store, name)
                loaded.append(name)
    return loaded


def _seed(store: BulkStore, name: str) -> None:
    phrases = bundled_phrases(name)
    prices = english_prices() if name in _ENGLISH else prices_by_frequency(map(plain, phrases))
    # Named after its phrases, so that two seeds at once write the very same rows.
    generation = sha256("\n".join(phrases).encode()).hexdigest()[:16]
    ctx = Context(store, signing_key=lambda: "")  # For its retries alone: nothing is signed here.
    Generations(ctx, store, name).publish(None, generation, phrases, lambda: prices)

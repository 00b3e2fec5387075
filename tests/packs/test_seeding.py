from collections import Counter

import pytest

from parlour.games.spelling.text import plain
from parlour.packs.catalogue import BUNDLED, WITH_HINTS, Header, header_key
from parlour.packs.playable import Rule
from parlour.packs.pricing import pack_prices
from parlour.packs.seeding import bundled_phrases, seed_packs
from tests.support.packs import WatchedStore, phrases


def tiers(prices):
    return {n: "".join(k for k in sorted(prices) if prices[k] == n) for n in prices.values()}


@pytest.fixture
def store():
    return WatchedStore()


def test_every_bundled_phrase_can_be_played_and_none_repeats():
    standard, demo, italiano = map(bundled_phrases, BUNDLED)
    everything = standard + demo + italiano

    assert (len(standard) >= 320, len(demo), len(italiano)) == (True, 20, 100)
    assert [phrase for phrase in everything if Rule(classic=True).fault(phrase)] == []
    assert len(set(map(plain, everything))) == len(everything)


def test_seeding_loads_each_pack_once(store):
    assert seed_packs(store) == ["standard", "demo", "italiano", *WITH_HINTS]
    assert seed_packs(store) == []
    assert [store.as_played(name) for name in BUNDLED] == list(map(bundled_phrases, BUNDLED))


@pytest.mark.parametrize("name", ["standard", "demo"])
def test_the_english_packs_have_the_published_prices(store, name):
    seed_packs(store)

    expected = {10: "AEIOU", 5: "NT", 4: "HS", 3: "CDLR", 2: "BFGMPWY", 1: "JKQVXZ"}
    assert tiers(store.pack(name).prices()) == expected


def test_italian_is_priced_by_its_own_letters(store):
    seed_packs(store)
    prices = store.pack("italiano").prices()

    assert Counter(prices.values()) == {10: 5, 5: 2, 4: 2, 3: 4, 2: 7, 1: 6}
    assert (prices["L"], prices["W"]) == (5, 1)
    assert Header.of(store.get([header_key("italiano")])[0]).language == "it"


def test_consonants_rank_by_frequency_then_by_the_alphabet():
    expected = {10: "AEIOU", 5: "XZ", 4: "BY", 3: "CDFG", 2: "HJKLMNP", 1: "QRSTVW"}

    assert tiers(pack_prices(["ZZZ XX", "YY"] * 25)) == expected


def test_seeding_spares_an_operators_phrases_and_prices(store):
    store.pack("standard").add(phrases(3))
    store.pack("standard").set_prices({"E": 7})

    assert seed_packs(store) == ["demo", "italiano", *WITH_HINTS]
    assert store.as_played("standard") == phrases(3)
    assert store.pack("standard").prices()["E"] == 7


@pytest.mark.parametrize("write", range(1, 9))
def test_two_seeds_at_once_leave_whole_packs(store, write):
    store.at("before", write, lambda: seed_packs(store))

    seed_packs(store)

    for name in BUNDLED:
        assert store.as_played(name) == bundled_phrases(name)
        assert store.header(name).revision == len(store.generations(name)) == 1


def test_an_import_that_overtakes_a_seed_stands(store):
    store.at("before", 3, lambda: store.pack("standard").add(phrases(3)))

    assert seed_packs(store) == ["demo", "italiano", *WITH_HINTS]
    assert store.as_played("standard") == phrases(3)
    assert len(store.generations("standard")) == 1

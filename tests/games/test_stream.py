from collections import Counter
from hashlib import sha256
from itertools import permutations
from struct import unpack

import pytest

from parlour.games.cards.rules import Cards
from parlour.games.mastermind.rules import Mastermind
from parlour.games.number import Number
from parlour.games.stream import Stream
from tests.support.table import Table

SEED = bytes(range(32))


def words(label, blocks):
    digests = (sha256(SEED + label + n.to_bytes(8, "big")).digest() for n in range(blocks))
    return [word for digest in digests for word in unpack(">8I", digest)]


def draws(stream, limit, count):
    return [stream.below(limit) for _ in range(count)]


def test_it_is_the_words_of_sha256_over_seed_label_and_counter():
    assert draws(Stream(SEED, "è"), 2**32, 24) == words(b"\xc3\xa8", 3)


def test_a_limit_that_no_word_could_meet_is_refused():
    with pytest.raises(ValueError, match="up to 2"):
        Stream(SEED, "x").below(2**32 + 1)


def test_words_that_would_bias_a_draw_are_skipped():
    limit = 2**31 + 1
    fair = [word for word in words(b"x", 4) if word < limit]
    assert 0 < len(fair) < 32
    assert draws(Stream(SEED, "x"), limit, len(fair)) == fair


def test_another_seed_or_label_gives_other_numbers():
    streams = [Stream(SEED, "a"), Stream(SEED, "b"), Stream(bytes(32), "a")]
    assert len({tuple(draws(stream, 1000, 5)) for stream in streams}) == 3


def test_a_choice_is_the_next_word_modulo_the_options():
    assert Stream(SEED, "x").choice("abcdefgh") == "abcdefgh"[words(b"x", 1)[0] % 8]


def test_every_order_of_a_shuffle_is_as_likely():
    stream = Stream(SEED, "shuffle")
    seen = Counter(tuple(stream.sample("abc", 3)) for _ in range(6000))
    assert set(seen) == set(permutations("abc"))
    assert all(900 < times < 1100 for times in seen.values())


def test_a_short_sample_is_the_start_of_a_long_one_and_leaves_the_options_alone():
    options = list(range(52))
    assert Stream(SEED, "x").sample(options, 5) == Stream(SEED, "x").sample(options, 52)[:5]
    assert options == list(range(52))


def test_a_seed_keeps_its_secrets_so_that_stored_matches_replay():
    assert Table(Mastermind).state.code == "GYGRGR"
    assert Table(Number).state.secret == 79
    cards = Table(Cards).state
    assert (cards.deck[:5], cards.first) == ([46, 30, 37, 20, 0], 1)

from collections import Counter, defaultdict
from itertools import product

import pytest

from parlour.games.mastermind import search
from parlour.games.mastermind.rules import Mastermind, mark
from parlour.games.stream import Stream
from tests.support.table import Table


def sized(colours, length, seed=0):
    config = {"colors": list("123456789ABC"[:colours]), "codeLength": length, "maxAttempts": 100}
    return Table(Mastermind, config, seed=seed)


def every_code(table):
    return ["".join(pegs) for pegs in product(table.config.colors, repeat=table.config.code_length)]


def fits(code, guesses):
    return all(mark(code, guess.code) == guess for guess in guesses)


def split(codes, guess):
    parts = defaultdict(list)
    for code in codes:
        scored = mark(code, guess)
        parts[scored.exact, scored.near].append(code)
    return list(parts.values())


def wins_by_guesses(table, codes, guesses=()):
    """Play the bot against all of `codes` at once, following each score that it could get."""
    view = table.view().model_copy(update={"guesses": list(guesses)})
    guess = Mastermind.bot_move(table.config, view, 0, Stream(bytes(32), "bot")).code
    wins = Counter()
    for part in split(codes, guess):
        if part == [guess]:
            wins[len(guesses) + 1] += 1
        else:
            wins += wins_by_guesses(table, part, [*guesses, mark(part[0], guess)])
    return wins


def test_the_bot_matches_knuths_published_totals():
    table = sized(6, 4)
    wins = wins_by_guesses(table, every_code(table))
    assert wins == {1: 1, 2: 6, 3: 62, 4: 533, 5: 694}
    assert sum(guesses * codes for guesses, codes in wins.items()) == 5801


@pytest.mark.parametrize("seed", range(5))
def test_the_bot_plays_knuth_on_the_default_config(seed):
    table = Table(Mastermind, seed=seed)
    while not table.result:
        table.play_bot()
    assert table.ending == ("solved", [0])
    assert len(table.view().guesses) <= 6
    assert all(move.best == move.code for move in table.review().moves)


@pytest.mark.parametrize("size", [(12, 12), (3, 12), (6, 12), (12, 6), (10, 8), (8, 6), (12, 4)])
def test_on_large_configs_every_guess_fits_the_scores_and_the_bot_wins(size):
    for seed in range(8):
        table = sized(*size, seed)
        while not table.result:
            scores = table.view().guesses
            assert fits(table.play_bot().code, scores)
        assert table.ending == ("solved", [0])
        assert len(table.view().guesses) <= 20


@pytest.mark.parametrize("size", [(2, 1), (12, 1), (2, 12)])
def test_the_bot_wins_on_odd_shapes(size):
    table = sized(*size)
    while not table.result:
        table.play_bot()
    assert table.ending == ("solved", [0])


def test_a_search_that_runs_out_of_steps_still_gives_a_legal_guess(monkeypatch):
    table = sized(12, 12)
    for _ in range(5):
        table.play_bot()
    scores = table.view().guesses
    monkeypatch.setattr(search, "_TRIES", [(3, 10)])
    assert not fits(table.play_bot().code, scores)
    assert len(table.view().guesses) == 6


def guess_at_random(table, times):
    luck = table.game.stream("player")
    while times and not table.result:
        pegs = (luck.choice(table.config.colors) for _ in range(table.config.code_length))
        table.play(type="code", code="".join(pegs))
        times -= 1
    return table.review()


@pytest.mark.parametrize("size", [(3, 4), (5, 3), (2, 6), (7, 1)])
def test_the_review_agrees_with_brute_force(size):
    table = sized(*size)
    codes = left = every_code(table)
    review = guess_at_random(table, 5)
    assert review.codes == len(codes)
    for move, guess in zip(review.moves, table.view().guesses, strict=True):
        ranked = [(max(map(len, split(left, code))), code not in left, code) for code in codes]
        left = [code for code in left if fits(code, [guess])]
        assert (move.best, move.possible) == (min(ranked)[2], len(left))


def test_a_middling_config_is_counted_and_has_a_best_guess_only_when_it_is_plain():
    table = sized(8, 6).rig(code="123456")
    for code in ("888888", "123457", "654321", "123456"):
        table.play(type="code", code=code)
    moves = table.review().moves
    assert (moves[0].possible, moves[0].best) == (7**6, None)
    assert (moves[-1].possible, moves[-1].best) == (1, "123456")


def test_the_largest_config_is_reviewed_with_nulls():
    review = guess_at_random(sized(12, 12), 100)
    assert review.codes == 12**12
    assert [(move.possible, move.best) for move in review.moves] == [(None, None)] * 100


def test_a_match_that_narrows_slowly_gets_ten_searches():
    table = sized(12, 2).rig(code="CC")
    for colour in table.config.colors:
        table.play(type="code", code=colour * 2)
    best = [move.best for move in table.review().moves]
    assert None not in best[:10]
    assert best[10:] == [None, "CC"]


def test_each_seat_is_reviewed_on_its_own_guesses():
    table = Table(Mastermind, {"players": 2}).rig(code="RGBYRB")
    table.play(0, type="code", code="RRRRRR")
    table.play(1, type="code", code="RGBYRB")
    assert [table.review(seat).moves[0].possible for seat in (0, 1)] == [15 * 3**4, 1]

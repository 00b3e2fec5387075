import pytest

from parlour.games.number import Number
from tests.support.table import Table, config_fault


def played(secret, *guesses):
    table = Table(Number).rig(secret=secret)
    for guess in guesses:
        table.play(type="number", number=guess)
    return table


def test_hints_say_where_the_secret_lies():
    assert played(62, 50, 75).json() == {
        "guesses": [{"number": 50, "hint": "higher"}, {"number": 75, "hint": "lower"}],
        "range": {"low": 51, "high": 74},
        "number": None,
    }


def test_the_right_guess_wins_and_scores_its_guesses():
    table = played(62, 50, 75, 62)
    assert table.ending == ("solved", [0])
    assert table.json()["guesses"][-1] == {"number": 62, "hint": "correct"}
    assert table.view().number == 62
    assert table.game.score(table.state) == (3, {"number": 62})


def test_a_wasted_guess_counts_and_does_not_widen_the_range():
    view = played(62, 50, 10, 50).view()
    assert (len(view.guesses), view.range.low, view.range.high) == (3, 51, 100)


def test_the_secret_can_be_either_end_of_the_range():
    assert {Table(Number, {"max": 3}, seed=n).state.secret for n in range(40)} == {1, 2, 3}


@pytest.mark.parametrize("number", [0, -1, 101, 10**30, True, "5", 5.0, None])
def test_anything_but_a_number_in_range_is_refused(number):
    assert played(62).refusal(type="number", number=number) == "invalid_input"


@pytest.mark.parametrize("most", [1, 1_000_001, "100", True])
def test_the_range_has_limits(most):
    assert config_fault(Number, {"max": most}) == "config.max"


@pytest.mark.parametrize(("last", "ending"), [(1, ("exhausted", [])), (62, ("solved", [0]))])
def test_the_thousandth_guess_is_the_last(last, ending):
    assert played(62, *[1] * 999, last).ending == ending


@pytest.mark.parametrize(
    ("end", "reason"), [(Table.resign, "resigned"), (Table.time_out, "timeout")]
)
def test_a_match_left_unfinished_has_no_winner_and_shows_the_secret(end, reason):
    table = played(62, 50)
    end(table)
    assert (table.ending, table.view().number) == ((reason, []), 62)
    assert table.share() == "not solved"


def test_halving_takes_580_guesses_in_all_and_7_at_worst():
    counts = []
    for secret in range(1, 101):
        table = played(secret)
        while not table.result:
            left = table.view().range
            table.play(type="number", number=(left.low + left.high) // 2)
        assert all(move.best == move.number for move in table.review().moves)
        counts.append(table.game.score(table.state).value)
    assert (sum(counts), max(counts)) == (580, 7)


def test_the_review_gives_the_best_guess_before_and_the_range_after():
    moves = played(62, 10, 90, 62).review().moves
    assert [(move.best, move.range.low, move.range.high) for move in moves] == [
        (50, 11, 100),
        (55, 11, 89),
        (50, 62, 62),
    ]


def test_shared_text_is_the_same_whatever_the_secret():
    assert played(25, 50, 25).share() == played(75, 50, 75).share() == "solved in 2"

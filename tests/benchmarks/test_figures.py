import random

import pytest

from benchmarks.figures import Figure, in_rounds, interval, ratio


@pytest.mark.parametrize(("rounds", "ends"), [(8, (1, 8)), (12, (2, 11)), (20, (4, 17))])
def test_the_interval_is_that_of_the_sign_test_at_99_percent(rounds, ends):
    assert interval(range(rounds, 0, -1)) == ends


def test_too_few_rounds_give_no_figure():
    with pytest.raises(ValueError, match="7 rounds are too few"):
        ratio("move", [1] * 7, [1] * 7)


def test_a_slow_machine_and_one_wild_round_leave_a_ratio_alone():
    yardstick = range(1, 13)
    figure = ratio("move", [500, *(2 * time for time in yardstick[1:])], yardstick, most=2)
    assert (figure.value, figure.interval, figure.verdict) == (2, (2, 2), "met")


@pytest.mark.parametrize(
    ("target", "verdict"),
    [
        ({"most": 3}, "met"),
        ({"most": 2.5}, "too close to tell"),
        ({"most": 1}, "too close to tell"),
        ({"most": 0.9}, "MISSED"),
        ({"least": 1}, "met"),
        ({"least": 1.5}, "too close to tell"),
        ({"least": 3.1}, "MISSED"),
        ({}, None),
    ],
)
def test_the_whole_interval_decides(target, verdict):
    assert Figure("move", 2, interval=(1, 3), **target).verdict == verdict


def test_a_count_is_met_or_missed():
    assert [Figure("errors", n, most=0).verdict for n in (0, 1)] == ["met", "MISSED"]


def test_code_that_sits_on_its_target_gets_the_same_verdict_again():
    luck = random.Random(0)
    runs = ([luck.lognormvariate(0, 0.2) for _ in range(20)] for _ in range(300))
    verdicts = [ratio("move", run, [1] * 20, most=1).verdict for run in runs]
    assert verdicts.count("too close to tell") >= 297


def test_times_are_grouped_in_the_order_taken():
    assert in_rounds([9, 1, 2, 5, 4, 6, 100], rounds=2) == [2, 5]


def test_a_figure_is_a_row_of_the_manual():
    assert str(Figure("Play", 11.554, "$", 12)) == "| Play | $11.55 | at most $12: met |"
    timed = Figure("Joining", 1.5, "s", interval=(1.25, 1200.0))
    assert str(timed) == "| Joining | 1.50 s (1.25 to 1,200) |  |"

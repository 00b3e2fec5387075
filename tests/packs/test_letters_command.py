from string import ascii_uppercase

import pytest

from tests.support.commands import run_in


@pytest.fixture
def run(tmp_path):
    return run_in(tmp_path)


def prices(run, pack="standard"):
    lines = run("letters", "show", "--pack", pack).stdout.splitlines()
    return {letter: int(price) for letter, price in map(str.split, lines)}


def test_show_prints_the_alphabet_with_its_prices(run):
    shown = prices(run)

    assert "".join(shown) == ascii_uppercase
    assert (shown["A"], shown["T"], shown["Z"]) == (10, 5, 1)


@pytest.mark.parametrize("arguments", ["E 8 T 100", "E=8 T=100", "e=8 t 100"])
def test_set_changes_the_letters_named_in_one_pack(run, arguments):
    before = prices(run)

    assert run("letters", "set", *arguments.split()).exit_code == 0

    assert prices(run) == {**before, "E": 8, "T": 100}
    assert prices(run, "demo") == before


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("E", "Give each letter a price"),
        ("T=4 E=0", "from 1 to 100"),
        ("E 101", "from 1 to 100"),
        ("E -1", "from 1 to 100"),
        ("E 2.5", "whole number"),
        ("ı=3", "not a letter"),
        ("TH=3", "not a letter"),
        ("E=3 e=4", "two prices"),
        ("E=3 --pack quiz", "no pack named"),
    ],
)
def test_one_bad_price_changes_none(run, arguments, expected):
    before = prices(run)

    result = run("letters", "set", *arguments.split())

    assert result.exit_code == 1
    assert expected in result.stderr
    assert prices(run) == before

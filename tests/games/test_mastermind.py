from collections import Counter
from itertools import product

import pytest

from parlour.games.mastermind.rules import Mastermind, mark
from tests.support.table import Table, config_fault

CODE = "RGBYRB"
WRONG = "RRRRRR"


def match(code=CODE, **config):
    return Table(Mastermind, config).rig(code=code)


def guess(table, *codes):
    """One guess for each seat, in order. None passes a seat over."""
    for seat, code in enumerate(codes):
        if code:
            table.play(seat, type="code", code=code)
    return table


@pytest.mark.parametrize(
    ("code", "tried", "exact", "near"),
    [("RGBYRB", "RRRRRR", 2, 0), ("RGBYRG", "GGGGGG", 2, 0), ("RRGGBB", "GGRRRR", 0, 4)],
)
def test_each_peg_counts_once(code, tried, exact, near):
    view = guess(match(code), tried).json()
    assert view["guesses"] == [{"code": tried, "exact": exact, "near": near}]


def test_the_opening_1122_splits_the_codes_as_published():
    marks = (mark("".join(code), "1122") for code in product("123456", repeat=4))
    by_near = [[256, 256, 96, 16, 1], [256, 208, 36], [114, 32, 4], [20], [1]]
    assert Counter((m.exact, m.near) for m in marks) == {
        (exact, near): codes for exact, row in enumerate(by_near) for near, codes in enumerate(row)
    }


def test_a_code_uses_the_whole_palette_and_may_repeat_colours():
    config = {"colors": ["x", "y"], "codeLength": 2}
    codes = {Table(Mastermind, config, seed=n).state.code for n in range(40)}
    assert codes == {"xx", "xy", "yx", "yy"}


def test_the_default_config():
    assert match().config.model_dump() == {
        "colors": ["R", "G", "B", "Y"],
        "codeLength": 6,
        "maxAttempts": 10,
        "players": 1,
        "roundSeconds": None,
    }


@pytest.mark.parametrize(
    ("config", "seconds"),
    [
        ({}, None),
        ({"roundSeconds": 5}, 5),
        ({"players": 2}, 120),
        ({"players": 2, "roundSeconds": None}, 120),
        ({"players": 8, "roundSeconds": 86_400}, 86_400),
    ],
)
def test_several_seats_always_have_a_clock(config, seconds):
    table = match(**config)
    assert table.config.round_seconds == seconds
    assert table.game.timer(table.state) == (seconds and (0, seconds))
    assert Mastermind.config_type.model_validate(table.config.model_dump()) == table.config


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("colors", [["R"], list("ABCDEFGHIJKLM"), ["R", "R"], "RGBY", [1, 2], None]),
        ("colors", [["R", odd] for odd in ("", "GG", " ", "\0", "\ud800", "\u0301", "\u202e")]),
        ("codeLength", [0, 13, "6"]),
        ("maxAttempts", [0, 101]),
        ("players", [0, 9, True, [], None]),
        ("roundSeconds", [4, 86_401]),
        ("code_length", [4]),
    ],
)
def test_a_bad_config_names_its_field(field, values):
    for value in values:
        assert config_fault(Mastermind, {field: value}).startswith(f"config.{field}")


@pytest.mark.parametrize(
    "code", ["", "RGBYR", "RGBYRBB", "RGBYRX", "RGBYR\0", "RGBYR\ud800", "R" * 3000, 123123, None]
)
def test_a_guess_of_the_wrong_length_or_colours_is_refused(code):
    assert match().refusal(type="code", code=code) == "invalid_input"


@pytest.mark.parametrize(
    ("palette", "typed", "read"),
    [("RG", "rG", "RG"), ("éß", "Éß", "éß"), ("aA", "Aa", "Aa"), ("🔴🔵", "🔵🔴", "🔵🔴")],
)
def test_case_is_forgiven_unless_the_palette_needs_it(palette, typed, read):
    table = guess(match(read, colors=list(palette), codeLength=2), typed)
    assert table.json()["guesses"] == [{"code": read, "exact": 2, "near": 0}]


def test_a_palette_that_needs_case_forgives_none():
    table = match("B", colors=list("aAB"), codeLength=1)
    assert table.refusal(type="code", code="b") == "invalid_input"


def test_a_solo_win_scores_its_guesses_and_shares_only_their_count():
    table = guess(guess(match(), WRONG), CODE)
    assert table.ending == ("solved", [0])
    assert table.game.score(table.state).value == 2
    assert table.share() == "solved in 2/10"


@pytest.mark.parametrize(("last", "ending"), [(WRONG, ("exhausted", [])), (CODE, ("solved", [0]))])
def test_the_last_attempt_ends_the_match(last, ending):
    table = guess(guess(match(maxAttempts=2), WRONG), last)
    assert (table.ending, table.view().code, table.view().round) == (ending, CODE, 2)


def test_scores_and_the_next_clock_wait_for_the_whole_round():
    table = guess(match(players=3), None, WRONG, WRONG)
    assert (table.waiting_on, table.game.timer(table.state).turn) == ([0], 0)
    assert (table.view(1).guesses, table.view(1).pending, table.view(1).round) == ([], WRONG, 1)
    guess(table, "GGGGGG")
    assert (table.waiting_on, table.game.timer(table.state).turn) == ([0, 1, 2], 1)
    assert table.json(0) == {
        "guesses": [{"code": "GGGGGG", "exact": 1, "near": 0}],
        "pending": None,
        "round": 2,
        "out": [],
        "code": None,
        "allGuesses": None,
    }


def test_a_seat_learns_nothing_from_a_pending_guess_even_a_right_one():
    right, wrong = (guess(match(players=2), code) for code in (CODE, WRONG))
    assert right.result is None
    assert right.view(1) == wrong.view(1)


def test_all_who_crack_it_in_one_round_win_and_every_guess_is_shown():
    table = guess(match(players=3), CODE, WRONG, CODE)
    assert table.ending == ("solved", [0, 2])
    assert [made[0].code for made in table.view(1).all_guesses] == [CODE, WRONG, CODE]


def test_seats_that_miss_the_round_are_out_and_the_rest_play_on():
    table = guess(match(players=3), None, WRONG)
    table.time_out()
    assert (table.result, table.view().out, table.waiting_on) == (None, [0, 2], [1])
    assert table.game.timer(table.state).turn == 1
    assert guess(table, None, CODE).ending == ("solved", [1])


def test_a_right_guess_wins_when_the_others_run_out_of_time():
    table = guess(match(players=2), CODE)
    table.time_out()
    assert table.ending == ("solved", [0])


@pytest.mark.parametrize("players", [1, 3])
def test_a_round_with_no_guess_times_the_match_out(players):
    table = match(players=players)
    table.time_out()
    assert (table.ending, table.share()) == (("timeout", []), "not solved")


def test_resigning_completes_a_round_that_waited_on_that_seat_alone():
    table = guess(match(players=2), WRONG)
    table.resign(1)
    assert (table.result, len(table.view().guesses), table.waiting_on) == (None, 1, [0])
    table.resign(0)
    assert table.ending == ("resigned", [])


def test_resigning_takes_back_a_pending_guess():
    table = guess(match(players=2), CODE)
    table.resign(0)
    assert table.view(0).pending is None
    assert guess(table, None, CODE).ending == ("solved", [1])
    assert table.view(1).all_guesses[0] == []

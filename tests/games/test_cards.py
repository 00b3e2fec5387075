from collections import Counter

import pytest

from parlour.games.cards.rules import Cards
from parlour.games.game import House
from tests.support.table import Table, config_fault


def pick(table, *positions):
    for position in positions:
        table.play(table.waiting_on[0], type="pick", position=position)
    return table


def in_order(*positions, **config):
    return pick(Table(Cards, {"shuffled": False, **config}), *positions)


def winners(matches, config, bot_seat=None):
    """Who won how often, when every seat but the bot's picks at random."""
    counts = Counter()
    for seed in range(matches):
        table = Table(Cards, config, seed=seed)
        luck = iter(table.game.stream("player").sample(range(1, 53), 52))
        while not table.result:
            if table.waiting_on == [bot_seat]:
                table.play_bot(bot_seat)
            else:
                pick(table, next(p for p in luck if p not in table.state.picks))
        counts[tuple(table.result.winners)] += 1
    return counts


def test_an_unshuffled_deck_runs_from_ace_to_king_and_seat_0_starts():
    table = in_order(faceUp=52)
    cards = table.view().face_up
    assert [(c.position, c.rank) for c in cards] == [(p, (p - 1) % 13 + 1) for p in range(1, 53)]
    assert len({(card.rank, card.suit) for card in cards}) == 52
    assert table.waiting_on == [0]


def test_the_seed_shuffles_the_deck_and_chooses_who_starts():
    tables = [Table(Cards, seed=seed) for seed in range(20)]
    assert all(sorted(table.state.deck) == list(range(52)) for table in tables)
    assert len({tuple(table.state.deck) for table in tables}) == 20
    assert {table.waiting_on[0] for table in tables} == {0, 1}


def test_both_seats_see_the_picks_and_the_lowest_remaining_cards():
    table = in_order(2, 52, 17, faceUp=2)
    assert table.json(0) == table.json(1)
    assert table.json() == {
        "remaining": [p for p in range(1, 52) if p not in (2, 17)],
        "faceUp": [
            {"position": 1, "rank": 1, "suit": "clubs"},
            {"position": 3, "rank": 3, "suit": "clubs"},
        ],
        "picks": [
            {"seat": 0, "position": 2, "rank": 2, "suit": "clubs"},
            {"seat": 1, "position": 52, "rank": 13, "suit": "spades"},
            {"seat": 0, "position": 17, "rank": 4, "suit": "diamonds"},
        ],
        "runs": [2, 1],
    }


def test_face_down_cards_leave_no_trace_in_the_view():
    swapped = in_order().rig(deck=[0, 1, 2, 3, 4, *range(51, 4, -1)])
    assert pick(swapped, 1).view() == in_order(1).view()


@pytest.mark.parametrize(
    ("run", "own_picks", "length"),
    [
        ("rising", [20, 23, 25, 26], 4),
        ("rising", [9, 1, 15, 29, 43], 4),
        ("rising", [1, 2, 15, 3], 2),
        ("rising", [11, 12, 13, 1], 1),
        ("straight", [20, 23, 25, 26], 2),
        ("straight", [1, 15, 29, 43], 4),
        ("straight", [11, 12, 13, 1], 1),
    ],
)
def test_a_seat_wins_when_its_own_last_four_picks_go_up(run, own_picks, length):
    table = in_order(own_picks[0], run=run)
    for falling, position in zip(range(52, 0, -1), own_picks[1:], strict=False):
        pick(table, falling, position)
    assert table.view().runs[0] == length
    assert table.ending == (("run", [0]) if length == 4 else None)


def test_an_empty_deck_is_a_draw():
    assert in_order(*range(52, 0, -1)).ending == ("draw", [])


def test_a_run_made_with_the_last_card_wins():
    rest = [position for position in range(52, 0, -1) if position > 8]
    assert in_order(*rest, 8, 1, 7, 2, 6, 3, 5, 4).ending == ("run", [1])


def test_a_taken_card_is_refused():
    assert in_order(17).refusal(1, type="pick", position=17) == "card_taken"


@pytest.mark.parametrize("position", [0, 53, -1, True, "17"])
def test_a_position_outside_the_deck_is_refused(position):
    assert in_order().refusal(type="pick", position=position) == "invalid_input"


def test_each_turn_has_its_own_clock_and_running_out_loses():
    table = in_order(1, turnSeconds=5)
    assert table.game.timer(table.state) == (1, 5)
    table.time_out()
    assert table.ending == ("timeout", [0])


@pytest.mark.parametrize("seat", [0, 1])
def test_resigning_loses_on_either_turn(seat):
    table = in_order()
    table.resign(seat)
    assert table.ending == ("resigned", [1 - seat])


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("run", "falling"),
        ("faceUp", -1),
        ("faceUp", 53),
        ("shuffled", 1),
        *(("turnSeconds", seconds) for seconds in (0, 4, 86_401, "5", True, None)),
    ],
)
def test_a_bad_config_names_its_field(field, value):
    assert config_fault(Cards, {field: value}) == f"config.{field}"


def test_the_house_may_set_a_shorter_turn_than_a_player_may_ask_for():
    stored = Cards.configure({}, House(account=True, turn_seconds=1)).model_dump(mode="json")
    assert stored == {"run": "rising", "faceUp": 4, "shuffled": True, "turnSeconds": 1}
    assert Cards.config_type.model_validate(stored).turn_seconds == 1
    asked = Cards.config_type.model_json_schema()["properties"]["turnSeconds"]
    assert (asked["minimum"], asked["maximum"]) == (5, 86_400)


def test_about_three_in_ten_blind_matches_are_drawn():
    assert 0.26 < winners(800, {"faceUp": 0})[()] / 800 < 0.34


def test_the_bot_wins_95_percent_of_decided_matches_against_random_play():
    counts = winners(500, {}, bot_seat=1)
    assert counts[1,] / (counts[0,] + counts[1,]) >= 0.95


@pytest.mark.parametrize("config", [{"run": "straight"}, {"faceUp": 52}, {"shuffled": False}])
def test_the_bot_beats_random_play_on_other_configs(config):
    counts = winners(100, config, bot_seat=0)
    assert counts[0,] > 3 * counts[1,]


def test_the_bot_plays_blind_to_the_last_card():
    assert winners(20, {"faceUp": 0}, bot_seat=0)[()] > 0


def test_the_bot_takes_the_only_card_that_would_win_for_its_opponent():
    table = in_order(13, 1, 26, 2, 39, 12)
    assert table.play_bot(0).position == 52


def test_the_bot_takes_a_win_before_it_blocks():
    table = in_order(1, 14, 2, 15, 3, 16)
    table.play_bot(0)
    assert table.ending == ("run", [0])

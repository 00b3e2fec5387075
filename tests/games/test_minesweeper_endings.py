"""What a lost match of Minesweeper shows: its flags, its time and how much was cleared."""

import pytest

from parlour.clock import SECOND
from parlour.games import registry
from parlour.games.game import Moment
from parlour.games.minesweeper.rules import Minesweeper, Minesweeper1
from parlour.replays.verifying import verify
from tests.support.minesweeper import Match, flag, reveal
from tests.support.plays import replay

CROWDED = {"rows": 20, "cols": 20, "mines": 133}


def opened(player):
    return player.move(player.start("minesweeper", config=CROWDED), **reveal(0, 0)).expect(200)


def test_a_lost_board_says_which_mines_were_flagged_and_not_before():
    match = Match.drawn("*..*", "...*", "....")
    match.play(flag(0, 0), flag(1, 0), flag(3, 0, "Q"), reveal(3, 1))
    assert match.board[0] == "MRHM"
    assert match.view.model_dump()["flaggedMines"] == [{"x": 0, "y": 0}]
    assert "flaggedMines" not in match.game.view(match.state, 0, over=False).model_dump()


def test_giving_up_shows_the_time_played(world):
    ada = world.account("ada")
    match = opened(ada)
    world.clock.advance(4 * SECOND)
    assert ada.resign(match).expect(200)["view"]["elapsedMs"] == 4_000
    assert ada.get(f"/v2/matches/{match['id']}/review").json["review"]["elapsedMs"] == 4_000
    assert verify(replay(ada, match)).rules.rules_version == 2


def test_a_loss_shows_its_time_while_its_mines_are_secret():
    match = Match(daily=True, at=1_000, **Minesweeper.daily_config)
    game, fresh, mine = match.game, match.state, min(match.mines)
    for state in (
        game.resign(fresh, 0, Moment(5_000)).state,
        game.timeout(fresh, Moment(5_000)).state,
        match.play(reveal(*mine), at=5_000).state,
    ):
        assert game.view(state, 0, over=False).elapsed_ms == 4_000


def test_giving_up_before_the_first_reveal_takes_no_time():
    match = Match()
    assert match.game.resign(match.state, 0, Moment(5_000)).state.elapsed_ms == 0


def test_a_replay_of_version_1_is_unchanged_and_verifies(world, monkeypatch):
    ada = world.account("ada")
    with monkeypatch.context() as patch:
        patch.setattr(registry, "find", lambda name: Minesweeper1)
        match = opened(ada)
    half = [flag(x, y) for x in range(20) for y in range(10)]
    ada.move(match, type="batch", moves=half).expect(200)
    world.clock.advance(4 * SECOND)
    ada.resign(match).expect(200)
    written = replay(ada, match)
    assert "flaggedMines" not in written["views"][0]
    assert written["views"][0]["elapsedMs"] == 0
    assert verify(written).rules.rules_version == 1


@pytest.mark.parametrize("seed", range(3))
def test_the_share_text_and_the_review_agree_on_a_daily_lost_at_once(seed):
    match = Match(seed, daily=True, **Minesweeper.daily_config)
    review = match.play(reveal(*min(match.mines))).review()
    assert review.three_bv_cleared == 1
    assert match.game.share(match.state, match.result).startswith(f"{100 // review.three_bv}% ")
